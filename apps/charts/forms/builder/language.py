"""What the builder's script is told of the language, in the reader's words."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from apps.charts.conditions.description import describe_language
from apps.charts.conditions.patterns import Pattern
from apps.common.i18n import bilingual, in_script, label, word
from apps.common.text.messages import Message
from apps.common.text.terms import Term


def language_json(patterns: Mapping[str, Pattern]) -> dict[str, Any]:
    language = _language(get_language())
    named = [
        {
            "value": one.id,
            "label": _beside(bilingual(one.name_zh, one.name_en), one.name_zh),
            "group": label(one.verdict),
        }
        for one in patterns.values()
    ]
    return language | {"options": language["options"] | {"patterns": named}}


@cache
def _language(_code: str | None) -> dict[str, Any]:
    described = describe_language()
    options = {name: list(map(_option, each)) for name, each in described["options"].items()}
    words = {
        "add": _("Add"),
        "add_to": _("Add to “%(name)s”"),
        "remove": _("Remove “%(name)s”"),
        "requirement": _("Add a requirement"),
        "clause": _("Clause"),
        "add_clause": _("Add a clause"),
        "add_count": _("Add a count"),
        "scope": _("Scope"),
        "same_palace": _("The same palace"),
        "seat": _("Wherever a star sits"),
        "star": _("Star"),
        "sides": [_("On one side"), _("On the other")],
        "no_preview": _("The preview could not be loaded. Check that you are still signed in."),
        "no_pickers": _("Correct the JSON to go back to the pickers."),
    }
    return {**_in_words(described), "options": options, "words": words}


def _option(option: dict[str, Any]) -> dict[str, str]:
    name = option["label"]
    text = _beside(word(name), option.get("also") or (name.zh if isinstance(name, Term) else ""))
    return {"value": option["value"], "label": text, "group": word(option.get("group", ""))}


def _beside(name: str, chinese: str) -> str:
    """Experts know the Chinese names, and several stars share their pinyin."""
    return name if in_script(chinese) in name else f"{name} {in_script(chinese)}"


def _in_words(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: _in_words(value) for key, value in node.items()}
    if isinstance(node, list):
        return list(map(_in_words, node))
    return word(node) if isinstance(node, Term | Message) else node
