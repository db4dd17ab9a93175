"""Opening and changing a client's file."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Q

from apps.accounts.models import User
from apps.charts.models import Person
from apps.charts.services import people
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.feedback.services.answers import EventReported, add_event
from apps.practice.details import LONGEST_NOTES, Details
from apps.practice.models import ClientFile, FamilyLink, Relation, Tag


@transaction.atomic
def save_client(owner: User, details: Details, person: Person | None = None) -> Person:
    """Add a client or correct one. Someone with an hour and no chart gets one."""
    person = person or details.person(owner.pk)
    person.hour_range = details.hour_range
    chart = details.casting.chart
    people.edit_person(person, chart, details.name, details.time_source, is_hour_known=details.is_hour_known)
    if details.is_hour_known and not person.charts.exists():
        people.add_chart(person, details.casting)
    write_notes(person, details.notes, details.tags)
    return person


@transaction.atomic
def write_notes(person: Person, notes: str, tags: Iterable[str]) -> None:
    ClientFile.objects.update_or_create(person=person, defaults={"notes": notes})
    person.tags.all().delete()
    Tag.objects.bulk_create(new_tags(person, tags))


def add_note(person: Person, line: str) -> None:
    """Raises `InputError` if the notes have no room for it."""
    notes = f"{notes_of(person)}\n{line}".lstrip()
    if len(notes) > LONGEST_NOTES:
        text = gettext_noop("The notes have no room for this line: %(line)s")
        raise InputError("notes", Message(text, line=line))
    ClientFile.objects.update_or_create(person=person, defaults={"notes": notes})


@transaction.atomic
def write_event(person: Person, event: EventReported) -> None:
    """It also creates the person's file, so that deleting their last chart does not delete them."""
    ClientFile.objects.get_or_create(person=person)
    add_event(person.pk, event)


def notes_of(person: Person) -> str:
    return person.file.notes if hasattr(person, "file") else ""


def new_tags(person: Person, names: Iterable[str]) -> list[Tag]:
    return [Tag(person=person, name=name, key=people.name_key(name)) for name in names]


@transaction.atomic
def link(person: Person, relative: Person, relation: Relation) -> None:
    """Say that `relative` is the person's `relation`, in place of whatever was said of the two."""
    if relative.pk == person.pk or relative.owner_id != person.owner_id:
        raise InputError("relative", Message(gettext_noop("Choose another of your clients.")))
    unlink(person, relative)
    FamilyLink.objects.bulk_create(new_links(person, relative, relation))


def new_links(person: Person, relative: Person, relation: Relation) -> list[FamilyLink]:
    return [
        FamilyLink(person=person, relative=relative, relation=relation),
        FamilyLink(person=relative, relative=person, relation=relation.inverse),
    ]


def unlink(person: Person, relative: Person) -> None:
    FamilyLink.objects.filter(Q(person=person, relative=relative) | Q(person=relative, relative=person)).delete()
