import json

import pytest

from apps.accounts.users import create_user
from apps.rules.editing import save_rule
from apps.rules.library.base_rates import count_some
from apps.rules.library.history import Difference
from apps.rules.library.statistics import store_statistics
from apps.rules.models import Axis, Rule, School, Source
from tests.support.admin_forms import submit
from tests.support.examples import BIRTH_INFO, rule_record

RULES = "/admin/rules/rule/"


@pytest.fixture
def client(client, expert, make_rule):
    client.force_login(expert)
    return client


def act(client, action, *ids, **more):
    return client.post(RULES, {"action": action, "_selected_action": ids, "index": 0, **more}, follow=True)


def read(api, user):
    birth = {"name": "A", "birth_info": BIRTH_INFO}
    chart = api(user).post("/api/v1/charts/", birth).json()["chart"]
    return api(user).post("/api/v1/interpretations/", {"chart_id": chart["id"]}).text


def test_a_copy_is_my_draft_and_replaces_its_original_once_active(client, make_rule, expert, api):
    original = make_rule("a_b")
    opened = client.post(f"{RULES}a_5Fb/copy/")
    copy = Rule.objects.get(owner=expert)
    assert (copy.state, copy.visibility, copy.condition) == ("draft", "members", original.condition)
    submit(client, opened.url, short_form_zh="我的說法", state="active", reason="Mine")
    reading = read(api, expert)
    assert "我的說法" in reading
    assert "短句 a_b" not in reading


def test_copies_made_together_supersede_each_other_as_their_originals_do(client, make_rule, expert):
    make_rule("general")
    make_rule("special", supersedes=["general"])
    act(client, "copy_selected", "general", "special")
    general, special = Rule.objects.filter(owner=expert).order_by("pk")
    assert {rule.pk for rule in special.supersedes.all()} == {"special", "general", general.pk}


def test_marking_reviewed_says_who_and_when_and_answers_a_flag(client, make_rule):
    for name in "abc":
        make_rule(name, requires_human_review=True)
    client.post(f"{RULES}a/review/")
    act(client, "review_selected", "b")
    reviewed = Rule.objects.filter(reviewed_by="expert", reviewed_at__isnull=False, requires_human_review=False)
    assert {rule.pk for rule in reviewed} == {"a", "b"}
    assert "Marked as reviewed" in client.get(f"{RULES}b/history/").text


def test_a_bulk_change_of_state_is_validated_whole_and_needs_a_reason(client, make_rule):
    good = make_rule("good", state="draft")
    make_rule("bare", state="draft", source_refs=[])
    assert "“bare”: A rule cannot be active" in act(client, "make_active", "good", "bare", reason="Go").text
    assert "Say why" in act(client, "make_active", "good").text
    assert not Rule.objects.filter(state="active").exists()
    act(client, "make_active", "good", reason="Checked")
    change = good.changes.latest("revision")
    assert (change.record["state"], change.user_name, change.reason) == ("active", "expert", "Checked")


def test_history_shows_a_diff_and_each_versions_own_figures(client, make_rule):
    figures = {"sample_size": 12, "match_count": 9, "match_rate": 0.75, "interval_low": 0.47, "interval_high": 0.91}
    store_statistics({make_rule("a").current_id: figures})
    submit(client, f"{RULES}a/change/", claim_zh="新", claim_en="Claim of <b>.", reason="Sharper")
    page = client.get(f"{RULES}a/history/").text
    for expected in ("Claim of <del>a</del><ins>&lt;b&gt;</ins>.", "Sharper", "fitted 9 of 12", "nobody has rated"):
        assert expected in page


def test_restoring_is_a_new_edit_that_keeps_the_state_and_refuses_a_stale_page(client, make_rule):
    make_rule("a")
    make_rule("a", claim={"zh": "新"}, state="retired")
    assert "This rule changed after" in client.post(f"{RULES}a/restore/1/over/1/", follow=True).text
    client.post(f"{RULES}a/restore/1/over/2/")
    rule = Rule.objects.get()
    assert (rule.claim_zh, rule.state, rule.revision, rule.current.number) == ("斷語 a", "retired", 3, 1)


