"""Which one sample a person's answers give a rule version."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone

from apps.common.text.terms import Term

_FIRST_ZONE = timezone(timedelta(hours=14))


class Fit(Term):
    MATCH = "match", "符合"
    MISS = "miss", "不符"
    UNSURE = "unsure", "不確定"


class Kind(Term):
    """From the less specific to the more."""

    RATING = "rating", "整體評分"
    VERDICT = "verdict", "逐條判定"


@dataclass(frozen=True, slots=True)
class Answer:
    kind: Kind
    fit: Fit
    received_at: datetime
    conventions: str
    period: date | None = None  # the first day of the period that it is about


def fit_of_rating(stars: int, areas: Mapping[str, str], dimensions: Collection[str]) -> Fit:
    """What a reading's rating says of a rule. `areas` has the fit of each dimension that was asked about."""
    if areas:
        said = {areas.get(dimension) for dimension in dimensions}
        if Fit.MATCH not in said:
            return Fit.MISS if Fit.MISS in said else Fit.UNSURE
    return Fit.MATCH if stars > 3 else Fit.MISS if stars < 3 else Fit.UNSURE


def sample_of(answers: Iterable[Answer]) -> Answer | None:
    """One answer stands for each period: its last verdict, or else its last rating. If that is unsure, none does.

    Of those that stand, the sample is chosen in the same way. Of two received at one instant, the later period's wins.
    """
    standing = {answer.period: answer for answer in sorted(answers, key=_precedence)}
    return max((answer for answer in standing.values() if answer.fit is not Fit.UNSURE), key=_precedence, default=None)


def _precedence(answer: Answer) -> tuple[int, datetime, date]:
    return answer.kind.order, answer.received_at, answer.period or date.min


def was_chosen_to_fit(*, rectified: bool, birth_changed_at: datetime | None, first_feedback_at: datetime) -> bool:
    """Such a person supplies no evidence at all."""
    return rectified or (birth_changed_at is not None and birth_changed_at >= first_feedback_at)


def is_still_to_come(period_start: date | None, at: datetime) -> bool:
    """A period has begun once its first day has begun in any time zone."""
    return period_start is not None and period_start > at.astimezone(_FIRST_ZONE).date()
