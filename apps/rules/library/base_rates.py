"""Each rule's share of all charts. An edit empties `base_rate`, which is how a worker finds its work."""

import logging
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from django.db import transaction
from django.db.models import Q, QuerySet

from apps.accounts.models import User
from apps.charts.conditions.census import Census, census
from apps.charts.conditions.condition import Condition
from apps.charts.conditions.vocabulary import Scope
from apps.charts.ziwei.conventions import PRESETS
from apps.charts.ziwei.switches import Preset
from apps.common.database.locks import let_writers_in
from apps.common.database.staging import update_rows
from apps.common.text.messages import InputError
from apps.rules.library.shipped_rates import Figures, digest_of, shipped_figures
from apps.rules.library.validation import parse_condition
from apps.rules.models import LibraryState, Rule
from apps.rules.vocabulary import State

_BATCH = 200
_log = logging.getLogger(__name__)
# A process's first estimate casts its sample for a few seconds. That goes on here, while the worker does other tasks.
_counter = ThreadPoolExecutor(1, "census")

_Key = tuple[str, int, Preset]  # what was counted: a rule, its version, and its school's preset


def count_some(seconds: float = 1) -> bool:
    """Count one batch, or as much of it as the time allows. Returns whether any is left."""
    deadline, figures, has_more = monotonic() + seconds, {}, False
    for key, condition in _uncounted(Rule.objects.all()):
        try:
            counted = _counter.submit(census, condition, PRESETS[key[2]]).result(max(deadline - monotonic(), 0.01))
            figures[key] = Figures.of(counted)
        except TimeoutError:
            has_more = True
        if has_more := has_more or len(figures) >= _BATCH or monotonic() > deadline:
            break
    _store(figures)
    return has_more


def count_shipped_natal_rules() -> None:
    """At start-up, so that the first reading is in its proper order. New estimates wait for a worker."""
    shipped = Rule.objects.exclude(shipped_hash="")
    _store(dict(_counted_ahead(shipped)))
    count_natal_rules(shipped)


def count_natal_rules(rules: QuerySet[Rule]) -> None:
    """Here and now: once the index exists, an exact count costs less than a query."""
    waiting = _uncounted(rules.filter(scope=Scope.BASE))
    figures = [(key, Figures.of(census(one, PRESETS[key[2]]))) for key, one in waiting if not one.is_timing]
    for start in range(0, len(figures), _BATCH):
        if start:
            let_writers_in()
        _store(dict(figures[start : start + _BATCH]))


def rules_with_same_charts(condition: Condition, counted: Census, viewer: User) -> QuerySet[Rule]:
    """The unretired rules that meet the very same charts. A rule was counted under its own school's preset."""
    rules = Rule.objects.readable_by(viewer).exclude(state=State.RETIRED).order_by("pk")
    if not counted.count:
        return rules.none()
    same = Q(census_fingerprint=counted.fingerprint)
    for preset, conventions in PRESETS.items():
        if conventions != counted.conventions and not counted.is_estimate:
            same |= Q(school__preset=preset, census_fingerprint=census(condition, conventions).fingerprint)
    return rules.filter(same)


def _uncounted(rules: QuerySet[Rule]) -> Iterator[tuple[_Key, Condition]]:
    rows = rules.filter(base_rate=None).order_by("-updated_at")
    for pk, version, preset, data in rows.values_list("pk", "current", "school__preset", "condition"):
        try:
            yield (pk, version, Preset(preset)), parse_condition(data)
        except InputError:
            _log.warning("A rule's condition is no longer valid, so it has no base rate.")


def _counted_ahead(rules: QuerySet[Rule]) -> Iterator[tuple[_Key, Figures]]:
    columns = ("pk", "current", "school__preset", "condition", "current__patterns")
    rows = rules.filter(base_rate=None).values_list(*columns)
    known = shipped_figures() if rows else {}
    for pk, version, preset, condition, patterns in rows:
        if figures := known.get(digest_of(condition, patterns, preset)):
            yield (pk, version, Preset(preset)), figures


def _store(figures: Mapping[_Key, Figures]) -> None:
    """A rule that was edited while it was being counted stays empty, for the next batch."""
    if not figures:
        return
    with transaction.atomic():
        LibraryState.touch([key[0] for key in figures])
        waiting = Rule.objects.filter(pk__in=[key[0] for key in figures], base_rate=None)
        unchanged = set(waiting.values_list("pk", "current", "school__preset"))
        update_rows(Rule, Figures._fields, {key[0]: values for key, values in figures.items() if key in unchanged})
