"""Changes elsewhere that alter a figure. Signals, because the apps that make them cannot import this one."""

from typing import Any
from uuid import UUID

from django.db.models.signals import post_delete, post_save, pre_delete
from django.dispatch import receiver

from apps.accounts.models import User
from apps.charts.models import Person, SavedChart
from apps.charts.services.people import people_born
from apps.charts.ziwei.birth import Birth
from apps.feedback.models import Exclusion, Respondent
from apps.feedback.services.blind_tests import note_opened_in_account
from apps.feedback.services.event_marks import mark_waiting_events
from apps.feedback.statistics.queue import queue_people
from apps.rules.models import Reading
from apps.rules.signals import reading_shown


@receiver([post_save, pre_delete], sender=Person)
def _person_changed(instance: Person, created: bool = False, **_: Any) -> None:
    if not created:
        _queue_respondents(pk=instance.pk)


@receiver([post_save, pre_delete], sender=SavedChart)
def _chart_changed(instance: SavedChart, created: bool = False, **_: Any) -> None:
    if not created:
        _queue_respondents(pk=instance.person_id)


@receiver(post_save, sender=SavedChart)
def _chart_saved(instance: SavedChart, created: bool, raw: bool, **_: Any) -> None:
    if created and not raw and mark_waiting_events(instance.person_id):  # a restored backup is raw
        queue_people([instance.person_id])


@receiver(pre_delete, sender=Reading)
def _reading_deleted(instance: Reading, **_: Any) -> None:
    _queue_respondents(person__charts=instance.chart_id)


@receiver([post_save, post_delete], sender=Exclusion)
def _exclusion_changed(instance: Exclusion, **_: Any) -> None:
    _queue_respondents(person__owner=instance.account_id)


@receiver(reading_shown)
def _reading_shown(user: User, birth: Birth, person: Person | None, **_: Any) -> None:
    for each in [person] if person else people_born(user, birth):
        if each.owner_id == user.pk:  # a client who opens a link may be signed in to an account of their own
            note_opened_in_account(each.pk)


def _queue_respondents(**lookup: UUID | int) -> None:
    queue_people(Respondent.objects.filter(**lookup).values_list("pk", flat=True))
