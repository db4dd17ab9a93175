"""Django's password views, in Xuanji's pages and within its limits."""

from typing import Any

from axes.utils import reset as forget_failed_sign_ins
from django.conf import settings
from django.contrib.auth import views
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _

from apps.accounts.forms import check_attempt, with_short_help
from apps.common.i18n import say
from apps.common.rates import client_address
from apps.common.text.messages import InputError


class _Page(SuccessMessageMixin[Any]):
    template_name: Any = "accounts/form.html"

    def get_form(self, form_class: Any = None) -> Any:
        return with_short_help(super().get_form(form_class))  # type: ignore[misc]


class Change(_Page, views.PasswordChangeView):
    title = _("Change your password")
    extra_context = {"action": _("Save"), "lede": _("Your other browsers will be signed out.")}
    success_message = _("Your password is changed.")
    success_url = reverse_lazy("account")

    def post(self, request: HttpRequest, *args: str, **kwargs: Any) -> HttpResponse:
        try:
            check_attempt("password", request.user.pk)
        except InputError as error:
            return _only_words(request, self.title, say(error.message), status=429)
        return super().post(request, *args, **kwargs)


class AskForReset(_Page, views.PasswordResetView):
    title = _("Reset your password")
    extra_context = {"action": _("Send me a link")}
    subject_template_name = "accounts/reset_subject.txt"
    email_template_name = "accounts/reset_email.txt"
    success_message = _("If an account has that address, a link is on its way. It works once, within a day.")
    success_url = reverse_lazy("login")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.SENDS_EMAIL:
            return render(request, "accounts/no_mail.html", {"title": self.title})
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        try:
            check_attempt("reset", client_address(self.request))
            check_attempt("reset", form.cleaned_data["email"].casefold())
        except InputError as error:
            return _only_words(self.request, self.title, say(error.message), status=429)
        return super().form_valid(form)


class Reset(_Page, views.PasswordResetConfirmView):
    title = _("Reset your password")
    extra_context = {"action": _("Save")}
    success_message = _("Your password is changed.")
    success_url = reverse_lazy("login")

    def form_valid(self, form: Any) -> HttpResponse:
        forget_failed_sign_ins(username=form.user.username)
        return super().form_valid(form)

    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        if not self.validlink:
            reason = _("This link was used or has expired. Ask for a new one.")
            return _only_words(self.request, self.title, reason, status=404)
        return super().render_to_response(context, **kwargs)


def _only_words(request: HttpRequest, title: object, lede: object, status: int = 200) -> HttpResponse:
    return render(request, "accounts/form.html", {"title": title, "lede": lede}, status=status)
