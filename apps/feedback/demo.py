"""The demo's invented people, who go through the same drawing, answering and counting as real ones."""

from collections.abc import Collection
from datetime import date, datetime, timedelta
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone

from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.charts.models import SavedChart
from apps.charts.services.people import recast, save_chart
from apps.charts.services.ziwei import cast_stored
from apps.common.text.languages import Language
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import BlindTest
from apps.feedback.services.answers import EventReported, RatingGiven, record_events, record_rating
from apps.feedback.services.blind_tests import BlindAnswer, answer_test, open_test, statement_ids
from apps.feedback.statistics.recount import count_pending
from apps.rules.models import Rule
from apps.rules.reading.services import ReadingRequest, read_casting
from apps.rules.reading.storing import store_reading
from apps.rules.vocabulary import EventType, Valence

_PLANTED = 8
_READERS = 6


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
    """Most rules get no effect at all. The commonest few get a huge one, so that there is something to see."""
    natal = Rule.objects.filter(scope=Scope.BASE).order_by("-base_rate", "pk")
    versions = list(natal.values_list("current", flat=True))
    appeal = {version: chance.betavariate(7, 3) for version in versions}
    with transaction.atomic():
        for number in range(people):
            saved = invented_chart(accounts[number % len(accounts)], f"Simulated {number + 1}", chance)
            _take_test(saved, appeal, versions[:_PLANTED], chance)
            if number < _READERS:
                _read_and_rate(saved, chance)
    count_pending()


def _take_test(saved: SavedChart, appeal: dict[int, float], planted: Collection[int], chance: Random) -> None:
    test = open_test(saved, chance)
    odds = [(0.98 if is_own else 0.05) if version in planted else appeal[version] for version, is_own in test.claims]
    fits = (Fit.MATCH if chance.random() < each else Fit.MISS for each in odds)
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
