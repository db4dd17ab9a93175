"""Every one of the 518,400 natal charts is cast, and every star of it read.

Stars are read in families, each with the facts on which alone it may depend. A family has few distinct
readings, so its laws are checked once for each, and yet no chart escapes them.
"""

from collections import Counter
from itertools import product
from operator import itemgetter

import pytest

from apps.almanac.calendar.cycle import BRANCHES, PILLARS, Branch
from apps.charts.ziwei.conventions import ZHONGZHOU
from apps.charts.ziwei.facts import NatalFacts
from apps.charts.ziwei.natal import cast_natal
from apps.charts.ziwei.stars import MAJOR_STARS, Star
from apps.charts.ziwei.vocabulary import Gender, Palace, Transformation

pytestmark = pytest.mark.slow

BY_MONTH = Star.row("左輔 右弼 天刑 天姚 陰煞 解神 天巫 天月")
BY_HOUR = Star.row("文昌 文曲 地空 地劫 台輔 封誥 火星 鈴星")
BY_DAY = Star.row("三台 八座 恩光 天貴")
BY_PALACE = Star.row("天才 天壽 天傷 天使")
PLACED = set(Star) - {Star.JIELU, Star.KONGWANG}
BY_YEAR = tuple(PLACED - {*MAJOR_STARS, *BY_MONTH, *BY_HOUR, *BY_DAY, *BY_PALACE})
FAMILIES = (MAJOR_STARS, BY_YEAR, BY_MONTH, BY_HOUR, BY_DAY, BY_PALACE)


@pytest.fixture(scope="module")
def readings():
    """For each family, every distinct (facts, branches); and for the frame, one chart of each."""
    found = majors, years, months, hours, days, palaces = [set() for _ in FAMILIES]
    major, by_year, by_month, by_hour, by_day, by_palace = (itemgetter(*family) for family in FAMILIES)
    frames, sizes = {}, Counter()
    for year, month, hour, gender in product(PILLARS, range(12), BRANCHES, Gender):
        for day in range(1, 31):
            natal = cast_natal(NatalFacts(year, month, day, hour, gender), ZHONGZHOU)
            at = natal.positions
            sizes[len(at)] += 1
            frames[year.stem, month, hour, gender, natal.life, natal.body, natal.bureau, natal.direction] = natal
            majors.add((natal.bureau, day, major(at)))
            years.add((year.order, by_year(at)))
            months.add((month, by_month(at)))
            hours.add((year.branch, hour, by_hour(at)))
            days.add((month, day, hour, by_day(at)))
            palaces.add((year.branch, natal.life, natal.body, gender, by_palace(at)))
    return dict(zip(FAMILIES, found, strict=True)) | {"frames": list(frames.values()), "sizes": sizes}


def each(readings, family):
    for *facts, branches in readings[family]:
        yield facts, {star.zh: branch.order for star, branch in zip(family, branches, strict=True)}


def test_every_chart_places_every_star_once_and_by_its_own_facts_alone(readings):
    assert readings["sizes"] == {len(PLACED): 518_400}
    assert [len(readings[family]) for family in FAMILIES] == [5 * 30, 60, 12, 144, 12 * 30 * 12, 12 * 72 * 2]
    assert {type(branch) for family in FAMILIES for *_, seats in readings[family] for branch in seats} == {Branch}


def test_the_major_stars_keep_their_two_formations(readings):
    for (bureau, day), at in each(readings, MAJOR_STARS):
        assert (at["紫微"] + at["天府"]) % 12 == 4
        assert [(at["紫微"] - at[star.zh]) % 12 for star in MAJOR_STARS[:6]] == [0, 1, 3, 4, 5, 8]
        assert [(at[star.zh] - at["天府"]) % 12 for star in MAJOR_STARS[6:]] == [0, 1, 2, 3, 4, 5, 6, 10]
        assert max(Counter(at.values()).values()) == 2
        if day % bureau.number == 0:
            assert at["紫微"] == (1 + day // bureau.number) % 12


def test_paired_stars_keep_their_symmetries(readings):
    for _, at in each(readings, BY_YEAR):
        assert (at["擎羊"] - at["祿存"]) % 12 == (at["祿存"] - at["陀羅"]) % 12 == 1
        assert at["祿存"] % 3 != 1
        assert at["天馬"] % 3 == 2
        assert (at["紅鸞"] - at["天喜"]) % 12 == 6
        assert (at["天哭"] + at["天虛"]) % 12 == 0
    assert {(at["左輔"] + at["右弼"]) % 12 for _, at in each(readings, BY_MONTH)} == {2}
    assert {(at["文昌"] + at["文曲"]) % 12 for _, at in each(readings, BY_HOUR)} == {2}
    assert {(at["地空"] + at["地劫"]) % 12 for _, at in each(readings, BY_HOUR)} == {10}
    assert {(at["三台"] + at["八座"]) % 12 for _, at in each(readings, BY_DAY)} == {2}
    for (_, life, *_), at in each(readings, BY_PALACE):
        assert {(at[star] - life.order) % 12 for star in ("天傷", "天使")} == {5, 7}


def test_every_frame_has_twelve_palaces_one_body_and_four_transformations(readings):
    assert len(readings["frames"]) == 10 * 12 * 12 * 2
    for natal in readings["frames"]:
        placed = [star for house in natal.houses for star in house.stars]
        assert sorted(house.palace for house in natal.houses) == sorted(Palace)
        assert [house.palace.order % 2 for house in natal.houses if house.is_body] == [0]
        assert sorted(one.star for one in placed) == sorted(PLACED)
        assert sorted(one.transformation for one in placed if one.transformation) == sorted(Transformation)
        assert all(one.brightness for one in placed if one.kind != "minor")
