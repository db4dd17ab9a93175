"""The examples in the placement formulas' docstrings are true."""

import inspect
import re

from apps.almanac.calendar.cycle import Branch
from apps.charts.ziwei import placement
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.vocabulary import Gender


def test_every_star_that_an_example_places_is_there():
    natal = cast(Birth(1992, 8, 17, 9, 40, Gender.FEMALE, "Asia/Taipei")).natal
    facts = natal.facts
    assert (facts.year.zh, facts.month + 1, facts.day, facts.hour.zh) == ("壬申", 7, 19, "巳")
    seats = {"命宮": natal.life, "身宮": natal.body} | {star.zh: seat for star, seat in natal.positions.items()}
    stated = re.findall(r"([一-鿿]{2})\s+in\s+([一-鿿])\b", inspect.getsource(placement))
    assert len(stated) > 35
    assert [(name, seats[name]) for name, _ in stated] == [(name, Branch.find(seat)) for name, seat in stated]
