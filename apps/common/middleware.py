"""What stands in front of every view: the content security policy, and limits on size and rate."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from apps.common.api.errors import refusal
from apps.common.rates import client_address, seconds_to_wait

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


class HtmxRequest(HttpRequest):
    """For annotations: a request to which django-htmx's middleware has added `htmx`."""

    htmx: HtmxDetails


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


def request_limits(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        return _too_often(request) or _too_large(request) or _holds_nul(request) or get_response(request)

    return middleware


def largest_body(content_type: str | None) -> int:
    is_upload = content_type == "multipart/form-data"
    return int(settings.UPLOAD_MAX_SIZE if is_upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


def _too_often(request: HttpRequest) -> HttpResponse | None:
    if request.path.startswith(("/api/", "/healthz")):  # the API counts for itself, once it has read the token
        return None
    signed_in = request.user.is_authenticated
    caller = request.user.pk if signed_in else client_address(request)
    if not (wait := seconds_to_wait(f"pages:{caller}", signed_in=signed_in)):
        return None
    text = _("Too many requests. Try again in %(seconds)s seconds.") % {"seconds": wait}
    response = refusal(request, 429, "throttled", text)
    response["Retry-After"] = wait
    return response


def _too_large(request: HttpRequest) -> HttpResponse | None:
    """Django sets no limit on uploaded files, and would store any size before a view could refuse it."""
    limit = largest_body(request.content_type)
    length = str(request.META.get("CONTENT_LENGTH", ""))
    if length.isdecimal() and int(length) > limit:
        return refusal(request, 413, "too_large", _("The body is larger than %(limit)s bytes.") % {"limit": limit})
    return None


def _holds_nul(request: HttpRequest) -> HttpResponse | None:
    """Admin hands its path and its filters to the database as they come, and PostgreSQL takes no NUL."""
    if request.path.startswith("/admin/") and "%00" in request.get_full_path():
        return refusal(request, 400, "invalid", _("The address holds a NUL character."))
    return None
