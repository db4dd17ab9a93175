"""The base of every named thing: a stem, a star, a palace, a door."""

from collections.abc import Mapping
from difflib import get_close_matches
from enum import StrEnum
from functools import cache
from typing import Self, cast

from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold


class Term(StrEnum):
    """A member is its own id, and carries its Traditional Chinese name and its place in order.

    Declare members as `ZI = "zi", "子"`. Further strings are other spellings that input accepts.
    """

    zh: str
    order: int
    spellings: tuple[str, ...]

    def __new__(cls, id_: str, zh: str = "", *spellings: str) -> Self:
        member = str.__new__(cls, id_)
        member._value_ = id_
        member.zh = zh
        member.order = len(cls.__members__)
        member.spellings = (id_, zh, *spellings)
        return member

    @classmethod
    def at(cls, order: int) -> Self:
        """The member at this place, counting round the cycle in either direction."""
        members = _members(cls)
        return cast("Self", members[order % len(members)])

    @classmethod
    def find(cls, text: str) -> Self | None:  # type: ignore[override]
        """The member with this id in any case, or this name in either script. A space or - stands for _."""
        found = _by_spelling(cls).get(text) or _by_folded_spelling(cls).get(_key(text))
        return cast("Self | None", found)

    @classmethod
    def nearest(cls, text: str) -> Self:
        """The member that an unknown spelling most likely meant."""
        known = _by_folded_spelling(cls)
        return cast("Self", known[get_close_matches(_key(text[:40]), known, n=1, cutoff=0)[0]])

    @classmethod
    def row(cls, names: str) -> tuple[Self, ...]:
        """A table's row: one name, names separated by spaces, or single characters run together."""
        known = _by_spelling(cls)
        return tuple(cast("Self", known[name]) for name in (names.split() if " " in names or names in known else names))

    def shift(self, steps: int) -> Self:
        return self.at(self.order + steps)

    def as_json(self) -> dict[str, str]:
        return {"id": self._value_, "name": self.zh}


def read_term(kind: type[Term], text: str) -> Term:
    """The member that the text names. Raises `InputError`, which lists a few choices or gives the nearest of many."""
    text = text[:60]
    if term := kind.find(text):
        return term
    if len(kind) <= 13:
        hint = Message(gettext_noop("“%(text)s” is not one of: %(choices)s."), text=text, choices=offered(*kind))
    else:
        near = kind.nearest(text)
        template = gettext_noop("“%(text)s” is not known. The nearest is %(near)s.")
        hint = Message(template, text=text, near=offered(near))
    raise InputError("", hint, "invalid_choice")


def offered(*terms: Term) -> str:
    """For a message that offers choices: each id with its name, since input takes either."""
    return ", ".join(f"{term} ({term.zh})" for term in terms)


def _key(text: str) -> str:
    return fold(text).replace(" ", "_").replace("-", "_")


@cache
def _members(kind: type[Term]) -> tuple[Term, ...]:
    return tuple(kind)


@cache
def _by_spelling(kind: type[Term]) -> Mapping[str, Term]:
    return {spelling: member for member in kind for spelling in member.spellings}


@cache
def _by_folded_spelling(kind: type[Term]) -> Mapping[str, Term]:
    return {_key(spelling): member for spelling, member in _by_spelling(kind).items()}
