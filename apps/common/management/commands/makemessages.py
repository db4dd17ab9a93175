from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import polib
import yaml
from django.conf import settings
from django.core.management.commands import makemessages

import apps
from apps.common.i18n import SHIPPED_CONTEXT
from apps.common.text.terms import Term


class Command(makemessages.Command):
    """Django's command, which also lists every term and every shipped name, and writes no line numbers."""

    msgmerge_options = ["-q", "--backup=none", "--no-fuzzy-matching", "--update", "--no-location", "--no-wrap"]

    def build_potfiles(self) -> list[str]:
        self.ignore_patterns += ["tests", "benchmarks", "docs"]
        paths: list[str] = super().build_potfiles()
        for path in {str(Path(path).resolve()) for path in paths}:
            catalogue = polib.pofile(path)
            catalogue.extend(polib.POEntry(msgctxt=kind, msgid=name) for kind, name in sorted({*_terms(), *_shipped()}))
            catalogue.sort(key=lambda entry: (entry.msgctxt or "", entry.msgid))
            catalogue.save()
        return paths


def _terms() -> Iterator[tuple[str, str]]:
    for module in walk_packages(apps.__path__, "apps."):
        import_module(module.name)
    return ((kind.__name__, member.zh) for kind in Term.__subclasses__() for member in kind)


def _shipped() -> Iterator[tuple[str, str]]:
    """The schools' names, the sources' titles, and the patterns' names and glosses."""
    for folder in ("schools", "sources", "patterns"):
        for path in (settings.SHIPPED_DIR / folder).glob("*.yaml"):
            for row in yaml.load(path.read_bytes(), yaml.CSafeLoader):
                names = [row.get("name_zh"), *(row[key]["zh"] for key in ("work", "name", "gloss") if key in row)]
                yield from ((SHIPPED_CONTEXT, name) for name in names if name)
