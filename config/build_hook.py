"""Compiles the translations, without gettext, and puts the data folders inside the wheel."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_BUNDLED = ("templates", "static", "fixtures", "locale", "docs")


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for catalogue in Path(self.root, "locale").rglob("*.po"):
            polib.pofile(str(catalogue)).save_as_mofile(str(catalogue.with_suffix(".mo")))
        if version != "editable":
            build_data["force_include"].update({folder: f"config/bundled/{folder}" for folder in _BUNDLED})
