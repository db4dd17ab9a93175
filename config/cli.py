"""The `xuanji` command, which is also `manage.py`."""

import gc
import os
import sys
from contextlib import nullcontext
from textwrap import fill

from django.core.management import ManagementUtility, get_commands, load_command_class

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


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    gc.set_threshold(20_000)  # loading the library makes many objects and little garbage
    with temporary_installation() if sys.argv[1:2] == ["demo"] else nullcontext():
        _Utility().execute()
