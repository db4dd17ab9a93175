from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.forms import UserCreationForm
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from apps.accounts.models import ApiToken, Invitation, User
from apps.accounts.users import find_user
from apps.common.forms import show_errors
from apps.common.rates import count_attempt
from apps.common.text.messages import InputError, Message, gettext_noop

_MOST_TOKENS = 50
_PASSWORD_HELP = _("At least 8 characters. Not a common password, not only digits, and not like your name.")
_EMAIL_HELP = _("Optional. It is used only to reset your password.")


def check_attempt(kind: str, caller: object) -> None:
    """Count one attempt of a kind, which is the error's field. Raises `InputError` past the hour's limit."""
    if wait := count_attempt(f"{kind}:{caller}", settings.ACCOUNT_ATTEMPTS_PER_HOUR, seconds=3600):
        text = gettext_noop("Too many attempts. Try again in %(minutes)s min.")
        raise InputError(kind, Message(text, minutes=wait // 60 + 1), "throttled")


def with_short_help(form: forms.BaseForm) -> forms.BaseForm:
    """One sentence, in place of Django's list of password rules."""
    for name, field in form.fields.items():
        if name.endswith(("password1", "password2")):
            field.help_text = _PASSWORD_HELP if name.endswith("1") else ""
    return form


class SignUpForm(UserCreationForm[User]):
    class Meta:
        model = User
        fields = ("username", "email")
        field_classes = UserCreationForm.Meta.field_classes
        help_texts = {"username": _("Letters in any script, digits and @ . + - _"), "email": _EMAIL_HELP}


class ConfirmationForm(forms.Form):
    """Asks for the password again, in case someone else is at a signed-in browser."""

    password = forms.CharField(
        label=_("Your password"), strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._user = user

    def clean_password(self) -> None:
        try:
            check_attempt("password", self._user.pk)
        except InputError as error:
            show_errors(self, error)
            return
        if not self._user.check_password(self.cleaned_data["password"]):
            raise ValidationError(_("That is not your password."), "wrong")


class EmailForm(ConfirmationForm):
    email = forms.EmailField(label=_("E-mail address"), required=False, max_length=254, help_text=_EMAIL_HELP)
    field_order = ["email"]


class TokenForm(forms.ModelForm[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ("name",)
        labels = {"name": _("What will use it")}

    def clean(self) -> None:
        if self.instance.user.tokens.count() >= _MOST_TOKENS:
            raise ValidationError(_("You have %(most)s tokens. Revoke one first."), "full", {"most": _MOST_TOKENS})


class InvitationForm(forms.ModelForm[Invitation]):
    class Meta:
        model = Invitation
        fields = ("note", "role")


class ResetLinkForm(forms.Form):
    username = forms.CharField(label=_("Whose password"), max_length=150)

    def clean_username(self) -> User:
        if (user := find_user(self.cleaned_data["username"])) and user.is_active:
            return user
        raise ValidationError(_("No active account has this name."), "unknown")
