"""The failures of a database that are no fault in the code, on SQLite and on PostgreSQL."""

import errno
from contextlib import suppress
from enum import Enum, auto
from shutil import disk_usage

from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, connection

_LEAST_FREE_BYTES = 4 * 2**20
_FULL_KEY, _FULL_SECONDS = "storage-full", 60


class Failure(Enum):
    BUSY = auto()  # another transaction is in the way
    FULL = auto()  # nothing can be written
    GONE = auto()  # a row was deleted after this request had read it


class BusyError(Exception):
    """Others' writes got in the way each time that this one was tried."""


_SQLITE = {
    "SQLITE_BUSY": Failure.BUSY,
    "SQLITE_LOCKED": Failure.BUSY,
    "SQLITE_FULL": Failure.FULL,
    "SQLITE_IOERR_WRITE": Failure.FULL,  # a quota, or a limit on a file's size
    "SQLITE_IOERR_SHMSIZE": Failure.FULL,
    "SQLITE_CONSTRAINT_FOREIGNKEY": Failure.GONE,
}
_POSTGRESQL = {
    "40001": Failure.BUSY,  # serialization_failure
    "40P01": Failure.BUSY,  # deadlock_detected
    "53300": Failure.BUSY,  # too_many_connections
    "55P03": Failure.BUSY,  # lock_not_available
    "57014": Failure.BUSY,  # query_canceled, as by the operator's statement_timeout
    "53100": Failure.FULL,  # disk_full
    "23503": Failure.GONE,  # foreign_key_violation
}


def failure_of(error: BaseException | None) -> Failure | None:
    if error is None:
        return None
    if isinstance(error, BusyError):
        return Failure.BUSY
    # Before Django 6, only its text tells that a `save` that had to update found no row.
    if isinstance(error, ObjectDoesNotExist) or (type(error) is DatabaseError and "did not affect" in str(error)):
        return Failure.GONE
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return Failure.FULL
    name = getattr(error, "sqlite_errorname", "")
    found = next((failure for start, failure in _SQLITE.items() if name.startswith(start)), None)
    return found or _POSTGRESQL.get(getattr(error, "sqlstate", "")) or failure_of(error.__cause__)


def note_storage_full() -> None:
    with _if_the_cache_answers():
        cache.set(_FULL_KEY, True, _FULL_SECONDS)


def is_storage_full() -> bool:
    """SQLite's disk can be measured. A quota, or PostgreSQL's disk, shows only in a write that lately failed."""
    if connection.vendor == "sqlite" and disk_usage(settings.DATA_DIR).free < _LEAST_FREE_BYTES:
        return True
    with _if_the_cache_answers():
        return bool(cache.get(_FULL_KEY))
    return False


def _if_the_cache_answers() -> suppress:
    from redis import RedisError  # slow to import, and `xuanji chart` needs this module but no cache

    return suppress(RedisError)
