"""The conventions that someone last chose: in their account, or for a guest in a cookie."""

from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest, HttpResponse

from apps.accounts.models import User
from apps.charts.presenters.ziwei.words import convention_fields
from apps.charts.ziwei.conventions import Conventions

_KEY = "ziwei_conventions"
_YEAR = 365 * 24 * 3600


def account_conventions(user: User) -> dict[str, str]:
    return dict(user.preferences.get(_KEY, {}))


def remembered_conventions(request: HttpRequest) -> dict[str, str]:
    """Initial values for the birth form."""
    if request.user.is_authenticated and (chosen := account_conventions(request.user)):
        return chosen
    return dict(parse_qsl(request.get_signed_cookie(_KEY, "") or ""))


def remember_conventions(request: HttpRequest, response: HttpResponse, conventions: Conventions) -> None:
    fields, user = convention_fields(conventions), request.user
    if not user.is_authenticated:
        response.set_signed_cookie(
            _KEY, urlencode(fields), max_age=_YEAR, secure=request.is_secure(), httponly=True, samesite="Lax"
        )
    elif user.preferences.get(_KEY) != fields:
        user.preferences[_KEY] = fields
        user.save(update_fields=["preferences"])
