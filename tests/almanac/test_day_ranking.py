from datetime import date

import pytest

from apps.almanac.calendar.cycle import day_pillar
from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.days.activities import Activity
from apps.almanac.days.advice import advice_on
from apps.almanac.days.finder import find_days
from apps.almanac.days.participants import read_births
from apps.almanac.days.verdicts import verdicts_on
from apps.almanac.serializers import DaySearchInput
from apps.common.i18n import say
from apps.common.text.messages import InputError
from config.mcp.tools.almanac import TOOLS

YEAR = {"start": "2027-01-01", "end": "2027-12-31"}


def found(**asked):
    return find_days(DaySearchInput.read(YEAR | asked))


def cautions(choice):
    return " ".join(map(say, choice.cautions))


def test_march_2027_has_one_wedding_day_in_cnlunar_and_thirteen_in_lunar_python():
    march = [verdicts_on(date(2027, 3, day), Activity.JIAQU) for day in range(1, 32)]
    assert [sum(day[place].stance == "suitable" for day in march) for place in (0, 1)] == [1, 13]
    asked = {"purpose": "嫁娶", "start": "2027-03-01", "end": "2027-04-30"}
    ranked = found(**asked, ranked=True).choices
    assert {choice.day.date for choice in found(**asked).choices} < {choice.day.date for choice in ranked}
    assert "both" not in {choice.agreement for choice in ranked}


def test_days_rank_by_agreement_then_cautions_then_deity_then_date():
    choices = found(purpose="搬家", birth_dates=["1990-06-01"], ranked=True).choices
    keys = [
        (
            ["both", "one", "disputed"].index(choice.agreement),
            sum("inauspicious" not in say(caution) for caution in choice.cautions),
            not choice.day.deity.is_auspicious,
            choice.day.date,
        )
        for choice in choices
    ]
    assert keys == sorted(keys)
    assert {key[0] for key in keys} == {0, 1, 2}
    assert all(("Disputed" in cautions(choice)) == (choice.agreement == "disputed") for choice in choices)


def test_a_search_that_is_not_ranked_is_cnlunars_by_date():
    shortlist = found(purpose="嫁娶", birth_years=[1994])
    days = [choice.day.date for choice in shortlist.choices]
    assert days == sorted(days) != []
    assert all(advice_on(day).favours(shortlist.search.purpose) for day in days)
    assert not any("Killings" in cautions(choice) or "Disputed" in cautions(choice) for choice in shortlist.choices)


@pytest.mark.parametrize("ranked", [False, True])
def test_a_month_breaker_does_not_veto_demolition_unless_that_is_asked(ranked):
    breakers = [choice for choice in found(purpose="破屋壞垣", ranked=ranked).choices if "yuepo" in choice.day.taboos]
    assert len(breakers) >= 9
    assert all("does not forbid" in say(choice.reasons[-2]) for choice in breakers)
    assert not any("yuepo" in c.day.taboos for c in found(purpose="拆屋", ranked=ranked, avoid=["月破"]).choices)


@pytest.mark.parametrize(
    ("purpose", "ranked", "kept"),
    [
        ("祭祀", True, {"yuepo", "sili", "sijue"}),
        ("求醫", True, {"yuepo"}),
        ("嫁娶", True, set()),
        ("祭祀", False, set()),
    ],
)
def test_the_taboos_that_a_purpose_is_spared(purpose, ranked, kept):
    met = {taboo for choice in found(purpose=purpose, ranked=ranked).choices for taboo in choice.day.taboos}
    assert met - {"sanniang", "yanggong"} == kept


def test_no_ground_is_broken_on_an_earth_taboo_whichever_almanac_recommends_it():
    days = [choice.day.date for choice in found(purpose="動土", ranked=True).choices]
    assert days
    assert not any(advice_on(day).has_earth_taboo for day in days)


