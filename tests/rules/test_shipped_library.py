"""The standard that the shipped rules are held to."""

from collections import Counter
from itertools import combinations
from random import Random
from urllib.parse import unquote

import pytest

from apps.charts.services.patterns import shipped_patterns
from apps.charts.ziwei.stars import Star, StarKind
from apps.charts.ziwei.vocabulary import Palace
from apps.common.text.script import simplified
from apps.rules.library.shipped import read_shipped, shipped_records
from apps.rules.library.validation import parse_condition
from apps.rules.sources.links import section_url
from tests.rules.library_checks import (
    TEXTS,
    Book,
    Shipped,
    astrology_in_claim,
    census_faults,
    families,
    gaps,
    unsettled_words,
)
from tests.support.near_copies import near_copies, shingles

pytestmark = pytest.mark.slow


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


@pytest.fixture(scope="module")
def rules():
    return list(families(read_shipped("rules")))


def test_the_library_is_as_large_as_it_says(cleaned, records):
    schools = Counter(record["school"] for record in records.values())
    assert len(records) == len(cleaned) >= 2000
    assert schools["zhongzhou"] >= 150
    assert schools["feixing"] >= 40


def test_each_major_star_is_read_in_each_palace(cleaned):
    plain = [c for r, c in cleaned if r["condition"].keys() == {"scope", "palace", "required_stars"}]
    read = {(*c.stars, *c.palaces) for c in plain if not c.is_timing}
    assert {(star, palace) for star in Star if star.kind is StarKind.MAJOR for palace in Palace} <= read


def test_every_pattern_has_a_rule(cleaned):
    assert {pattern for _, condition in cleaned for pattern in condition.patterns} == set(shipped_patterns())


@pytest.mark.parametrize("check", [gaps, unsettled_words, astrology_in_claim, census_faults])
def test_no_rule_has_a_fault(rules, check):
    assert [(rule["id"], fault) for rule in rules for fault in check(rule)] == []


@pytest.mark.parametrize(
    ("zh", "en"),
    [
        ("入廟便握有實權。", "Power."),
        ("會左輔更好。", "Help."),
        ("在午宮最強。", "Strong."),
        ("好。", "Your wife is kind."),
    ],
)
def test_a_text_that_names_what_its_condition_does_not_settle_is_found(zh, en):
    texts = {key: {"zh": "好", "en": "Good"} for key in TEXTS} | {"interpretation": {"zh": zh, "en": en}}
    assert list(unsettled_words(Shipped(texts | {"condition": {"palace": "ming", "required_stars": ["紫微"]}}, None)))


def test_siblings_that_exclude_each_other_and_can_both_match_are_found():
    siblings = [
        {"id": star, "text_mode": "replaces", "condition": {"required_stars": [star]}} for star in ("左輔", "擎羊")
    ]
    parent = {
        "school": "classical",
        "condition": {"palace": "ming"} | {"required_stars": ["紫微"]},
        "refinements": siblings,
    }
    assert list(census_faults(Shipped(parent, None))) == [
        "左輔 and 擎羊 exclude each other, and some chart matches both"
    ]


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
        if entry.get("scope", "base") != "base" and entry["condition"].get("palace") in ("fuqi", "zinv"):
            assert entry["condition"]["time_context"]["min_age"] >= 18, entry["id"]


def test_the_book_has_each_cited_section_with_its_stars_and_none_of_our_sentences(rules, shared):
    book = Book(shared / "reference/texts/ziwei")
    assert [(rule["id"], fault) for rule in rules for fault in book.faults(rule)] == []


def test_a_citation_of_the_book_links_to_its_section():
    start = "https://zh.wikisource.org/wiki/紫微斗數全書/"
    locators = ("卷二 / 一命宮 / 紫微", "卷二 / 五財帛", "卷一 / 諸星問答論 / 問天府所主若何？")
    links = [unquote(section_url("quanshu", locator)).removeprefix(start) for locator in locators]
    assert links == ["卷二#一_命宫", "卷二#五财帛", "卷一#問天府所主若何？"]
    assert section_url("guancelu", "卷一") == ""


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


def test_simplifying_the_library_keeps_its_terms(records):
    for pk, record in records.items():
        text = "".join(record[key]["zh"] for key in TEXTS)
        assert all(simplified(text).count(term) >= text.count(term) for term in ("丑", "斗", "干")), pk
