import pytest

from apps.rules.editing import mark_reviewed, save_rule
from apps.rules.library.actions import set_state
from apps.rules.library.records import content_hash, record_for
from apps.rules.library.shipped import (
    ShippedRuleError,
    load_library,
    load_rules,
    load_schools_and_sources,
    shipped_records,
)
from apps.rules.models import LibraryState, Rule, RuleChange, Source
from apps.rules.vocabulary import State
from tests.support.examples import rule_record

FIRST, NEWER = rule_record("a"), rule_record("a", claim={"zh": "新版斷語"})


@pytest.fixture
def rule(db):
    load_schools_and_sources()
    load_rules([FIRST])
    return Rule.objects.get()


def edit(rule, expert):
    save_rule(record_for(rule, expert).as_json() | {"interpretation": {"zh": "專家所改"}}, by=expert)


def test_loading_again_changes_nothing(rule):
    load_rules([FIRST])
    assert RuleChange.objects.count() == 1
    assert (rule.model_written, rule.reviewed_at) == (True, None)


def test_unchanged_files_are_not_read_again(db, settings, tmp_path):
    settings.SHIPPED_DIR = tmp_path
    load_library()
    stamp = LibraryState.current_stamp()
    load_library()
    assert LibraryState.current_stamp() == stamp


def test_an_untouched_rule_follows_a_newer_library(rule):
    load_rules([NEWER])
    rule = Rule.objects.get()
    assert (rule.claim_zh, rule.current.number) == ("新版斷語", 2)


def test_an_edit_is_never_overwritten(rule, expert):
    edit(rule, expert)
    Source.objects.filter(pk="quanshu").update(note="Mine")
    load_schools_and_sources()
    load_rules([FIRST])
    assert Rule.objects.get().interpretation_zh == "專家所改"
    assert Source.objects.get(pk="quanshu").note == "Mine"


@pytest.mark.parametrize("touch", [edit, lambda rule, expert: mark_reviewed([rule.pk], by=expert)])
def test_a_newer_library_offers_one_draft_beside_a_touched_rule(rule, expert, touch):
    touch(rule, expert)
    load_rules([NEWER])
    load_rules([NEWER])
    draft = Rule.objects.exclude(pk="a").get()
    assert (draft.state, draft.claim_zh, draft.related_rules.get()) == ("draft", "新版斷語", rule)
    assert Rule.objects.get(pk="a").claim_zh == "斷語 a"


def test_a_withdrawn_rule_is_retired_unless_an_expert_edited_it(rule, expert):
    load_rules([FIRST, rule_record("b")])
    edit(rule, expert)
    load_rules([])
    assert dict(Rule.objects.values_list("pk", "state")) == {"a": "active", "b": "retired"}


def refinement(id_, **fields):
    return {"id": id_, "condition": {"required_stars": ["武曲"]}, "interpretation": {"zh": f"細則 {id_}"}} | fields


def refined(*refinements, **fields):
    return [FIRST | fields | {"refinements": list(refinements)}]


def states():
    return dict(Rule.objects.values_list("pk", "state"))


def test_a_refinement_takes_its_parents_filing_but_not_its_weight(rule):
    weighed = {"valence": "favourable", "stances": {"keeps_money": 1}, "topics": {"home": 1}, "keywords": ["宅"]}
    load_rules(refined(refinement("b", dimension_tags=["wealth"], refinements=[refinement("c")]), **weighed))
    c = Rule.objects.get(pk="c")
    assert (c.refines_id, c.state, c.dimension_tags, c.keywords) == ("b", "active", ["wealth"], ["宅"])
    assert (c.valence, c.stances, c.topics, c.citations.get().locator) == ("neutral", {}, {}, "卷二")


def test_a_fault_in_the_files_names_its_rule(rule):
    with pytest.raises(ShippedRuleError, match="b: own_condition: At required_stars"):
        load_rules(refined(refinement("b", condition={"required_stars": ["無"]}, refinements=[refinement("c")])))


def test_a_new_refinement_of_an_edited_rule_is_a_draft_that_follows_the_files_until_it_is_activated(rule, expert):
    load_rules(refined(refinement("old")))
    edit(Rule.objects.get(pk="a"), expert)
    for text in ("一", "一", "二"):
        load_rules(refined(refinement("old", refinements=[refinement("deep")]), refinement("new", title={"zh": text})))
        assert states() == {"a": "active", "old": "active", "deep": "draft", "new": "draft"}
        assert Rule.objects.get(pk="new").title_zh == text
    set_state(["new"], State.ACTIVE, by=expert, reason="It fits")
    for text in ("二", "三"):
        load_rules(refined(refinement("old"), refinement("new", title={"zh": text})))
        assert states() == {"a": "active", "old": "active", "deep": "retired", "new": "active"}
    assert (Rule.objects.get(pk="a").interpretation_zh, Rule.objects.get(pk="new").title_zh) == ("專家所改", "三")


def test_an_edited_refinement_keeps_its_words_and_follows_its_shipped_parent(rule, expert):
    load_rules(refined(refinement("b")))
    edit(Rule.objects.get(pk="b"), expert)
    load_rules(refined(refinement("b"), condition={"palace": "fuqi"}))
    b = Rule.objects.get(pk="b")
    assert (b.interpretation_zh, b.condition["palace"], Rule.objects.count()) == ("專家所改", "fuqi", 2)


def test_an_upgrade_goes_on_when_an_edit_and_the_files_do_not_fit_together(rule, expert):
    predicts = {"predicts": {"event_type": "other"}}
    load_rules([FIRST, rule_record("yearly", scope="annual")])
    edit(rule, expert)
    save_rule(rule_record("mine", refines="yearly", own_condition={"palace_branch": "zi"}, **predicts), by=expert)
    load_rules([*refined(refinement("b", **predicts), scope="annual"), rule_record("yearly")])
    assert ("b" in states(), states()["mine"], Rule.objects.get(pk="yearly").scope) == (False, "draft", "base")


def test_refinements_do_not_go_under_an_experts_own_rule_that_has_the_shipped_id(rule, expert):
    save_rule(rule_record("taken", visibility="private"), by=expert)
    load_rules([FIRST, rule_record("taken", refinements=[refinement("b")])])
    b = Rule.objects.get(pk="b")
    assert (b.state, b.refines.state, b.refines.related_rules.get().pk) == ("draft", "draft", "taken")


def test_a_record_without_the_newer_keys_has_the_hash_that_is_stored_for_it():
    assert (
        content_hash(shipped_records([FIRST])["a"])
        == "f92053864f995ff6065674179a2b7674adf56fa6e736cfabe24c659d35526f15"
    )
