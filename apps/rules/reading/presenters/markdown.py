"""A reading as Markdown."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from apps.charts.conditions.vocabulary import Scope
from apps.common.i18n import label
from apps.common.text.markdown import escape
from apps.rules.reading.serializers import language_of
from apps.rules.vocabulary import Consensus


def reading_markdown(result: Mapping[str, Any]) -> str:
    """From the reply to `POST interpretations/`, in that reading's language."""
    with translation.override(language_of(result).value):
        return "\n".join(_lines(result))


def _lines(result: Mapping[str, Any]) -> Iterator[str]:
    yield "# " + _("Reading for %(date)s, at nominal age %(age)s") % {
        "date": result["target_date"],
        "age": result["age"],
    }
    yield from (f"\n> {escape(note)}" for note in result["notes"])
    for group in result["interpretations"]:
        yield f"\n## {group['name']}"
        for segment in group["segments"]:
            yield f"\n### {escape(segment['title'])}\n\n{escape(segment['interpretation_text'])}\n"
            standing = (
                label(Scope(segment["scope"])),
                segment["school_name"],
                label(Consensus(segment["shown_as"])),
            )
            yield "- " + escape(" · ".join((*standing, segment["provenance"])))
            yield "- {}: {}".format(_("Source"), escape(segment["source_summary"]))
            yield "- {}: {}".format(_("Record"), escape(segment["accuracy_info"]["note"]))
    switches = ", ".join(f"{key}={value}" for key, value in result["conventions"].items())
    yield "\n{}: {}\n".format(_("Conventions"), escape(switches))
