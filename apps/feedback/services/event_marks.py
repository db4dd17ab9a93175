"""Fixing an event's marks for the timing test, and whether it was given blind."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import QuerySet

from apps.charts.models import Person
from apps.charts.services.people import recast
from apps.charts.services.ziwei import cast_stored
from apps.charts.ziwei.chart import Chart
from apps.feedback.evidence.timing import mark_events
from apps.feedback.models import ClientLink, EventMark, Exposure, LifeEvent, TimingFigure
from apps.feedback.services.timing import marked_topics
from apps.feedback.vocabulary import Cohort
from apps.rules.library.cache import current_library
from apps.rules.library.triggers import trigger_set
from apps.rules.vocabulary import Topic


def has_seen_timing(person_id: UUID, *, on_link: bool) -> bool:
    """Every reading tells of a decade and a year, so it counts as the timeline does.

    Events come from the client, so what any of their links has shown counts in the account too.
    """
    if ClientLink.objects.filter(chart__person=person_id, reading_shown_at__isnull=False).exists():
        return True
    return not on_link and Exposure.objects.filter(pk=person_id, opened_in_account=True).exists()


def is_counted_apart(person_id: UUID) -> bool:
    """Whether all their events are, as last counted, because their birth was rectified or changed."""
    return TimingFigure.objects.filter(person_id=person_id, cohort=Cohort.RECTIFIED).exists()


def fix_marks(person_id: UUID, events: Collection[LifeEvent], *, is_blind: bool) -> None:
    """Under today's trigger set. An event keeps the marks that it has, unless its topic or year has changed."""
    events = [event for event in events if event.topic]
    if not events or (chart := _chart_of(person_id)) is None:
        return
    born = chart.moment.clock.date()
    asked = {event.pk: (Topic(event.topic), chart.luck(max(born, event.date_occurred)).year) for event in events}
    stored = {mark.event_id: (mark.topic, mark.year) for mark in EventMark.objects.filter(event__in=list(asked))}
    fresh = {pk: wanted for pk, wanted in asked.items() if stored.get(pk) != wanted}
    withdraw_marks(person_id, EventMark.objects.filter(event__in=list(fresh)), is_blind=is_blind)
    triggers = trigger_set(current_library())
    shared = {"trigger_set": triggers.name, "trigger_digest": triggers.digest, "was_blind": is_blind}
    marked = zip(fresh, mark_events(chart, fresh.values(), marked_topics(triggers)), strict=True)
    EventMark.objects.bulk_create(EventMark(event_id=pk, **mark._asdict(), **shared) for pk, mark in marked)


def withdraw_marks(person_id: UUID, marks: QuerySet[EventMark], *, is_blind: bool) -> None:
    """Whoever has seen the timeline could take back just the misses, so the rest are then no longer blind."""
    if not is_blind and marks.filter(was_blind=True).exists():
        EventMark.objects.filter(event__person=person_id).update(was_blind=False)
    marks.delete()


def mark_waiting_events(person_id: UUID) -> bool:
    """Those given while the hour was unknown, which could then be chosen to fit. Returns whether there were any."""
    waiting = list(LifeEvent.objects.filter(person=person_id, mark=None).exclude(topic=""))
    fix_marks(person_id, waiting, is_blind=False)
    return bool(waiting)


def _chart_of(person_id: UUID) -> Chart | None:
    """Their first saved chart, so that nobody chooses among conventions afterwards."""
    person = Person.objects.get(pk=person_id)
    if saved := person.charts.order_by("created_at").first():
        return recast(saved).chart
    return cast_stored(person.birth_info, {}).chart if person.is_hour_known else None
