import json

import pytest
from rest_framework.exceptions import ValidationError

from apps.accounts.users import create_user
from apps.charts.services.patterns import shipped_patterns
from apps.common.text.messages import InputError
from apps.rules.library.patterns import patterns_for, save_pattern
from apps.rules.models import ExpertPattern
from tests.support.admin_forms import form_data, submit
from tests.support.examples import BIRTH_INFO

PATTERNS = "/admin/rules/expertpattern/"
IN_WEI = {"palace": "ming", "palace_branch": "wei"}
BOARD = "/ziwei/?date=1985-03-15&time=14:30&gender=male"


@pytest.fixture
def make_pattern(make_rule, expert):
    def make(by=expert, release=True, **fields):
        given = {"name_zh": "命坐未宮", "school_id": "sanhe", "citation": "口傳", "condition": IN_WEI} | fields
        return save_pattern(ExpertPattern(**given), by=by, release=release)

    return make


@pytest.fixture
def client(client, expert, make_rule):
    client.force_login(expert)
    return client


def naming(pattern):
    return {"palace": "ming", "required_patterns": [pattern.pk]}


def test_boards_show_a_pattern_once_it_is_released_to_those_who_may_read_it(client, api, practitioner):
    typed = {"name_zh": "命坐未宮", "school": "sanhe", "citation": "口傳", "condition": json.dumps(IN_WEI)}
    assert submit(client, f"{PATTERNS}add/", **typed).status_code == 302
    assert "命坐未宮" in client.get(PATTERNS).text
    assert "命坐未宮" not in client.get(BOARD).text
    page = f"{PATTERNS}{ExpertPattern.objects.get().pk}/change/"
    submit(client, page, release="on")
    client.get(PATTERNS)  # takes the message that names it
    assert "命坐未宮" in client.get(BOARD).text

    def sees(user):
        return "命坐未宮" in api(user).post("/api/v1/ziwei/cast/", {"birth_info": BIRTH_INFO}).text

    assert (sees(practitioner), sees(None)) == (True, False)
    submit(client, page, visibility="public")
    assert sees(None)


def test_a_released_pattern_never_changes_and_is_never_deleted(client, make_pattern, expert):
    row = make_pattern()
    submit(client, f"{PATTERNS}{row.pk}/change/", condition='{"palace": "fuqi"}', gloss_en="Edited")
    row.refresh_from_db()
    assert (row.condition, patterns_for(expert)[row.pk].gloss_en) == (IN_WEI, "Edited")
    assert client.post(f"{PATTERNS}{row.pk}/delete/", {"post": "yes"}).status_code == 403
    row.condition = {"palace": "fuqi"}
    with pytest.raises(InputError, match="Copy it"):
        save_pattern(row, by=expert)


def test_a_released_or_shipped_pattern_is_copied_under_a_new_name(client, make_pattern, expert):
    for number, pk in enumerate([make_pattern().pk, "fuxiangchaoyuan"]):
        assert "already has that id or name" in submit(client, f"{PATTERNS}add/?copy={pk}").text
        submit(client, f"{PATTERNS}add/?copy={pk}", name_zh=f"副本{number}", release="on")
        known = patterns_for(expert)
        copy, original = known[ExpertPattern.objects.get(name_zh=f"副本{number}").pk], known[pk]
        assert (copy.condition, copy.broken_by) == (original.condition, original.broken_by)


def test_an_impossible_pattern_cannot_be_released(make_pattern):
    with pytest.raises(InputError, match="either preset"):
        make_pattern(condition={"required_stars": ["天機", "七殺"]})


def test_a_rule_that_names_an_experts_pattern_is_read(make_pattern, make_rule, expert, practitioner, api):
    outer = make_pattern(name_zh="外層", condition=naming(make_pattern()))
    make_rule(by=expert, condition=naming(outer), visibility="members")
    assert "短句 rule" in api(practitioner).post("/api/v1/interpretations/", {"birth_info": BIRTH_INFO}).text


def test_nothing_is_more_visible_than_a_pattern_that_it_names(make_pattern, make_rule, expert):
    row = make_pattern()
    with pytest.raises(ValidationError, match="more visible"):
        make_rule(by=expert, condition=naming(row), visibility="public")
    with pytest.raises(InputError, match="more visible"):
        make_pattern(name_zh="外層", condition=naming(row), visibility="public")
    make_rule(by=expert, condition=naming(row), visibility="members")
    row.visibility = "private"
    with pytest.raises(InputError, match="others can read"):
        save_pattern(row, by=expert)


def test_another_experts_private_pattern_cannot_be_seen_or_named_and_leaves_its_name_free(
    client, make_pattern, make_rule, expert
):
    teacher = create_user("teacher", "expert")[0]
    secret = make_pattern(by=teacher, visibility="private")
    for url in (PATTERNS, f"{PATTERNS}add/", "/admin/rules/rule/add/"):
        assert secret.pk not in client.get(url).text
    assert form_data(client.get(f"{PATTERNS}add/?copy={secret.pk}"))["name_zh"] == [""]
    with pytest.raises(ValidationError, match="is not known here"):
        make_rule(by=expert, condition=naming(secret), visibility="private")
    namesake = make_pattern()
    assert patterns_for(teacher).keys() - shipped_patterns().keys() == {secret.pk, namesake.pk}


def test_a_readers_patterns_cost_one_query_and_survive_other_edits(make_pattern, make_rule, django_assert_num_queries):
    pk = make_pattern(visibility="public").pk
    first = patterns_for(None)[pk]
    make_rule()
    patterns_for(None)
    with django_assert_num_queries(1):
        assert patterns_for(None)[pk] is first
