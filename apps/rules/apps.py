from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class RulesConfig(AppConfig):
    name = "apps.rules"
    verbose_name = _("Rule library")

    def ready(self) -> None:
        import_module("apps.rules.signals")
