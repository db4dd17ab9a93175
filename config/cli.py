"""The `xuanji` command, which is also `manage.py`."""

import gc
import io
import os
import sys
from contextlib import nullcontext
from textwrap import fill

from django.core.management import BaseCommand, ManagementUtility, get_commands, load_command_class

from config.demo import temporary_installation


class _Utility(ManagementUtility):
    def main_help_text(self, commands_only: bool = False) -> str:
        if commands_only or self.settings_exception:
            return super().main_help_text(commands_only)
        commands = get_commands()
        own = [name for name, app in commands.items() if app.startswith(("config", "apps.")) and name != "makemessages"]
        own.sort(key=lambda name: (name != "serve", name))
        indent = " " * (max(map(len, own)) + 4)
        lines = [
            fill(
                load_command_class(commands[name], name).help,
                width=100,
                initial_indent=f"  {name}".ljust(len(indent)),
                subsequent_indent=indent,
            )
            for name in own
        ]
        others = fill(", ".join(sorted(commands.keys() - own)), 100, initial_indent="  ", subsequent_indent="  ")
        usage = f"Usage: {self.prog_name} COMMAND [options]. `{self.prog_name} COMMAND --help` lists the options."
        return "\n".join([usage, "", *lines, "", "Django's commands work too:", others])


class _CastingUtility(ManagementUtility):
    def fetch_command(self, subcommand: str) -> BaseCommand:
        return load_command_class("apps.charts", subcommand)


def main() -> None:
    gc.set_threshold(20_000)  # loading the library makes many objects and little garbage
    _write_utf8()
    if sys.argv[1:2] == ["chart"] and "DJANGO_SETTINGS_MODULE" not in os.environ:
        _cast_without_apps()
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    with temporary_installation() if sys.argv[1:2] == ["demo"] else nullcontext():
        _Utility().execute()


def _cast_without_apps() -> None:
    """A chart needs no models, admin, worker or data folder, and loading them takes longer than all the rest."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.base_settings"
    for unused in ("django.contrib.postgres", "requests"):  # DRF imports them if it can
        sys.modules.setdefault(unused, None)  # type: ignore[arg-type]
    gc.disable()
    _CastingUtility().execute()
    gc.freeze()  # or Python would search all that was imported for garbage as it exits


def _write_utf8() -> None:
    """On Windows a file or a pipe gets the system's code page, and none of those holds all that Xuanji writes."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")
