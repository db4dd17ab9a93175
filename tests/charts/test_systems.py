from collections import Counter
from itertools import product
from random import Random

import pytest

from apps.almanac.calendar.cycle import BRANCHES, PILLARS
from apps.charts.conditions.census import census
from apps.charts.conditions.condition import parse
from apps.charts.conditions.patterns import find_patterns
from apps.charts.presenters.ziwei.json.patterns import base_chart_extras, xuan_patterns_json
from apps.charts.services.patterns import shipped_patterns
from apps.charts.ziwei import systems
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.conventions import ZHONGZHOU, Conventions
from apps.charts.ziwei.facts import NatalFacts
from apps.charts.ziwei.natal import cast_natal
from apps.charts.ziwei.switches import BrightnessTable
from apps.charts.ziwei.vocabulary import Gender
from tests.support.conditions import random_facts


@pytest.fixture(scope="module")
def layouts():
    """Every branch of 紫微 with every branch of 命宮."""
    cases = product(PILLARS[:5], range(12), range(1, 31))
    return [cast_natal(NatalFacts(*case, BRANCHES[0], Gender.MALE), ZHONGZHOU) for case in cases]


def test_there_are_sixty_systems_of_thirty_eight_groups(layouts):
    found = {systems.star_system(natal, branch) for natal in layouts for branch in BRANCHES}
    assert len({system.id for system in found}) == len({system.zh for system in found}) == 60
    assert len({system.stars for system in found}) == 38


def test_a_palace_has_the_system_of_its_own_stars_or_else_its_opposites(layouts):
    for natal in layouts[:60]:
        for house in natal.houses:
            source = natal.houses[house.branch.order - 6] if house.is_empty else house
            system = systems.star_system(natal, house.branch)
            assert system.stars == tuple(placed.star for placed in source.stars if placed.kind == "major")
            assert house.branch in system.branches
            assert systems.is_borrowed(natal, house.branch) == house.is_empty


def test_the_elements_sum_to_one_and_fall_in_sixty_four_ways(layouts):
    shares = {tuple(systems.element_distribution(natal).values()) for natal in layouts}
    assert len(shares) == 64
    assert all(sum(share) == pytest.approx(1) for share in shares)


def test_stability_has_the_reference_frequencies():
    random, tables = Random(5), Conventions(brightness=BrightnessTable.QUANSHU)
    tiers = Counter(systems.stability(cast_natal(random_facts(random), tables)) for _ in range(15_000))
    shares = {tier: count / 15_000 for tier, count in tiers.items()}
    assert shares == pytest.approx({"extreme": 0.147, "changing": 0.434, "stable": 0.419}, abs=0.01)


def test_the_example_chart_has_the_specified_keys():
    natal = cast(Birth(1985, 3, 15, 14, 30, Gender.MALE)).natal
    xuan, extras = (
        part(natal, find_patterns(natal, shipped_patterns())) for part in (xuan_patterns_json, base_chart_extras)
    )
    by_branch = {system["branch"]: system["name"] for system in xuan["sixty_star_systems"]}
    assert (len(by_branch), by_branch["chou"], by_branch["shen"]) == (12, "廉貞七殺丑未", "天機太陰寅申")
    assert xuan["configuration_stability"] in ("stable", "changing", "extreme")
    assert set(extras["five_element_distribution"]) == {"metal", "wood", "water", "fire", "earth"}
    assert extras["ruling_element"] == natal.bureau.value


def test_the_fundamental_pattern_is_that_of_the_life_palaces_own_stars():
    both = parse({"palace": "ming", "required_patterns": ["文星朝命", "紫府同宮"]}, shipped_patterns())
    natal = cast_natal(census(both).examples(1)[0], ZHONGZHOU)
    assert (
        base_chart_extras(natal, find_patterns(natal, shipped_patterns()))["fundamental_pattern"]["name"] == "紫府同宮"
    )
    assert base_chart_extras(natal, ())["fundamental_pattern"] is None