def test_a_rule_that_a_reading_has_used_is_never_deleted(client, make_rule, expert, practitioner, api):
    make_rule("used", by=expert)
    read(api, practitioner)
    make_rule("unused", by=expert)
    make_rule("shipped")
    assert "never deleted" in client.post(f"{RULES}used/delete/", {"post": "yes"}).text
    act(client, "delete_selected", "used", "unused", post="yes")
    act(client, "delete_selected", "shipped", post="yes")
    assert Rule.objects.count() == 3
    client.post(f"{RULES}unused/delete/", {"post": "yes"})
    assert {rule.pk for rule in Rule.objects.all()} == {"used", "shipped"}


def preview(client, query="", **condition):
    return client.post(f"{RULES}preview/{query}", {"condition": json.dumps(condition), "school": "zhongzhou"}).text


def test_the_preview_uses_the_schools_preset_and_names_a_rule_with_the_same_charts(client, make_rule):
    make_rule("twin", condition={"palace": "ming", "required_stars": ["七殺"]})
    count_some(seconds=60)
    page = preview(client, palace="qianyi", required_stars=["天府"])
    assert "very same charts" in page
    assert "Title of twin" in page
    assert "algorithm_version=zhongzhou_modern" in page
    assert "very same charts" not in preview(client, "?rule=twin", palace="qianyi", required_stars=["天府"])


def test_another_experts_private_material_appears_nowhere(client, make_rule, expert):
    teacher = create_user("teacher", "expert")[0]
    School.objects.create(id="heluo", name_zh="河洛")
    Source.objects.create(id="hush-notes", work_zh="hush 筆記", visibility="private", owner=teacher)
    make_rule("open", by=teacher, visibility="private", description="hush, while it was private")
    make_rule("open", by=teacher, source_refs=[{"source": "quanshu"}, {"source": "hush-notes", "locator": "hush"}])
    make_rule("hush", by=teacher)
    submit(client, f"{RULES}hush/change/", description="Edited while it was shared")
    client.get(RULES)
    private = rule_record("hush", visibility="private", school="heluo", related_rule_ids=["open"])
    save_rule(private, by=teacher, reason="hush reason")
    count_some(seconds=60)
    find = "/admin/autocomplete/?app_label=rules&model_name={}&field_name={}"
    pages = [
        *("/admin/", RULES, f"{RULES}add/", f"{RULES}open/change/", f"{RULES}open/history/", "/admin/rules/source/"),
        *("/admin/rules/source/quanshu/delete/", "/admin/rules/school/heluo/delete/"),
        *(find.format("rule", "supersedes"), find.format("citation", "source")),
    ]
    for url in pages:
        page = client.get(url)
        assert (url, page.status_code, "hush" in page.text) == (url, 200, False)
    assert "hush" not in preview(client, palace="ming", palace_branch="wei")
    assert "Title of hush" not in submit(client, f"{RULES}open/change/", supersedes=["hush"]).text
    assert client.get(f"{RULES}hush/history/").status_code == client.post(f"{RULES}hush/copy/").status_code == 404
    assert client.get(f"{RULES}hush/change/").status_code == 302
    assert client.get(RULES, {"related_rules__id__startswith": "h"}).status_code == 400


@pytest.mark.parametrize(
    "url",
    [
        *(f"{RULES}{page}" for page in ("", "add/", "preview/", "a/change/", "a/copy/", "a/review/", "a/delete/")),
        *(f"{RULES}a/restore/1/over/1/", "/admin/rules/source/add/", "/admin/rules/expertpattern/add/"),
    ],
)
def test_a_practitioner_is_refused(client, practitioner, url):
    client.force_login(practitioner)
    assert client.post(url).url.startswith("/admin/login/")


def test_rules_come_first_on_the_index(client):
    assert client.get("/admin/").context["app_list"][0]["models"][0]["object_name"] == "Rule"


def test_texts_that_share_a_character_by_chance_are_not_interleaved():
    assert list(Difference("狀態", "已停用", "啟用").runs()) == [("removed", "已停用"), ("added", "啟用")]


def test_a_school_and_an_axis_need_no_id(client, expert):
    client.force_login(expert, "apps.accounts.backends.RoleBackend")
    submit(client, "/admin/rules/school/add/", name_zh="林派")
    submit(client, "/admin/rules/axis/add/", positive_zh="耳根硬", negative_zh="耳根軟")
    assert School.objects.get(name_zh="林派").pk.startswith("school-")
    assert Axis.objects.get(positive_zh="耳根硬").pk.startswith("axis-")
