"""A rule version's figures: how `feedback` stores them, and how pages and replies show them."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.utils.translation import gettext as _

from apps.common.i18n import label, percent
from apps.common.text.terms import Term
from apps.rules.models import RuleStatistics, RuleVersion
from apps.rules.vocabulary import TESTED_FROM, Confidence

GUESTS_SEE_FROM = 5


class RateBand(Term):
    UNTESTED = "untested", "未經驗證"
    HIGH = "high", "命中率高"
    MEDIUM = "medium", "命中率中等"
    LOW = "low", "命中率低"
    VERY_LOW = "very_low", "命中率極低"


_BAND_FLOORS = ((0.8, RateBand.HIGH), (0.6, RateBand.MEDIUM), (0.4, RateBand.LOW), (0.0, RateBand.VERY_LOW))
_NONE = RuleStatistics()


def store_statistics(figures: Mapping[int, Mapping[str, Any]]) -> None:
    """Write the same fields for each version id, and leave the other fields as they are."""
    if figures:
        rows = [RuleStatistics(version_id=version, **values) for version, values in figures.items()]
        fields = list(next(iter(figures.values())))
        RuleStatistics.objects.bulk_create(rows, update_conflicts=True, unique_fields=["version"], update_fields=fields)


def statistics_of(version_ids: Iterable[int]) -> dict[int, RuleStatistics]:
    """Every reading asks, and the ORM would take longer to build this query than to match the rules."""
    ids = ", ".join(f"{pk:d}" for pk in (0, *version_ids))
    rows = RuleStatistics.objects.raw(f"SELECT * FROM {RuleStatistics._meta.db_table} WHERE version_id IN ({ids})")
    return {row.version_id: row for row in rows}


def figures_of(version: RuleVersion | None) -> RuleStatistics:
    """With no evidence, an empty row that callers share."""
    return getattr(version, "statistics", _NONE)


def rate_text(row: RuleStatistics) -> str:
    interval = f" ({percent(row.interval_low)}–{percent(row.interval_high)})" if row.sample_size else ""
    return percent(row.match_rate) + interval


def band_of(row: RuleStatistics | None) -> RateBand:
    if row is None or row.sample_size < TESTED_FROM or row.match_rate is None:
        return RateBand.UNTESTED
    return next(band for floor, band in _BAND_FLOORS if row.match_rate >= floor)


def is_below(row: RuleStatistics | None, threshold: float) -> bool:
    """Only a tested rule whose whole interval is under the threshold, or an unlucky start would bury it."""
    return row is not None and row.sample_size >= TESTED_FROM and (row.interval_high or 0) < threshold


def statistics_json(row: RuleStatistics | None, *, signed_in: bool) -> dict[str, Any]:
    """A guest sees a figure only once five people are in it."""
    row, least = row or _NONE, 1 if signed_in else GUESTS_SEE_FROM
    shown = row.sample_size >= least
    return {
        "sample_size": row.sample_size,
        "verdict_samples": row.verdict_samples,
        "rating_samples": row.sample_size - row.verdict_samples,
        "match_rate": row.match_rate if shown else None,
        "interval": [row.interval_low, row.interval_high] if shown else None,
        "confidence_level": row.confidence_level if shown else Confidence.LOW,
        "band": band_of(row),
        "last_evaluated_at": row.last_evaluated_at.isoformat() if shown and row.last_evaluated_at else None,
        "lift": _lift(row) if min(row.own_answers, row.control_answers) >= least else None,
        "events": _events(row) if row.event_people >= least else None,
        "note": _note(row, shown=shown),
    }


def _lift(row: RuleStatistics) -> dict[str, Any]:
    return {
        "value": row.lift,
        "interval": [row.lift_low, row.lift_high],
        "own_answers": row.own_answers,
        "control_answers": row.control_answers,
        "supported": row.supported,
    }


def _events(row: RuleStatistics) -> dict[str, int]:
    counts = ("matched_years", "matched_years_with_event", "other_years", "other_years_with_event")
    return {"people": row.event_people} | {name: getattr(row, name) for name in counts}


def _note(row: RuleStatistics, *, shown: bool) -> str:
    if not row.sample_size:
        return _("Untested: nobody has rated it yet.")
    if not shown:
        return _("Untested: fewer than five people have rated it.")
    return _("%(band)s: it fitted %(matches)s of %(size)s (%(rate)s; 95%% interval %(low)s to %(high)s).") % {
        "band": label(band_of(row)),
        "matches": row.match_count,
        "size": row.sample_size,
        "rate": f"{row.match_rate:.0%}",
        "low": f"{row.interval_low:.0%}",
        "high": f"{row.interval_high:.0%}",
    }
