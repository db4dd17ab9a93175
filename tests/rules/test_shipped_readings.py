"""What readings made of the shipped library are held to."""

import re
from collections import Counter, defaultdict
from datetime import date

import pytest

from apps.charts.services.ziwei import Casting
from apps.rules.library.cache import current_library
from apps.rules.library.triggers import trigger_set
from apps.rules.reading.presenters.json import reading_json
from apps.rules.reading.presenters.segments import segments_of
from apps.rules.reading.requests import interpret_request, timeline_request
from apps.rules.reading.services import ReadingRequest, read_casting
from apps.rules.vocabulary import Dimension, Topic
from tools.count_marks import marked_shares, random_charts

pytestmark = [pytest.mark.sqlite, pytest.mark.usefixtures("shipped_library")]


def read(chart, **asked):
    return reading_json(read_casting(Casting(chart), ReadingRequest(**asked), None))


def clashes(result):
    """Sides that the paragraphs take twice, and axes on which they take both without saying so."""
    stances = {each["rule_id"]: each["stances"] for each in segments_of(result)}
    sides = defaultdict(list)
    for group in result["interpretations"]:
        for pk in group["rule_ids"]:
            for axis, side in stances[pk].items():
                sides[axis].append((side, axis in group["tensions"]))
    return [axis for axis, taken in sides.items() if len(taken) > 1 and sorted(taken) != [(-1, True), (1, True)]]


def test_an_adults_reading_is_whole_and_neither_repeats_nor_contradicts_itself():
    bands, topics = Counter(), [None, *Topic]
    for number, chart in enumerate(random_charts(1000, seed=5)):
        topic = topics[number % len(topics)] if number % 5 == 0 else None
        result = read(chart, at=date(2026, 1 + number % 12, 15), topic=topic)
        told = [pk for group in result["interpretations"] for pk in group["rule_ids"]]
        assert (clashes(result), len(told), len(result["headlines"])) == ([], len(set(told)), 3), chart.birth
        sizes = {group["dimension"]: len(group["rule_ids"]) for group in result["interpretations"]}
        assert [key for key in Dimension if not 1 <= sizes.get(key, 0) <= 5] == [], chart.birth
        assert topic or all(period["rule_ids"] for period in result["periods"]), chart.birth
        passages = [*result["periods"], *(result["answer"]["reasons"] if topic else ())]
        of_periods = [(s["rule_id"], s["period"]) for each in passages for s in each["sentences"] if s.get("period")]
        assert len(of_periods) == len(set(of_periods)), chart.birth
        said = "".join(period["text"] for period in result["periods"])
        assert ("疊忌在" in said) == any(m["id"] == "stacked_ji" for m in result["periods"][-1]["meetings"])
        bands.update(each["band"] for each in result["palaces"])
    assert len(bands) == 4
    assert all(0.15 <= count / 12000 <= 0.4 for count in bands.values())


def test_a_childs_reading_covers_a_childs_life_and_no_more():
    for number, chart in enumerate(random_charts(200, seed=6)):
        result = read(chart, age=1 + number % 17, query_text="孩子的未來如何")
        told = {group["dimension"] for group in result["interpretations"] if group["rule_ids"]}
        assert told >= {"personality", "health", "family"} | ({"education"} if result["age"] > 7 else set()), (
            chart.birth
        )
        assert told <= {"personality", "health", "family", "education"}
        shown = {each["rule_id"] for each in result["shown"]}
        said = "".join(each["interpretation_text"] for each in segments_of(result) if each["rule_id"] in shown)
        assert not re.search("婚|配偶|伴侶|子女|財|事業|升遷", said), chart.birth
        assert result["periods"][1]["rule_ids"] or result["age"] < 4, chart.birth


def test_the_same_input_gives_the_same_reading_and_each_month_its_own():
    (chart,) = random_charts(1, seed=7)
    assert read(chart, query_text="何時結婚") == read(chart, query_text="何時結婚")
    assert len({read(chart, at=date(2027, month, 20))["periods"][2]["text"] for month in range(1, 13)}) == 12


