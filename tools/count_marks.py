"""Measure how many years each topic's triggers mark, and write that into the trigger set's file.

Run it after any change to the set or to one of its rules' conditions, and give a released set a new id:

    python -m tools.count_marks
"""

import os
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from random import Random
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import django
import yaml

if TYPE_CHECKING:
    from apps.charts.ziwei.chart import Chart
    from apps.rules.reading.composer.marks import TriggerSet

CHARTS, AGES = 600, range(18, 66)
_HEADING = """\
# The rules that mark a year for each topic, and how many must hold. See docs/readings.md.
# tools/count_marks.py writes `digest` and each `share`. A released set never changes: a change needs a new id.
"""


def random_charts(count: int, seed: int) -> Iterator["Chart"]:
    from apps.charts.ziwei.birth import Birth
    from apps.charts.ziwei.chart import cast
    from apps.charts.ziwei.vocabulary import Gender

    random = Random(seed)
    for _ in range(count):
        day = date(1945, 1, 1) + timedelta(days=random.randrange(60 * 365))
        hour, gender = random.randrange(24), random.choice(list(Gender))
        yield cast(Birth(day.year, day.month, day.day, hour, 30, gender, "Etc/GMT-8"))


def marked_shares(triggers: "TriggerSet", count: int = CHARTS, seed: int = 1) -> dict[str, float]:
    """Of the years from 18 to 65, on seeded random charts."""
    from apps.rules.reading.composer.spans import birth_year, luck_in, year_span

    marked: Counter[str] = Counter()
    for chart in random_charts(count, seed):
        for age in AGES:
            marks = triggers.marks(chart.natal, luck_in(chart, year_span(chart, birth_year(chart) + age - 1)))
            marked.update(topic.value for topic, mark in marks.items() if mark.is_marked)
    return {topic.value: round(marked[topic.value] / count / len(AGES), 2) for topic in triggers.topics}


def main() -> None:
    from django.core.management import call_command

    from apps.rules.library.cache import current_library
    from apps.rules.library.shipped import load_library
    from apps.rules.library.triggers import TRIGGER_FILE, trigger_set

    call_command("migrate", verbosity=0)
    load_library()
    triggers, data = trigger_set(current_library()), yaml.safe_load(TRIGGER_FILE.read_bytes())
    for topic, share in marked_shares(triggers).items():
        data["topics"][topic]["share"] = share
        print(f"{topic}: {share:.0%}")
    text = yaml.safe_dump(data | {"digest": triggers.digest}, sort_keys=False)
    TRIGGER_FILE.write_text(_HEADING + text, "utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", XUANJI_DATA_DIR=folder)
        os.environ.pop("DATABASE_URL", None)
        django.setup()
        main()
