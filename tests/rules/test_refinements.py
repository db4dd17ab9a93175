import json
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.exceptions import ValidationError

from apps.accounts.users import create_user
from apps.charts.conditions.census import census
from apps.rules.editing import RecordErrors, delete_rules, save_rules
from apps.rules.library.actions import copy_rules, set_state
from apps.rules.library.cache import current_library
from apps.rules.library.history import history_of
from apps.rules.library.records import record_of
from apps.rules.library.validation import parse_condition
from apps.rules.models import Axis, Rule, Source
from apps.rules.vocabulary import State
from tests.support.admin_forms import form_data, submit
from tests.support.examples import rule_record

RULES, API = "/admin/rules/rule/", "/api/v1/rules/"
TIANXIANG = {"palace": "tianzhai", "required_stars": ["TIANXIANG"]}
WUQU, DIM = {"required_stars": ["WUQU"]}, {"stars": [{"of": ["TUOLUO"], "brightness": "dim"}]}


@pytest.fixture
def family(make_rule, expert):
    make_rule("parent", by=expert, condition=TIANXIANG, keywords=["田宅"])
    make_rule("child", by=expert, refines="parent", own_condition={"required_stars": ["武曲"]}, text_mode="replaces")
    make_rule("grandchild", by=expert, refines="child", own_condition=DIM, stances={"bold": -1}, topics={"home": 1})


@pytest.fixture
def client(client, expert):
    client.force_login(expert)
    return client


def each(name):
    return dict(Rule.objects.values_list("pk", name))


def test_the_library_gives_the_whole_condition_and_what_a_reading_weighs(family):
    entry = current_library().by_id["grandchild"]
    assert entry.condition.as_json() == {"scope": "base", **TIANXIANG, "all": [WUQU, DIM]}
    assert (entry.refines, entry.ancestors, entry.text_mode) == ("child", ("child", "parent"), "continues")
    assert (entry.valence, entry.stances, entry.topics) == ("neutral", {"bold": -1}, {"home": 1})
    assert 0 < entry.base_rate < current_library().by_id["child"].base_rate < 1 / 12


def test_a_refinement_holds_only_where_its_parent_does(make_rule):
    chance = Random(14)
    clauses = [WUQU, DIM, {"palace": "fuqi", **WUQU}, {"not": WUQU}, {"any": [WUQU, DIM]}, {"offset": 6, **DIM}]
    for _ in range(8):
        parent = make_rule("parent", condition=chance.choice(clauses))
        child = make_rule("child", refines="parent", own_condition=chance.choice(clauses))
        outside = {
            "palace": "ming",
            "all": [{"palace": "any"} | _clause(child)],
            "not": {"palace": "any"} | _clause(parent),
        }
        assert census(parse_condition(outside)).count == 0


def _clause(rule):
    return {key: value for key, value in rule.condition.items() if key != "scope"}


def test_a_parents_condition_starts_versions_below_it_and_its_text_does_not(family, make_rule, expert):
    make_rule("parent", condition=TIANXIANG, claim={"zh": "別的"})
    assert each("current__number") == {"parent": 2, "child": 1, "grandchild": 1}
    make_rule("parent", condition=TIANXIANG | {"scope": "annual"})
    assert each("current__number") == {"parent": 3, "child": 2, "grandchild": 2}
    assert set(each("scope").values()) == {"annual"}
    assert history_of(Rule.objects.get(pk="grandchild"), expert)[0].reason == "The rule that it refines changed"
    make_rule("parent", condition=TIANXIANG)
    assert set(each("current__number").values()) == {1}


def test_a_batch_may_give_a_grandchild_first_and_leave_out_its_parent(family):
    grandchild = rule_record("grandchild", refines="child", own_condition={"palace_branch": "yin"})
    save_rules([grandchild, rule_record("parent", condition={"palace": "ming"})], by=None)
    assert each("condition")["grandchild"] == {
        "scope": "base",
        "palace": "ming",
        "all": [WUQU, {"palace_branch": "yin"}],
    }


def test_refinements_leave_the_library_with_their_parent_and_return_with_it(family, expert):
    for state, expected in ((State.RETIRED, set()), (State.ACTIVE, {"parent", "child", "grandchild"})):
        set_state(["parent"], state, by=expert, reason="Trying")
        assert set(current_library().by_id) == expected


