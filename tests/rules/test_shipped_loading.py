import pytest

from apps.rules.editing import mark_reviewed, save_rule
from apps.rules.library.records import record_for
from apps.rules.library.shipped import load_library, load_rules, load_schools_and_sources
from apps.rules.models import LibraryState, Rule, RuleChange, Source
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
    assert rule.is_unreviewed_model_text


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
