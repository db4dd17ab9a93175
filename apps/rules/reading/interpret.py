"""A chart and a reader's wishes in, the specified interpretation out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.charts.conditions.explanation import explain_each
from apps.charts.conditions.vocabulary import Scope
from apps.charts.services.ziwei import Casting
from apps.common.i18n import is_chinese, label
from apps.rules.library.cache import current_library
from apps.rules.library.statistics import RateBand, statistics_json, statistics_of
from apps.rules.reading.composer.selection import Chosen, Wishes, by_dimension, choose
from apps.rules.reading.composer.timing import Timing
from apps.rules.reading.presenters.json import Json, alternative_view, wordings
from apps.rules.vocabulary import Consensus, Dimension

_HIGHLIGHTS = 5
_IN_A_SUMMARY = 2


@dataclass(frozen=True, slots=True)
class Interpretation:
    timing: Timing
    chosen: Sequence[Chosen]
    result: Json


def interpret(
    casting: Casting, timing: Timing, wishes: Wishes, viewer: User | None, *, detailed: bool
) -> Interpretation:
    """In the active language. The number of queries does not depend on the number of rules."""
    matching = current_library().matching(viewer, casting.chart.natal, timing.luck)
    chosen = choose(matching, statistics_of([entry.version.pk for entry in matching]), wishes)
    segments = _segments(chosen, timing, viewer, detailed=detailed)
    labels = Counter(each.entry.rule.consensus_label for each in chosen)
    natal = [each for each in chosen if each.relevance or each.entry.rule.scope == Scope.BASE]
    result = {
        "status": "success",
        "conventions": casting.chart.conventions.as_json(),
        **timing.as_json(),
        "highlights": [each.entry.rule.pk for each in natal[:_HIGHLIGHTS]],
        "interpretations": [
            _group(dimension, [segments[each.entry.rule.pk] for each in group])
            for dimension, group in by_dimension(chosen, wishes).items()
        ],
        **{f"{kind}_count": labels[kind] for kind in Consensus},
        "high_accuracy_count": sum(segment["accuracy_info"]["band"] is RateBand.HIGH for segment in segments.values()),
        "notes": [
            _(
                "This reading reports what a tradition says. It is not a finding about you, nor advice of any kind. "
                "Each statement reads one part of the chart, so two can pull different ways."
            ),
            *casting.notes(),
            *timing.notes(),
            *([] if chosen else [_("No rule both matches this chart and passes the filters.")]),
        ],
    }
    return Interpretation(timing, chosen, result)


def _segments(chosen: Sequence[Chosen], timing: Timing, viewer: User | None, *, detailed: bool) -> dict[str, Json]:
    untested = statistics_json(None, signed_in=False)
    entries = [each.entry for each in chosen]
    segments: dict[str, Json] = {}
    for each, words in zip(chosen, wordings(entries, viewer, detailed=detailed), strict=True):
        record = statistics_json(each.statistics, signed_in=viewer is not None) if each.statistics else untested
        segments[words["rule_id"]] = words | {"shown_as": each.shown_as, "accuracy_info": record}
    for entry, segment in zip(entries, segments.values(), strict=True):
        rivals = sorted(entry.conflicts_with & segments.keys()) if entry.conflicts_with else ()
        segment["alternative_views"] = [alternative_view(segments[other]) for other in rivals]
    if detailed:
        reasons = explain_each((entry.condition for entry in entries), timing.chart.natal, timing.luck)
        for segment, reason in zip(segments.values(), reasons, strict=True):
            segment["reason"] = reason.as_json()
    return segments


def _group(dimension: Dimension, segments: Sequence[Mapping[str, object]]) -> Json:
    """The summary is the leading statements' short forms: lasting ones, if there are any, and no rival pair."""
    settled = [each for each in segments if each["scope"] == Scope.BASE and not each["alternative_views"]]
    lines = [str(each["short_form"]).rstrip("。.") for each in settled[:_IN_A_SUMMARY] or segments[:1]]
    summary = "；".join(lines) + "。" if is_chinese() else ". ".join(lines) + "."
    return {"dimension": dimension, "name": label(dimension), "summary": summary, "segments": segments}
