import pytest

from apps.rules.models import Reading
from config.mcp.tool import RefusalError
from config.mcp.tools import TOOLS
from tests.support.examples import BIRTH_INFO


def call(name, **arguments):
    return next(tool for tool in TOOLS if tool.name == name).call(arguments)


@pytest.fixture
def _rules_of_every_standing(make_rule, expert):
    make_rule("open")
    make_rule("for_members", by=expert, visibility="members")
    make_rule("secret", by=expert, visibility="private")
    make_rule("unfinished", by=expert, state="draft")


def test_the_chart_is_the_apis(api, db):
    given = api().post("/api/v1/ziwei/cast/", {"birth_info": BIRTH_INFO}).json()
    assert call("ziwei_chart", birth_info=BIRTH_INFO).data["chart"] == given["chart"]


@pytest.mark.usefixtures("_rules_of_every_standing")
def test_a_search_finds_only_public_active_rules():
    reply = call("search_rules")
    assert [rule["id"] for rule in reply.data["results"]] == ["open"]
    assert "Text of open" in reply.markdown
    assert "卷二" in reply.markdown


@pytest.mark.usefixtures("_rules_of_every_standing")
def test_a_reading_uses_only_public_active_rules_and_is_not_stored():
    reply = call("ziwei_reading", birth_info=BIRTH_INFO)
    assert {each["rule_id"] for group in reply.data["interpretations"] for each in group["segments"]} == {"open"}
    assert all(part in reply.markdown for part in ("Title of open", "Ziwei Doushu Quanshu", "Untested"))
    assert not Reading.objects.exists()


def test_a_reading_follows_the_tools_language(make_rule):
    make_rule("open")
    assert "标题 open" in call("ziwei_reading", birth_info=BIRTH_INFO, language="zh-CN").markdown


def test_a_search_is_paged(make_rule):
    for name in "abc":
        make_rule(name)
    found = call("search_rules", limit=1, offset=1).data
    assert (found["count"], [rule["id"] for rule in found["results"]]) == (3, ["b"])


@pytest.mark.parametrize(
    ("tool", "arguments", "name"),
    [
        ("ziwei_chart", {}, "birth_info"),
        ("ziwei_chart", {"birth_info": BIRTH_INFO | {"gendre": "male"}}, "birth_info.gendre"),
        ("ziwei_chart", {"birth_info": BIRTH_INFO, "options": {"at": "soon"}}, "options.at"),
        ("ziwei_reading", {"birth_info": BIRTH_INFO, "chart_id": "0" * 32}, "chart_id"),
        ("search_rules", {"state": "draft"}, "state"),
        ("search_rules", {"search": "x" * 201}, "search"),
        ("search_rules", {"min_match_rate": 2}, "min_match_rate"),
    ],
)
def test_an_error_names_the_parameter(db, tool, arguments, name):
    with pytest.raises(RefusalError, match=f"^{name}: "):
        call(tool, **arguments)
