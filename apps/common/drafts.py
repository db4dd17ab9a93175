"""The server's side of `static/js/drafts.js`: saying that a form was accepted, and leading back to one that was not."""

import re
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from apps.common.middleware import Handler

FORM_KEY = "form_key"
_KEY = re.compile("[0-9a-f]{32}")
_ACCEPTED_HEADER, _ACCEPTED_COOKIE = "Form-Accepted", "form_accepted"


def accepted(response: HttpResponse) -> HttpResponse:
    """Mark a page that reports success. A redirect needs no mark."""
    response[_ACCEPTED_HEADER] = "true"
    return response


def was_accepted(response: HttpResponse) -> bool:
    return _ACCEPTED_HEADER in response or (response.status_code == 302 and not _asks_to_sign_in(response))


def form_outcomes(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if _asks_to_sign_in(response) and not request.user.is_authenticated and request.path != reverse("set_language"):
            if "HX-Request" in request.headers:  # htmx would follow it, and put the sign-in page in place of a button
                return HttpResponse(status=403)
            # The form's own address may take nothing but POST, so signing in leads to the page that held it.
            if request.method == "POST" and (page := _page_of_form(request)):
                messages.warning(request, _("Your sign-in has ended, so nothing was saved. Sign in to go on."))
                return redirect_to_login(page)
        elif (
            request.method == "POST"
            and was_accepted(response)
            and _KEY.fullmatch(key := request.POST.get(FORM_KEY, ""))
        ):
            response.set_cookie(_ACCEPTED_COOKIE, key, secure=settings.SESSION_COOKIE_SECURE, samesite="Lax")
        return response

    return middleware


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Most often the page was opened before its reader last signed in."""
    return render(request, "out_of_date.html", {"page": _page_of_form(request)}, status=403)


def _asks_to_sign_in(response: HttpResponse) -> bool:
    if response.status_code != 302:
        return False
    target = urlsplit(response["Location"])
    return target.query.startswith("next=") and target.path in (reverse("login"), reverse("admin:login"))


def _page_of_form(request: HttpRequest) -> str:
    referrer = request.headers.get("Referer", "")
    if not url_has_allowed_host_and_scheme(referrer, request.get_host()):
        return ""
    page = urlsplit(referrer)._replace(scheme="", netloc="").geturl()
    return page if url_has_allowed_host_and_scheme(page, None) else ""
