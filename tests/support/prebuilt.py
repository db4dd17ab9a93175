"""A data folder with the shipped library in it, made once a run: loading and counting the library takes long."""

import shutil
import sqlite3
from contextlib import closing

from django.db import connection
from filelock import FileLock

from tests.support.live import Installation

_PREPARE = """
from apps.common.startup import prepare_database
from apps.rules.library.base_rates import count_some
prepare_database()
while count_some(): pass
"""


class Prebuilt:
    """As a first start leaves it once its worker is idle, but with no users. Parallel workers share `folder`."""

    def __init__(self, folder, **env):
        folder.mkdir(exist_ok=True)
        self._maker = Installation(folder, **env)
        self._env = env
        self._database = folder / "data/xuanji.sqlite3"
        self._run_once("shell", "-c", _PREPARE)

    def copy_to(self, installation):
        """Give that installation, which has not started, the library."""
        installation.env |= self._env
        if installation.env["DATABASE_URL"]:
            self._run_once("backup", backup := self._maker.folder / "prebuilt.backup")
            installation.run("restore", backup)
        else:
            (installation.folder / "data").mkdir(mode=0o700)
            shutil.copy(self._database, installation.folder / "data")
        return installation

    def copy_library_to_test_database(self):
        """Row for row, inside the test's transaction. For SQLite only."""
        tables = [name for name in connection.introspection.table_names() if name.startswith("rules_")]
        with closing(sqlite3.connect(self._database)) as source, connection.cursor() as cursor:
            for table in tables:
                rows = source.execute(f"SELECT * FROM {table}")
                columns = [f'"{column[0]}"' for column in rows.description]
                holes = ", ".join(["%s"] * len(columns))
                cursor.executemany(f"REPLACE INTO {table} ({', '.join(columns)}) VALUES ({holes})", rows.fetchall())

    def _run_once(self, command, *args):
        done = self._maker.folder / f"{command}.done"
        with FileLock(self._maker.folder / "lock"):
            if not done.exists():
                self._maker.run(command, *args)
                done.touch()
