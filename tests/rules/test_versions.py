import pytest

from apps.charts.conditions.patterns import parse_patterns
from apps.charts.services import patterns as pattern_files
from apps.rules.library.actions import restore
from apps.rules.library.cache import current_library
from apps.rules.library.history import history_of
from apps.rules.library.patterns import save_pattern
from apps.rules.library.shipped import follow_patterns
from apps.rules.library.statistics import store_statistics
from apps.rules.models import ExpertPattern, Rule

ZH = {"interpretation": {"zh": "解讀"}, "claim": {"zh": "斷語"}}
EN = {"source_language": "en", "interpretation": {"en": "Text."}, "claim": {"en": "Claim."}}


@pytest.mark.parametrize(
    ("first", "edit", "number"),
    [
        (ZH, {"claim": {"zh": "斷語", "en": "Claim!", "ja": "断語"}}, 1),
        (ZH, {"interpretation": {"zh": "解讀", "en": "The opposite."}}, 1),
        (ZH, {"title": {"zh": "別名"}, "short_form": {"zh": "別句"}}, 1),
        (ZH, {"valence": "mixed", "stances": {"bold": 1}, "topics": {"home": -1}}, 1),
        (ZH, {"interpretation": {"zh": "相反"}}, 2),
        (ZH, {"interpretation": {"zh": "解讀。"}, "is_rewording": True}, 1),
        (ZH, {"condition": {"palace": "fuqi"}, "is_rewording": True}, 2),
        (ZH, EN, 2),
        (EN, {"claim": {"en": "Claim.", "zh": "譯文"}}, 1),
        (EN, {"claim": {"en": "Another."}}, 2),
        (ZH | {"claim": {"en": "The only claim."}}, {"claim": {"en": "Another."}}, 2),
    ],
)
def test_what_starts_a_version(make_rule, first, edit, number):
    make_rule(**first)
    assert make_rule(**first | edit).current.number == number


def test_a_translation_reaches_the_version_that_blind_tests_show(make_rule):
    make_rule(**ZH)
    assert current_library().by_id["rule"].version.claim == "斷語"
    make_rule(**ZH | {"claim": {"zh": "斷語", "en": "Claim."}})
    assert current_library().by_id["rule"].version.claim == "Claim."


def test_history_records_a_rewording_only_where_it_kept_the_version(make_rule, expert):
    make_rule(**ZH)
    make_rule(**ZH, description="Only this", is_rewording=True)
    rule = make_rule(**ZH | {"claim": {"zh": "斷語。"}}, is_rewording=True)
    assert [entry.change.is_rewording for entry in history_of(rule, expert)] == [True, False, False]


def test_returning_to_any_wording_of_a_version_brings_back_its_record(make_rule, api):
    store_statistics({make_rule(**ZH).current_id: {"sample_size": 3}})
    make_rule(**ZH | {"claim": {"zh": "斷語。"}}, is_rewording=True)
    assert make_rule(**ZH | {"claim": {"zh": "別的"}}).current.number == 2
    make_rule(**ZH)
    shown = api().get("/api/v1/rules/rule/").json()
    assert (shown["version"], shown["statistics"]["sample_size"]) == (1, 3)
    assert make_rule(**ZH | {"claim": {"zh": "再換"}}).current.number == 3


def test_restoring_chooses_its_own_among_stored_versions_that_read_alike(make_rule, expert):
    first = make_rule(**ZH).current
    rule = make_rule(**ZH | {"claim": {"zh": "別的"}})
    rule.versions.update(wordings=[*first.wordings, *rule.current.wordings])
    assert restore(rule.changes.get(revision=1), by=expert, revision=2).current == first


def test_a_version_whose_parent_has_since_changed_is_not_brought_back(make_rule, expert):
    make_rule("parent")
    child = make_rule("child", refines="parent", own_condition={"required_stars": ["左輔"]})
    make_rule("parent", condition={"palace": "fuqi"})
    make_rule("child", refines="parent", own_condition={"required_stars": ["右弼"]})
    restored = restore(child.changes.get(revision=1), by=expert, revision=3)
    assert (restored.current.number, restored.condition["palace"]) == (2, "fuqi")


@pytest.fixture
def ship_pattern(monkeypatch):
    """Ships the pattern `inner` with these clauses, and `outer`, which names it."""
    shipped = {}
    for module in ("patterns", "versions", "shipped"):
        monkeypatch.setattr(f"apps.rules.library.{module}.shipped_patterns", lambda: shipped)

    def ship(stars, breaks):
        common = {"school": "classical", "verdict": "favourable"}
        inner = {"condition": {"required_stars": stars}, "broken_by": {"required_stars": breaks}}
        rows = [
            common | inner | {"id": "inner", "name": {"zh": "內"}},
            common | {"id": "outer", "name": {"zh": "外"}, "condition": {"required_patterns": ["inner"]}},
        ]
        shipped.update(parse_patterns(rows, pattern_files.shipped_patterns()))
        monkeypatch.setattr("apps.rules.library.patterns._cache", (None, {}))  # as the restart would
        follow_patterns()
        return {rule.pk: rule.current.number for rule in Rule.objects.all()}

    return ship


def test_an_edit_of_a_shipped_pattern_starts_a_version_of_each_rule_that_depends_on_it(make_rule, expert, ship_pattern):
    ship_pattern(["紫微"], ["擎羊"])
    fields = {"name_zh": "自訂", "school_id": "classical", "citation": "筆記", "visibility": "public"}
    own = save_pattern(ExpertPattern(**fields, condition={"intact_patterns": ["inner"]}), by=expert, release=True)
    make_rule("plain")
    for id_, key, name in (
        ("formed", "required_patterns", "outer"),
        ("intact", "intact_patterns", "inner"),
        ("experts", "required_patterns", own.pk),
    ):
        make_rule(id_, by=expert, condition={"palace": "ming", key: [name]})
    before = current_library().by_id["formed"].condition

    assert ship_pattern(["紫微"], ["陀羅"]) == {"plain": 1, "formed": 1, "intact": 2, "experts": 2}
    assert ship_pattern(["天府"], ["陀羅"]) == {"plain": 1, "formed": 2, "intact": 3, "experts": 3}
    formed = Rule.objects.get(pk="formed")
    assert (formed.base_rate, history_of(formed, expert)[0].reason) == (None, "A pattern that it tests changed")
    assert current_library().by_id["formed"].condition != before
    assert ship_pattern(["紫微"], ["擎羊"]) == {"plain": 1, "formed": 1, "intact": 1, "experts": 1}