@pytest.mark.parametrize(
    ("fields", "key", "words"),
    [
        ({"refines": "parent"}, "own_condition", "what this refinement adds"),
        ({"refines": "parent", "own_condition": {"all": []}}, "own_condition", "what this refinement adds"),
        ({"refines": "parent", "own_condition": {"stars": [{"of": ["武曲曲"]}]}}, "own_condition", r"At stars\[0\]"),
        ({"refines": "parent", "own_condition": WUQU | {"scope": "annual"}}, "own_condition", "parent's scope"),
        ({"refines": "parent", "own_condition": {"required_stars": ["天府"]}}, "own_condition", "either preset"),
        ({"refines": "nobody", "own_condition": WUQU}, "refines", "nothing with the id"),
        ({"own_condition": WUQU}, "refines", "Only a refinement"),
        ({"id": "parent", "refines": "grandchild", "own_condition": WUQU}, "refines", "circle"),
        ({"stances": {"bold": 1, "quick": 1, "decides": 1}}, "stances", "at most 2"),
        ({"stances": {"bold": 0}}, "stances", "valid choice"),
        ({"stances": {"nothing": 1}}, "stances", "nothing with the id"),
        ({"topics": {"hom": 1}}, "topics", "nearest is home"),
        ({"source_language": "ja"}, "interpretation", "required"),
    ],
)
def test_a_fault_is_named_at_its_key(family, make_rule, expert, fields, key, words):
    with pytest.raises(ValidationError, match=words) as refusal:
        make_rule("new", by=expert, **fields)
    assert list(refusal.value.detail) == [key]


def test_a_parent_cannot_change_in_a_way_that_a_refinement_cannot_follow(make_rule, expert):
    make_rule("parent", scope="annual")
    make_rule("child", refines="parent", own_condition=WUQU, predicts={"event_type": "other"})
    with pytest.raises(ValidationError, match="“child” cannot follow"):
        make_rule("parent", by=expert)


def test_a_refinement_is_never_more_visible_than_its_parent(family, make_rule, expert):
    make_rule("parent", by=expert, condition=TIANXIANG, visibility="members")
    assert set(each("visibility").values()) == {"members"}
    with pytest.raises(ValidationError, match="more visible"):
        make_rule("new", by=expert, refines="parent", own_condition=WUQU)
    other = create_user("other", "expert")[0]
    make_rule("secret", by=other, refines="parent", own_condition=DIM, visibility="private")
    with pytest.raises(ValidationError, match="could no longer read") as refusal:
        make_rule("parent", by=expert, condition=TIANXIANG, visibility="private")
    assert "secret" not in str(refusal.value)
    with pytest.raises(ValidationError, match="nothing with the id"):
        make_rule("new", by=expert, refines="secret", own_condition=WUQU, visibility="private")


def test_a_parent_is_deleted_only_with_its_refinements(family, expert, client):
    with pytest.raises(ValidationError, match="has refinements"):
        delete_rules(["parent", "child"], by=expert)
    client.post(f"{RULES}parent/delete/", {"post": "yes"})
    assert Rule.objects.count() == 3
    delete_rules(["parent", "child", "grandchild"], by=expert)
    assert not Rule.objects.exists()


def test_a_copy_brings_its_refinements(family, expert):
    parent, child, grandchild = copy_rules(["parent"], by=expert)
    assert (parent.refines, child.refines, grandchild.refines) == (None, parent, child)
    assert record_of(child).supersedes == {"child"}


def test_saving_and_reloading_make_no_query_for_each_rule(make_rule):
    def queries(count):
        ids = [f"rule-{count}-{number}" for number in range(count)]
        records = [rule_record(pk, related_rule_ids=["rule"]) for pk in ids]
        records += [rule_record(f"{pk}-x", refines=pk, own_condition=WUQU, supersedes=["rule"]) for pk in ids]
        with CaptureQueriesContext(connection) as made:
            save_rules(records, by=None)
            save_rules([rule_record(pk, condition=TIANXIANG) for pk in ids], by=None)
            current_library()
        return len(made)

    make_rule()
    current_library()
    assert queries(2) == queries(10)


def test_a_reload_keeps_unchanged_rules_and_notices_an_edited_source(family, make_rule, client):
    before = current_library().by_id
    make_rule("child", refines="parent", own_condition=WUQU, valence="mixed")
    after = current_library().by_id
    assert (after["parent"].rule is before["parent"].rule, after["child"].valence) == (True, "mixed")
    submit(client, "/admin/rules/source/quanshu/change/", visibility="members")
    assert [cited.source for cited in current_library().by_id["parent"].guarded_citations] == [
        Source.objects.get(pk="quanshu")
    ]


