"""A reading as the API gives it, and as it is stored."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date

from django.utils import translation
from django.utils.translation import gettext as _

from apps.charts.conditions.explanation import explain_each
from apps.charts.conditions.vocabulary import LifeStage, Scope
from apps.charts.ziwei.meetings import FoundMeeting
from apps.charts.ziwei.weighing import Weighing
from apps.charts.ziwei.weights import XUANJI_WEIGHTS
from apps.common.i18n import label
from apps.common.text.languages import Language
from apps.rules.library.statistics import RateBand, statistics_json
from apps.rules.reading.composer.answers import Answer
from apps.rules.reading.composer.marks import TriggerSet
from apps.rules.reading.composer.paragraphs import Paragraph, Part
from apps.rules.reading.composer.periods import PeriodReading
from apps.rules.reading.composer.question import Question
from apps.rules.reading.composer.reading import Composition
from apps.rules.reading.composer.statements import Statement
from apps.rules.reading.composer.subjects import ADULT_PALACES, SUBJECTS
from apps.rules.reading.composer.timing import Timing
from apps.rules.reading.presenters import answers, prose, words
from apps.rules.reading.presenters.prose import Sentence
from apps.rules.reading.presenters.segments import Json, alternative_view, wording
from apps.rules.reading.selection import by_dimension
from apps.rules.reading.services import Interpretation
from apps.rules.vocabulary import Consensus, Dimension, Topic

FORMAT = 2  # a stored reading that names none is of format 1, which has only the list of statements
_HIGHLIGHTS = 5


def reading_json(found: Interpretation) -> Json:
    """In the language that was asked for."""
    with translation.override(found.request.language.value):
        return _reading(found)


def language_of(result: Mapping[str, object]) -> Language:
    """Of a reading as JSON."""
    return Language.find(str(result["language"])) or Language.TRADITIONAL


def question_of(result: Json) -> Question:
    """Of a reading as JSON."""
    asked = result.get("question") or {}
    question = Question(
        result.get("query_text") or "",
        Topic.find(asked.get("topic") or ""),
        tuple(asked.get("years", ())),
        Dimension.find(asked.get("dimension") or ""),
        tuple(map(Topic, asked.get("other_topics", ()))),
        asked.get("asks_months", False),
    )
    return replace(question, asks_lifespan=asked.get("is_understood", False) and not question.is_understood)


def weighing_json(weighing: Weighing) -> Json:
    return {"palace": weighing.palace, "support": weighing.support, "strain": weighing.strain, "band": weighing.band}


def meeting_json(found: FoundMeeting) -> Json:
    return {**found.meeting.as_json(), "branch": found.branch, "layers": found.layers}


def method_json(triggers: TriggerSet) -> Json:
    """The conventions, Xuanji's own, by which palaces were weighed and years were marked."""
    return {
        "weights": {"id": XUANJI_WEIGHTS.id, "version": XUANJI_WEIGHTS.version},
        "trigger_set": {"id": triggers.name, "is_edited": triggers.is_edited},
    }


def _reading(found: Interpretation) -> Json:
    composition, language = found.composition, found.request.language
    statements, segments = composition.statements, _segments(found)
    labels = Counter(each.entry.rule.consensus_label for each in statements)
    told = {
        "answer": _answer(composition.answer, composition) if composition.answer else None,
        "headlines": [_passage([prose.headline_sentence(each)]) for each in composition.headlines],
        "periods": [_period(each) for each in composition.periods],
        "interpretations": list(_groups(found, segments)),
    }
    return {
        "status": "success",
        "format": FORMAT,
        "language": "zh" if language is Language.TRADITIONAL else language.value,
        "conventions": found.casting.chart.conventions.as_json(),
        "method": method_json(composition.triggers),
        **_timing(composition.timing),
        "query_text": composition.question.text or None,
        "question": _question(composition.question),
        **told,
        "shown": _shown(told),
        "palaces": [weighing_json(each) for each in composition.weighings.values()],
        "highlights": [each.id for each in statements if each.relevance or each.scope is Scope.BASE][:_HIGHLIGHTS],
        **{f"{kind}_count": labels[kind] for kind in Consensus},
        "high_accuracy_count": sum(each["accuracy_info"]["band"] is RateBand.HIGH for each in segments.values()),
        "notes": list(reading_notes(found)),
    }


def _segments(found: Interpretation) -> dict[Statement, Json]:
    viewer, detailed, language = found.viewer, found.request.detailed, found.request.language
    untested = statistics_json(None, signed_in=False)
    segments: dict[Statement, Json] = {}
    for each in found.composition.statements:
        row = found.statistics.get(each.entry.version.pk)
        segments[each] = wording(each.entry, viewer, language, detailed=detailed) | {
            "period": _iso(each.period),
            "shown_as": each.shown_as,
            "accuracy_info": statistics_json(row, signed_in=viewer is not None) if row else untested,
            "alternative_views": [],
        }
    by_key = {each.key: segment for each, segment in segments.items()}
    for each, segment in segments.items():
        rivals = (by_key.get((pk, each.period)) for pk in sorted(each.entry.conflicts_with))
        segment["alternative_views"] += [alternative_view(rival) for rival in rivals if rival]
        if detailed:
            reason = explain_each([each.entry.condition], each.timing.chart.natal, each.timing.luck)[0]
            segment["reason"] = reason.as_json()
    return segments


