from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import Any

from django.contrib.auth import get_user_model
from django.core.management.color import no_style
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, JSONField, Model

from apps.common.backups import archive
from apps.common.backups.archive import BackupError
from apps.common.backups.schema import Migration, applied_migrations, columns, models_at, newest

_BATCH = 200


def restore(file: Path, *, replace: bool = False) -> int:
    """Rebuild the tables as they were when the backup was made, and return how many rows they got.

    It is one transaction, so a failure changes nothing. The caller migrates forward.
    """
    migrations: list[Migration] = [(app, name) for app, name in archive.verify(file)["migrations"]]
    models = models_at(migrations)
    try:
        with connection.constraint_checks_disabled(), transaction.atomic():
            if not replace:
                _refuse_if_in_use()
            _drop_tables()
            MigrationExecutor(connection).migrate(newest(migrations))
            _execute(connection.ops.sql_flush(no_style(), list(models)))  # what the migrations put there
            if connection.vendor == "postgresql":  # adding a key's column makes it immediate until the commit
                _execute(["SET CONSTRAINTS ALL DEFERRED"])
            count = _load(models, archive.entries(file))
            connection.check_constraints()
            _execute(connection.ops.sequence_reset_sql(no_style(), list(models.values())))
    except DatabaseError as error:
        raise BackupError(f"The database refused the backup: {str(error).splitlines()[0]}.") from error
    return count


def _refuse_if_in_use() -> None:
    users = get_user_model()
    if users._meta.db_table in connection.introspection.table_names() and users.objects.exists():
        raise BackupError("This database has users. To replace all that it holds, stop Xuanji and add --replace.")


def _drop_tables() -> None:
    """They may be newer than the backup's."""
    ours = {*models_at(applied_migrations()), MigrationRecorder.Migration._meta.db_table}
    drop = connection.SchemaEditorClass.sql_delete_table
    present = ours.intersection(connection.introspection.table_names())
    _execute([drop % {"table": connection.ops.quote_name(table)} for table in present])


def _load(models: dict[str, type[Model]], entries: Iterator[Any]) -> int:
    count, heading = 0, {}
    for is_heading, group in groupby(entries, lambda entry: isinstance(entry, dict)):
        if is_heading:
            *_empty_tables, heading = group
        else:
            count += _insert(models[heading["table"]], heading["columns"], group)
    return count


def _insert(model: type[Model], names: list[str], rows: Iterator[list[Any]]) -> int:
    """In SQL, because the ORM would give every `auto_now` column the present time."""
    quote, fields, count = connection.ops.quote_name, [columns(model)[name] for name in names], 0
    holes = ", ".join(["%s"] * len(names))
    sql = f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(map(quote, names))}) VALUES ({holes})"
    with connection.cursor() as cursor:
        while batch := [list(map(_stored, fields, row)) for row in islice(rows, _BATCH)]:
            cursor.executemany(sql, batch)
            count += len(batch)
    return count


def _stored(field: "Field[Any, Any]", value: Any) -> Any:
    if value is None or isinstance(field, JSONField):
        return value
    return field.get_db_prep_save(field.to_python(value), connection)


def _execute(statements: list[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
