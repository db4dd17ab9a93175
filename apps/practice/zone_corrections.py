"""Bringing the births that an account saved under version 0.1 into line with the corrected time zones.

It runs once for each such account, at the first start after the upgrade or a restore.
"""

from django.db import transaction
from django.utils import timezone

from apps.accounts.models import User
from apps.almanac.calendar.moment import TimeBasis
from apps.charts.models import Person
from apps.charts.services.people import birth_key, people_of
from apps.charts.services.ziwei import conventions_of
from apps.charts.services.zone_corrections import as_it_was_cast, corrected, what_moved
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.feedback.models import Case
from apps.rules.models import Reading


def correct_saved_births() -> None:
    for owner in User.objects.filter(has_old_zones=True):
        with transaction.atomic():
            _keep_readings(owner)
            for person in people_of(owner):
                _correct_person(person)
            for case in Case.objects.filter(owner=owner):
                _correct_case(case)
            User.objects.filter(pk=owner.pk).update(has_old_zones=False)


def _keep_readings(owner: User) -> None:
    """A reading's page draws its chart from its own copy of the birth, which must give the chart that was read."""
    readings = Reading.objects.filter(chart__person__owner=owner)
    for pk, birth_info, conventions in readings.values_list("pk", "birth_info", "conventions"):
        birth = Birth.from_json(birth_info)
        if (old := as_it_was_cast(birth)) != birth and what_moved(birth, [conventions_of(conventions).time_basis]):
            Reading.objects.filter(pk=pk).update(birth_info=old.as_json())


def _correct_person(person: Person) -> None:
    birth = Birth.from_json(person.birth_info)
    if (new := corrected(birth)) == as_it_was_cast(birth):
        return
    if person.is_hour_known:
        bases = [conventions_of(options).time_basis for options in person.charts.values_list("options", flat=True)]
        if correction := what_moved(birth, bases or [TimeBasis.STANDARD]):
            person.zone_correction = correction.as_json()
            if correction.moved_chart:
                person.birth_changed_at = timezone.now()
        key = birth_key(cast(new))
        if not Person.objects.filter(owner=person.owner_id, name_key=person.name_key, birth_key=key).exists():
            person.birth_key = key
    if new != birth:
        person.birth_info = new.as_json()
        person.charts.update(birth_info=person.birth_info)
    person.save()


def _correct_case(case: Case) -> None:
    birth = Birth.from_json(case.birth_info)
    if (new := corrected(birth)) == as_it_was_cast(birth):
        return
    key = birth_key(cast(new))
    if not Case.objects.filter(owner=case.owner_id, name_key=case.name_key, birth_key=key).exists():
        case.birth_key = key
    case.birth_info = new.as_json()
    case.save(update_fields=["birth_info", "birth_key"])