def _groups(found: Interpretation, segments: Mapping[Statement, Json]) -> Iterator[Json]:
    composition = found.composition
    for dimension, statements in by_dimension(composition, found.request.wishes).items():
        paragraph = composition.paragraphs.get(dimension)
        natal = composition.timing.chart.natal
        passage = _passage(prose.paragraph_sentences(_topic_first(paragraph, composition), natal) if paragraph else ())
        yield {
            "dimension": dimension,
            "name": label(Dimension(dimension)),
            "summary": passage.pop("text") or _("This is left until the child is grown."),
            **passage,
            "tensions": paragraph.tensions if paragraph else [],
            "segments": [segments[each] for each in statements],
        }


def _topic_first(paragraph: Paragraph, composition: Composition) -> Paragraph:
    """A paragraph on several palaces opens with that of the question's topic."""
    topic = composition.question.topic
    palace = SUBJECTS[topic].natal_palace if topic else None
    if not palace or composition.timing.is_child or palace not in ADULT_PALACES[paragraph.dimension]:
        return paragraph
    weighing = composition.weighings[palace]
    first = next((part for part in paragraph.parts if part.weighing == weighing), Part(weighing, ()))
    return replace(paragraph, parts=[first, *(part for part in paragraph.parts if part is not first and part.points)])


def _passage(sentences: Iterable[Sentence]) -> Json:
    said = list(sentences)
    return {
        "text": prose.text_of(said),
        "rule_ids": list(dict.fromkeys(each.statement.id for each in said if each.statement)),
        "sentences": [_sentence(each) for each in said],
    }


def _sentence(sentence: Sentence) -> Json:
    if statement := sentence.statement:
        return {"text": sentence.text, "rule_id": statement.id, "period": _iso(statement.period)}
    return {"text": sentence.text, "branches": list(sentence.branches)}


def _period(period: PeriodReading) -> Json:
    return {
        "layer": period.scope.layer,
        "name": prose.period_heading(period),
        "start": _iso(period.span.start),
        "end": _iso(period.span.end),
        **weighing_json(period.weighing),
        "meetings": [meeting_json(each) for each in (*period.stacks, *period.meetings)],
        **_passage(prose.period_sentences(period)),
    }


def _answer(answer: Answer, composition: Composition) -> Json:
    verdict = _passage(answers.verdict_sentences(answer, composition))
    reasons = [
        {"layer": each.layer, "name": each.heading, **_passage(each.sentences)}
        for each in answers.reasons(answer, composition)
    ]
    lines = (_("%(heading)s: %(text)s") % {"heading": each["name"], "text": each["text"]} for each in reasons)
    return {
        "topic": answer.topic,
        "years": [each.span.year for each in answer.years],
        "text": "\n".join(filter(None, [verdict["text"], *lines])),
        "rule_ids": list(dict.fromkeys(pk for each in (verdict, *reasons) for pk in each["rule_ids"])),
        "verdict": verdict,
        "reasons": reasons,
    }


def _question(question: Question) -> Json | None:
    if not question.text and not question.is_understood:
        return None
    return {
        "is_understood": question.is_understood,
        "topic": question.topic,
        "years": list(question.years),
        "dimension": question.dimension,
        "other_topics": list(question.other_topics),
        "asks_months": question.asks_months,
    }


def _shown(told: Json) -> list[Json]:
    """The statements that are in the composed text."""
    answer = told["answer"]
    passages: Sequence[Json] = [
        *([answer["verdict"], *answer["reasons"]] if answer else ()),
        *told["headlines"],
        *told["interpretations"],
        *told["periods"],
    ]
    keys = ((each["rule_id"], each["period"]) for one in passages for each in one["sentences"] if "rule_id" in each)
    return [{"rule_id": pk, "period": period} for pk, period in dict.fromkeys(keys)]


def _timing(timing: Timing) -> Json:
    decade, start = timing.luck.decade, timing.spans[Scope.DECADE].year
    ages = {"age_start": decade.age_start, "age_end": decade.age_end}
    return {
        "target_date": timing.day.isoformat(),
        "age": timing.luck.age,
        "year": timing.luck.year,
        "decade": ages | {"year_start": start, "year_end": start + decade.age_end - decade.age_start},
    }


def reading_notes(found: Interpretation) -> Iterator[str]:
    timing, question = found.composition.timing, found.composition.question
    yield _("This reading reports what a tradition says. It is not a finding about you, nor advice of any kind.")
    if question.text and not question.is_understood:
        yield _("The question was not understood, so it is not answered. Choose a topic or a year, or reword it.")
    if found.years_out_of_range:
        yield _("Left out, as before the birth or past 2100: %(years)s.") % {
            "years": words.listed(found.years_out_of_range)
        }
    yield from found.casting.notes()
    if timing.is_child:
        yield _("This is a child’s chart, so it speaks to the parent. Marriage, children, money and work are left out.")
    elif LifeStage.of(timing.luck.age) is LifeStage.YOUTH:
        yield _("Natal statements speak of a whole life. Those on work, money and marriage lie years ahead.")
    if timing.luck.age != timing.age_on_date:
        yield _(
            "On %(date)s the nominal age is %(actual)s. The decade and year are that date's; "
            "rules about age were read for %(given)s."
        ) % {"date": timing.day, "actual": timing.age_on_date, "given": timing.luck.age}
    if not found.composition.statements:
        yield _("No rule both matches this chart and passes the filters.")


def _iso(day: date | None) -> str | None:
    return day.isoformat() if day else None
