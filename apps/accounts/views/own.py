"""A signed-in user's own account."""

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from apps.accounts.authentication import account
from apps.accounts.closing import delete_account, is_last_admin
from apps.accounts.forms import ConfirmationForm, EmailForm, TokenForm
from apps.accounts.models import ApiToken
from apps.accounts.once import once
from apps.accounts.users import issue_token
from apps.common.drafts import accepted
from apps.common.forms import show_errors
from apps.common.text.messages import InputError


@login_required
def overview(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/overview.html")


@login_required
def email(request: HttpRequest) -> HttpResponse:
    user = account(request)
    form = EmailForm(user, request.POST or None, initial={"email": user.email})
    if form.is_valid():
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        messages.success(request, _("Your e-mail address is saved."))
        return redirect("account")
    return render(request, "accounts/form.html", {"form": form, "title": _("E-mail address"), "action": _("Save")})


@never_cache
@login_required
@once
def tokens(request: HttpRequest) -> HttpResponse:
    user, secret = account(request), None
    form = TokenForm(request.POST or None, instance=ApiToken(user=user))
    if form.is_valid():
        secret, form = issue_token(user, form.cleaned_data["name"]), TokenForm()
    context = {"form": form, "secret": secret, "tokens": user.tokens.order_by("-pk")}
    response = render(request, "accounts/tokens.html", context)
    return accepted(response) if secret else response


@require_POST
@login_required
def revoke_token(request: HttpRequest, pk: int) -> HttpResponse:
    get_object_or_404(account(request).tokens, pk=pk).delete()
    messages.success(request, _("The token is revoked."))
    return redirect("account-tokens")


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = account(request)
    form = ConfirmationForm(user, request.POST or None)
    if form.is_valid():
        try:
            is_erased = delete_account(user)
        except InputError as error:
            show_errors(form, error)
        else:
            logout(request)
            later = _("Your account is closed. What it holds is being erased, which takes a few minutes.")
            messages.success(request, _("Your account is deleted.") if is_erased else later)
            return redirect("home")
    return render(request, "accounts/delete.html", {"form": form, "is_last_admin": is_last_admin(user)})
