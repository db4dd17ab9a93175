"""For migrations that rewrite every row of a large table."""

from collections.abc import Iterator
from typing import Any

from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import QuerySet


def in_batches(rows: QuerySet[Any], size: int = 100) -> Iterator[Any]:
    """Of a `values_list` that begins with the key. No cursor stays open, so the caller may write to the table."""
    rows = rows.order_by("pk")
    batch = list(rows[:size])
    while batch:
        yield from batch
        batch = list(rows.filter(pk__gt=batch[-1][0])[:size])


def settle_constraints(schema_editor: BaseDatabaseSchemaEditor) -> None:
    """PostgreSQL will not alter a table while the checks of rows just written are waiting for the commit."""
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.connection.check_constraints()
