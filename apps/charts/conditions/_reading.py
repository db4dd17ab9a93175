"""Reading untrusted JSON: every value knows its place, and every refusal names it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from itertools import count
from typing import Any, TypeVar

from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold
from apps.common.text.terms import Term

MAX_VALUES = 1000
_MAX_NAME = 80

T = TypeVar("T")
Reader = Callable[["Value"], Any]


@dataclass(frozen=True, slots=True)
class Value:
    """A part of the input, and its place, such as `any[1].stars`. All the parts of one input share `counter`."""

    data: object
    place: str
    counter: Iterator[int]

    @staticmethod
    def root(data: object) -> "Value":
        return Value(data, "", count(start=2))  # the root is the first

    def error(self, template: str, code: str = "invalid", /, **values: object) -> InputError:
        message = Message(template, **values)
        if self.place:
            message = Message(gettext_noop("At %(place)s: %(problem)s"), place=self.place, problem=message)
        return InputError("condition", message, code)

    def _child(self, data: object, step: str) -> "Value":
        if next(self.counter) > MAX_VALUES:
            raise self.error(
                gettext_noop("A condition can hold at most %(limit)s values."), "too_large", limit=MAX_VALUES
            )
        return Value(data, (self.place + step).lstrip("."), self.counter)

    def keys(self, readers: Mapping[str, Reader], *required: str) -> dict[str, Any]:
        """A mapping, read key by key. A key that is null or empty is as if absent."""
        if not isinstance(self.data, Mapping):
            raise self.error(gettext_noop("Expected a mapping of keys to values."))
        found = {}
        for key, data in self.data.items():
            if key not in readers:
                shown = "".join(filter(str.isprintable, str(key)[:_MAX_NAME]))
                text = gettext_noop("There is no key “%(name)s”. Did you mean “%(nearest)s”?")
                nearest = get_close_matches(fold(shown), readers, n=1, cutoff=0)[0]
                raise self._child(data, f".{shown}").error(text, "unknown_key", name=shown, nearest=nearest)
            if data not in (None, [], {}) and (value := readers[key](self._child(data, f".{key}"))) is not None:
                found[key] = value
        for key in required:
            if key not in found:
                raise self.error(gettext_noop("“%(key)s” is required."), "required", key=key)
        return found

    def each(self, read: Callable[["Value"], T]) -> tuple[T, ...]:
        if not isinstance(self.data, list | tuple):
            raise self.error(gettext_noop("Expected a list."))
        return tuple(read(self._child(data, f"[{index}]")) for index, data in enumerate(self.data))

    def one_or_each(self, read: Callable[["Value"], T]) -> tuple[T, ...]:
        return tuple(dict.fromkeys(self.each(read))) if isinstance(self.data, list | tuple) else (read(self),)

    def number(self, least: int, most: int) -> int:
        if type(self.data) is not int or not least <= self.data <= most:
            raise self.error(
                gettext_noop("Expected a whole number from %(least)s to %(most)s."), least=least, most=most
            )
        return self.data

    def flag(self) -> bool:
        if not isinstance(self.data, bool):
            raise self.error(gettext_noop("Expected true or false."))
        return self.data

    def text(self, longest: int = _MAX_NAME) -> str:
        text = " ".join(self.data.split()) if isinstance(self.data, str) and len(self.data) <= longest else ""
        if not text or not text.isprintable():
            raise self.error(gettext_noop("Expected text of at most %(limit)s characters."), limit=longest)
        return text

    def lookup(self, known: Mapping[str, tuple[str, T]], code: str = "unknown_name") -> T:
        """`known` maps each folded spelling to that spelling and its meaning."""
        name = self.text()
        if found := known.get(name) or known.get(fold(name)):
            return found[1]
        if not known:
            raise self.error(gettext_noop("“%(name)s” is not known here."), code, name=name)
        nearest = known[get_close_matches(fold(name), known, n=1, cutoff=0)[0]][0]
        text = gettext_noop("“%(name)s” is not known here. Did you mean “%(nearest)s”?")
        raise self.error(text, code, name=name, nearest=nearest)


@cache
def spellings(*kinds: type[Term]) -> dict[str, tuple[str, Any]]:
    return {fold(name): (name, term) for kind in reversed(kinds) for term in kind for name in term.spellings}


def term(*kinds: type[Term]) -> Reader:
    return lambda value: value.lookup(spellings(*kinds))


def terms(*kinds: type[Term]) -> Reader:
    return lambda value: value.one_or_each(term(*kinds))


def number(least: int, most: int) -> Reader:
    return lambda value: value.number(least, most)
