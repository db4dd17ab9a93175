"""The report of a consultation: statements chosen from a stored reading, with the practitioner's own words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.utils.translation import get_language

from apps.almanac.calendar.spellings import read_when
from apps.charts.models import SavedChart
from apps.charts.presenters.qimen import board as qimen_board
from apps.charts.presenters.ziwei.board import board_context
from apps.charts.qimen.vocabulary import JuMethod
from apps.charts.services.people import recast
from apps.charts.services.qimen import QimenRequest, cast_qimen
from apps.charts.services.ziwei import cast_stored
from apps.charts.ziwei.birth import Birth
from apps.common.i18n import active_language
from apps.common.text.languages import Language
from apps.practice.models import Consultation
from apps.rules.library.patterns import patterns_for
from apps.rules.models import Reading
from apps.rules.reading.presenters import json
from apps.rules.reading.presenters.page import explorer_context
from apps.rules.reading.presenters.segments import Json
from apps.rules.reading.services import ReadingRequest, read_casting, record_shown
from apps.rules.reading.storing import store_unless_repeated
from apps.rules.vocabulary import Dimension


@dataclass(frozen=True, slots=True)
class Group:
    """One dimension's statements, each with `is_chosen` and its `remark`."""

    dimension: Dimension
    statements: list[Json]

    @property
    def chosen(self) -> list[Json]:
        return [each for each in self.statements if each["is_chosen"]]


def read_for(consultation: Consultation, saved: SavedChart, day: str = "", language: str = "") -> Reading:
    """Read the chart for the consultation's question, by default on its day. Raises `InputError`."""
    casting = recast(saved)
    request = ReadingRequest(
        consultation.question,
        at=read_when(day, "day") if day else max(consultation.clock, casting.chart.moment.clock).date(),
        language=Language.find(language) or active_language(),
        detailed=True,
    )
    return store_unless_repeated(saved, read_casting(casting, request, consultation.person.owner))


def use_reading(consultation: Consultation, reading: Reading) -> None:
    """Statements that were chosen stay chosen if this reading has them too."""
    record_shown(consultation.person.owner, Birth.from_json(reading.birth_info), consultation.person)
    consultation.reading = reading
    consultation.save(update_fields=["reading"])


def language_of(reading: Reading) -> str:
    return json.language_of(reading.result).value


def report_language(consultation: Consultation) -> str:
    return language_of(consultation.reading) if consultation.reading else get_language() or settings.LANGUAGE_CODE


def offered_statements(consultation: Consultation, remarks: Mapping[str, str]) -> list[Group]:
    """All that the reading said. `remarks` has a key for each that is chosen."""
    if not (reading := consultation.reading):
        return []
    groups = []
    for section in explorer_context(reading.result, None)["sections"]:
        statements: dict[str, Json] = {}
        for each in (segment for cluster in section.clusters for segment in cluster.segments):
            chosen = {"is_chosen": each["rule_id"] in remarks, "remark": remarks.get(each["rule_id"], "")}
            if first := statements.get(each["rule_id"]):  # a report chooses by rule, so its periods go together
                first["period_label"] += f" · {each['period_label']}"
            statements.setdefault(each["rule_id"], each | chosen)
        groups.append(Group(section.dimension, [*statements.values()]))
    return [group for group in groups if group.statements]


def qimen_context(consultation: Consultation) -> dict[str, Any]:
    if not consultation.qimen_method:
        return {}
    request = QimenRequest(consultation.held_at, consultation.timezone, method=JuMethod(consultation.qimen_method))
    return qimen_board.board_context(cast_qimen(request))


def report_context(consultation: Consultation) -> dict[str, Any]:
    """What `consultations/sheet.html` draws, in the active language. The chart is as the reading had it."""
    context = {"consultation": consultation, **(qimen_context(consultation) if consultation.prints_qimen else {})}
    if not (reading := consultation.reading):
        return context
    remarks = {each["rule_id"]: each["remark"] for each in consultation.statements}
    groups = [group for group in offered_statements(consultation, remarks) if group.chosen]
    sources: dict[tuple[str, str], int] = {}
    for statement in (each for group in groups for each in group.chosen):
        cited = ((source["work"], source["locator"]) for source in statement["sources"])
        statement["references"] = sorted({sources.setdefault(each, len(sources) + 1) for each in cited})
    casting, person = cast_stored(reading.birth_info, reading.conventions), consultation.person
    luck = casting.chart.luck(reading.target_date)
    return context | {
        "reading": reading,
        "board": board_context(
            casting.at_time(reading.target_date), patterns=patterns_for(person.owner), name=person.name
        ),
        "luck": luck,
        "decade_palace": casting.chart.natal.palace_at(luck.decade.life),
        "annual_palace": casting.chart.natal.palace_at(luck.annual.life),
        "groups": groups,
        "sources": list(sources),
    }
