import pytest
from django.core.exceptions import ValidationError

from apps.almanac.models import DayRuleset
from apps.almanac.services.rulesets import load_rulesets

ADMIN = "/admin/almanac/dayruleset/"
DAY = "/api/v1/almanac/days/2024-02-10/?ruleset=ours_v1"


@pytest.fixture
def copied(client, expert):
    """The form's values, as the expert finds them after following a copy link."""
    load_rulesets()
    client.force_login(expert)
    assert "add/?copy=vn_baseline_v1" in client.get(ADMIN).text
    return client.get(f"{ADMIN}add/?copy=vn_baseline_v1").context["adminform"].form.initial | {"id": "ours_v1"}


def test_an_expert_copies_edits_and_releases_a_ruleset(client, copied):
    assert client.post(f"{ADMIN}add/", copied).status_code == 302
    assert client.get(DAY).status_code == 400
    assert client.get(f"{ADMIN}ours_v1/change/").context["adminform"].form.initial.items() <= copied.items()

    client.post(f"{ADMIN}ours_v1/change/", copied | {"offset_yin": 1, "slot_5_name": "Bảo Quang", "release": "on"})
    deity = client.get(DAY).json()["day_deity"]
    assert (deity["name"], deity["variants"][0]) == ("Bảo Quang", "Kim Đường")
    assert "Bảo Quang" in client.get("/almanac/?date=2024-02-10&ruleset=ours_v1").text


def test_the_release_action_releases_drafts(client, copied):
    client.post(f"{ADMIN}add/", copied)
    client.post(ADMIN, {"action": "release_drafts", "_selected_action": ["ours_v1", "cn_xieji_v1"]})
    assert client.get("/api/v1/almanac/rulesets/").json()["results"][-1]["id"] == "ours_v1"


@pytest.mark.parametrize(
    ("field", "value"), [("offset_zi", 12), ("slot_2_name", "Thanh Long"), ("id", "vn_baseline_v1"), ("id", "A/B")]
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
