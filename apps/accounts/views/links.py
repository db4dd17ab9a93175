"""The links that an admin hands over: invitations, and password resets where there is no mail server."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from apps.accounts.authentication import account
from apps.accounts.forms import InvitationForm, ResetLinkForm
from apps.accounts.invitations import invite, open_invitations
from apps.accounts.once import once
from apps.common.drafts import accepted

_View = Callable[..., HttpResponse]


def _admins_only(view: _View) -> _View:
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not account(request).is_superuser:
            raise PermissionDenied
        return view(request, **kwargs)

    return never_cache(login_required(guarded))


@_admins_only
@once
def invitations(request: HttpRequest) -> HttpResponse:
    form, link = InvitationForm(request.POST or None), None
    if form.is_valid():
        secret = invite(account(request), **form.cleaned_data)
        form, link = InvitationForm(), request.build_absolute_uri(reverse("invitation", args=[secret]))
    context = {"form": form, "secret": link, "invitations": open_invitations().order_by("-pk")}
    response = render(request, "accounts/invitations.html", context)
    return accepted(response) if link else response


@require_POST
@_admins_only
def withdraw(request: HttpRequest, pk: int) -> HttpResponse:
    get_object_or_404(open_invitations(), pk=pk).delete()
    messages.success(request, _("The invitation is withdrawn."))
    return redirect("invitations")


@_admins_only
def reset_link(request: HttpRequest) -> HttpResponse:
    form, link = ResetLinkForm(request.POST or None), None
    if form.is_valid():
        user = form.cleaned_data["username"]
        parts = [urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)]
        link = request.build_absolute_uri(reverse("password_reset_confirm", args=parts))
    words = {
        "title": _("Password reset link"),
        "lede": _("Give it only to the account's owner. It works once, within a day."),
        "action": _("Make a link"),
    }
    return render(request, "accounts/form.html", {"form": form, "secret": link} | words)
