"""What `consultations/sheet.html` draws: the report as it is printed, or as its link shows it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from apps.almanac.calendar.luoshu import Direction
from apps.charts.presenters.qimen import board as qimen_board
from apps.charts.presenters.ziwei.board import board_context
from apps.charts.presenters.ziwei.strips import day_in_year
from apps.charts.qimen.questions import Litigant, Question, QuestionKind
from apps.charts.qimen.vocabulary import JuMethod
from apps.charts.services.qimen import QimenRequest, read_qimen
from apps.charts.services.ziwei import Casting, cast_stored
from apps.common.i18n import word
from apps.practice.consulting.paragraphs import Paragraph, arranged, offers_of
from apps.practice.consulting.reports import report_of
from apps.practice.consulting.sharing import for_client
from apps.practice.models import Consultation, Report
from apps.rules.library.patterns import patterns_for
from apps.rules.library.statistics import RateBand
from apps.rules.models import Source
from apps.rules.reading.presenters import words
from apps.rules.reading.presenters.segments import Json, segments_of
from apps.rules.reading.services import years_of
from apps.rules.vocabulary import SourceType


def qimen_context(consultation: Consultation) -> dict[str, Any]:
    if not consultation.qimen_method:
        return {}
    request = QimenRequest(consultation.held_at, consultation.timezone, method=JuMethod(consultation.qimen_method))
    if kind := QuestionKind.find(consultation.qimen_question):  # the client is the one who asks
        client = cast_stored(consultation.person.birth_info, {}).chart
        side, direction = Litigant.find(consultation.qimen_side), Direction.find(consultation.qimen_direction)
        question = Question(kind, client.birth.gender if kind is QuestionKind.MARRIAGE else None, side, direction)
        request = replace(request, question=question, birth_year=client.moment.pillars.year)
    return qimen_board.board_context(read_qimen(request))


def printed_paragraphs(consultation: Consultation) -> list[Paragraph]:
    paragraphs = arranged(consultation.paragraphs, offers_of(report_of(consultation)), consultation.own_words)
    return [each for each in paragraphs if each.is_printed or (each.remark and not each.is_dropped)]


def sheet_context(consultation: Consultation, *, on_link: bool = False) -> dict[str, Any]:
    """Call it in the report's language. The chart is as the reading had it."""
    person, report, paragraphs = consultation.person, report_of(consultation), printed_paragraphs(consultation)
    if on_link:
        paragraphs = for_client(paragraphs, person.owner)
    context = {
        "consultation": consultation,
        "paragraphs": paragraphs,
        "has_own_text": any(each.own_text or each.remark for each in paragraphs),
        **(qimen_context(consultation) if consultation.prints_qimen else {}),
    }
    if not report:
        return context
    casting = _in_the_year_asked_about(report)
    told = {pk for each in paragraphs if not each.own_text for pk in each.offer.rule_ids}
    segments = list({each["rule_id"]: each for each in segments_of(report.result) if each["rule_id"] in told}.values())
    return context | {
        "report": report,
        "board": board_context(casting, patterns=patterns_for(None if on_link else person.owner), name=person.name),
        "board_year": casting.luck and casting.luck.year,
        "has_sums": bool(told) or any(each.offer.table for each in paragraphs),
        "provenance": words.joined(_provenance(segments, has_tables=any(each.offer.table for each in paragraphs))),
        "books": _books(segments, on_link=on_link),
        "notes": _notes(report),
    }


def _in_the_year_asked_about(report: Report) -> Casting:
    """The chart in the first year of the answer, or else on the reading's day."""
    casting = cast_stored(report.birth_info, report.conventions)
    years = (report.result.get("answer") or {}).get("years")
    if years and years[0] != report.result["year"] and years[0] in years_of(casting.chart):
        return casting.at_time(day_in_year(casting.chart, years[0]))
    return casting.at_time(report.target_date)


def _provenance(segments: Sequence[Json], *, has_tables: bool) -> Iterator[str]:
    """Of the rules that are told in their own words."""
    if segments:
        counts = {
            "rules": len(segments),
            "by_model": sum(each["model_written"] for each in segments),
            "reviewed": sum(each["reviewed"] for each in segments),
            "tested": sum(each["accuracy_info"]["band"] != RateBand.UNTESTED for each in segments),
        }
        yield (
            _(
                "Xuanji put the text together from its rules. Rules used: %(rules)s; written by a language model: "
                "%(by_model)s; reviewed by an expert: %(reviewed)s; tested against clients’ feedback: %(tested)s."
            )
            % counts
        )
        summaries = set(Source.objects.filter(type=SourceType.SUMMARY).values_list("pk", flat=True))
        if count := sum(all(source["id"] in summaries for source in each["sources"]) for each in segments):
            yield _("Resting on no book that was checked: %(count)s.") % {"count": count}
    if has_tables:
        yield _("Years and months are weighed by Xuanji’s own convention. One in bold is marked, which is no promise.")


def _books(segments: Sequence[Json], *, on_link: bool) -> list[str]:
    """Each work once, with its passages. Summaries are counted in the provenance instead."""
    cited = [source for each in segments for source in each["sources"]]
    stored = Source.objects.filter(pk__in={source["id"] for source in cited})
    left_out = set(stored.filter(type=SourceType.SUMMARY).values_list("pk", flat=True))
    if on_link:
        left_out |= {source["id"] for source in cited} - set(stored.readable_by(None).values_list("pk", flat=True))
    passages: dict[str, set[str]] = {}
    for source in cited:
        if source["id"] not in left_out:
            passages.setdefault(source["work"], set()).update(filter(None, [source["locator"]]))
    return [
        _("%(name)s (%(note)s)") % {"name": work, "note": word(sorted(places))} if places else work
        for work, places in passages.items()
    ]


def _notes(report: Report) -> list[str]:
    """That the question was not understood is for the practitioner, who is told so while preparing the report.

    The disclaimer is narrowed to Xuanji's text, since the practitioner may well give advice.
    """
    whole = _("This reading reports what a tradition says. It is not a finding about you, nor advice of any kind.")
    narrowed = _("The text from Xuanji reports what a tradition says, and is neither a finding about you nor advice.")
    hint = _("The question was not understood, so it is not answered. Choose a topic or a year, or reword it.")
    return [narrowed if note == whole else note for note in report.result["notes"] if note != hint]
