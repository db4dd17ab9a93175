"""The standard that the shipped rules are held to."""

import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from itertools import combinations
from random import Random

import pytest

from apps.charts.conditions.census import census
from apps.charts.services.patterns import shipped_patterns
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.conventions import PRESETS
from apps.charts.ziwei.stars import Star, StarKind
from apps.charts.ziwei.vocabulary import Gender, Palace
from apps.common.text.script import simplified
from apps.rules.library.shipped import read_shipped, shipped_records
from apps.rules.library.validation import parse_condition
from apps.rules.models import RuleStatistics
from apps.rules.reading.presenters.segments import segments_of
from apps.rules.reading.services import read_casting
from apps.rules.vocabulary import Dimension
from tests.support.near_copies import near_copies, shingles

pytestmark = pytest.mark.slow

TEXTS = ("title", "interpretation", "short_form", "claim")
# The book's own short names, most of them for a pair of stars.
ABBREVIATIONS = {
    "紫微": "紫府", "天府": "紫府 府相", "天相": "府相", "太陽": "日月", "太陰": "日月", "文昌": "昌曲 鈴昌",
    "左輔": "左右 輔弼", "右弼": "左右 輔弼", "天魁": "魁鉞", "天鉞": "魁鉞", "擎羊": "羊陀", "陀羅": "羊陀 昌羅",
    "火星": "火鈴", "鈴星": "火鈴 鈴昌", "地空": "天空 劫空 空劫", "地劫": "劫空 空劫", "天馬": "祿馬", "武曲": "羅武",
    "文曲": "昌曲",
}  # fmt: skip
ASTROLOGY_ZH = "命宮 身宮 命盤 大限 流年 化祿 化權 化科 化忌 格局 星曜 主星 煞 桃花 斗數 五行 運勢 命中".split()
ASTROLOGY_EN = r"\b(palace|stars?|chart|horoscope|astrolog\w*|zodiac|malefic|destiny|fated?|Lu|Quan|Ke|Ji)\b"