def test_the_day_of_birth_only_cautions_and_twice_for_the_stem_too():
    born = day_pillar(date(1990, 6, 1))
    by_date, by_year = found(birth_dates=["1990年6月1日"]).choices, found(birth_years=[1990]).choices
    assert [choice.day for choice in by_date] == [choice.day for choice in by_year]
    assert {c.day.pillar.branch for c in by_date if "day of birth" in cautions(c)} == {born.branch.shift(6)}
    assert {c.day.pillar for c in by_date if "天剋地沖" in cautions(c)} == {born.shift(6)}
    assert {c.day.pillar.branch.zh for c in by_date if "year of the Horse" in cautions(c)} == set("亥丑")


@pytest.mark.parametrize(
    ("born", "ruleset", "years"),
    [
        ("1985-02-10", "cn_xieji_v1", (1984, 1985)),
        ("1985-01-25", "cn_xieji_v1", (1984,)),
        ("1985-01-25", "vn_classical_v1", (1985, 1984)),
        ("1990-02-04", "cn_xieji_v1", (1990, 1989)),
        ("1900-01-01", "cn_xieji_v1", (1899,)),
    ],
)
def test_a_birth_between_lichun_and_the_new_year_has_both_years(born, ruleset, years):
    shortlist = found(birth_dates=[born], ruleset=ruleset)
    assert shortlist.search.participants[0].years == years
    assert shortlist.left_out == found(birth_years=list(years), ruleset=ruleset).left_out


def test_vietnams_checks_warn_of_each_year_and_remove_no_day():
    tool, asked = TOOLS[1], YEAR | {"purpose": "động thổ", "birth_years": [1995], "ranked": True}
    reply = tool.call(asked | {"language": "vi"})
    assert [(year["year"], year["age"]) for year in reply.data["people"][0]["years"]] == [(2026, 32), (2027, 33)]
    assert "33 tuổi âm · Kim Lâu: phạm (Kim Lâu Tử), Tam Tai: phạm, Hoang Ốc: phạm (Lục Hoang Ốc)" in reply.markdown
    chinese = tool.call(asked).data
    assert chinese["people"][0]["years"] == []
    assert {day["date"] for day in chinese["results"]} == {day["date"] for day in reply.data["results"]}


def test_only_the_rokuyo_asked_for_are_kept():
    days = TOOLS[1].call(YEAR | {"purpose": "納車", "rokuyo": ["大安"], "ranked": True}).data
    assert {day["japanese"]["rokuyo"]["id"] for day in days["results"]} == {"taian"}
    assert days["notes"][0].startswith("By analogy")


@pytest.mark.parametrize(
    ("typed", "years", "dates"),
    [
        ("1994 1996/1998年", [1994, 1996, 1998], []),
        ("1994-03-15 2001", [2001], ["1994-03-15"]),
        ("1996, 1994-03-15 1990/6/1", [1996], ["1994-03-15", "1990-06-01"]),
        ("March 15, 1994, 1996", [1996], ["1994-03-15"]),
        ("1996, 15 March 1994", [1996], ["1994-03-15"]),
        ("民國83年3月15日、１９９６", [1996], ["1994-03-15"]),
        ("15/3/1994; ngày 1 tháng 1 năm 1985 âm lịch", [], ["1994-03-15", "1985-01-21"]),
        ("19940315，1994 3 15", [], ["1994-03-15", "1994-03-15"]),
    ],
)
def test_people_are_read_as_they_are_typed(typed, years, dates):
    assert read_births(typed, LunarCalendar.VIETNAMESE, "people") == (years, list(map(date.fromisoformat, dates)))


@pytest.mark.parametrize(
    ("typed", "fault"),
    [("1994-02-30", "no day 30"), ("03/04/1994", "Say which"), ("1994-03", "neither"), ("94", "neither")],
)
def test_a_birth_in_doubt_is_refused(typed, fault):
    with pytest.raises(InputError, match=fault):
        read_births(typed, LunarCalendar.CHINESE, "people")


@pytest.mark.parametrize(
    "typed", ["1988 và 1990", "1988 and 1990", "1988年和1990年", "昭和63年と平成2年", "民國77年 1990"]
)
def test_people_may_be_joined_by_a_word_and_born_in_an_era(typed):
    assert read_births(typed, LunarCalendar.CHINESE, "people") == ([1988, 1990], [])
