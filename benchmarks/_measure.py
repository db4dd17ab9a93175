"""What the benchmarks share. Importing it puts the checkout on the path."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

ROOT = Path(__file__).resolve().parents[1]
# A script's own folder goes last, or http.py would stand in for the standard library's package.
sys.path[:] = [str(ROOT), *sorted(sys.path, key=lambda folder: Path(folder).resolve() == ROOT / "benchmarks")]


def start_django() -> None:
    """Load the apps, leaving the user's data folder alone. There is no database."""
    import django

    with TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", XUANJI_DATA_DIR=folder)
        django.setup()


@contextmanager
def new_installation() -> Iterator[None]:
    """Load the apps on a temporary SQLite database that holds the shipped library."""
    import django

    with TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", XUANJI_DATA_DIR=folder, XUANJI_THROTTLE="off")
        os.environ.update(DATABASE_URL="", REDIS_URL="")
        django.setup()
        from apps.common.startup import prepare_database

        prepare_database()
        yield


def cpu_seconds(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return process_time() - started


def report(ratios: dict[str, float]) -> None:
    """The last line: how many times faster Xuanji is than each peer or baseline."""
    print(json.dumps({name: round(ratio, 2) for name, ratio in ratios.items()}))
