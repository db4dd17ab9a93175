"""What a tool is, and the handling that all of them share."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import orjson
from django.utils import translation
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from apps.common.api.errors import fault_lines
from apps.common.api.fields import Input, TermField, refuse_unknown_keys
from apps.common.api.json import FastJSONRenderer
from apps.common.text.languages import Language
from apps.common.text.messages import InputError
from apps.rules.reading.presenters.brief.fitting import fitted
from config.mcp.schema import json_schema

Json = dict[str, Any]
_COMMON = ("language", "compact")


@dataclass(frozen=True, slots=True)
class Reply:
    markdown: str
    data: Json

    @staticmethod
    def of_text(text: str, **more: Any) -> "Reply":
        """The JSON holds the text too, since some clients show a model nothing else."""
        return Reply(text, {"text": text, **more})


class RefusalError(Exception):
    """A call's faults, one to a line, each after the name of its parameter."""


class _CommonInput(Input):
    language = TermField(Language, required=False, help_text="The language of the Markdown")
    compact = serializers.BooleanField(
        default=False, help_text="Recommended: the text in place of the full JSON, under 20,000 characters in all"
    )


@dataclass(frozen=True)
class Tool:
    """A read-only function for guests.

    `parameters` gives the input schema, and its `read` turns the arguments into the request that `run` gets.
    `run` may raise `InputError` or `ValidationError`. Every tool also takes `language`, which is active while it
    runs. Clients are shown `example`, and the tests call it.

    Every tool takes `compact` too. It then gives what `run_compact` does or, without one, the Markdown of `run`.
    `aliases` are other names for parameters, which the schema does not list.
    """

    name: str
    description: str
    parameters: type[Input]
    run: Callable[[Any], Reply]
    example: Json
    run_compact: Callable[[Any], Reply] | None = None
    usual_language: Language = Language.ENGLISH
    aliases: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def input_schema(self) -> Json:
        schema = json_schema(self.parameters())
        properties = schema["properties"] | json_schema(_CommonInput())["properties"]
        properties["language"]["default"] = self.usual_language.value
        return schema | {"properties": properties, "examples": [self.example]}

    def call(self, arguments: Mapping[str, Any]) -> Reply:
        # Models send null or "" for what they mean to leave out.
        arguments = {name: value for name, value in arguments.items() if value not in (None, "")}
        for alias, name in self.aliases.items():
            if alias in arguments and name not in arguments and name in self.input_schema["properties"]:
                arguments[name] = arguments.pop(alias)
        language = Language.find(str(arguments.get("language"))[:60])
        with _refusing_in(language or Language.ENGLISH):
            refuse_unknown_keys(arguments, self.input_schema["properties"])
            common = _CommonInput.read({key: arguments.pop(key) for key in _COMMON if key in arguments})
        with _refusing_in(language or self.usual_language):
            request = self.parameters.read(arguments)
            reply = self._compact(request) if common["compact"] else self.run(request)
            return Reply(reply.markdown, orjson.loads(FastJSONRenderer().render(reply.data)))

    def _compact(self, request: Any) -> Reply:
        return self.run_compact(request) if self.run_compact else Reply.of_text(fitted([self.run(request).markdown]))


@contextmanager
def _refusing_in(language: Language) -> Iterator[None]:
    """Activates the language, and turns bad input into a `RefusalError`."""
    with translation.override(language.value):
        try:
            yield
        except (InputError, ValidationError) as error:
            raise RefusalError(fault_lines(error)) from error
