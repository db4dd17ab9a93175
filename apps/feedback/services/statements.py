"""The statements of a stored reading, and which of them an answer is about."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from django.db.models import F
from django.utils import timezone

from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import Chart, cast
from apps.charts.ziwei.conventions import Conventions
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.feedback.evidence.sampling import is_still_to_come
from apps.rules.models import Reading

NOT_SHOWN = gettext_noop("That reading did not show the rule “%(rule)s”.")
_NAME_A_PERIOD = gettext_noop("That reading states the rule “%(rule)s” for these periods: %(periods)s. Name one.")
_HAS_NO_PERIOD = gettext_noop("The rule “%(rule)s” speaks of a whole life. Leave the period out.")


@dataclass(frozen=True, slots=True)
class Stated:
    """A rule, as a reading stated it for the period that begins on `period_start`."""

    pk: int
    rule_id: str
    version_id: int
    dimensions: list[str] = field(hash=False)
    period_start: date | None

    @property
    def is_still_to_come(self) -> bool:
        return is_still_to_come(self.period_start, timezone.now())


class Statements:
    """All that one reading stated, fetched in one query."""

    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        rows = reading.statements.order_by("pk").values(
            "pk", "version_id", "dimensions", "period_start", rule_id=F("version__rule")
        )
        self._all = [Stated(**row) for row in rows]
        if not self._all:
            reading.refresh_from_db(fields=["id"])  # raises if it was deleted during this request
        self._by_rule: dict[str, list[Stated]] = defaultdict(list)
        for each in self._all:
            self._by_rule[each.rule_id].append(each)

    def __iter__(self) -> Iterator[Stated]:
        return iter(self._all)

    def has_rule(self, rule_id: str) -> bool:
        return rule_id in self._by_rule

    def find(self, rule_id: str, period: date | None = None) -> Stated:
        """Without a period: the rule's only statement, or else the one at the reading's target date."""
        if not self.has_rule(rule_id):
            raise InputError("rule_id", Message(NOT_SHOWN, rule=rule_id), "not_shown")
        stated = self._by_rule[rule_id]
        by_start = {each.period_start: each for each in stated}
        if period in by_start:
            return by_start[period]
        if period is None and len(stated) == 1:
            return stated[0]
        starts = sorted(start for start in by_start if start)
        if period is None and (start := self._start_at_target_date(rule_id, starts)):
            return by_start[start]
        if not starts:
            raise InputError("period", Message(_HAS_NO_PERIOD, rule=rule_id), "not_shown")
        choices = Message(_NAME_A_PERIOD, rule=rule_id, periods=", ".join(map(str, starts)))
        raise InputError("period", choices, "not_shown" if period else "ambiguous")

    def on_page(self) -> list[Stated]:
        """Those that its page shows up front. A reading that doesn't list them shows all."""
        if (shown := self._reading.result.get("shown")) is None:
            return self._all
        return [self.find(each["rule_id"], each["period"] and date.fromisoformat(each["period"])) for each in shown]

    def _start_at_target_date(self, rule_id: str, starts: list[date]) -> date | None:
        """The last period to begin by the target date, unless it was over by then."""
        target, chart = self._reading.target_date, self._chart
        if (start := max((start for start in starts if start <= target), default=None)) is None:
            return None
        now, scope = chart.luck(target), self._scopes[rule_id]
        if scope == Scope.DECADE:
            is_current = start.year >= chart.counted_lunar.year + now.decade.age_start - 1
        elif scope in (Scope.ANNUAL, Scope.BASE):  # a natal rule has periods if it speaks of an age
            is_current = start.year >= now.year
        else:
            then = chart.luck(max(start, chart.moment.clock.date()))
            is_current = (then.year, then.month) == (now.year, now.month)
        return start if is_current else None

    @cached_property
    def _chart(self) -> Chart:
        return cast(Birth.from_json(self._reading.birth_info), Conventions.from_json(self._reading.conventions))

    @cached_property
    def _scopes(self) -> dict[str, str]:
        groups = self._reading.result["interpretations"]
        return {segment["rule_id"]: segment["scope"] for group in groups for segment in group["segments"]}
