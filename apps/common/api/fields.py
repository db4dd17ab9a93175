"""Fields and base classes for the serializers that validate input."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from apps.common.api.errors import MOST_FAULTS
from apps.common.i18n import say
from apps.common.text.messages import InputError
from apps.common.text.script import fold
from apps.common.text.terms import Term, read_term


class TermField(serializers.ChoiceField):
    """A term, by its id in any case or its name in either script. Schemas list `offered`, or else all of its kind."""

    def __init__(self, kind: type[Term], offered: Iterable[Term] = (), **options: Any) -> None:
        self._kind = kind
        super().__init__([(member.value, member.zh) for member in offered or kind], **options)

    def to_internal_value(self, data: Any) -> Any:
        try:
            return read_term(self._kind, str(data))
        except InputError as error:
            raise serializers.ValidationError(say(error.message), error.code) from error


class BoundedList(serializers.ListField):
    """DRF's own list reads every item before it looks at the length, and reports every bad one."""

    def __init__(self, *, max_length: int | None, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def run_child_validation(self, data: Any) -> list[Any]:
        if self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        items, faults = [], {}
        for place, item in enumerate(data):
            try:
                items.append(self.child.run_validation(item))
            except serializers.ValidationError as error:
                faults[place] = error.detail
                if len(faults) == MOST_FAULTS:
                    break
        if faults:
            raise serializers.ValidationError(faults)
        return items


class BoundedDict(serializers.DictField):
    """Its keys are counted before any value is read."""

    def __init__(self, *, most: int, **options: Any) -> None:
        self._most = most
        super().__init__(**options)

    def to_internal_value(self, data: Any) -> dict[Any, Any]:
        if isinstance(data, Mapping) and len(data) > self._most:
            raise serializers.ValidationError(_("Give at most %(limit)s.") % {"limit": self._most}, "max_length")
        return super().to_internal_value(data)


class Input(serializers.Serializer[Any]):
    """Input that refuses unknown keys, so that a misspelt option is never silently ignored."""

    @classmethod
    def read(cls, data: Any) -> Any:
        """What was sent, made valid. Subclasses give a typed request. Raises `ValidationError` or `InputError`."""
        return validated(cls, data)

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            refuse_unknown_keys(data, self.fields)
        return super().to_internal_value(data)


def refuse_unknown_keys(given: Iterable[str], known: Collection[str]) -> None:
    if unknown := [key[:60] for key in given if key not in known][:5]:
        text = _("This key is not known. The nearest is %(near)s.")
        faults = {key: [text % {"near": get_close_matches(key, known, n=1, cutoff=0)[0]}] for key in unknown}
        raise serializers.ValidationError(faults, "unknown")


class Sparse(Input):
    """Input in which an optional key that is null counts as not given."""

    _absent: tuple[str | None, ...] = (None,)

    def to_internal_value(self, data: Any) -> Any:
        if type(data) is dict:  # in a query string, DRF already treats a blank as not given
            data = {key: item for key, item in data.items() if item not in self._absent or not self._is_optional(key)}
        return super().to_internal_value(data)

    def _is_optional(self, key: str) -> bool:
        return key in self.fields and not self.fields[key].required


class Query(Sparse):
    """Input for a lookup, in which an optional key that is null or blank counts as not given."""

    _absent = (None, "")


class DegreesField(serializers.FloatField):
    """Degrees as people type them: 116.4, １１６．４, −74, 116.4°E or 74 W."""

    def __init__(self, hemispheres: str = "ew", **options: Any) -> None:
        """`hemispheres` holds the letter of the positive one, then that of the negative."""
        self._hemispheres = hemispheres
        super().__init__(**options)

    def to_internal_value(self, data: Any) -> float:
        if isinstance(data, str):
            data = fold(data[:60]).replace("−", "-").replace("°", "")
            if data.endswith(tuple(self._hemispheres)) and data[0].isdigit():
                data = ("-" if data[-1] == self._hemispheres[1] else "") + data[:-1]
        return super().to_internal_value(data)


class NamedSerializer(serializers.Serializer[Any]):
    """In the schema, what `Term.as_json` gives."""

    id = serializers.CharField()
    name = serializers.CharField(help_text="Traditional Chinese, whatever the language")


def validated(shape: type[serializers.Serializer[Any]], data: Any) -> Any:
    """The valid form of `data`, or a `ValidationError`. The shape must need no context."""
    return _shared(shape).run_validation({} if data is None else data)


@cache
def _shared(shape: type[serializers.Serializer[Any]]) -> serializers.Serializer[Any]:
    # Building a serializer's fields costs more than casting a chart, and validating changes nothing in it.
    return shape()
