"""The report of a consultation: reading the chart for it, and drafting it from that reading."""

from django.conf import settings
from django.db import transaction
from django.utils import translation

from apps.almanac.calendar.spellings import read_when
from apps.charts.models import SavedChart
from apps.charts.services.people import recast
from apps.charts.services.ziwei import cast_stored
from apps.common.i18n import active_language
from apps.common.text.languages import Language
from apps.practice.consulting.paragraphs import Offer, draft_keys, offers_of, redrafted
from apps.practice.consulting.records import MOST_PARAGRAPHS
from apps.practice.consulting.tables import tables_for
from apps.practice.models import Consultation, Report
from apps.rules.models import Reading
from apps.rules.reading.presenters import json
from apps.rules.reading.services import ReadingRequest, read_casting, record_shown
from apps.rules.reading.storing import store_unless_repeated
from apps.rules.vocabulary import Topic


def read_for(
    consultation: Consultation, saved: SavedChart, day: str = "", language: str = "", topic: str = ""
) -> Reading:
    """Read the chart for the consultation's question, by default on its day. Raises `InputError`."""
    casting = recast(saved)
    request = ReadingRequest(
        consultation.question,
        topic=Topic.find(topic),
        at=read_when(day, "day") if day else max(consultation.clock, casting.chart.moment.clock).date(),
        language=Language.find(language) or active_language(),
        detailed=True,
    )
    return store_unless_repeated(saved, read_casting(casting, request, consultation.person.owner))


def use_reading(consultation: Consultation, reading: Reading) -> None:
    """Draft the report from it. What the practitioner made of an earlier draft stays."""
    casting, earlier = cast_stored(reading.birth_info, reading.conventions), report_of(consultation)
    record_shown(consultation.person.owner, casting.chart.birth, consultation.person)
    old_draft = draft_keys(earlier, offers_for(consultation)) if earlier else []
    copied = {name: getattr(reading, name) for name in ("birth_info", "conventions", "target_date", "result")}
    with translation.override(language_of(reading)):
        copied |= {"chart_code": reading.chart.code, "tables": tables_for(casting, reading.result)}
    with transaction.atomic():
        consultation.report = report = Report.objects.update_or_create(copied, consultation=consultation)[0]
        consultation.reading = reading
        choices = redrafted(consultation.paragraphs, report, offers_for(consultation), old_draft)
        consultation.paragraphs = choices if len(choices) <= MOST_PARAGRAPHS else consultation.paragraphs
        consultation.save(update_fields=["reading", "paragraphs"])


def report_of(consultation: Consultation) -> Report | None:
    return getattr(consultation, "report", None)


def offers_for(consultation: Consultation) -> dict[str, Offer]:
    with translation.override(report_language(consultation)):
        return offers_of(report_of(consultation))


def language_of(reading: Reading | Report) -> str:
    return json.language_of(reading.about if isinstance(reading, Reading) else reading.result).value


def report_language(consultation: Consultation) -> str:
    report = report_of(consultation)
    return language_of(report) if report else translation.get_language() or settings.LANGUAGE_CODE
