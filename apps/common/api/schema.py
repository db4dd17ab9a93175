"""What the OpenAPI schema says of every route: its errors, its example query, and that unknown keys are refused."""

from typing import Any

from drf_spectacular import openapi
from drf_spectacular.utils import Direction, OpenApiResponse
from rest_framework import serializers
from rest_framework.permissions import SAFE_METHODS, AllowAny

from apps.common.api.fields import Input


class FaultSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="Stable, for programs: required, invalid, unknown, not_found…")
    detail = serializers.CharField(help_text="For people, in the request's language")
    attr = serializers.CharField(allow_null=True, help_text="The field at fault, dotted: birth_info.gender")


class ErrorSerializer(serializers.Serializer[Any]):
    type = serializers.ChoiceField(["validation_error", "client_error", "server_error"])
    errors = FaultSerializer(many=True)  # type: ignore[assignment]


class AutoSchema(openapi.AutoSchema):
    """A view's `example_query` gives the examples of its query parameters."""

    def _get_response_bodies(self, direction: Direction = "response") -> Any:
        replies = super()._get_response_bodies(direction)
        for status, meaning in self._errors().items():
            if status not in replies:
                error = OpenApiResponse(ErrorSerializer, meaning)
                replies[status] = self._get_response_for_code(error, status)  # type: ignore[no-untyped-call]
        return replies

    def _errors(self) -> dict[str, str]:
        is_open = all(isinstance(permission, AllowAny) for permission in self.view.get_permissions())
        errors = {
            "400": "The input is not valid",
            "401": "The token is not valid" if is_open else "A valid token is needed",
            "404": "There is no such thing or page, or the account may not read it",
            "429": "Too many requests: see Retry-After",
            "503": "The database is busy or full: see Retry-After",
        }
        if not is_open or self.method not in SAFE_METHODS:
            errors["403"] = "The account may not do this, or a session sent no CSRF token"
        if self.method in ("POST", "PUT", "PATCH"):
            errors |= {"413": "The body is too large", "415": "The body is not JSON"}
        return dict(sorted(errors.items()))

    def _get_parameters(self) -> Any:
        examples = getattr(self.view, "example_query", {})
        return [
            parameter | ({"example": examples[parameter["name"]]} if parameter["name"] in examples else {})
            for parameter in super()._get_parameters()
        ]

    def _map_basic_serializer(self, serializer: Any, direction: Direction) -> Any:
        schema = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        is_closed = direction == "request" and isinstance(serializer, Input)
        return schema | {"additionalProperties": False} if is_closed else schema