def test_an_expert_writes_a_refinement_under_its_parent(family, client):
    assert "?refines=parent" in client.get(f"{RULES}parent/change/").text
    said = {"id": "new", "interpretation_zh": "又見左輔", "interpretation_vi": "Thêm Tả Phù", "valence": "favourable"}
    weighed = {"stance": "bold 1", "second_stance": "quick -1", "topics_for": ["home"], "topics_against": ["loss"]}
    own = json.dumps({"required_stars": ["左輔"]})
    assert submit(client, f"{RULES}add/?refines=parent", condition=own, **said, **weighed).status_code == 302
    record = record_of(Rule.objects.get(pk="new"))
    assert (record.refines, record.own_condition) == ("parent", {"required_stars": ["ZUOFU"]})
    assert (record.stances, record.topics) == ({"bold": 1, "quick": -1}, {"home": 1, "loss": -1})
    assert (record.keywords, record.dimension_tags, record.source_refs[0].locator) == (("田宅",), ("career",), "卷二")
    assert record.texts["vi"].interpretation == "Thêm Tả Phù"
    for pk in ("new", "grandchild"):
        assert submit(client, f"{RULES}{pk}/change/").status_code == 302
    assert set(each("revision").values()) == {1}


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"condition": '{"required_stars": ["武曲曲"]}'}, "condition"),
        ({"condition": "[]"}, "condition"),
        ({"condition": ""}, "condition"),
        ({"stance": "bold 1", "second_stance": "bold -1"}, "second_stance"),
        ({"topics_for": ["home"], "topics_against": ["home"]}, "topics_against"),
        ({"source_language": "ja"}, "interpretation_ja"),
        ({"refines": "grandchild"}, "refines"),
    ],
)
def test_the_form_shows_a_fault_at_its_field(family, client, changes, field):
    refused = submit(client, f"{RULES}child/change/", **changes)
    assert list(refused.context["adminform"].form.errors) == [field]
    assert form_data(refused)["claim_zh"] == ["斷語 child"]


def test_the_preview_counts_the_whole_condition(family, client):
    sent = {"condition": json.dumps(WUQU), "school": "classical", "refines": "parent"}
    shown = client.post(f"{RULES}preview/", sent).context
    assert (shown["census"].base_rate, json.loads(shown["canonical"])) == (each("base_rate")["child"], WUQU)


def test_the_api_writes_a_refinement_and_ignores_its_whole_condition(family, api, expert):
    body = {"id": "new", "refines": "parent", "own_condition": DIM, "condition": {"palace": "nowhere"}}
    body |= {"interpretation": {"zh": "文", "ja": "文です"}, "title_ja": "題", "valence": "凶", "topics": {"破財": 1}}
    made = api(expert).post(API, body).json()
    assert (made["condition"]["all"], made["school"], made["keywords"]) == ([DIM], "classical", ["田宅"])
    assert (made["valence"], made["topics"], made["title_ja"]) == ("unfavourable", {"loss": 1}, "題")
    assert api(expert).put(f"{API}new/", made).json() == made
    detached = api(expert).patch(f"{API}new/", {"refines": None}).json()
    assert (detached["condition"], detached["own_condition"], detached["version"]) == (made["condition"], None, 1)


def test_a_program_that_knows_none_of_the_newer_keys_erases_none(family, api, expert):
    was = api(expert).patch(f"{API}grandchild/", {"claim": {"vi": "Lời đoán"}, "valence": "mixed"}).json()
    body = {key: was[key] for key in ("condition", "interpretation", "dimension_tags", "school", "source_refs")}
    now = api(expert).put(f"{API}grandchild/", body | {"claim": {"zh": was["claim"]["zh"]}}).json()
    assert [now[key] for key in ("refines", "valence", "stances")] == ["child", "mixed", {"bold": -1}]
    assert now["claim"] == {"zh": "斷語 grandchild", "en": "", "vi": "Lời đoán"}


@pytest.mark.parametrize(
    ("query", "found"),
    [("refines=parent", ["child"]), ("axis=bold", ["grandchild"]), ("topic=home", ["grandchild"]), ("valence=吉", [])],
)
def test_rules_are_found_by_the_new_keys(family, api, query, found):
    assert [rule["id"] for rule in api().get(f"{API}?{query}").json()["results"]] == found


def test_an_expert_adds_an_axis_which_stays_while_a_rule_uses_it(make_rule, api, expert, client):
    axis = {"id": "early", "positive": {"zh": "早起", "en": "rises early"}, "negative": {"zh": "晚睡", "en": ""}}
    assert [api(expert).post("/api/v1/axes/", axis).status_code for _ in range(2)] == [201, 400]
    assert axis in api().get("/api/v1/axes/?page_size=200").json()["results"]
    make_rule(by=expert, stances={"Early": 1})
    assert "rises early" in client.get("/rules/rule/").text
    client.post("/admin/rules/axis/early/delete/", {"post": "yes"})
    client.post("/admin/rules/axis/", {"action": "delete_selected", "_selected_action": ["early"], "post": "yes"})
    assert Axis.objects.filter(pk="early").exists()


def test_a_refinement_of_a_faulty_record_says_so(make_rule):
    with pytest.raises(RecordErrors) as batch:
        save_rules([rule_record("b", refines="a", own_condition=WUQU), rule_record("a", school="none")], by=None)
    assert {place: list(error.detail) for place, error in batch.value.errors.items()} == {0: ["refines"], 1: ["school"]}
