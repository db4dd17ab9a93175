import pytest

from apps.accounts.users import create_user
from apps.rules.library.statistics import store_statistics
from apps.rules.models import LibraryState, Rule, Source
from tests.support.examples import BIRTH_INFO

RULES, SOURCES = "/api/v1/rules/", "/api/v1/sources/"
SPECIFIED = {
    "id": "lz_si_career_001",
    "version": 7,
    "title": "廉貞在巳",
    "scope": "base",
    "condition": {"required_stars": ["LIANZHENG"], "palace": "SI"},
    "interpretation": {"zh": "解讀", "short_form": "短句"},
    "dimension_tags": ["career", "personality"],
    "school": "zhongzhou",
    "consensus_label": "consensus",
    "source_refs": [{"type": "book", "author": "某師", "work": "談星筆記", "year": 1990}],
    "statistics": {"sample_size": 45, "match_rate": 0.82, "confidence_level": "high"},
    "is_active": True,
}
ONE = f"{RULES}{SPECIFIED['id']}/"


@pytest.fixture
def writer(api, expert, make_rule):
    return api(expert)


def faults(response):
    assert response.status_code == 400, response.content
    return [error["attr"] for error in response.json()["errors"]]


def test_the_specifications_shape_is_accepted_and_its_statistics_are_not_stored(writer):
    response = writer.post(RULES, SPECIFIED)
    rule = response.json()
    assert response.status_code == 201
    assert (rule["title"], rule["state"], rule["visibility"], rule["version"]) == ("廉貞在巳", "active", "members", 1)
    assert rule["interpretation"]["short_form"] == "短句"
    assert "palace_branch" in rule["condition"]
    assert rule["statistics"]["sample_size"] == 0
    assert rule["source_refs"][0].items() >= SPECIFIED["source_refs"][0].items()


def test_an_inline_source_is_found_again_in_either_script_and_an_id_is_made(writer):
    first = writer.post(RULES, SPECIFIED).json()
    body = {key: value for key, value in SPECIFIED.items() if key != "id"}
    second = writer.post(RULES, body | {"source_refs": [{"author": "某师", "work": "谈星笔记", "year": 1990}]}).json()
    assert second["id"] != first["id"]
    assert second["source_refs"] == first["source_refs"]


def test_a_refused_rule_leaves_no_source_behind(writer):
    assert faults(writer.post(RULES, SPECIFIED | {"condition": {"required_stars": ["NO"]}})) == ["condition"]
    assert not Source.objects.filter(author="某師").exists()


def test_what_get_gave_can_be_put_back_and_changes_nothing(writer, make_rule):
    make_rule("other")
    make_rule("timed", scope="annual", predicts={"event_type": "other"}, conflicts_with=["other"], model_written=True)
    got = writer.get(f"{RULES}timed/").json()
    assert writer.put(f"{RULES}timed/", got).json() == got


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"title": "長" * 201}, "title"),
        ({"title_en": "a\0"}, "title_en"),
        ({"interpretation": {"zh": "文", "short_form": "長" * 301}}, "interpretation.short_form"),
        ({"source_refs": [{"year": 1990}]}, "source_refs.0.work"),
        ({"source_refs": [{"work": "書", "url": "javascript:x"}]}, "source_refs.0.url"),
        ({"source_refs": [{"source": "nowhere"}]}, "source_refs"),
        ({"source_refs": []}, "source_refs"),
        ({"state": "draft"}, "is_active"),
        ({"school": "none"}, "school"),
        ({"tittle": "x"}, "tittle"),
        ({"id": "a b"}, "id"),
    ],
)
def test_errors_name_the_apis_own_field(writer, change, field):
    assert faults(writer.post(RULES, SPECIFIED | change)) == [field]


def test_a_body_that_is_no_mapping_is_refused(writer):
    writer.post(RULES, SPECIFIED)
    for send, address in ((writer.post, RULES), (writer.patch, ONE), (writer.patch, f"{SOURCES}quanshu/")):
        assert faults(send(address, [1])) == ["non_field_errors"]


def test_post_never_overwrites_and_put_never_renames(writer):
    writer.post(RULES, SPECIFIED)
    assert faults(writer.post(RULES, SPECIFIED)) == faults(writer.put(ONE, SPECIFIED | {"id": "new"})) == ["id"]


