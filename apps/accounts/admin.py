from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from apps.accounts.closing import check_not_last_admin, delete_account, is_last_admin
from apps.accounts.models import Role, User
from apps.common.forms import show_errors
from apps.common.text.messages import InputError

admin.site.unregister(Group)


class _ChangeForm(auth_forms.UserChangeForm[User]):
    role = forms.ChoiceField(label=_("Role"), choices=Role.choices)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["role"] = self.instance.role

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("role") != Role.ADMIN or not self.cleaned_data.get("is_active"):
            try:
                check_not_last_admin(self.instance)
            except InputError as error:
                show_errors(self, error)
        return self.cleaned_data


class _CreationForm(auth_forms.AdminUserCreationForm[User]):
    role = forms.ChoiceField(label=_("Role"), choices=Role.choices)


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    form = _ChangeForm
    add_form = _CreationForm
    list_display = ("username", "role_name", "is_active", "last_login")
    actions = None  # accounts are deleted one at a time
    list_filter = ("is_active",)
    fieldsets = ((None, {"fields": ("username", "password", "email", "role", "is_active")}),)
    add_fieldsets = ((None, {"fields": ("username", "role", "password1", "password2")}),)

    @admin.display(description=_("Role"))
    def role_name(self, user: User) -> str:
        return str(user.role.label)

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).filter(is_closing=False)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.role = form.cleaned_data["role"]
        super().save_model(request, obj, form, change)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and is_last_admin(obj))

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        """Keep the account's people and charts off the confirmation page: birth data is private."""
        held = _("All its clients, charts, readings and feedback, and its private rules and sources")
        return [*map(str, objs), [held]], {str(self.opts.verbose_name_plural): len(objs)}, set(), []

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        """Without admin's transaction, which would hold all the batches."""
        return self._delete_view(request, object_id, extra_context)  # type: ignore[attr-defined]

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        if not delete_account(obj):
            self.message_user(request, _("What the account holds is still being erased, which takes a few minutes."))
