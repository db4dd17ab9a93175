"""Every error in one shape, with `attr` naming the field."""

import sys
from collections.abc import Iterator
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.core.exceptions import ValidationError as DjangoValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.defaults import page_not_found, server_error
from drf_standardized_errors.formatter import ExceptionFormatter, flatten_errors
from drf_standardized_errors.handler import ExceptionHandler
from drf_standardized_errors.types import Error
from rest_framework.exceptions import APIException, ErrorDetail, NotAuthenticated, NotFound, ParseError, ValidationError
from rest_framework.serializers import as_serializer_error

from apps.common.database.failures import Failure, failure_of, note_storage_full
from apps.common.errors import NotFoundError, SignInRequiredError, each_error
from apps.common.i18n import say
from apps.common.text.messages import InputError

MOST_FAULTS = 100
_LONGEST_FIELD, _LONGEST_SENTENCE = 200, 2000  # either may quote what was sent


class _TooLarge(APIException):
    status_code = 413
    default_code = "too_large"


class _SignInRequired(NotAuthenticated):
    auth_header = "Token"


class ErrorHandler(ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        if isinstance(exc, InputError):
            return as_api_error(exc)
        if isinstance(exc, DjangoValidationError):
            return ValidationError(as_serializer_error(exc))
        if isinstance(exc, RequestDataTooBig):
            limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
            return _TooLarge(_("The body is larger than %(limit)s bytes.") % {"limit": limit})
        if isinstance(exc, TooManyFieldsSent):
            return ParseError(_("The request has too many parameters."))
        return super().convert_known_exceptions(exc)

    def should_not_handle(self, exc: Exception) -> bool:
        """A failure of the database goes on to `failed`, as a page's does."""
        is_failure = not isinstance(exc, APIException) and failure_of(exc) is not None
        return is_failure or super().should_not_handle(exc)


class ErrorFormatter(ExceptionFormatter):
    def get_errors(self) -> list[Error]:
        return _bounded(super().get_errors())


def as_api_error(error: InputError) -> APIException:
    if isinstance(error, NotFoundError):
        return NotFound({error.field: [say(error.message)]})
    if isinstance(error, SignInRequiredError):
        return _SignInRequired(say(error.message))
    return as_validation_error(error)


def as_validation_error(error: InputError) -> ValidationError:
    details: dict[str, list[ErrorDetail]] = {}
    for each in each_error(error)[:MOST_FAULTS]:
        details.setdefault(each.field, []).append(ErrorDetail(say(each.message), each.code))
    return ValidationError(details)


def faults(error: InputError | ValidationError) -> list[Error]:
    """Each with its dotted field as `attr`, its sentence as `detail`, and its `code`."""
    return _bounded(flatten_errors((as_validation_error(error) if isinstance(error, InputError) else error).detail))


def _bounded(errors: list[Error]) -> list[Error]:
    return [
        Error(each.code, _cut(each.detail, _LONGEST_SENTENCE), each.attr and _cut(each.attr, _LONGEST_FIELD))
        for each in errors[:MOST_FAULTS]
    ]


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most // 2]}…{text[1 - most // 2 :]}"


def field_errors(error: InputError | ValidationError) -> Iterator[tuple[str, str]]:
    """Each fault's dotted field and its sentence."""
    return ((fault.attr or "", fault.detail) for fault in faults(error))


def fault_lines(error: InputError | ValidationError) -> str:
    """As plain text: a fault to a line, each after its field."""
    return "\n".join(f"{field}: {fault}" for field, fault in field_errors(error))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not request.path.startswith("/api/"):
        return page_not_found(request, exception)
    return refusal(request, 404, "not_found", _("There is no such route."))


def refusal(request: HttpRequest, status: int, code: str, reason: str) -> HttpResponse:
    """For a request that no view will see: JSON under /api/, and elsewhere a page."""
    if not request.path.startswith("/api/"):
        return render(request, "refused.html", {"reason": reason}, status=status)
    return JsonResponse(error_json(status, code, reason), status=status)


def failed(request: HttpRequest) -> HttpResponse:
    """For whatever a view or a middleware raised. A busy or full database, or a row deleted meanwhile, is told."""
    match failure_of(sys.exception()):
        case Failure.BUSY:
            return _unavailable(request, 503, "busy", _("The database is busy. Try again in a moment."), wait=5)
        case Failure.FULL:
            note_storage_full()
            reason = _("The server's disk is full, so nothing can be saved. Tell its administrator.")
            return _unavailable(request, 503, "storage_full", reason, wait=60)
        case Failure.GONE:
            return _unavailable(request, 404, "not_found", _("Something that this needs has just been deleted."))
        case None:
            return server_error(request)


def _unavailable(request: HttpRequest, status: int, code: str, reason: str, wait: int = 0) -> HttpResponse:
    headers = {"Retry-After": str(wait)} if wait else {}
    if request.path.startswith("/api/"):
        return JsonResponse(error_json(status, code, reason), status=status, headers=headers)
    return HttpResponse(render_to_string("unavailable.html", {"reason": reason}), status=status, headers=headers)


def error_json(status: int, code: str, reason: str) -> dict[str, Any]:
    error = {"code": code, "detail": reason, "attr": None}
    return {"type": "client_error" if status < 500 else "server_error", "errors": [error]}
