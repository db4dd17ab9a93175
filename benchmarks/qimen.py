"""From scattered clock times to a full Qimen chart with its patterns: Xuanji against qimen-rs.

The peer is called at its fastest: straight into Rust, with requests already encoded and replies left as
JSON text. Xuanji returns objects. Both cast 拆補 hour charts on the rotating plate, at UTC+8.
"""

import json
import random
from collections.abc import Callable
from datetime import datetime, timedelta

from _measure import cpu_seconds, report

CHARTS = 3000
ROUNDS = 5
PEER_PATTERNS = {
    "punishments": "six_instrument_branches",
    "tombs": "growth_stage_fire_earth",
    "door_pressure": "door_controls_palace",
}
Parts = tuple[int, ...]


def scattered(seed: int) -> list[Parts]:
    pick, first = random.Random(seed), datetime(1901, 1, 1)
    return [(first + timedelta(minutes=pick.randrange(199 * 365 * 1440))).timetuple()[:5] for _ in range(CHARTS)]


def xuanji(times: list[Parts]) -> Callable[[], list]:
    from apps.almanac.calendar.moment import clock_time, resolve
    from apps.charts.qimen.chart import cast

    return lambda: [cast(resolve(clock_time(*parts), "Etc/GMT-8")) for parts in times]


def peer(times: list[Parts]) -> Callable[[], list]:
    from qimen_rs import calculate_json

    names = ("year", "month", "day", "hour", "minute")
    requests = [json.dumps(dict(zip(names, parts, strict=True)) | {"extensions": PEER_PATTERNS}) for parts in times]
    return lambda: [calculate_json(request) for request in requests]


SIDES = {"xuanji": xuanji, "qimen-rs": peer}


def report_agreement(times: list[Parts]) -> None:
    def agree(ours, theirs) -> bool:
        earth = [palace["earth_stem"] for palace in theirs["palaces"]]
        return (ours.ju.dun, ours.ju.number, ours.plates.leaders.door_at, ours.pillars.hour.order) == (
            theirs["dun"],
            theirs["ju"],
            theirs["leaders"]["door_raw_palace"],
            theirs["calendar"]["four_pillars"]["hour"]["index"],
        ) and [palace.earth_stem for palace in ours.plates.palaces] == earth

    same = sum(map(agree, xuanji(times)(), map(json.loads, peer(times)())))
    print(f"the same hour pillar, ju, earth plate and 值使 palace in {same} of {CHARTS} charts")


def main() -> None:
    report_agreement(scattered(0))
    for seed in (100, 101):  # until nearly every plate has been laid
        xuanji(scattered(seed))()
    # Every round has dates that neither side has seen.
    seeds = range(1, ROUNDS + 1)
    rounds = [{name: cpu_seconds(side(scattered(seed))) for name, side in SIDES.items()} for seed in seeds]
    median = {name: sorted(each[name] for each in rounds)[ROUNDS // 2] for name in SIDES}
    for name, taken in median.items():
        print(f"warm, {name}: {taken / CHARTS * 1e6:.1f} µs a chart (median of {ROUNDS} rounds)")
    report({"qimen-rs": median["qimen-rs"] / median["xuanji"]})


if __name__ == "__main__":
    main()
