"""Judging and saving a batch of rows, with bulk queries."""

from collections import defaultdict
from dataclasses import replace
from hashlib import sha256
from uuid import UUID

from apps.charts.models import Person, SavedChart
from apps.charts.services.people import name_key, new_chart
from apps.feedback.services.answers import record_events
from apps.practice.details import Details
from apps.practice.files import new_links, new_tags
from apps.practice.importing.duplicates import Clients, Held, additions
from apps.practice.importing.extras import Extras
from apps.practice.importing.rows import RowAsRead, read_row
from apps.practice.models import ClientFile, ClientImport, Consultation, FamilyLink, ImportRow, Outcome, Tag

Batch = list[tuple[ImportRow, RowAsRead]]
_NewClient = tuple[Person, Details, Extras]

_NEW = (Outcome.READY, Outcome.DOUBTFUL, Outcome.SIMILAR, Outcome.SAVED)


def judge(job: ClientImport, batch: Batch) -> None:
    """The same name and birth is a duplicate; the same name and date alone is only like one."""
    people = {row.pk: read.details.person(job.owner_id) for row, read in batch if read.details}
    clients = Clients(job.owner_id, (person.name for person in people.values()))
    reads = {row.pk: read for row, read in batch}
    firsts: defaultdict[str, dict[str, ImportRow]] = defaultdict(dict)
    for other in job.rows.filter(likeness__in=[*map(_likeness, people.values())], outcome__in=_NEW).defer("cells"):
        firsts[other.likeness].setdefault(other.birth_key, other)
    for row, read in batch:
        row.outcome, row.asks, row.person_id = read.outcome, read.shared_question, None
        if not (person := people.get(row.pk)):
            continue
        row.likeness, row.birth_key = _likeness(person), person.birth_key
        alike = firsts[row.likeness]
        if client := clients.same(person):
            row.person_id, row.outcome = client.pk, _as_duplicate(read, Held.of_client(client))
        elif first := alike.get(row.birth_key):
            details = (reads.get(first.pk) or reads.setdefault(first.pk, read_row(job, first))).details
            row.outcome = _as_duplicate(read, Held.of_row(details, job.owner_id)) if details else Outcome.MERGING
        else:
            row.outcome = Outcome.SIMILAR if alike or clients.alike(person) else row.outcome
            alike[row.birth_key] = row
    _store(batch)


def first_of(job: ClientImport, row: ImportRow) -> ImportRow | None:
    """The other row that this one repeats."""
    return job.rows.filter(likeness=row.likeness, birth_key=row.birth_key, outcome__in=_NEW).exclude(pk=row.pk).first()


def save(job: ClientImport, batch: Batch) -> None:
    """Duplicates are looked for again: clients may have been added since the preview."""
    clients = Clients(job.owner_id, (read.details.name for _, read in batch if read.details))
    added: list[_NewClient] = []
    files: dict[UUID, Held] = {}
    tags: list[Tag] = []
    for row, read in batch:
        if not read.details:
            row.outcome, row.asks, row.likeness = read.outcome, read.shared_question, ""
            continue
        person = read.details.person(job.owner_id)
        client = clients.identical(person) or (clients.by_id.get(row.person_id) if row.person_id else None)
        if client is None:
            clients.add(person)
            added.append((person, read.details, read.extras))
            files[person.pk] = Held(person, read.details.notes, read.details.tags)
            tags += new_tags(person, read.details.tags)
            row.person_id, row.outcome = person.pk, Outcome.SAVED
            continue
        held = files.get(client.pk) or Held.of_client(client)
        more = additions(read, held)
        row.person_id, row.outcome = client.pk, Outcome.MERGED if more.can_merge else Outcome.DUPLICATE
        if more.can_merge:
            notes = "\n".join(filter(None, [held.notes, *more.lines]))
            files[client.pk] = replace(held, notes=notes, tags=held.tags + more.tags)
            tags += new_tags(client, more.tags)
    Person.objects.bulk_create(person for person, _, _ in added)
    ClientFile.objects.bulk_create(
        (ClientFile(person_id=pk, notes=held.notes) for pk, held in files.items()),
        update_conflicts=True,
        update_fields=["notes"],
        unique_fields=["person"],
    )
    Tag.objects.bulk_create(tags, ignore_conflicts=True)
    _save_extras(job, added)
    _store(batch)


def _as_duplicate(read: RowAsRead, held: Held) -> Outcome:
    return Outcome.MERGING if additions(read, held).can_merge else Outcome.DUPLICATE


def _save_extras(job: ClientImport, added: list[_NewClient]) -> None:
    SavedChart.objects.bulk_create(new_chart(person, each) for person, _, extras in added for each in extras.castings)
    Consultation.objects.bulk_create(
        Consultation(person=person, **fields) for person, _, extras in added for fields in extras.consultations
    )
    _link_families(job, added)
    for person, _, extras in added:
        if extras.events:
            record_events(person.pk, extras.events, are_imported=True)


def _link_families(job: ClientImport, added: list[_NewClient]) -> None:
    """An export names each link from both ends, so it is made when the second of the two arrives."""
    named = [(person, relative) for person, _, extras in added for relative in extras.family]
    people = Clients(job.owner_id, (relative.name for _, relative in named)).by_id.values()
    known = {(person.name_key, person.birth_key): person for person in people}
    links: dict[frozenset[UUID], list[FamilyLink]] = {}
    for person, relative in named:
        other = known.get((name_key(relative.name), relative.birth))
        if other and other.pk != person.pk:
            links.setdefault(frozenset((person.pk, other.pk)), new_links(person, other, relative.relation))
    FamilyLink.objects.bulk_create(link for both in links.values() for link in both)


def _likeness(person: Person) -> str:
    return sha256(f"{person.birth_date} {person.name_key}".encode()).hexdigest()


def _store(batch: Batch) -> None:
    # An upsert, which is several times quicker to build than `bulk_update`.
    fields = ["outcome", "asks", "likeness", "birth_key", "person_id"]
    rows = [row for row, _ in batch]
    ImportRow.objects.bulk_create(rows, update_conflicts=True, update_fields=fields, unique_fields=["id"])
