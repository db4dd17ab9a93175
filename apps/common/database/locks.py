"""Long writes and deletions that leave room for everyone else's."""

from collections.abc import Callable
from functools import wraps
from time import sleep
from typing import Any, ParamSpec, TypeVar

from django.db import DatabaseError, connection, transaction
from django.db.models import CASCADE, QuerySet
from django.db.models.deletion import get_candidate_relations_to_delete

from apps.common.database.failures import BusyError, Failure, failure_of

_P = ParamSpec("_P")
_R = TypeVar("_R")
_ATTEMPTS = 20


def let_writers_in() -> None:
    """Between transactions. SQLite has no queue of writers: one that waits tries again every tenth of a second."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        sleep(0.11)


def giving_way(delete: Callable[_P, _R]) -> Callable[_P, _R]:
    """A transaction that starts again when it meets another's lock, sooner than PostgreSQL would call it a deadlock."""

    @wraps(delete)
    def attempts(*args: _P.args, **kwargs: _P.kwargs) -> _R:
        if connection.vendor == "sqlite" or connection.in_atomic_block:
            with transaction.atomic():
                return delete(*args, **kwargs)
        for _ in range(_ATTEMPTS):
            try:
                with transaction.atomic(), connection.cursor() as cursor:
                    cursor.execute("SET LOCAL lock_timeout = '250ms'")
                    return delete(*args, **kwargs)
            except DatabaseError as error:
                if failure_of(error) not in (Failure.BUSY, Failure.GONE):
                    raise
        raise BusyError

    return attempts


@giving_way
def delete_whole(rows: QuerySet[Any]) -> int:
    """With all that depends on them, though others may be adding to that. Returns how many rows went."""
    lock_with_dependents(rows)
    return rows.all().delete()[0]


def lock_with_dependents(rows: QuerySet[Any], passed: tuple[type, ...] = ()) -> None:
    """Parents first. Nothing can come to refer to a locked row, so the cascade that Django collects is complete."""
    if not connection.features.has_select_for_update:
        return
    relations: list[Any] = list(get_candidate_relations_to_delete(rows.model._meta))
    if not relations or not list(rows.select_for_update(of=["self"]).order_by("pk").only("pk")):
        return
    for relation in relations:
        if relation.on_delete is CASCADE and relation.related_model not in passed:
            dependents = relation.related_model._base_manager.filter(**{f"{relation.field.name}__in": rows})
            lock_with_dependents(dependents, (*passed, rows.model))
