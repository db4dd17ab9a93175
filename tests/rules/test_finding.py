import pytest

from apps.rules.library.statistics import store_statistics
from apps.rules.models import Source


@pytest.fixture
def rules(make_rule, expert):
    Source.objects.create(id="notes", work_zh="筆記", visibility="private", owner=expert)
    tested = make_rule(
        "tested",
        by=expert,
        condition={"palace": "guanlu", "required_stars": ["天府"]},
        interpretation={"zh": "財運穩健"},
        source_refs=[{"source": "quanshu"}, {"source": "notes"}],
    )
    store_statistics(
        {tested.current_id: {"sample_size": 4, "match_rate": 0.75, "interval_low": 0.3, "interval_high": 0.95}}
    )
    make_rule(
        "yearly",
        scope="annual",
        condition={"palace": "ming", "required_stars": ["天福"]},
        school="zhongzhou",
        consensus_label="disputed",
        dimension_tags=["health", "family"],
        source_refs=[{"source": "zhongzhou_summary"}],
    )
    make_rule("draft", by=expert, state="draft", dimension_tags=["general"])


def found(client, query=""):
    return [rule["id"] for rule in client.get(f"/api/v1/rules/?{query}").json()["results"]]


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ("search=财运", "tested"),
        ("search=TITLE+yearly", "yearly"),
        ("school=中州派", "yearly"),
        ("consensus_label=disputed", "yearly"),
        ("dimension=family", "yearly"),
        ("scope=base", "tested"),
        ("star=tianfu", "tested"),
        ("palace=官禄", "tested"),
        ("source=quanshu", "tested"),
        ("min_sample_size=1", "tested"),
        ("max_sample_size=0", "yearly"),
        ("min_match_rate=0.7", "tested"),
    ],
)
def test_each_filter_narrows(rules, api, practitioner, query, rule):
    assert found(api(practitioner), query) == [rule]


def test_filters_tell_nothing_that_the_rule_would_not(rules, api, practitioner, expert):
    assert found(api(), "min_match_rate=0.7") == found(api(practitioner), "source=notes") == []
    assert found(api(practitioner), "state=draft") == []
    assert (found(api(expert), "state=draft"), found(api(expert), "source=notes")) == (["draft"], ["tested"])
    assert api().get("/api/v1/rules/draft/").status_code == api().get("/api/v1/sources/notes/").status_code == 404


@pytest.mark.parametrize("query", ["star=ZIWAY", "min_match_rate=2", "shcool=classical", "search=%00"])
def test_a_bad_filter_is_named(db, api, query):
    reply = api().get(f"/api/v1/rules/?{query}")
    assert (reply.status_code, reply.json()["errors"][0]["attr"]) == (400, query.partition("=")[0])


def test_a_rule_has_the_specified_shape(rules, api):
    rule = api().get("/api/v1/rules/tested/").json()
    assert (rule["title"], rule["version"], rule["is_active"]) == ("標題 tested", 1, True)
    assert rule["interpretation"]["short_form"] == "短句 tested"
    assert [(ref["type"], ref["work"]) for ref in rule["source_refs"]] == [("book", "紫微斗數全書")]
    assert (rule["statistics"]["sample_size"], rule["statistics"]["match_rate"]) == (4, None)


def test_rules_are_filtered_by_the_specified_is_active(make_rule, api, expert):
    make_rule("live")
    make_rule("waiting", state="draft")
    for wanted, rule in (("true", "live"), ("false", "waiting")):
        found = api(expert).get(f"/api/v1/rules/?is_active={wanted}").json()["results"]
        assert [each["id"] for each in found if each["id"] in ("live", "waiting")] == [rule]
