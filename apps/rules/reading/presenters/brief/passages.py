"""Composed text with each statement's rule id, at whatever length there is room for."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto

from django.utils.translation import gettext as _

from apps.common.text.markdown import escape
from apps.rules.library.presenters import provenance
from apps.rules.library.statistics import statistics_json
from apps.rules.reading.composer.answers import Answer
from apps.rules.reading.presenters import answers, prose, words
from apps.rules.reading.presenters.prose import Sentence
from apps.rules.reading.presenters.segments import texts_of, usual_notes
from apps.rules.reading.services import Interpretation


class Length(IntEnum):
    """Each is shorter than the last."""

    WHOLE = auto()
    STATEMENTS = auto()  # without the sentences that only report the chart
    SHORT_FORMS = auto()
    IDS = auto()


def passage(sentences: Iterable[Sentence], length: Length = Length.WHOLE) -> str:
    return words.joined(_sentence(each, length) for each in sentences)


def answer_lines(answer: Answer | None, found: Interpretation, length: Length) -> Iterator[str]:
    """The verdict is always whole."""
    if answer is None:
        return
    yield passage(answers.verdict_sentences(answer, found.composition))
    for reason in answers.reasons(answer, found.composition):
        if text := passage(reason.sentences, length):
            yield "- " + _("%(heading)s: %(text)s") % {"heading": reason.heading, "text": text}


def headline_lines(found: Interpretation) -> list[str]:
    return [f"- {passage([prose.headline_sentence(each)])}" for each in found.composition.headlines]


def standing_lines(found: Interpretation) -> Iterator[str]:
    """Who wrote the statements and how they have held up, said once."""
    standings = []
    for each in found.composition.statements:
        record = statistics_json(found.statistics.get(each.entry.version.pk), signed_in=False)
        standings.append((provenance(each.entry.rule), record["note"]))
    if standings:
        text = _("Most statements are: %(usual)s. The id in brackets finds each one’s rule, source and record.")
        yield "- " + text % {"usual": escape(" · ".join(note.rstrip("。.") for note in usual_notes(standings)))}
    yield "- " + _("Support and strain are counted by Xuanji’s own convention, which is untested.")


def _sentence(sentence: Sentence, length: Length) -> str:
    if (statement := sentence.statement) is None:
        # One with no palace, such as "Signs against it: 2", says how to read the statements after it.
        return escape(sentence.text) if length is Length.WHOLE or not sentence.branches else ""
    if length is Length.IDS:
        return f"[{statement.id}]"
    text = texts_of(statement.entry).short_form if length is Length.SHORT_FORMS else sentence.text
    return f"{escape(text)}[{statement.id}]"
