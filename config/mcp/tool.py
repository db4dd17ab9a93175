"""What a tool is, and the handling that all of them share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import orjson
from django.utils import translation
from rest_framework.exceptions import ValidationError

from apps.common.api.errors import fault_lines
from apps.common.api.fields import Input, TermField, refuse_unknown_keys
from apps.common.api.json import FastJSONRenderer
from apps.common.text.languages import Language
from apps.common.text.messages import InputError
from config.mcp.schema import json_schema

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Reply:
    markdown: str
    data: Json


class RefusalError(Exception):
    """A call's faults, one to a line, each after the name of its parameter."""


class _LanguageInput(Input):
    language = TermField(Language, default=Language.ENGLISH, help_text="The language of the Markdown")


@dataclass(frozen=True)
class Tool:
    """A read-only function for guests.

    `parameters` gives the input schema, and its `read` turns the arguments into the request that `run` gets.
    `run` may raise `InputError` or `ValidationError`. Every tool also takes `language`, which is active while it
    runs. Clients are shown `example`, and the tests call it.
    """

    name: str
    description: str
    parameters: type[Input]
    run: Callable[[Any], Reply]
    example: Json

    @cached_property
    def input_schema(self) -> Json:
        schema = json_schema(self.parameters())
        properties = schema["properties"] | json_schema(_LanguageInput())["properties"]
        return schema | {"properties": properties, "examples": [self.example]}

    def call(self, arguments: Mapping[str, Any]) -> Reply:
        # Models send null or "" for what they mean to leave out.
        arguments = {name: value for name, value in arguments.items() if value not in (None, "")}
        language = Language.find(str(arguments.get("language"))[:60]) or Language.ENGLISH
        with translation.override(language.value):
            try:
                refuse_unknown_keys(arguments, self.input_schema["properties"])
                _LanguageInput.read({"language": arguments.pop("language", language)})
                reply = self.run(self.parameters.read(arguments))
            except (InputError, ValidationError) as error:
                raise RefusalError(fault_lines(error)) from error
            return Reply(reply.markdown, orjson.loads(FastJSONRenderer().render(reply.data)))
