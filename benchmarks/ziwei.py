"""Ziwei casting beside x-iztro and fortel-ziweidoushu: warm speed, and memory.

fortel needs Node and npm, and is installed into a temporary folder. `--casts N` shortens the memory run.
"""

import json
import random
import resource
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from _measure import ROOT, cpu_seconds, report
from x_iztro import Astro

from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.vocabulary import Gender

Row = tuple[int, int, int, int, Gender]
Timer = Callable[[list[Row]], float]

FORTEL = "fortel-ziweidoushu"
ROUNDS = 7
FIRST_DAY, DAYS = date(1901, 3, 1), 72_500
GENDERS = tuple(Gender)
ZONE = "Etc/GMT-8"  # the peers know no zones, and none of this one's times was skipped


def scattered_births() -> Iterator[Row]:
    """Every day, 時辰 and gender of 1901-2099 once, in an order that jumps about."""
    total = DAYS * 24
    start, stride = random.Random(1).randrange(total), 1_075_421  # shares no factor with the total
    for step in range(total):
        rest, gender = divmod((start + step * stride) % total, 2)
        days, hour = divmod(rest, 12)
        day = FIRST_DAY + timedelta(days)
        yield day.year, day.month, day.day, 2 * hour, GENDERS[gender]


def our_stars(births: list[Row]) -> None:
    for year, month, day, hour, gender in births:
        houses = cast(Birth(year, month, day, hour, 30, gender, ZONE)).natal.houses
        [(each.star.zh, each.brightness, each.transformation) for house in houses for each in house.stars]


def our_positions(births: list[Row]) -> None:
    for year, month, day, hour, gender in births:
        len(cast(Birth(year, month, day, hour, 30, gender, ZONE)).natal.positions)


def iztro_stars(births: list[Row]) -> None:
    astro = Astro()
    for year, month, day, hour, gender in births:
        palaces = astro.by_solar(f"{year}-{month}-{day}", hour // 2, gender.value).palaces
        groups = (group for each in palaces for group in (each.major_stars, each.minor_stars, each.adjective_stars))
        [(star.name, star.brightness, star.mutagen) for group in groups for star in group]


def timed(work: Callable[[list[Row]], None]) -> Timer:
    return lambda births: cpu_seconds(partial(work, births))


@contextmanager
def fortel() -> Iterator[Timer]:
    with TemporaryDirectory() as folder:
        subprocess.run(["npm", "install", "-s", "--ignore-scripts", "--prefix", folder, f"{FORTEL}@1.3.4"], check=True)
        command = ["node", str(ROOT / "benchmarks/fortel.cjs"), str(Path(folder, "node_modules", FORTEL))]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:

            def timer(births: list[Row]) -> float:
                print(json.dumps(births), file=node.stdin, flush=True)
                return float(node.stdout.readline())

            yield timer


def race(title: str, ours: Timer, theirs: Timer, births: Iterator[Row], size: int) -> float:
    """Both get the same batches, turn about. The first two warm the peer."""
    batches = (list(islice(births, size)) for _ in range(ROUNDS + 2))
    rounds = [(ours(batch), theirs(batch)) for batch in batches][2:]
    our_rate, their_rate = (size / median(side) for side in zip(*rounds, strict=True))
    print(f"{title}: Xuanji {our_rate:,.0f}/s, the peer {their_rate:,.0f}/s")
    return median(their_time / our_time for our_time, their_time in rounds)


def memory(births: Iterator[Row], casts: int) -> None:
    peaks = []
    for _ in range(10):
        for _ in range(max(1, casts // 10_000)):
            our_stars(list(islice(births, 1000)))
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 1024))
    print(f"Peak memory after each tenth of {casts:,} casts, MB:", *(f"{peak:.1f}" for peak in peaks))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--casts", type=int, default=1_000_000)
    casts, births = parser.parse_args().casts, scattered_births()
    our_stars(list(islice(births, 30_000)))
    memory(births, casts)
    ratios = {"x-iztro": race("Every star read, x-iztro", timed(our_stars), timed(iztro_stars), births, 200)}
    if shutil.which("npm"):
        with fortel() as theirs:
            ratios[FORTEL] = race("Every star's position, fortel", timed(our_positions), theirs, births, 10_000)
    else:
        print(f"{FORTEL} was skipped: npm is not installed")
    report(ratios)


if __name__ == "__main__":
    main()
