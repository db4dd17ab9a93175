"""The census against casting every chart, and matching many rules against one cast by x-iztro.

The rules are the shipped library's, natal and timing. To make up the numbers, it is repeated with each
rule moved on by one palace, then two, and so on, and then for each gender.
"""

import resource
import sys
from datetime import date, timedelta
from functools import partial
from itertools import islice, product
from random import Random
from statistics import median

from _measure import cpu_seconds, report, start_django
from x_iztro import Astro

start_django()

from apps.almanac.calendar.cycle import BRANCHES, PILLARS
from apps.charts.conditions.census import census
from apps.charts.conditions.condition import Condition, parse
from apps.charts.conditions.matching import Matcher
from apps.charts.services.patterns import shipped_patterns
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.conventions import ZHONGZHOU
from apps.charts.ziwei.facts import NatalFacts
from apps.charts.ziwei.natal import cast_natal
from apps.charts.ziwei.vocabulary import Gender
from apps.rules.library.shipped import read_shipped

CHARTS = 400
ROUNDS = 5
LIBRARY = [{"scope": rule.get("scope", "base")} | rule["condition"] for rule in read_shipped("rules")]


def rules(count: int) -> list[Condition]:
    made = (
        data | {"offset": (data.get("offset", 0) + steps) % 12} | extra
        for extra in ({}, *({"birth": {"gender": gender}} for gender in Gender))
        for steps in range(12)
        for data in LIBRARY
    )
    return [parse(data, shipped_patterns()) for data in islice(made, count)]


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def count_chart_by_chart(condition: Condition, expected: int) -> None:
    every = product(PILLARS, range(12), range(1, 31), BRANCHES, Gender)
    if sum(condition.matches(cast_natal(NatalFacts(*facts), ZHONGZHOU)) for facts in every) != expected:
        raise SystemExit("The census and matching disagree.")


def measure_census() -> float:
    library = rules(len(LIBRARY))
    natal = [condition for condition in library if not condition.is_timing]
    timing = [condition for condition in library if condition.is_timing]
    before = peak_megabytes()
    print(f"index: built in {cpu_seconds(partial(census, natal[0])):.2f} s")
    means = []
    for name in ("first", "second"):  # the first also derives, and keeps, what each rule asks of the index
        times = sorted((cpu_seconds(partial(census, one)), index) for index, one in enumerate(natal))
        seconds = [time for time, _ in times]
        means.append(mean := sum(seconds) / len(seconds))
        print(
            f"census, {name} pass over {len(natal)} natal rules: mean {mean * 1e6:.0f} µs, "
            f"median {median(seconds) * 1e6:.0f} µs, slowest {seconds[-1] * 1e6:.0f} µs"
        )
    print(f"sample for timing rules: built in {cpu_seconds(partial(census, timing[0])):.2f} s")
    for condition in timing:
        census(condition)
    print(f"memory, with every shipped rule counted: {peak_megabytes() - before:.0f} MB more")
    typical = natal[times[len(times) // 2][1]]
    slow = cpu_seconds(partial(count_chart_by_chart, typical, census(typical).count))
    print(f"casting and matching all 518,400 for the median rule: {slow:.1f} s")
    print(f"that is {slow / means[0]:,.0f} censuses of the first pass, or {slow / means[1]:,.0f} of the second")
    return slow / mean


def measure_matching() -> float:
    random, astro = Random(0), Astro()
    matchers = {count: Matcher(rules(count)) for count in (1000, 10_000)}
    times: dict[object, list[float]] = {name: [] for name in ("x-iztro", *matchers)}
    for _ in range(ROUNDS + 1):  # the first warms both sides
        days = [date(1901, 1, 1) + timedelta(days=random.randrange(150 * 365)) for _ in range(CHARTS)]
        births = [Birth(*day.timetuple()[:3], random.randrange(23), 0, Gender.at(day.day), "UTC") for day in days]
        lives = [(chart.natal, chart.luck(date(chart.birth.year + 40, 6, 1))) for chart in map(cast, births)]
        calls = [(f"{b.year}-{b.month}-{b.day}", (b.hour + 1) // 2, b.gender.value) for b in births]
        times["x-iztro"].append(seconds_each(astro.by_solar, calls))
        for count, matcher in matchers.items():
            times[count].append(seconds_each(matcher.matching, lives))
    peer, thousand, ten_thousand = (median(rounds[1:]) for rounds in times.values())
    print(f"one cast by x-iztro: {peer * 1e6:.0f} µs")
    print(f"matching 1,000 rules: {thousand * 1e6:.0f} µs, or {thousand / peer:.2f} such casts")
    print(f"matching 10,000 rules: {ten_thousand * 1e6:.0f} µs, or {ten_thousand / thousand:.1f} times as long")
    return peer / thousand


def seconds_each(function, calls: list[tuple]) -> float:
    def work() -> None:
        for arguments in calls:
            function(*arguments)

    return cpu_seconds(work) / len(calls)


if __name__ == "__main__":
    report({"chart-by-chart": measure_census(), "x-iztro": measure_matching()})
