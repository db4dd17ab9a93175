"""The demo's invented people, who go through the same drawing, answering and counting as real ones."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from math import ceil
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone

from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.charts.models import SavedChart, TimeSource
from apps.charts.services.people import recast, save_chart
from apps.charts.services.ziwei import cast_stored
from apps.common.text.languages import Language
from apps.feedback.evidence.dates import EventDate
from apps.feedback.evidence.drawing import Claim, draw
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import BlindTest
from apps.feedback.services.answers import EventReported, RatingGiven, record_events, record_rating
from apps.feedback.services.blind_tests import (
    BlindAnswer,
    ancestors_of_refinements,
    answer_test,
    claims_for,
    note_opened_in_account,
    open_test,
    statement_ids,
)
from apps.feedback.services.timing import take_timing_test
from apps.feedback.simulated_lives import give_invented_cases, give_invented_events, invented_events
from apps.feedback.statistics.recount import count_pending
from apps.feedback.study.forms import MOST_EVENTS
from apps.feedback.study.totals import add_visitor
from apps.rules.models import Rule
from apps.rules.reading.composer.spans import birth_year
from apps.rules.reading.services import ReadingRequest, read_casting
from apps.rules.reading.storing import store_reading
from apps.rules.vocabulary import EventType, Valence

_PLANTED = 8
_READERS = 6
_IN_MARKED_YEARS, _IN_HINDSIGHT = 1.5, 3  # how many times likelier an event is

_Answer = Callable[[Claim], Fit]


def invented_birth(chance: Random) -> dict[str, Any]:
    """In a zone with no daylight saving in those years, so every time exists."""
    at = datetime(1955, 1, 1) + timedelta(days=45 * 365) * chance.random()
    return {
        "birth_datetime": {part: getattr(at, part) for part in ("year", "month", "day", "hour", "minute")},
        "location": {"timezone": "Asia/Tokyo"},
        "gender": chance.choice(["female", "male"]),
    }


def invented_chart(owner: User, name: str, chance: Random) -> SavedChart:
    return save_chart(owner, cast_stored(invented_birth(chance), {}), name)


def populate(accounts: list[User], people: int, chance: Random) -> None:
    """The accounts' clients, a few more whose events are counted apart, and as many visitors to the open study."""
    answer = _answering(chance)
    with transaction.atomic():
        for number in range(people):
            saved = invented_chart(accounts[number % len(accounts)], f"Simulated {number + 1}", chance)
            _take_test(saved, answer, chance)
            give_invented_events(saved, chance, _IN_MARKED_YEARS)
            if number < _READERS:
                _read_and_rate(saved, chance)
            _visit_the_study(answer, chance)
        for number in range(ceil(people / 20)):
            _add_people_apart(accounts[number % len(accounts)], number + 1, chance)
    count_pending()


def add_cases(expert: User, people: int, chance: Random) -> None:
    charts = (cast_stored(invented_birth(chance), {}).chart for _ in range(ceil(people / 10)))
    give_invented_cases(expert, charts, chance, _IN_MARKED_YEARS)


def _answering(chance: Random) -> _Answer:
    """Most rules get no effect at all. The commonest few get a huge one, so that there is something to see."""
    natal = Rule.objects.filter(scope=Scope.BASE).order_by("-base_rate", "pk")
    appeal = {version: chance.betavariate(7, 3) for version in natal.values_list("current", flat=True)}
    planted = set(natal.filter(refines=None).values_list("current", flat=True)[:_PLANTED])

    def answer(claim: Claim) -> Fit:
        odds = (0.98 if claim.is_own else 0.05) if claim.version_id in planted else appeal[claim.version_id]
        return Fit.MATCH if chance.random() < odds else Fit.MISS

    return answer


def _add_people_apart(account: User, number: int, chance: Random) -> None:
    """One who had seen their reading, and one whose birth was rectified. Their events fit far better."""
    seen = invented_chart(account, f"Simulated reader {number}", chance)
    note_opened_in_account(seen.person_id)
    casting = cast_stored(invented_birth(chance), {})
    for saved in (seen, save_chart(account, casting, f"Simulated rectified {number}", TimeSource.RECTIFIED)):
        give_invented_events(saved, chance, _IN_HINDSIGHT)


def _visit_the_study(answer: _Answer, chance: Random) -> None:
    """A visitor's events ignore their chart."""
    chart = cast_stored(invented_birth(chance), {}).chart
    claims = draw(chart, claims_for(None), chance, ancestors_of_refinements())
    events = invented_events(birth_year(chart), chance, lambda topic, year: 1)[:MOST_EVENTS]
    timing = take_timing_test(chart, [(topic, EventDate.of(year)) for topic, year in events])
    add_visitor([(claim, answer(claim)) for claim in claims], timing.totals)


def _take_test(saved: SavedChart, answer: _Answer, chance: Random) -> None:
    test = open_test(saved, chance)
    fits = map(answer, test.drawn)
    answer_test(test, [BlindAnswer(id_, fit) for id_, fit in zip(statement_ids(test), fits, strict=True)])
    earlier = timezone.now() - timedelta(days=chance.randrange(300))
    BlindTest.objects.filter(pk=test.pk).update(answered_at=earlier)
    saved.verdicts.update(received_at=earlier)


def _read_and_rate(saved: SavedChart, chance: Random) -> None:
    found = read_casting(recast(saved), ReadingRequest(language=Language.ENGLISH, detailed=True), saved.person.owner)
    record_rating(
        store_reading(saved, found), RatingGiven(stars=chance.choice([2, 4, 4, 5]), comment="A simulated comment.")
    )
    events = [
        EventReported(kind, date(chance.randint(2015, 2024), 6, 1), valence)
        for kind, valence in zip(EventType, chance.choices(list(Valence), k=len(EventType)), strict=True)
    ]
    record_events(saved.person_id, events)
