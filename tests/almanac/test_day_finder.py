from datetime import date

import pytest

from apps.almanac.days.finder import find_days
from apps.almanac.serializers import DaySearchInput

YEAR = {"start": "2025-01-01", "end": "2025-12-31"}


def shortlist_for(data):
    return find_days(DaySearchInput.read(data))


def test_taboos_remove_ten_of_the_sources_66_wedding_days():
    shortlist = shortlist_for(YEAR | {"purpose": "嫁娶", "avoid": ["三娘煞", "楊公忌"]})
    assert len(shortlist.choices) == 56
    assert dict(shortlist.left_out)["purpose"] == 365 - 66
    assert sum(count for _, count in shortlist.left_out) == 365 - 56


def test_neither_a_day_nor_its_hours_clash_with_anybody():
    choices = shortlist_for(YEAR | {"birth_years": [1984, 1986]}).choices  # a rat and a tiger
    assert {choice.day.pillar.branch.zh for choice in choices} == set("子丑寅卯辰巳未酉戌亥")
    for choice in choices:
        assert set(choice.hours) == {h for h in choice.day.auspicious_hours if h.pillar.branch.zh not in "午申"}


def test_wanted_deities_officers_and_weekdays_are_taken_in_any_spelling():
    wanted = {"deities": ["Bảo Quang", "青龙"], "officers": ["成", "KAI"], "weekdays": ["sat", "週日"]}
    days = [choice.day for choice in shortlist_for(YEAR | wanted).choices]
    assert days
    assert all(
        day.deity.name in ("天德", "青龍") and day.officer.zh in "成開" and day.date.weekday() >= 5 for day in days
    )


def test_optional_taboos_are_a_caution_unless_they_are_avoided():
    one_day = {"start": "2025-02-10", "end": "2025-02-10"}  # 1/13 is both
    [choice] = shortlist_for(one_day).choices
    assert choice.day.date == date(2025, 2, 10)
    assert choice.cautions[-1].values["taboos"] == ("sanniang", "yanggong")
    for taboo in ("三娘煞", "楊公忌"):
        assert not shortlist_for(one_day | {"avoid": [taboo]}).choices


@pytest.mark.parametrize("purpose", ["入宅", "开市", "安葬"])
def test_the_usual_purposes_find_days(purpose):
    assert len(shortlist_for(YEAR | {"purpose": purpose, "auspicious_only": True}).choices) > 10
