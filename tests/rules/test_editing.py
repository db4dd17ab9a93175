import pytest
from rest_framework.exceptions import ValidationError

from apps.accounts.users import create_user
from apps.rules.editing import RecordErrors, mark_reviewed, save_rule, save_rules
from apps.rules.library.records import record_for, record_of
from apps.rules.library.statistics import statistics_of, store_statistics
from apps.rules.models import LibraryState, Rule, Source
from tests.support.examples import rule_record

IMPOSSIBLE = {"required_stars": ["天機", "七殺"]}


@pytest.mark.parametrize(
    ("edit", "number"),
    [
        ({"condition": {"palace": "fuqi"}}, 2),
        ({"claim": {"zh": "另一斷語"}}, 2),
        ({"interpretation": {"zh": "另一解讀"}}, 2),
        ({"condition": {"palace": "命宫", "palace_branch": ["未"]}}, 1),
        ({"state": "retired"}, 1),
    ],
)
def test_only_a_new_condition_or_source_text_starts_a_version(make_rule, edit, number):
    make_rule()
    assert make_rule(**edit).current.number == number


def test_a_new_version_starts_empty_and_the_old_keeps_its_figures(make_rule):
    first = make_rule().current_id
    store_statistics({first: {"sample_size": 7}})
    second = make_rule(condition={"palace": "fuqi"}).current_id
    assert {pk: row.sample_size for pk, row in statistics_of([first, second]).items()} == {first: 7}


def test_history_holds_each_record_with_who_and_why(make_rule, expert):
    rule = make_rule()
    stamp = LibraryState.current_stamp()
    save_rule(rule_record("rule", state="retired"), by=expert, reason="Too vague")
    make_rule(state="retired")
    changes = [(change.user_name, change.reason, change.record["state"]) for change in rule.changes.order_by("pk")]
    assert changes == [("", "", "active"), ("expert", "Too vague", "retired")]
    assert LibraryState.current_stamp() != stamp


def test_a_stale_revision_is_refused(make_rule):
    make_rule()
    make_rule(description="Theirs", revision=1)
    with pytest.raises(ValidationError, match="This rule changed after"):
        make_rule(description="Mine", revision=1)


def test_a_batch_is_all_or_nothing(make_rule):
    with pytest.raises(RecordErrors) as batch:
        save_rules([rule_record("good"), rule_record("bad", school="none")], by=None)
    assert list(batch.value.errors) == [1]
    assert not Rule.objects.exists()


def test_conflicts_are_symmetric_and_superseding_is_not(make_rule):
    other = make_rule("other")
    make_rule(conflicts_with=["other"], supersedes=["other"])
    record = other.changes.latest("revision").record
    assert (record["conflicts_with"], record["supersedes"]) == (["rule"], [])


def test_an_edit_keeps_the_links_and_citations_that_its_editor_cannot_see(make_rule, expert):
    teacher = create_user("teacher", "expert")[0]
    Source.objects.create(id="notes", work_zh="筆記", visibility="private", owner=teacher)
    make_rule("secret", by=teacher, visibility="private")
    refs = [{"source": "quanshu"}, {"source": "notes"}]
    rule = make_rule(by=teacher, source_refs=refs, related_rule_ids=["secret"])
    record = record_of(save_rule(record_for(rule, expert).as_json() | {"description": "Edited"}, by=expert)).as_json()
    assert [ref["source"] for ref in record["source_refs"]] == ["quanshu", "notes"]
    assert record["related_rule_ids"] == ["secret"]


def test_a_review_lapses_when_the_text_changes(make_rule, expert):
    make_rule()
    mark_reviewed(["rule"], by=expert)
    assert make_rule(keywords=["new"]).reviewed_by == "expert"
    assert make_rule(interpretation={"zh": "另一解讀"}).reviewed_at is None


def test_an_impossible_condition_can_be_drafted_but_not_activated(make_rule, expert):
    make_rule(by=expert, condition=IMPOSSIBLE, state="draft")
    with pytest.raises(ValidationError, match="either preset"):
        make_rule(by=expert, condition=IMPOSSIBLE)


def test_a_condition_that_only_the_other_preset_meets_can_be_active(make_rule, expert):
    only_in_zhongzhou = {"required_stars": ["截空"]}
    assert make_rule(by=expert, school="classical", condition=only_in_zhongzhou).state == "active"
