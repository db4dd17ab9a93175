"""Rows made ready before a transaction begins. Most of `bulk_create`'s time goes in Python, with the lock held."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def update_rows(model: type[Model], names: Sequence[str], rows: Mapping[Any, Sequence[Any]]) -> None:
    """Set those fields of each row, by its key. `bulk_update` spends far longer building its SQL."""
    database = connections[DEFAULT_DB_ALIAS]
    fields: list[Any] = [*map(model._meta.get_field, names), model._meta.pk]
    *changes, key = (f"{database.ops.quote_name(field.column)} = %s" for field in fields)
    prepared = [
        [field.get_db_prep_save(value, database) for field, value in zip(fields, (*values, pk), strict=True)]
        for pk, values in rows.items()
    ]
    with database.cursor() as cursor:
        table = database.ops.quote_name(model._meta.db_table)
        cursor.executemany(f"UPDATE {table} SET {', '.join(changes)} WHERE {key}", prepared)


class StagedRows:
    """Rows to insert. One that matches a stored row on `unique` changes that row's `update` fields instead."""

    def __init__(
        self, model: type[Model], rows: Iterable[Model], *, unique: Sequence[str] = (), update: Sequence[str] = ()
    ) -> None:
        self._database = database = connections[DEFAULT_DB_ALIAS]
        fields: list[Any] = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
        self._fields = {field.name: (place, field) for place, field in enumerate(fields)}
        self._rows = [[field.get_db_prep_save(field.pre_save(row, True), database) for field in fields] for row in rows]
        column = {field.name: database.ops.quote_name(field.column) for field in fields}
        table, places = database.ops.quote_name(model._meta.db_table), ", ".join(["%s"] * len(fields))
        self._sql = f"INSERT INTO {table} ({', '.join(column.values())}) VALUES ({places})"
        if unique:
            changes = ", ".join(f"{column[name]} = EXCLUDED.{column[name]}" for name in update)
            self._sql += f" ON CONFLICT ({', '.join(column[name] for name in unique)}) DO UPDATE SET {changes}"

    def write(self, **late: Sequence[Any]) -> None:
        """`late` has each row's value of a field that was not known before, such as a key to a row just written."""
        for name, values in late.items():
            place, field = self._fields[name]
            for row, value in zip(self._rows, values, strict=True):
                row[place] = field.get_db_prep_save(value, self._database)
        if self._rows:
            with self._database.cursor() as cursor:
                cursor.executemany(self._sql, self._rows)
