"""Getting the database ready, so that any command works on an empty data folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.core.management.sql import emit_post_migrate_signal
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from django.utils.module_loading import import_string
from filelock import FileLock

from apps.common.backups.archive import BackupError
from apps.common.backups.saving import back_up_before

_ADVISORY_LOCK = int.from_bytes(b"xuanji")


def prepare_database() -> None:
    """Migrate, and load the shipped data. Both are quick when there is nothing to do."""
    with sole_starter():
        executor = MigrationExecutor(connection)
        if connection.vendor == "sqlite" and not connection.introspection.table_names():
            _create_tables(executor)
        elif executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if connection.vendor == "sqlite" and executor.loader.applied_migrations:
                back_up_before("upgrade")
            call_command("migrate", interactive=False, verbosity=0)
        for loader in settings.SHIPPED_LOADERS:
            import_string(loader)()


@contextmanager
def sole_starter() -> Iterator[None]:
    """A lock that lets one process at a time start up, on any machine. It is freed if that process dies."""
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "startup.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])


@contextmanager
def plain_errors() -> Iterator[None]:
    """In a command, report an error that the operator can fix as a sentence, without a traceback."""
    try:
        yield
    except OperationalError as error:
        raise CommandError(f"The database cannot be used: {error}") from error
    except OSError as error:
        raise CommandError(f"{error.strerror}: {error.filename}" if error.filename else error) from error
    except BackupError as error:
        raise CommandError(error) from error


class DatabaseCommand(BaseCommand):
    requires_system_checks = ()

    def execute(self, *args: Any, **options: Any) -> str | None:
        with plain_errors():
            prepare_database()
        return super().execute(*args, **options)


def _create_tables(executor: MigrationExecutor) -> None:
    """What replaying every migration would come to, far sooner. A test compares the two."""
    with connection.schema_editor() as editor:
        editor.create_model(executor.recorder.Migration)
        for model in apps.get_models():
            if model._meta.managed and not model._meta.proxy:
                editor.create_model(model)
        executor.recorder.migration_qs.bulk_create(
            executor.recorder.Migration(app=app, name=name) for app, name in executor.loader.disk_migrations
        )
        emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)  # makes the permissions