def test_patch_merges_versions_and_keeps_the_reason(writer):
    writer.post(RULES, SPECIFIED)
    rule = writer.patch(ONE, {"claim": {"en": "A claim."}, "interpretation": {"en": "Text."}, "reason": "why"}).json()
    assert (rule["version"], rule["interpretation"]["zh"], rule["state"]) == (2, "解讀", "active")
    assert Rule.objects.get(pk=rule["id"]).changes.latest("revision").reason == "why"
    assert writer.patch(ONE, {"scope": "decade"}).json()["condition"]["scope"] == "decade"
    assert writer.patch(ONE, {"condition": {"scope": "annual", "required_stars": ["紫微"]}}).json()["scope"] == "annual"


def test_whichever_of_state_and_is_active_was_edited_counts(writer):
    rule = writer.post(RULES, SPECIFIED).json()
    rule = writer.put(ONE, rule | {"is_active": False}).json()
    assert rule["state"] == "retired"
    assert writer.put(ONE, rule | {"state": "active"}).json()["is_active"]


def test_a_stale_revision_is_refused(writer):
    rule = writer.post(RULES, SPECIFIED).json()
    writer.patch(ONE, {"title": "新"})
    assert faults(writer.put(ONE, rule | {"title": "舊"})) == ["revision"]


def test_a_private_rule_stays_private_and_out_of_other_experts_reach(writer, api):
    writer.post(RULES, SPECIFIED | {"visibility": "private"})
    assert writer.put(ONE, SPECIFIED).json()["visibility"] == "private"
    other = api(create_user("other", "expert")[0])
    assert {send(ONE, SPECIFIED).status_code for send in (other.put, other.patch, other.delete)} == {404}
    assert "某師" not in other.get(SOURCES).content.decode()


def test_a_rule_is_deleted_only_until_a_reading_uses_it(writer, make_rule, expert):
    make_rule("used", by=expert)
    chart = writer.post("/api/v1/charts/", {"name": "A", "birth_info": BIRTH_INFO}).json()["chart"]
    writer.post("/api/v1/interpretations/", {"chart_id": chart["id"]})
    make_rule("unused", by=expert)
    assert faults(writer.delete(f"{RULES}used/")) == ["id"]
    assert writer.delete(f"{RULES}unused/").status_code == 204
    assert [rule.pk for rule in Rule.objects.all()] == ["used"]


def test_sources_are_written_and_each_edit_is_announced(writer):
    source = writer.post(SOURCES, {"type": "teacher", "work": "筆記", "year": 2020}).json()
    address, stamp = f"{SOURCES}{source['id']}/", LibraryState.current_stamp()
    Source.objects.filter(pk=source["id"]).update(full_text="# 文")
    assert writer.put(address, source).json() == source
    assert writer.patch(address, {"author": "師"}).json() == source | {"author": "師"}
    assert LibraryState.current_stamp() != stamp
    assert Source.objects.get(pk=source["id"]).full_text == "# 文"
    assert faults(writer.post(SOURCES, source)) == ["id"]
    assert faults(writer.patch(f"{SOURCES}quanshu/", {"visibility": "private"})) == ["visibility"]
    assert writer.delete(address).status_code == 204


def test_a_cited_source_is_never_deleted(writer, make_rule):
    make_rule()
    assert faults(writer.delete(f"{SOURCES}quanshu/")) == ["id"]


def test_practitioners_and_guests_cannot_write(api, practitioner, make_rule):
    make_rule()
    for client, status in ((api(), 401), (api(practitioner), 403)):
        for listing, pk in ((RULES, "rule"), (SOURCES, "quanshu")):
            replies = [send(f"{listing}{pk}/", {}) for send in (client.put, client.patch, client.delete)]
            assert {reply.status_code for reply in (*replies, client.post(listing, {}))} == {status}
            assert client.get(f"{listing}{pk}/").status_code == 200


def test_earlier_versions_figures_stay_in_view(make_rule, api, expert):
    figures = {"sample_size": 4, "match_count": 3, "match_rate": 0.75, "interval_low": 0.3, "interval_high": 0.95}
    store_statistics({make_rule().current_id: figures})
    rule = api(expert).patch("/api/v1/rules/rule/", {"claim": {"zh": "新"}}).json()
    (earlier,) = rule["earlier_versions"]
    assert (rule["statistics"]["match_rate"], earlier["version"], earlier["statistics"]["match_rate"]) == (
        None,
        1,
        0.75,
    )
    assert api().get("/api/v1/rules/rule/").json()["earlier_versions"][0]["statistics"]["match_rate"] is None
