"""Every error in one shape, with `attr` naming the field."""

from collections.abc import Iterator

from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.core.exceptions import ValidationError as DjangoValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.defaults import page_not_found
from drf_standardized_errors.formatter import flatten_errors
from drf_standardized_errors.handler import ExceptionHandler
from drf_standardized_errors.types import Error
from rest_framework.exceptions import APIException, ErrorDetail, NotAuthenticated, NotFound, ParseError, ValidationError
from rest_framework.serializers import as_serializer_error

from apps.common.errors import NotFoundError, SignInRequiredError, each_error
from apps.common.i18n import say
from apps.common.text.messages import InputError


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


def as_api_error(error: InputError) -> APIException:
    if isinstance(error, NotFoundError):
        return NotFound({error.field: [say(error.message)]})
    if isinstance(error, SignInRequiredError):
        return _SignInRequired(say(error.message))
    return as_validation_error(error)


def as_validation_error(error: InputError) -> ValidationError:
    details: dict[str, list[ErrorDetail]] = {}
    for each in each_error(error):
        details.setdefault(each.field, []).append(ErrorDetail(say(each.message), each.code))
    return ValidationError(details)


def faults(error: InputError | ValidationError) -> list[Error]:
    """Each with its dotted field as `attr`, its sentence as `detail`, and its `code`."""
    return flatten_errors((as_validation_error(error) if isinstance(error, InputError) else error).detail)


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
    error = {"code": code, "detail": reason, "attr": None}
    return JsonResponse({"type": "client_error", "errors": [error]}, status=status)