@pytest.fixture(scope="module")
def cleaned(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        return [
            (each.as_json(), parse_condition(each.condition))
            for each in shipped_records(read_shipped("rules")).values()
        ]


@pytest.fixture(scope="module")
def records(cleaned):
    return {record["id"]: record for record, _ in cleaned}


def test_the_library_is_as_large_as_it_says(cleaned, records):
    schools = Counter(record["school"] for record in records.values())
    assert len(records) == len(cleaned) >= 750
    assert schools["zhongzhou"] >= 150
    assert schools["feixing"] >= 40


def test_each_major_star_is_read_in_each_palace(cleaned):
    plain = [c for r, c in cleaned if r["condition"].keys() == {"scope", "palace", "required_stars"}]
    read = {(*c.stars, *c.palaces) for c in plain if not c.is_timing}
    assert {(star, palace) for star in Star if star.kind is StarKind.MAJOR for palace in Palace} <= read


def test_every_pattern_has_a_rule(cleaned):
    assert {pattern for _, condition in cleaned for pattern in condition.patterns} == set(shipped_patterns())


def test_every_rule_is_whole_in_both_languages(records):
    for pk, record in records.items():
        assert all(record[key]["zh"] and record[key]["en"] for key in TEXTS), pk
        assert record["source_refs"], pk
        assert record["keywords"], pk


def test_every_rule_matches_some_chart(cleaned):
    presets = {school["id"]: PRESETS[school["preset"]] for school in read_shipped("schools")}
    unmatched = [r["id"] for r, condition in cleaned if not census(condition, presets[r["school"]]).count]
    assert unmatched == []


def test_a_school_rests_only_on_its_own_sources(records):
    allowed = {"classical": {"quanshu", "model_summary"}}
    for pk, record in records.items():
        cited = {ref["source"] for ref in record["source_refs"]}
        assert cited <= allowed.get(record["school"], {f"{record['school']}_summary"}), pk


def test_each_side_of_a_dispute_is_labelled_and_of_another_school(records):
    pairs = [(record, records[other]) for record in records.values() for other in record["conflicts_with"]]
    assert len(pairs) >= 12
    assert all(ours["school"] != theirs["school"] for ours, theirs in pairs)
    labelled = {pk for pk, record in records.items() if record["consensus_label"] != "consensus"}
    assert labelled == {side["id"] for pair in pairs for side in pair}


@pytest.mark.parametrize("layer", ["hua", "decade", "annual"])
def test_lu_and_ji_in_one_palace_are_read_together(records, layer):
    for palace in (palace.value.lower() for palace in Palace):
        both = records[f"{layer}_lu_ji_{palace}"]
        assert {f"{layer}_lu_{palace}", f"{layer}_ji_{palace}"} <= set(both["supersedes"])


def test_a_period_promises_nothing_good_of_the_palace_that_takes_its_ji(records):
    superseded = {old for pk, record in records.items() if "_lu_ji_" in pk for old in record["supersedes"]}
    unguarded = {
        entry["id"]
        for entry in read_shipped("rules")
        if entry.get("predicts", {}).get("valence") == "favourable"
        and "palace" in entry["condition"]
        and "ji" not in entry["condition"].get("excluded_stars", ())
    }
    # The book says of natal Lu in a period that Ji does it no harm.
    assert unguarded - superseded == {"decade_natal_lu_ming"}


def test_no_period_tells_a_child_about_a_partner_or_children():
    for entry in read_shipped("rules"):
        if entry.get("scope", "base") != "base" and entry["condition"].get("palace") in {"fuqi", "zinv"}:
            assert entry["condition"]["time_context"]["min_age"] >= 18, entry["id"]


def sections_of_the_book(shared):
    sections = defaultdict(str)
    for file in sorted((shared / "reference/texts/ziwei").glob("quanshu-*.md")):
        path = []
        for line in file.read_text("utf-8").splitlines():
            if heading := re.match(r"(#+) (?:紫微斗數全書 )?(.*)", line):
                path = [*path[: len(heading[1]) - 1], heading[2].strip()]
            for depth in range(len(path)):
                sections[" / ".join(path[: depth + 1])] += line
    return sections


def test_every_cited_section_exists_and_names_the_rules_stars(cleaned, shared):
    sections, faults = sections_of_the_book(shared), []
    for record, condition in cleaned:
        cited = [ref["locator"] for ref in record["source_refs"] if ref["source"] == "quanshu"]
        faults += [(record["id"], locator) for locator in cited if " / " not in locator or locator not in sections]
        text = "".join(sections.get(locator, "") for locator in cited)
        for star in condition.stars if cited else ():
            if not any(name in text for name in (star.zh, *ABBREVIATIONS.get(star.zh, "").split())):
                faults.append((record["id"], star.zh))
    assert faults == []


def test_no_sentence_is_copied_from_the_book(records, shared):
    book = re.sub(r"\W", "", "".join(text for path, text in sections_of_the_book(shared).items() if "/" not in path))
    runs = {book[start : start + 10] for start in range(len(book))}
    for pk, record in records.items():
        ours = re.sub(r"\W", "", record["interpretation"]["zh"])
        assert not any(ours[start : start + 10] in runs for start in range(len(ours) - 9)), pk


@pytest.mark.parametrize("most", [0.3, 0.6])
def test_the_search_for_near_copies_misses_none(most):
    random = Random(3)
    sets = {key: set(random.sample(range(14), random.randrange(11))) for key in range(80)}
    close = {(a, b) for a, b in combinations(sets, 2) if len(sets[a] & sets[b]) > most * len(sets[a] | sets[b])}
    assert near_copies(sets, most) == close != set()


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize(("key", "most"), [("interpretation", 0.3), ("claim", 0.6)])
def test_no_two_texts_are_near_copies(records, language, key, most):
    sets = {pk: shingles(record[key][language], language) for pk, record in records.items()}
    assert near_copies(sets, most) == set()


def test_no_claim_holds_an_astrology_term(records):
    stars = [star for star in Star if star.kind is not StarKind.MINOR]
    chinese = "|".join([*ASTROLOGY_ZH, *(star.zh for star in stars)])
    english = "|".join([ASTROLOGY_EN, *(star.value for star in stars)])
    for pk, record in records.items():
        assert not re.search(chinese, record["claim"]["zh"]), pk
        assert not re.search(english, record["claim"]["en"], re.IGNORECASE), pk


def test_simplifying_the_library_keeps_its_terms(records):
    for pk, record in records.items():
        text = "".join(record[key]["zh"] for key in TEXTS)
        assert all(simplified(text).count(term) >= text.count(term) for term in ("丑", "斗", "干")), pk


@pytest.mark.sqlite
def test_every_reading_has_all_ten_dimensions_a_decade_and_a_year(shipped_library):
    assert not RuleStatistics.objects.exists()
    random, target, thin = Random(5), date(2026, 6, 15), []
    for _ in range(2000):
        day = target - timedelta(days=random.randrange(6 * 365, 79 * 365))
        birth = Birth(day.year, day.month, day.day, random.randrange(24), 30, random.choice(list(Gender)), "Etc/GMT-8")
        result = read_casting(Casting(cast(birth)), {"target_date": str(target)}, None).result
        lacking = {*Dimension, "decade", "annual"} - {group["dimension"] for group in result["interpretations"]}
        if lacking := lacking - {segment["scope"] for segment in segments_of(result)}:
            thin.append((birth, lacking))
    assert thin == []
