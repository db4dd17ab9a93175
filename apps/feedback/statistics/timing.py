"""Bringing some people's figures in the timing test into line with their events' marks, and pooling them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from uuid import UUID

from django.db.models import F, Sum

from apps.feedback.evidence.timing import MarkedEvent, Totals, totals_of
from apps.feedback.models import EventMark, TimingFigure
from apps.feedback.vocabulary import Cohort
from apps.rules.vocabulary import Topic


def refigure_timing(person_ids: Collection[UUID], witnesses: Collection[UUID]) -> None:
    """Someone who is no witness, in an account that is not excluded, has a chart that was chosen to fit."""
    TimingFigure.objects.filter(person_id__in=person_ids).delete()
    TimingFigure.objects.bulk_create(_figures(person_ids, witnesses), batch_size=2000)


def timing_pools() -> dict[Cohort, dict[str, Totals]]:
    """By cohort, and then by group."""
    pools: dict[Cohort, dict[str, Totals]] = {cohort: {} for cohort in Cohort}
    groups = TimingFigure.objects.values_list("cohort", "group").order_by()
    for cohort, group, *sums in groups.annotate(*(Sum(name) for name in Totals._fields)):
        pools[Cohort(cohort)][group] = Totals._make(map(int, sums))
    return pools


def _figures(person_ids: Collection[UUID], witnesses: Collection[UUID]) -> Iterator[TimingFigure]:
    marks = EventMark.objects.filter(event__person__in=person_ids, event__person__owner__feedback_exclusion=None)
    counted = set()
    events: dict[tuple[UUID, Cohort], list[MarkedEvent]] = defaultdict(list)
    for mark in marks.annotate(person=F("event__person")).order_by("-was_blind", "pk"):
        if (key := (mark.person, mark.topic, mark.year)) not in counted:  # else it would count in two cohorts
            counted.add(key)
            cohort = Cohort.BLIND if mark.was_blind else Cohort.SEEN
            event = MarkedEvent(Topic(mark.topic), mark.year, mark.is_marked, mark.decoy_share)
            events[mark.person, cohort if mark.person in witnesses else Cohort.RECTIFIED].append(event)
    for (person, cohort), marked in events.items():
        for group, totals in totals_of(marked).items():
            yield TimingFigure(person_id=person, cohort=cohort, group=group, **totals._asdict())
