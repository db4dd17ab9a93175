import sqlite3
from contextlib import closing

from tests.support.live import Installation

_PREPARE_WITHOUT_DATA = """
from django.conf import settings
from apps.common.startup import prepare_database
settings.SHIPPED_LOADERS = []
prepare_database()
"""
_MADE_BY_DJANGO = {
    "django_migrations": "SELECT app, name FROM django_migrations",
    "django_content_type": "SELECT app_label, model FROM django_content_type",
    "auth_permission": "SELECT codename, name FROM auth_permission",
}


def _contents(installation):
    """Each table's columns, keys, checks, indexes and rows, and any view or trigger, in no order."""
    with closing(sqlite3.connect(installation.folder / "data/xuanji.sqlite3")) as database:

        def ask(query, *values):
            return sorted(database.execute(query, values), key=repr)

        found = {"others": ask("SELECT sql FROM sqlite_master WHERE type IN ('view', 'trigger')")}
        for table, sql in ask("SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"):
            indexes = ask('SELECT name, "unique", partial FROM pragma_index_list(?)', table)
            found[table] = (
                ask('SELECT name, type, "notnull", dflt_value, pk FROM pragma_table_info(?)', table),
                ask('SELECT "from", "table", "to" FROM pragma_foreign_key_list(?)', table),
                sql.count("CHECK"),
                sorted((ask("SELECT seqno, name FROM pragma_index_info(?)", name), *kind) for name, *kind in indexes),
                ask(_MADE_BY_DJANGO.get(table, f"SELECT * FROM {table}")),
            )
        return found


def test_a_new_database_is_what_the_migrations_would_make(installation, tmp_path_factory):
    installation.run("migrate")
    with Installation(tmp_path_factory.mktemp("direct")) as direct:
        direct.run("shell", "-c", _PREPARE_WITHOUT_DATA)
        assert _contents(direct) == _contents(installation)
