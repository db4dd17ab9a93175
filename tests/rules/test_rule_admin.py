import json

import pytest

from apps.rules.library.records import record_of
from apps.rules.library.statistics import store_statistics
from apps.rules.models import LibraryState, Rule, School, Source
from tests.support.admin_forms import form_data, submit

RULES = "/admin/rules/rule/"
NEW = {
    "title_zh": "新規則",
    "school": "classical",
    "condition": json.dumps({"palace": "ming", "required_stars": ["紫微"]}),
    "interpretation_zh": "解讀",
}


@pytest.fixture
def client(client, expert, make_rule):
    client.force_login(expert)
    return client


def errors(response):
    return response.context["adminform"].form.errors


def test_a_new_rule_is_the_experts_own_with_a_version_and_history(client, expert):
    cited = {"citations-0-source": "quanshu", "citations-0-locator": "卷一"}
    assert submit(client, f"{RULES}add/", **NEW, **cited, keyword_list="領導，lead", state="active").status_code == 302
    rule = Rule.objects.get()
    assert (rule.owner, rule.current.number, rule.keywords) == (expert, 1, ["領導", "lead"])
    assert record_of(rule).as_json()["source_refs"] == [{"source": "quanshu", "locator": "卷一", "quotation": ""}]
    assert rule.changes.get().user_name == "expert"


def test_saving_an_untouched_form_changes_nothing(client, make_rule):
    make_rule("other")
    text = {"zh": "一\n二", "en": ""}
    tags = ["wealth", "health", "career"]
    make_rule("a", interpretation=text, dimension_tags=tags, keywords=["a, b"], conflicts_with=["other"])
    assert submit(client, f"{RULES}a/change/").status_code == 302
    assert Rule.objects.get(pk="a").revision == 1


def test_adding_a_rule_never_replaces_one(client, make_rule):
    make_rule("a")
    assert "id" in errors(submit(client, f"{RULES}add/", **NEW, id="a"))


def test_an_active_rule_cannot_lose_its_last_citation(client, make_rule):
    make_rule("a")
    assert "without a source" in submit(client, f"{RULES}a/change/", **{"citations-0-DELETE": "on"}).text


def test_an_unknown_star_is_refused_with_its_place_and_the_nearest_name(client):
    condition = json.dumps({"all": [{"required_stars": ["ZIWEY"]}]})
    (error,) = errors(submit(client, f"{RULES}add/", **NEW | {"condition": condition}))["condition"]
    assert "all[0].required_stars[0]" in error
    assert "ZIWEI" in error


def test_a_change_of_state_needs_a_reason(client, make_rule):
    rule = make_rule("a")
    assert "reason" in errors(submit(client, f"{RULES}a/change/", state="retired"))
    submit(client, f"{RULES}a/change/", state="retired", reason="Too vague")
    assert rule.changes.latest("revision").reason == "Too vague"


def test_a_stale_edit_is_refused_and_keeps_what_was_typed(client, make_rule):
    make_rule("a")
    opened = form_data(client.get(f"{RULES}a/change/"))
    make_rule("a", description="Theirs", source_refs=[{"source": "model_summary"}])
    refused = client.post(f"{RULES}a/change/", opened | {"interpretation_en": "Mine"})
    assert "This rule changed after" in refused.text
    assert form_data(refused)["interpretation_en"] == ["Mine"]
    assert client.post(f"{RULES}a/change/", form_data(refused)).status_code == 200
    assert Rule.objects.get().description == "Theirs"
    client.post(f"{RULES}a/change/", form_data(refused) | {"overwritten_revision": 2})
    assert Rule.objects.get().interpretation_en == "Mine"


def test_the_list_shows_sample_size_and_rate(client, make_rule):
    figures = {"sample_size": 12, "match_rate": 0.75, "interval_low": 0.47, "interval_high": 0.91}
    store_statistics({make_rule("a").current_id: figures})
    page = client.get(RULES, {"o": "7"}).text
    assert '<td class="field-sample_size">12</td>' in page
    assert "75% (47%–91%)" in page


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ({"q": "廉贞"}, ["a"]),
        ({"q": "廉貞 TITLE"}, ["a"]),
        ({"star": "LIANZHENG", "palace": "fuqi"}, ["a"]),
        ({"dimension": "career"}, ["b"]),
        ({"source": "model_summary"}, ["b"]),
        ({"evidence": "untested"}, ["a", "b"]),
        ({"review": "mine"}, ["b"]),
        ({"star": "none"}, []),
    ],
)
def test_search_and_filters(client, make_rule, expert, query, found):
    condition = {"palace": "fuqi", "required_stars": ["廉貞"]}
    make_rule("a", title={"zh": "廉貞", "en": "Title"}, condition=condition, dimension_tags=["wealth"])
    make_rule("b", by=expert, source_refs=[{"source": "model_summary"}])
    assert [rule.pk for rule in client.get(RULES, query).context["cl"].result_list] == found


def test_a_new_source_is_the_experts_own_and_every_process_hears_of_it(client, expert):
    LibraryState.touch()
    stamp = LibraryState.objects.get().stamp
    submit(client, "/admin/rules/source/add/", work_zh="師門筆記", visibility="private")
    assert Source.objects.get(work_zh="師門筆記").owner == expert
    assert LibraryState.objects.get().stamp != stamp
    assert "師門筆記" in client.get("/admin/rules/source/", {"q": "师门"}).text


def test_a_shipped_source_cannot_be_made_private(client):
    assert "visibility" in errors(submit(client, "/admin/rules/source/quanshu/change/", visibility="private"))


def test_an_expert_adds_a_school(client):
    submit(client, "/admin/rules/school/add/", id="HeLuo", name_zh="河洛派")
    assert School.objects.get(pk="heluo").name_zh == "河洛派"


def test_a_nul_in_the_address_is_no_server_error(client):
    assert client.get(f"{RULES}%00/change/").status_code < 500
    assert client.get(RULES, {"school__id__exact": "\0"}).status_code == 400
