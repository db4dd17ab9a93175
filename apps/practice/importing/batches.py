"""Judging and saving a batch of rows, with bulk queries."""

from collections import defaultdict
from collections.abc import Iterable
from hashlib import sha256
from uuid import UUID

from apps.charts.models import Person, SavedChart
from apps.charts.services.people import name_key, new_chart
from apps.feedback.services.answers import record_events
from apps.practice.files import new_links, new_tags
from apps.practice.importing.rows import RowAsRead
from apps.practice.models import ClientFile, ClientImport, Consultation, FamilyLink, ImportRow, Outcome, Tag

Batch = list[tuple[ImportRow, RowAsRead]]
_Identity = tuple[str, str]  # a person's name key and birth key


def judge(job: ClientImport, batch: Batch) -> None:
    """The same name and birth is a duplicate; the same name and date alone is only like one."""
    people = _people(job, batch)
    known = _known(job, (person.name_key for person in people.values()))
    seen: defaultdict[str, set[str]] = defaultdict(set)
    for person in known.values():
        seen[_likeness(person)].add(person.birth_key)
    earlier = job.rows.filter(likeness__in=[_likeness(person) for person in people.values()])
    for likeness, birth_key in earlier.values_list("likeness", "birth_key").distinct():
        seen[likeness].add(birth_key)
    for row, read in batch:
        if row.pk not in people:
            row.outcome = Outcome.AMBIGUOUS if read.readings else Outcome.FAULTY
            continue
        person = people[row.pk]
        row.likeness, row.birth_key = _likeness(person), person.birth_key
        births = seen[row.likeness]
        twin = known.get((person.name_key, person.birth_key))
        row.person_id = twin.pk if twin else None
        is_repeat = twin or row.birth_key in births
        row.outcome = Outcome.DUPLICATE if is_repeat else Outcome.SIMILAR if births else Outcome.READY
        births.add(row.birth_key)
    _store(batch)


def save(job: ClientImport, batch: Batch) -> None:
    """Duplicates are looked for again: clients may have been added since the preview."""
    people = _people(job, batch)
    known = _known(job, (person.name_key for person in people.values()))
    added, files, tags, charts = [], [], [], []
    for row, read in batch:
        if not read.details:
            row.outcome = Outcome.FAULTY
            continue
        person = people[row.pk]
        row.person_id = known.setdefault((person.name_key, person.birth_key), person).pk
        row.outcome = Outcome.SAVED if row.person_id == person.pk else Outcome.DUPLICATE
        if row.outcome == Outcome.SAVED:
            added.append((person, read))
            files.append(ClientFile(person=person, notes=read.details.notes))
            tags += new_tags(person, read.details.tags)
            charts += [new_chart(person, casting) for casting in read.extras.castings]
    Person.objects.bulk_create(person for person, _ in added)
    ClientFile.objects.bulk_create(files)
    Tag.objects.bulk_create(tags)
    SavedChart.objects.bulk_create(charts)
    Consultation.objects.bulk_create(
        Consultation(person=person, **fields) for person, read in added for fields in read.extras.consultations
    )
    _link_families(job, added)
    for person, read in added:
        if read.extras.events:
            record_events(person.pk, read.extras.events)
    _store(batch)


def _link_families(job: ClientImport, added: list[tuple[Person, RowAsRead]]) -> None:
    """An export names each link from both ends, so it is made when the second of the two arrives."""
    named = [(person, entry) for person, read in added for entry in read.extras.family]
    known = _known(job, (name_key(entry["name"]) for _, entry in named))
    links: dict[frozenset[UUID], list[FamilyLink]] = {}
    for person, entry in named:
        relative = known.get((name_key(entry["name"]), entry["birth"]))
        if relative and relative.pk != person.pk:
            links.setdefault(frozenset((person.pk, relative.pk)), new_links(person, relative, entry["relation"]))
    FamilyLink.objects.bulk_create(link for both in links.values() for link in both)


def _people(job: ClientImport, batch: Batch) -> dict[int, Person]:
    return {row.pk: read.details.person(job.owner_id) for row, read in batch if read.details}


def _known(job: ClientImport, name_keys: Iterable[str]) -> dict[_Identity, Person]:
    people = Person.objects.filter(owner=job.owner_id, name_key__in=set(name_keys))
    return {(each.name_key, each.birth_key): each for each in people.only("name_key", "birth_key", "birth_date")}


def _likeness(person: Person) -> str:
    return sha256(f"{person.birth_date} {person.name_key}".encode()).hexdigest()


def _store(batch: Batch) -> None:
    # An upsert, which is several times quicker to build than `bulk_update`.
    fields = ["outcome", "likeness", "birth_key", "person_id"]
    rows = [row for row, _ in batch]
    ImportRow.objects.bulk_create(rows, update_conflicts=True, update_fields=fields, unique_fields=["id"])
