"""Terms, messages and bilingual content in the active language."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from django.utils.translation import get_language, gettext, pgettext
from django.utils.translation.trans_real import CONTEXT_SEPARATOR

from apps.common.text.languages import Language
from apps.common.text.messages import Message
from apps.common.text.script import simplified
from apps.common.text.terms import Term

SHIPPED_CONTEXT = "Shipped"  # of the catalogues' entries for shipped schools, sources and patterns
_P = ParamSpec("_P")
_simplified = lru_cache(maxsize=8192)(simplified)


def per_language(phrase: Callable[_P, str]) -> Callable[_P, str]:
    """Remember what a function says in each language. A reading is a thousand phrases, nearly all said before."""

    @lru_cache(maxsize=16384, typed=True)
    def remembered(_language: str | None, /, *args: Any, **options: Any) -> str:
        return phrase(*args, **options)

    @wraps(phrase)
    def in_active_language(*args: Any, **options: Any) -> str:
        return remembered(get_language(), *args, **options)

    return in_active_language


def active_language() -> Language:
    return Language.find(get_language() or "") or Language.TRADITIONAL


def is_chinese() -> bool:
    return (get_language() or "").startswith("zh")


def in_script(traditional: str) -> str:
    """Chinese text in the reader's script."""
    return _simplified(traditional) if get_language() == "zh-hans" else traditional


def label(term: Term) -> str:
    """A term's name. Its Chinese is the source, and its class is the context."""
    return in_script(term.zh) if is_chinese() else pgettext(type(term).__name__, term.zh)


def choices(kind: type[Term]) -> list[tuple[str, str]]:
    """For a form field: pass `partial(choices, Kind)`, so that it follows the language."""
    return [(member.value, label(member)) for member in kind]


def bilingual(zh: str, en: str) -> str:
    """Content that is written in Chinese and English. Readers of other languages get the English, unless it ships."""
    if zh and get_language() in (Language.VIETNAMESE, Language.JAPANESE):
        shipped = SHIPPED_CONTEXT + CONTEXT_SEPARATOR + zh  # `pgettext` can't tell 火貪 for 火貪 from no entry
        if (translated := gettext(shipped)) != shipped:
            return translated
    return in_script(zh) if zh and (is_chinese() or not en) else en


def say(message: Message) -> str:
    return gettext(message.template) % {name: word(value) for name, value in message.values.items()}


def word(value: object) -> str:
    """Whatever a message can hold, as text: a term, a message, a pillar, or a tuple of them."""
    if isinstance(value, Term):
        return label(value)
    if isinstance(value, Message):
        return say(value)
    if isinstance(value, tuple | list):
        return ("、" if is_chinese() or get_language() == "ja" else ", ").join(map(word, value))
    if (syllables := getattr(value, "syllables", None)) and get_language() == "vi":
        return " ".join(map(label, syllables))  # Vietnamese reads a pillar in its own words: Giáp Thìn
    return in_script(zh) if isinstance(zh := getattr(value, "zh", None), str) else str(value)


def percent(share: float | None, digits: int = 0) -> str:
    return "—" if share is None else f"{share:.{digits}%}"
