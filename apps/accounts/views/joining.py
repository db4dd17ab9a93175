"""Getting an account: by invitation, or by open sign-up where the operator allows it."""

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from apps.accounts.forms import SignUpForm, check_attempt, with_short_help
from apps.accounts.invitations import LAPSED, admit, find_invitation, role_given
from apps.accounts.models import Invitation
from apps.common.forms import show_errors
from apps.common.i18n import say
from apps.common.rates import client_address
from apps.common.text.messages import InputError


def sign_in(request: HttpRequest) -> HttpResponse:
    return LoginView.as_view(extra_context={"open_sign_up": settings.OPEN_SIGN_UP})(request)  # type: ignore[return-value]


def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.OPEN_SIGN_UP:
        return _refusal(request, _("Accounts here are by invitation. Ask an administrator for a link."))
    return _join(request, None)


@never_cache
def accept(request: HttpRequest, secret: str) -> HttpResponse:
    if not (invitation := find_invitation(secret)):
        return _refusal(request, say(LAPSED))
    return _join(request, invitation)


def _join(request: HttpRequest, invitation: Invitation | None) -> HttpResponse:
    form = SignUpForm(request.POST or None)
    if form.is_valid():
        try:
            if invitation is None:
                check_attempt("sign-up", client_address(request))
            user = admit(form.save(commit=False), invitation)
        except InputError as error:
            show_errors(form, error)
        else:
            login(request, user, backend="apps.accounts.backends.RoleBackend")
            return redirect("home")
    lede = _("Your role will be: %(role)s.") % {"role": role_given(invitation).label}
    words = {"title": _("Create an account"), "lede": lede, "action": _("Create the account")}
    status = 429 if form.has_error("__all__", "throttled") else 200
    return render(request, "accounts/form.html", {"form": with_short_help(form)} | words, status=status)


def _refusal(request: HttpRequest, reason: str) -> HttpResponse:
    return render(request, "accounts/form.html", {"title": _("Create an account"), "lede": reason}, status=404)
