"""An account's clients as a table that the import reads back."""

from collections.abc import Iterator
from typing import Any

import orjson

from apps.accounts.models import User
from apps.charts.forms.ziwei import options_from_fields
from apps.charts.models import Person
from apps.charts.presenters.ziwei.words import convention_fields
from apps.charts.services.people import people_of
from apps.charts.ziwei.conventions import Conventions
from apps.feedback.models import LifeEvent
from apps.practice.consulting.records import record_of
from apps.practice.forms import typed_fields
from apps.practice.importing.rows import HEADINGS

_COLUMNS = (
    "name gender date time hour_range calendar leap lunar_calendar time_source city country timezone longitude "
    "latitude dst tags notes charts family events consultations"
).split()
_EVENT_FIELDS = ("event_type", "valence", "severity", "dimension", "description")


def client_rows(owner: User) -> Iterator[list[object]]:
    """The header, then a row for each client, oldest first."""
    yield [HEADINGS[column].partition("|")[0] for column in _COLUMNS]
    people = people_of(owner).select_related("file").order_by("created_at", "pk")
    for person in people.prefetch_related("tags", "charts", "events", "consultations", "family__relative").iterator(
        500
    ):
        cells = typed_fields(person) | {column: _json(entries) for column, entries in _entries(person).items()}
        cells["leap"] = "yes" if cells["leap"] else ""
        yield ["" if cells[column] is None else cells[column] for column in _COLUMNS]


def _entries(person: Person) -> dict[str, list[dict[str, Any]]]:
    charts = sorted(person.charts.all(), key=lambda saved: saved.created_at)
    events = sorted(person.events.all(), key=lambda event: (event.date_occurred, event.event_type, event.own_id))
    return {
        "charts": [options_from_fields(convention_fields(Conventions.from_json(saved.options))) for saved in charts],
        "events": list(map(_event, events)),
        "consultations": [record_of(held) for held in person.consultations.all()],
        "family": [
            {"relation": link.relation, "name": link.relative.name, "birth": link.relative.birth_key}
            for link in person.family.all()
        ],
    }


def _event(event: LifeEvent) -> dict[str, Any]:
    optional = {name: value for name, value in (("topic", event.topic), ("id", event.own_id)) if value}
    return {"date_occurred": str(event.when), **{name: getattr(event, name) for name in _EVENT_FIELDS}, **optional}


def _json(entries: list[dict[str, Any]]) -> str:
    return orjson.dumps(entries).decode() if entries else ""
