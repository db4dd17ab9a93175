"""A reading as Markdown: the composed text, and then every statement with its source."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from apps.common.i18n import label
from apps.common.text.markdown import escape
from apps.rules.reading.presenters.json import language_of
from apps.rules.reading.presenters.segments import segments_of, standing_of, usual_notes
from apps.rules.vocabulary import Consensus


def reading_markdown(result: Mapping[str, Any]) -> str:
    """From the reply to `POST interpretations/`, in that reading's language."""
    with translation.override(language_of(result).value):
        return "\n".join([*_composed(result), *_statements(result)])


def _composed(result: Mapping[str, Any]) -> Iterator[str]:
    when = {"date": result["target_date"], "age": result["age"]}
    yield "# " + _("Reading for %(date)s, at nominal age %(age)s") % when
    yield from (f"\n> {escape(note)}" for note in result["notes"])
    if answer := result["answer"]:
        yield "\n## " + _("The answer") + f"\n\n{escape(answer['verdict']['text'])}"
        yield from (f"\n### {escape(each['name'])}\n\n{escape(each['text'])}" for each in answer["reasons"])
    if result["headlines"]:
        yield "\n## " + _("What sets this chart apart") + "\n"
        yield from (f"- {escape(each['text'])}" for each in result["headlines"])
    for group in result["interpretations"]:
        yield f"\n## {group['name']}\n\n{escape(group['summary'])}"
    yield from (f"\n## {escape(each['name'])}\n\n{escape(each['text'])}" for each in result["periods"])


def _statements(result: Mapping[str, Any]) -> Iterator[str]:
    shown = {each["rule_id"] for each in result["shown"]}
    listed = {each["rule_id"]: each for each in segments_of(result)}
    standings = {pk: standing_of(each) for pk, each in listed.items()}
    usual = usual_notes(standings.values())
    if listed:
        yield (
            "\n## " + _("Every statement that applies (%(statement_count)s)") % {"statement_count": len(listed)} + "\n"
        )
        yield escape(_("Unless it says otherwise, each statement is: %(usual)s") % {"usual": " · ".join(usual)}) + "\n"
    for pk, segment in listed.items():
        standing = [] if segment["shown_as"] == Consensus.CONSENSUS else [label(Consensus(segment["shown_as"]))]
        notes = [segment["source_summary"], *standing, *(note for note in standings[pk] if note not in usual)]
        untold = [] if pk in shown else [segment["interpretation_text"]]
        yield "- " + escape(" · ".join([segment["title"], *untold, pk, segment["school_name"], *notes]))
    switches = ", ".join(f"{key}={value}" for key, value in result["conventions"].items())
    yield "\n{}: {}\n".format(_("Conventions"), escape(switches))
