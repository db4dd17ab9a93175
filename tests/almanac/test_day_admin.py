import pytest
from django.core.exceptions import ValidationError

from apps.almanac.models import DayRuleset
from apps.almanac.services.rulesets import load_rulesets, release

ADMIN = "/admin/almanac/dayruleset/"
PAGE = "/almanac/?date=2024-02-10&ruleset=ours_v1"
DAY = "/api/v1/almanac/days/2024-02-10/?ruleset=ours_v1"


@pytest.fixture
def copied(client, expert):
    """The form's values, as the expert finds them after following a copy link."""
    load_rulesets()
    client.force_login(expert)
    assert "add/?copy=vn_baseline_v1" in client.get(ADMIN).text
    initial = client.get(f"{ADMIN}add/?copy=vn_baseline_v1").context["adminform"].form.initial
    assert initial.keys().isdisjoint({"name", "source_id", "profile"})
    return initial | {"id": "ours_v1", "name": "Our school", "source_id": "Our teacher", "profile": "first"}


def confirm(client, question):
    return client.post(question.url, {"shown": client.get(question.url).context["shown"]})


def menu(client, query=""):
    return dict(client.get(f"/almanac/{query}").context["form"].fields["ruleset"].choices)


def test_an_expert_copies_edits_and_releases_a_ruleset(client, copied):
    assert client.post(f"{ADMIN}add/", copied).status_code == 302
    assert client.get(f"{ADMIN}ours_v1/change/").context["adminform"].form.initial.items() <= copied.items()

    edited = copied | {"offset_yin": 1, "slot_5_name": "Bảo Quang", "release": "on"}
    question = client.post(f"{ADMIN}ours_v1/change/", edited)
    assert client.get(DAY).status_code == 400
    confirm(client, question)
    deity = client.get(DAY).json()["day_deity"]
    assert (deity["name"], deity["variants"][0]) == ("Bảo Quang", "Kim Đường")
    assert deity["evidence"]["source_id"] == "Our teacher"
    assert "Our school · Our teacher" in client.get(PAGE).text


def test_only_an_expert_can_try_a_draft(client, copied):
    client.post(f"{ADMIN}add/", copied)
    assert "/almanac/?ruleset=ours_v1" in client.get(f"{ADMIN}ours_v1/change/").text
    page = client.get(PAGE)
    assert page.context["day"].ruleset.id == "ours_v1"
    assert "trying a draft" in page.text
    assert client.get("/almanac/month/?ruleset=ours_v1").context["first"].ruleset.id == "ours_v1"
    client.logout()
    assert "Our school" not in client.get(PAGE).text


def test_a_draft_that_changed_since_the_question_is_not_released(client, copied):
    client.post(f"{ADMIN}add/", copied)
    question = client.post(ADMIN, {"action": "release_drafts", "_selected_action": ["ours_v1", "cn_xieji_v1"]})
    shown = client.get(question.url).context["shown"]
    client.post(f"{ADMIN}ours_v1/change/", copied | {"offset_yin": 1})
    assert "Check it again" in client.post(question.url, {"shown": shown}).text
    assert client.get(DAY).status_code == 400
    confirm(client, question)
    assert client.get("/api/v1/almanac/rulesets/").json()["results"][-1]["name"] == "Our school"


def test_a_ruleset_off_the_menus_still_answers(client, copied):
    confirm(client, client.post(f"{ADMIN}add/", copied | {"release": "on"}))
    assert menu(client)["ours_v1"] == "Our school"
    client.post(ADMIN, {"action": "withdraw", "_selected_action": ["ours_v1", "vn_baseline_v1", "cn_xieji_v1"]})
    assert menu(client).keys() == {"cn_xieji_v1", "vn_classical_v1"}
    assert "ours_v1" in menu(client, "?ruleset=ours_v1")
    assert client.get(DAY).status_code == client.get("/almanac/feeds/moons.ics?ruleset=ours_v1").status_code == 200
    client.post(ADMIN, {"action": "offer_again", "_selected_action": ["ours_v1"]})
    assert "ours_v1" in menu(client)


def test_a_copys_hours_follow_its_deities_but_older_releases_keep_theirs(client, copied):
    """On this 辰 day, 青龍 has the 辰 hour."""
    changes = {"slot_0_classification": "hac_dao", "slot_1_id": "tianxing", "slot_2_id": "mingtang"}
    changes |= {"slot_1_name": "Thiên Hình", "slot_2_name": "Minh Đường", "release": "on"}
    confirm(client, client.post(f"{ADMIN}add/", copied | changes))
    older = {key: value for key, value in DayRuleset.objects.get(pk="ours_v1").definition.items() if key != "own_hours"}
    release(DayRuleset(id="older_v1", definition=older))

    new, old = client.get(DAY).json(), client.get(DAY.replace("ours", "older")).json()
    assert [hour["deity"]["id"] for hour in new["hours"][4:7]] == ["qinglong", "tianxing", "mingtang"]
    assert [hour["deity"]["id"] for hour in old["hours"][4:7]] == ["qinglong", "mingtang", "tianxing"]
    assert set(old["auspicious_hours"]) - set(new["auspicious_hours"]) == {"chen"}


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("offset_zi", 12),
        ("slot_2_name", "Thanh Long"),
        ("id", "vn_baseline_v1"),
        ("id", "A/B"),
        ("source_id", ""),
        ("name", "Chinese, classical table"),
    ],
)
def test_a_fault_is_shown_at_its_field(client, copied, field, value):
    assert list(client.post(f"{ADMIN}add/", copied | {field: value}).context["adminform"].form.errors) == [field]


def test_a_released_ruleset_can_only_be_read(client, copied):
    assert "Thanh Long" in client.get(f"{ADMIN}vn_baseline_v1/change/").text
    assert client.post(f"{ADMIN}vn_baseline_v1/change/", copied).status_code == 403
    assert client.post(f"{ADMIN}vn_baseline_v1/delete/", {"post": "yes"}).status_code == 403
    client.post(ADMIN, {"action": "delete_selected", "_selected_action": ["vn_baseline_v1"], "post": "yes"})
    row = DayRuleset.objects.get(pk="vn_baseline_v1")
    row.released_at = None
    for change in (row.save, row.delete):
        with pytest.raises(ValidationError):
            change()


def test_a_released_ruleset_is_no_person_and_says_how_it_is_withdrawn(client, copied):
    assert "To take it off the menus" in client.get(f"{ADMIN}vn_baseline_v1/change/").text
    for path in ("", "add/"):
        assert "姓名" not in client.get(ADMIN + path, headers={"Accept-Language": "zh-Hans"}).text