def test_the_trigger_set_is_as_it_says_and_no_topic_marks_over_about_a_third_of_years():
    triggers = trigger_set(current_library())
    assert not triggers.is_edited, "Run tools/count_marks.py"
    for topic, share in marked_shares(triggers, count=100, seed=2).items():
        stated = triggers.topics[Topic(topic)].share
        assert 0.1 <= stated <= 0.35
        assert share == pytest.approx(stated, abs=0.04)


def birth(year, month, day, hour, minute, gender, city):
    when = {"year": year, "month": month, "day": day, "hour": hour, "minute": minute}
    return {"birth_datetime": when, "gender": gender, "location": {"city": city}}


def test_a_woman_asks_when_she_will_marry():
    hers = birth(1992, 8, 17, 9, 40, "female", "Taipei")
    result = interpret_request({"birth_info": hers, "query_text": "我什麼時候會結婚？", "target_date": "2026-06-01"})
    answer, stances = result["answer"], {each["rule_id"]: each["stances"] for each in segments_of(result)}
    natal, decade, *_years = answer["reasons"]
    assert answer["years"] == [2027, 2028, 2029]
    assert all(part in answer["verdict"]["text"] for part in ("以 2028 年的徵象最多", "2032 年武曲三忌", "2033"))
    assert all(part in natal["text"] for part in ("武曲（廟、化忌）", "助力 11", "壓力 5"))
    assert stances[natal["rule_ids"][0]]["marries_early"] == -1
    assert "武曲雙忌，疊忌在丑（本命夫妻、大限父母）" in decade["text"]
    years = timeline_request({"birth_info": hers, "start_year": 2027, "end_year": 2029})["periods"]
    assert [each["topics"]["marriage"]["band"] for each in years] == ["supported", "strained", "strained"]


def test_a_man_asks_about_a_business_in_a_year_of_stacked_ji():
    his = birth(1974, 11, 3, 21, 30, "male", "Hong Kong")
    result = interpret_request({"birth_info": his, "query_text": "2027年適合創業嗎？"})
    reasons = result["answer"]["reasons"]
    verdict, year, months = (each["text"] for each in (result["answer"]["verdict"], reasons[2], reasons[-1]))
    assert result["year"] == 2027
    assert verdict.startswith("2027 年不利於創業。2027 年巨門雙忌")
    assert "2029" in verdict
    assert all(part in year for part in ("本命兄弟、大限疾厄、流年田宅", "刑忌夾印", "助力 16", "伏吟"))
    assert all(f"農曆{month}要留意" in months for month in ("正月（2月6日起）", "六月（7月4日起）", "七月（8月2日起）"))
    assert any("巨門雙忌" in each["text"] for each in result["headlines"])
    told = [each for each in segments_of(result) if each["rule_id"] in result["periods"][1]["rule_ids"]]
    assert not any(each["stances"].get("period_smooth") == 1 for each in told)


def test_parents_ask_about_their_six_year_old():
    his = birth(2020, 10, 9, 5, 50, "male", "Kuala Lumpur")
    result = interpret_request({"birth_info": his, "query_text": "我的孩子怎麼樣？", "target_date": "2026-06-01"})
    said = {group["dimension"]: group["summary"] for group in result["interpretations"]}
    assert any("真太陽時" in note for note in result["notes"])
    assert all(part in said["personality"] for part in ("命宮坐破軍（廟）", "孩子", "助力 2", "壓力 2"))
    assert "父母宮坐天機（陷）" in said["education"]
    assert said["health"].startswith("疾厄宮坐天梁（旺）")
    assert (result["periods"][1]["support"], result["periods"][1]["strain"]) == (4, 12)
    assert re.search("跌|割|碰|撞", result["periods"][1]["text"])
