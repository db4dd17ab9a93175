import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import islice, pairwise

import pytest

from apps.almanac.calendar.cycle import PILLARS
from apps.almanac.calendar.moment import TimeBasis, moment_at, resolve
from apps.charts.qimen.chart import cast
from apps.charts.qimen.explanations import cause, meaning
from apps.charts.qimen.hours import neighbouring_hour, spans
from apps.charts.qimen.patterns import CLAUSES, Finding, plate_patterns
from apps.charts.qimen.plates import lay_plates
from apps.charts.qimen.vocabulary import BlockTiming, Dun, JuMethod, PlateStyle, QimenPattern

COUNTS = """三奇得使 496 三奇得門 888 天遁 11 地遁 19 人遁 12 神遁 20 鬼遁 20 風遁 36 雲遁 45 龍遁 24 虎遁 4
青龍返首 123 飛鳥跌穴 119 入墓 767 六儀擊刑 572 門迫 720 青龍逃走 120 白虎猖狂 122 朱雀投江 114 螣蛇夭矯 124
太白入熒 120 熒入太白 120 大格 134 小格 119 刑格 124 玉女守門 108 擊刑 140
星伏吟 240 星反吟 120 門伏吟 240 門反吟 120""".split()


def every_plate(style=PlateStyle.ROTATING):
    return [lay_plates(dun, ju, pillar, style) for dun in Dun for ju in range(1, 10) for pillar in PILLARS]


def test_each_pattern_is_on_its_known_number_of_the_1080_plates():
    counted = Counter(name for plates in every_plate() for name in {f.pattern.zh for f in plate_patterns(plates)})
    assert counted == dict(zip(COUNTS[::2], map(int, COUNTS[1::2]), strict=True))


@pytest.mark.parametrize(("style", "size"), [(PlateStyle.ROTATING, 8), (PlateStyle.FLYING, 9)])
def test_every_plate_holds_each_star_door_god_and_stem_once(style, size):
    for plates in every_plate(style):
        for kind in ("star", "door", "god", "heaven_stem"):
            assert len({getattr(palace, kind) for palace in plates.palaces} - {None}) == size
        assert len({stem for palace in plates.palaces for stem in palace.heaven_stems}) == 9


def test_every_pattern_that_is_found_has_a_cause_and_a_meaning():
    seen = set()
    for span in islice(spans(resolve(datetime(2024, 1, 1)), JuMethod.CHAIBU), 4400):
        for found in span.chart.patterns:
            if found.pattern not in seen:
                seen.add(found.pattern)
                assert cause(span.chart, found)
                assert str(meaning(found.pattern))
    assert seen == set(QimenPattern)


@pytest.mark.parametrize("start", [(2021, 12, 12), (2024, 12, 11), (2027, 12, 11), (2030, 6, 13)])
def test_a_leap_block_starts_at_23_the_evening_before(start):
    evening = datetime(*start) - timedelta(hours=1)
    before, after = (cast(resolve(evening - timedelta(minutes=early)), JuMethod.ZHIRUN).ju for early in (1, 0))
    assert before.timing is not BlockTiming.LEAP
    assert after.timing is BlockTiming.LEAP
    assert after.term == before.term


@pytest.mark.parametrize("method", JuMethod)
@pytest.mark.parametrize(
    ("first", "zone", "basis"),
    [
        (datetime(2024, 6, 19), "Asia/Shanghai", TimeBasis.STANDARD),
        (datetime(2024, 3, 8), "America/New_York", TimeBasis.CLOCK),
        (datetime(2024, 11, 1), "America/New_York", TimeBasis.CLOCK),
        (datetime(2024, 11, 1), "America/New_York", TimeBasis.TRUE_SOLAR),
    ],
)
def test_spans_join_up_and_each_has_one_chart_throughout(method, first, zone, basis):
    found = list(islice(spans(resolve(first, zone, basis, -74.0), method), 100))
    for span, following in pairwise(found):
        assert span.until == following.chart.moment
        assert span.chart.plates is not following.chart.plates
        last_minute = moment_at(span.until.instant - timedelta(minutes=1), zone, basis, -74.0)
        assert cast(last_minute, method).plates is span.chart.plates


def test_a_step_reaches_the_neighbouring_double_hour_across_changes_of_the_clocks():
    pick = random.Random(7)
    for change in (datetime(2024, 3, 10, 7, tzinfo=UTC), datetime(2024, 11, 3, 6, tzinfo=UTC)):
        for _ in range(100):
            instant = change + timedelta(minutes=pick.randrange(-240, 240))
            moment, step = moment_at(instant, "America/New_York", TimeBasis.CLOCK), pick.choice((-1, 1))
            assert neighbouring_hour(moment, step).pillars.hour is moment.pillars.hour.shift(step)


def test_a_plates_patterns_are_those_whose_clauses_hold_one_by_one():
    for plates in every_plate():
        held = [
            Finding(pattern, palace.number)
            for pattern, clauses in CLAUSES.items()
            for palace in plates.palaces
            if palace.door and any(clause.holds(palace) for clause in clauses)
        ]
        assert Counter(each for each in plate_patterns(plates) if each.pattern in CLAUSES) == Counter(held)
