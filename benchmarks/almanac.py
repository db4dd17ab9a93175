"""Scattered almanac days with their twelve hours: Xuanji against cnlunar, both warm.

Xuanji's side leaves out 宜 and 忌, which it takes from cnlunar only when they are shown or searched.
cnlunar works them out for every day, so it is also timed with that step switched off.
"""

import random
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Any

from _measure import cpu_seconds, report, start_django
from cnlunar import Lunar

DAYS = 3000
ROUNDS = 5
FIRST, LAST = date(1902, 1, 1), date(2099, 12, 31)


class LunarWithoutAdvice(Lunar):
    def get_AngelDemon(self) -> None:  # noqa: N802
        pass


def cnlunar_day(kind: type[Lunar], civil: date) -> tuple[object, ...]:
    day = kind(datetime.combine(civil, time(12)))
    return day.day8Char, day.twohour8CharList[:12], day.get_twohourLuckyList(), day.get_nayin()


def answer_all(answer: Callable[[date], Any], days: list[date]) -> None:
    for day in days:
        answer(day)


def main() -> None:
    start_django()
    from apps.almanac.days.day import almanac_day
    from apps.almanac.services.rulesets import find_ruleset

    ruleset = find_ruleset("cn_xieji_v1")

    def xuanji_day(civil: date) -> tuple[object, ...]:
        day = almanac_day(civil, ruleset)
        return day.pillar.zh, [hour.pillar.zh for hour in day.hours], day.auspicious_hours, day.nayin

    sides = {
        "xuanji": xuanji_day,
        "cnlunar": partial(cnlunar_day, Lunar),
        "cnlunar without 宜 and 忌": partial(cnlunar_day, LunarWithoutAdvice),
    }
    chance = random.Random(1)
    warm_up, *rounds = (
        [FIRST + timedelta(days=chance.randint(0, (LAST - FIRST).days)) for _ in range(DAYS)] for _ in range(ROUNDS + 1)
    )
    for day in warm_up:
        ours, *theirs = (answer(day)[:2] for answer in sides.values())
        if any(answer != ours for answer in theirs):
            raise SystemExit(f"The pillars of {day} differ.")

    timed = [
        {name: cpu_seconds(partial(answer_all, answer, days)) for name, answer in sides.items()} for days in rounds
    ]
    best = {name: min(seconds[name] for seconds in timed) for name in sides}
    print(f"{DAYS} new random days a round, best of {ROUNDS}. Xuanji's side leaves out 宜 and 忌.")
    for name, seconds in best.items():
        print(f"{name}: {seconds / DAYS * 1e6:.1f} µs a day ({seconds / best['xuanji']:.1f}×)")
    report({"cnlunar": best["cnlunar"] / best["xuanji"]})


if __name__ == "__main__":
    main()
