"""What the dashboard and the report's page pick out of the accuracy report. The database ranks the rules."""

from collections.abc import Sequence

from django.db.models import Case, Count, F, Q, QuerySet, When
from django.db.models.functions import Coalesce, Least

from apps.accounts.models import User
from apps.feedback.reports import Json, finding, pooled_report, reported_rules, rivalries, rule_rows
from apps.rules.library.statistics import GUESTS_SEE_FROM
from apps.rules.models import Rule
from apps.rules.vocabulary import TESTED_FROM

_LEADING = 10
_LEADING_PAIRS, _MOST_PAIRS = 4, 24
_MONTHS = 24
_SAMPLES, _SUPPORTED = "current__statistics__sample_size", "current__statistics__supported"


def overview(viewer: User | None) -> Json:
    report, rules = pooled_report(viewer), reported_rules(viewer)
    answered = rules.filter(**{f"{_SAMPLES}__gt": 0})
    leading = answered.order_by(f"-{_SUPPORTED}", f"-{_SAMPLES}", "pk").values_list("pk", flat=True)[:_LEADING]
    rivals = rows_of(_leading_rivals(viewer), viewer)
    return {
        "report": report,
        "finding": finding(report["library"]),
        "months": report["months"][-_MONTHS:],
        "rules": rows_of(list(leading), viewer),
        "rule_count": rules.count(),
        **answered.aggregate(
            tested=Count("pk", filter=Q(**{f"{_SAMPLES}__gte": TESTED_FROM})),
            supported=Count("pk", filter=Q(**{_SUPPORTED: True})),
        ),
        "rivals": rivals[: 2 * _LEADING_PAIRS],
        "more_rivals": rivals[2 * _LEADING_PAIRS :],
    }


def ids_in_order(viewer: User | None, order: str) -> QuerySet[Rule, str]:
    """By the cautious end of the interval, so that a lucky few answers don't lead. A hidden figure ranks last."""

    def once_shown(column: str, *counts: str) -> Case:
        enough = {f"current__statistics__{count}__gte": 1 if viewer else GUESTS_SEE_FROM for count in counts}
        return Case(When(Q(**enough), then=F(f"current__statistics__{column}")))

    keys = {
        "answers": Coalesce(_SAMPLES, 0).desc(),
        "lift": once_shown("lift_low", "own_answers", "control_answers").desc(nulls_last=True),
        "rate": once_shown("interval_low", "sample_size").desc(nulls_last=True),
        "worst": once_shown("interval_high", "sample_size").asc(nulls_last=True),
    }
    return reported_rules(viewer).order_by(keys[order], "pk").values_list("pk", flat=True)


def rows_of(ids: Sequence[str], viewer: User | None) -> list[Json]:
    """The report's rows of these rules, in this order."""
    rows = {row["id"]: row for row in rule_rows(Rule.objects.filter(pk__in=ids), viewer)}
    return [rows[pk] for pk in ids if pk in rows]


def _leading_rivals(viewer: User | None) -> list[str]:
    """Pair after pair, those whose less tested rule has the most samples first."""
    one, other = (Coalesce(f"{end}__{_SAMPLES}", 0) for end in ("from_rule", "to_rule"))
    pairs = rivalries(viewer).alias(both=one + other).filter(from_rule__lt=F("to_rule"), both__gt=0)
    ranked = pairs.order_by(Least(one, other).desc(), "from_rule", "to_rule").values_list("from_rule", "to_rule")
    return [pk for pair in ranked[:_MOST_PAIRS] for pk in pair]
