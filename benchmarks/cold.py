"""What a new process costs: the engines beside their peers, `xuanji chart`, and a first start with the full library.

Every figure is a whole process's CPU time, from the interpreter's start to its exit. The sides take turns, and each
ratio is the median of the rounds'. Bytecode is compiled beforehand, as an install leaves it.
"""

import compileall
import os
import random
import resource
import subprocess
import sys
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from _measure import ROOT, report
from qimen import PEER_PATTERNS

from tests.support.live import Installation

ROUNDS, STARTS = 7, 3
# Each program reads its times, as "year month day hour minute", from standard input.
READ = "import sys; times = [tuple(map(int, line.split())) for line in sys.stdin]\n"
OUR_ZIWEI = """
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.vocabulary import Gender
for parts in times:
    houses = cast(Birth(*parts, Gender.MALE, "Etc/GMT-8")).natal.houses
    [(each.star.zh, each.brightness, each.transformation) for house in houses for each in house.stars]
"""
IZTRO = """
from x_iztro import Astro
astro = Astro()
for year, month, day, hour, _ in times:
    palaces = astro.by_solar(f"{year}-{month}-{day}", (hour + 1) // 2, "male").palaces
    groups = (group for each in palaces for group in (each.major_stars, each.minor_stars, each.adjective_stars))
    [(star.name, star.brightness, star.mutagen) for group in groups for star in group]
"""
OUR_QIMEN = """
from apps.almanac.calendar.moment import clock_time, resolve
from apps.charts.qimen.chart import cast
for parts in times:
    cast(resolve(clock_time(*parts), "Etc/GMT-8"))
"""
QIMEN_RS = f"""
import json
from qimen_rs import calculate_json
for parts in times:
    request = dict(zip(("year", "month", "day", "hour", "minute"), parts), extensions={PEER_PATTERNS})
    calculate_json(json.dumps(request))
"""
DJANGO = "import django.core.management, django.db.models, django.urls"
CHART = ("manage.py", "chart", "1985-03-15 14:30", "--gender", "male")
BIRTH = {"birth_datetime": {"year": 1985, "month": 3, "day": 15, "hour": 14, "minute": 30}, "gender": "male"}


def children_seconds(work: Callable[[], object]) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    work()
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def python(*words: str, given: str = "") -> Callable[[], object]:
    command = [sys.executable, *words]
    return partial(subprocess.run, command, cwd=ROOT, input=given.encode(), check=True, stdout=subprocess.DEVNULL)


def scattered(count: int, first_year: int, years: int) -> str:
    pick, first = random.Random(1), datetime(first_year, 1, 1)
    times = (first + timedelta(minutes=pick.randrange(years * 365 * 1440)) for _ in range(count))
    return "".join(f"{time:%Y %m %d %H %M}\n" for time in times)


def summary(title: str, rounds: list[tuple[float, float]]) -> float:
    ours, theirs = map(median, zip(*rounds, strict=True))
    ratio = median(their_time / our_time for our_time, their_time in rounds)
    words = f"{ratio:.1f} times as fast" if ratio > 1 else f"{1 / ratio:.1f} times as long"
    print(f"{title}: {ours:.2f} s against {theirs:.2f} s, {words}")
    return ratio


def race(title: str, ours: Callable[[], object], theirs: Callable[[], object]) -> float:
    return summary(title, [(children_seconds(ours), children_seconds(theirs)) for _ in range(ROUNDS)])


def ziwei() -> float:
    ours, theirs = (python("-c", READ + program, given=scattered(100, 1925, 100)) for program in (OUR_ZIWEI, IZTRO))
    return race("100 Ziwei charts over a century", ours, theirs)


def qimen() -> dict[str, float]:
    """As whole processes, and less what a process that casts only the first chart takes."""
    runs = [
        python("-c", READ + program, given=scattered(count, 1901, 199))
        for count in (3000, 1)
        for program in (OUR_QIMEN, QIMEN_RS)
    ]
    rounds = [list(map(children_seconds, runs)) for _ in range(ROUNDS)]
    whole = [(ours, theirs) for ours, theirs, *_ in rounds]
    casting = [(ours - our_start, theirs - their_start) for ours, theirs, our_start, their_start in rounds]
    return {
        "qimen-rs": summary("3,000 Qimen charts over two centuries", whole),
        "qimen-rs, once started": summary("The same, less starting and the first chart", casting),
    }


def start_and_read(folder: str) -> None:
    with Installation(folder) as site:
        status, reading = site.serve().api("interpretations/", {"birth_info": BIRTH})
    if status != 200 or not reading["interpretations"]:
        raise SystemExit(f"There was no reading: {reading}")


def first_and_later_start() -> tuple[float, float]:
    with TemporaryDirectory() as folder:
        return children_seconds(partial(start_and_read, folder)), children_seconds(partial(start_and_read, folder))


def main() -> None:
    for name in ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE"):
        os.environ.pop(name, None)
    for package in ("apps", "config"):
        compileall.compile_dir(ROOT / package, quiet=1)
    django = python("-c", DJANGO)
    ratios = {
        "x-iztro": ziwei(),
        **qimen(),
        "importing django": race("xuanji chart, against importing Django", python(*CHART), django),
        "importing django, with a city": race("The same with a city", python(*CHART, "--city", "Beijing"), django),
        "a later start": summary(
            "A first start, against a later one", [first_and_later_start() for _ in range(STARTS)]
        ),
    }
    report(ratios)


if __name__ == "__main__":
    main()
