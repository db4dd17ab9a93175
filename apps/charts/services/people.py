"""Saving, correcting and deleting an account's people and charts."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils import timezone

from apps.accounts.models import User
from apps.charts.models import FileEntry, Person, SavedChart
from apps.charts.services.ziwei import Casting, cast_stored
from apps.charts.services.zone_corrections import ZoneCorrection
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import Chart
from apps.common.database.locks import giving_way, lock_with_dependents
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold


def charts_of(owner: User) -> QuerySet[SavedChart]:
    """Look saved charts up through this, so that an account reaches only its own."""
    return SavedChart.objects.filter(person__owner=owner).select_related("person")


def people_of(owner: User) -> QuerySet[Person]:
    """Look people up through this, so that an account reaches only its own."""
    return Person.objects.filter(owner=owner)


def recast(saved: SavedChart, **options: Any) -> Casting:
    casting = cast_stored(saved.birth_info, saved.options | options)
    correction = saved.person.zone_correction
    return replace(casting, history=(ZoneCorrection(**correction).message(),)) if correction else casting


def name_key(name: str) -> str:
    return " ".join(fold(name).split())


def birth_key(chart: Chart, *, is_hour_known: bool = True) -> str:
    return _instant_key(chart.birth) if is_hour_known else f"{chart.moment.clock:%Y-%m-%d} {chart.birth.gender}"


def people_born(owner: User, birth: Birth) -> QuerySet[Person]:
    """The account's people of this birth, however it was written."""
    return people_of(owner).filter(birth_key=_instant_key(birth))


def _instant_key(birth: Birth) -> str:
    return f"{birth.moment().instant:%Y-%m-%dT%H:%M:%S} {birth.gender}"


def birth_columns(chart: Chart, *, is_hour_known: bool = True) -> dict[str, Any]:
    """A person's fields for this birth."""
    return {
        "birth_info": chart.birth.as_json(),
        "birth_key": birth_key(chart, is_hour_known=is_hour_known),
        "birth_date": chart.moment.clock.date(),
        "is_hour_known": is_hour_known,
    }


def new_chart(person: Person, casting: Casting) -> SavedChart:
    """Not yet saved."""
    return SavedChart(person=person, birth_info=casting.chart.birth.as_json(), options=_pinned_options(casting))


@transaction.atomic
def save_chart(owner: User, casting: Casting, name: str, time_source: str | None = None) -> SavedChart:
    """Save a chart for the person of this name and birth, who is made if the account has none."""
    person, _ = Person.objects.get_or_create(
        owner=owner,
        name_key=name_key(name),
        birth_key=birth_key(casting.chart),
        defaults={"name": name, **birth_columns(casting.chart)},
    )
    return add_chart(person, casting, time_source)


@transaction.atomic
def add_chart(person: Person, casting: Casting, time_source: str | None = None) -> SavedChart:
    if not person.is_hour_known:
        text = gettext_noop("This person's hour of birth is not known. Give it in their client file first.")
        raise InputError("person_id", Message(text), "unknown_hour")
    if birth_key(casting.chart) != person.birth_key:
        text = gettext_noop("This is not that person's birth. Correct it by editing one of their charts.")
        raise InputError("birth_info", Message(text), "different_birth")
    if time_source and time_source != person.time_source:
        person.time_source = time_source
        person.save(update_fields=["time_source"])
    saved = new_chart(person, casting)
    saved.save(force_insert=True)
    return saved


@transaction.atomic
def edit_chart(
    saved: SavedChart, casting: Casting, name: str | None = None, time_source: str | None = None
) -> SavedChart:
    """New birth data is the person's, so it recasts all their charts. Past readings stay as they were."""
    person = saved.person
    saved.options = _pinned_options(casting)
    saved.save(update_fields=["options"])
    if (birth_info := casting.chart.birth.as_json()) != saved.birth_info:
        _correct_birth(person, casting.chart, was=saved.birth_info)
        saved.birth_info = birth_info
    _save_person(person, name, time_source)
    return saved


@transaction.atomic
def edit_person(
    person: Person, chart: Chart, name: str | None = None, time_source: str | None = None, *, is_hour_known: bool = True
) -> None:
    """Give a person this chart's birth, and recast their charts. With no hour they can have none."""
    if not is_hour_known:
        if any(_is_referred_to(saved, by=Model) for saved in person.charts.all()):
            text = gettext_noop(
                "This person's chart has been read, so it must keep a time. "
                "If that is in doubt, give a range beside it."
            )
            raise InputError("time", Message(text), "required")
        person.charts.all().delete()
    if chart.birth.as_json() != person.birth_info or is_hour_known != person.is_hour_known:
        _correct_birth(person, chart, was=person.birth_info, is_hour_known=is_hour_known)
    _save_person(person, name, time_source)


def _save_person(person: Person, name: str | None, time_source: str | None) -> None:
    person.name = name or person.name
    person.name_key = name_key(person.name)
    person.time_source = time_source or person.time_source
    twins = Person.objects.filter(owner=person.owner_id, name_key=person.name_key, birth_key=person.birth_key)
    if twins.exclude(pk=person.pk).exists():
        raise InputError(
            "name", Message(gettext_noop("You already have a person of this name and birth.")), "duplicate"
        )
    person.save(force_update=not person._state.adding)  # or one who was deleted meanwhile would come back


@giving_way
def delete_chart(saved: SavedChart) -> None:
    """A person goes with their last chart, unless something has been written in their file."""
    person = Person.objects.filter(pk=saved.person_id)
    lock_with_dependents(person)
    SavedChart.objects.filter(pk=saved.pk).delete()
    if not saved.person.charts.exists() and not _is_referred_to(saved.person, by=FileEntry):
        person.delete()


def _is_referred_to(row: Model, by: type[Model]) -> bool:
    """Whether a row of any subclass of `by` points at this one. Such models are in apps that import this one."""
    return any(
        model._base_manager.filter(**{relation.field.name: row}).exists()
        for relation in row._meta.related_objects
        if isinstance(model := relation.related_model, type) and issubclass(model, by)
    )


def _correct_birth(person: Person, chart: Chart, was: Mapping[str, Any], *, is_hour_known: bool = True) -> None:
    birth_info = chart.birth.as_json()
    for saved in person.charts.all():
        cast_stored(birth_info, saved.options)  # raises if it no longer casts, as true solar time with no longitude
    was_longitude = was["location"].get("longitude")
    moved = was_longitude is not None and was_longitude != chart.birth.longitude
    columns = birth_columns(chart, is_hour_known=is_hour_known)
    if columns["birth_key"] != person.birth_key or moved or Birth.from_json(was).moment().clock != chart.moment.clock:
        person.birth_changed_at = timezone.now()
    for column, value in columns.items():
        setattr(person, column, value)
    person.zone_correction = None
    person.charts.update(birth_info=birth_info)


def _pinned_options(casting: Casting) -> dict[str, Any]:
    """What a saved chart keeps: every switch by name, and the periods that were asked for."""
    at = {"at": casting.at.isoformat()} if casting.at else {}
    sections = replace(casting.sections, include_markdown=False, include_differences=False)
    return at | sections.as_json() | casting.chart.conventions.as_json()
