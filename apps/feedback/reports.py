"""The accuracy report. It reads figures, never feedback."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.common.i18n import label
from apps.common.tables import write_csv
from apps.feedback.evidence.lift import answers_an_arm
from apps.feedback.evidence.pooling import Sums
from apps.feedback.models import EValue
from apps.feedback.statistics.pools import pools_for
from apps.feedback.timing_reports import timing_report, timing_rows
from apps.rules.library.statistics import GUESTS_SEE_FROM, statistics_json
from apps.rules.models import Rule, RuleStatistics, School, Source
from apps.rules.models.rules import for_reader
from apps.rules.vocabulary import TESTED_FROM, Dimension, State

Json = dict[str, Any]

_GROUPS = {"schools": "school", "dimensions": "dimension", "sources": "source", "months": "month"}
_HEADER = (
    "kind id name version simulated raters samples match_rate match_low match_high people_tested own_answers "
    "control_answers lift lift_low lift_high supported samples_needed blind_answers_needed"
).split()


def accuracy_report(viewer: User | None) -> Json:
    """Of only what the viewer may read."""
    rules = reported_rules(viewer)
    return pooled_report(viewer) | {
        "rules": list(rule_rows(rules.order_by("pk"), viewer)),
        "rivals": sorted(
            [one, other] for one, other in rivalries(viewer).values_list("from_rule", "to_rule") if one < other
        ),
    }


def reported_rules(viewer: User | None) -> QuerySet[Rule]:
    return Rule.objects.readable_by(viewer).filter(state__in=(State.ACTIVE, State.RETIRED))


def rivalries(viewer: User | None) -> QuerySet[Any]:
    """Each is there twice, once from either end."""
    ends = (Exists(reported_rules(viewer).filter(pk=OuterRef(end))) for end in ("from_rule", "to_rule"))
    return Rule.conflicts_with.through.objects.filter(*ends)


def pooled_report(viewer: User | None) -> Json:
    """All of the report but its rules."""
    pools, least = pools_for(viewer), 1 if viewer else GUESTS_SEE_FROM
    names: dict[str, Iterable[tuple[str, object]]] = {
        "school": ((school.pk, school) for school in School.objects.order_by("pk")),
        "dimension": ((dimension.value, label(dimension)) for dimension in Dimension),
        "source": ((s.pk, s) for s in Source.objects.readable_by(viewer).defer("full_text").order_by("pk")),
        "month": sorted((key.removeprefix("month:"),) * 2 for key in pools if key.startswith("month:")),
    }
    groups = {
        plural: [
            {"id": id_, "name": str(name)} | _pooled(sums, least)
            for id_, name in names[kind]
            if any(sums := pools.get(f"{kind}:{id_}", Sums()))
        ]
        for plural, kind in _GROUPS.items()
    }
    return {
        "simulated": settings.SIMULATED,
        "library": _pooled(pools.get("library", Sums()), least),
        **groups,
        "timing": timing_report(least),
    }


def report_csv(report: Json) -> bytes:
    rows = [_pooled_row("library", {"id": "library"} | report["library"])]
    rows += [_pooled_row(kind, group) for plural, kind in _GROUPS.items() for group in report[plural]]
    rows += timing_rows(report["timing"])
    rows += map(_rule_row, report["rules"])
    filled = (row | {"simulated": report["simulated"]} for row in rows)
    return write_csv([_HEADER, *([row.get(column) for column in _HEADER] for row in filled)])


def _pooled(sums: Sums, least: int) -> Json:
    is_rated, is_tested = sums.raters >= least, sums.tested >= least
    lift = is_tested and {
        "value": sums.lift,
        "interval": sums.lift_interval,
        "own_rate": sums.own_rate,
        "control_rate": sums.own_rate - sums.lift,
    }
    return {
        "raters": sums.raters,
        "sample_size": sums.samples,
        "match_rate": sums.match_rate if is_rated else None,
        "interval": sums.match_interval if is_rated else None,
        "people_tested": sums.tested,
        "lift": lift or None,
    }


def rule_rows(rules: QuerySet[Rule], viewer: User | None) -> Iterator[Json]:
    figures = {row.pk: row for row in RuleStatistics.objects.filter(version__in=rules.values("current"))}
    an_arm = answers_an_arm(EValue.objects.count())
    columns = ("pk", "current", "current__number", "titles", "school", "scope", "current__claims")
    nothing = RuleStatistics()
    for pk, version, number, titles, school, scope, claims in rules.values_list(*columns):
        row = figures.get(version, nothing)
        short = 0 if row.supported else max(0, an_arm - row.own_answers) + max(0, an_arm - row.control_answers)
        yield {
            "id": pk,
            "name": for_reader(titles) or pk,
            "version": number,
            "school": school,
            **statistics_json(row, signed_in=viewer is not None),
            "samples_needed": max(0, TESTED_FROM - row.sample_size),
            "blind_answers_needed": short if scope == Scope.BASE and claims else None,
        }


def _pooled_row(kind: str, group: Mapping[str, Any]) -> Json:
    lift = group["lift"] or {}
    intervals = (*(group["interval"] or (None, None)), *(lift.get("interval") or (None, None)))
    bounds = dict(zip(("match_low", "match_high", "lift_low", "lift_high"), intervals, strict=True))
    return {**group, **lift, **bounds, "kind": kind, "samples": group["sample_size"], "lift": lift.get("value")}


def _rule_row(rule: Mapping[str, Any]) -> Json:
    return _pooled_row("rule", rule) | {"raters": rule["sample_size"]}


def finding(library: Json) -> str:
    interval = library["lift"] and library["lift"]["interval"]
    if not interval or library["people_tested"] < TESTED_FROM:
        return _("Too few blind tests to say")
    if interval[0] > 0:
        return _("So far, people accept their own chart’s claims more often than a stranger’s.")
    if interval[1] < 0:
        return _("So far, people accept their own chart’s claims less often than a stranger’s.")
    return _("So far, this cannot be told from chance: the interval includes zero.")
