"""Drawing a visitor's test, and counting their answers once. Everyone is a guest here, even if signed in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from secrets import token_hex

from apps.charts.ziwei.chart import Chart
from apps.common.rates import count_attempt, with_cache
from apps.common.text.messages import InputError
from apps.feedback.evidence.dates import EventDate
from apps.feedback.evidence.drawing import draw
from apps.feedback.evidence.sampling import Fit
from apps.feedback.evidence.timing import Totals
from apps.feedback.services.blind_tests import (
    TOO_FEW_CLAIMS,
    BlindStatement,
    RevealedStatement,
    ancestors_of_refinements,
    claims_for,
)
from apps.feedback.services.timing import take_timing_test
from apps.feedback.study.totals import add_visitor
from apps.feedback.study.visits import VISIT_SECONDS, Outcome, Visit, keyed
from apps.rules.library.cache import Entry, current_library
from apps.rules.vocabulary import Topic

FROM_AN_ADDRESS_A_DAY = 20


def begin(chart: Chart, *, is_blind: bool) -> Visit:
    """A chart always draws the same test, as two draws side by side would show which claims are its own.

    Raises `InputError`.
    """
    chance = Random(keyed("draw", chart.natal.facts))
    if not (claims := draw(chart, claims_for(None), chance, ancestors_of_refinements())):
        raise InputError("", TOO_FEW_CLAIMS, "too_few_claims")
    return Visit(token_hex(16), chart.birth.as_json(), is_blind, claims)


def statements_of(visit: Visit) -> list[BlindStatement] | None:
    """None if one of its rules has since been changed or withdrawn."""
    public = _public_rules()
    if not all(claim.version_id in public for claim in visit.claims):
        return None
    texts = (public[claim.version_id].version.claim for claim in visit.claims)
    return [BlindStatement(f"claim_{place}", text) for place, text in enumerate(texts)]


def finish(
    visit: Visit, fits: Sequence[Fit], events: Sequence[tuple[Topic, EventDate]], *, address: str, is_repeat: bool
) -> Visit:
    timing = take_timing_test(visit.cast().chart, events)
    answered = replace(visit, fits=list(fits), events=timing.events)
    if is_repeat or not visit.is_blind:
        return replace(answered, outcome=Outcome.REPEATED if is_repeat else Outcome.NOT_BLIND)
    return replace(answered, outcome=_count_once(answered, timing.totals, address))


def revealed(visit: Visit) -> list[RevealedStatement]:
    public = _public_rules()
    return [
        RevealedStatement(f"claim_{place}", entry.version.claim, entry.id, not claim.is_own, fit)
        for place, (claim, fit) in enumerate(zip(visit.claims, visit.fits, strict=True))
        if (entry := public.get(claim.version_id))
    ]


def _count_once(visit: Visit, timing: Mapping[str, Totals], address: str) -> Outcome:
    """The cache knows a counted visit by its random id, for as long as the visit could be sent again."""
    key, outcome = f"study:counted:{visit.id}", Outcome.CROWDED
    if not with_cache(lambda cache: cache.add(key, True, VISIT_SECONDS)):
        return Outcome.COUNTED
    try:
        if not count_attempt(f"study:{keyed('address', address)}", FROM_AN_ADDRESS_A_DAY, seconds=24 * 3600):
            add_visitor(zip(visit.claims, visit.fits, strict=True), timing)
            outcome = Outcome.COUNTED
    finally:
        if outcome is not Outcome.COUNTED:
            with_cache(lambda cache: cache.delete(key))
    return outcome


def _public_rules() -> dict[int, Entry]:
    return {entry.version.pk: entry for entry in current_library().entries if entry.rule.is_readable_by(None)}
