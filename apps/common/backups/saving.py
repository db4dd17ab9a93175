from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.models import F, JSONField, Model, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from apps.common.backups import archive
from apps.common.backups.schema import applied_migrations, columns, models_at


def back_up(file: Path) -> int:
    """Write the database as it is at one instant, and return how many rows that was. Writers never wait."""
    counts: Counter[str] = Counter()
    with _snapshot():
        migrations = applied_migrations()
        if not migrations and archive.holds_tables(file):  # most likely, the wrong data folder
            raise archive.BackupError(f"The database is empty, so the earlier backup {file} is not replaced.")
        heading = {"made_at": timezone.now(), "migrations": migrations}
        archive.write(file, heading, _entries(models_at(migrations), counts))
    return counts.total()


def back_up_before(change: str) -> Path:
    """Keep a way back, in the data folder."""
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    back_up(file := folder / f"before-{change}-{timezone.now():%Y%m%d-%H%M%S}.backup")
    return file


@contextmanager
def _snapshot() -> Iterator[None]:
    """Not `atomic`, which takes SQLite's write lock, and on PostgreSQL sees each new commit."""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _entries(models: dict[str, type[Model]], counts: Counter[str]) -> Iterator[Any]:
    for table, model in sorted(models.items()):
        fields = columns(model)
        yield {"table": table, "columns": list(fields)}
        # JSON travels as its text, which keeps a JSON null apart from an SQL one.
        values = [
            Cast(field.attname, TextField()) if isinstance(field, JSONField) else F(field.attname)
            for field in fields.values()
        ]
        for row in model._base_manager.order_by("pk").values_list(*values).iterator(chunk_size=200):
            counts[table] += 1
            yield row
