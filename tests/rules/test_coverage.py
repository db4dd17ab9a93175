import pytest

from apps.accounts.users import create_user
from apps.charts.services.patterns import shipped_patterns
from apps.rules.library.editing import mark_reviewed


@pytest.fixture
def cells(client, expert, make_rule):
    """The natal map's cells for 紫微, by column, and then the patterns'."""
    client.force_login(expert, "apps.accounts.backends.RoleBackend")
    for palace, fields in {
        "ming": {},
        "xiongdi": {},
        "fuqi": {"state": "draft"},
        "zinv": {"state": "retired"},
        "caibai": {"scope": "annual"},
        "jiehe": {"visibility": "private", "by": create_user("other", "expert")[0]},
    }.items():
        make_rule(palace, condition={"palace": palace, "required_stars": ["ZIWEI"]}, **fields)
    make_rule("pattern", condition={"palace": "ming", "required_patterns": [next(iter(shipped_patterns()))]})
    mark_reviewed(["ming"], by=expert)
    context = client.get("/admin/rules/rule/coverage/").context
    return [*(grid["rows"][1][1] for _heading, grid in context["grids"]), context["patterns"]]


def test_each_cell_says_in_signs_what_is_missing_or_unreviewed(cells):
    palaces, dimensions, patterns = cells
    assert [cell.text for cell in palaces[:6]] == ["1 ✓", "1 !", "1 ✎", "+", "+", "+"]
    assert [cell.text for cell in (*dimensions[:2], *patterns[:2])] == ["+", "2 !", "1 !", "+"]


def test_a_cell_opens_the_rules_that_it_counts_or_starts_one(cells, client):
    palaces, dimensions, patterns = cells
    chosen = (palaces[0], palaces[2], dimensions[1], patterns[0])
    listed = [[rule.pk for rule in client.get(cell.url).context["cl"].result_list] for cell in chosen]
    assert listed == [["ming"], ["fuqi"], ["ming", "xiongdi"], ["pattern"]]
    initial = client.get(palaces[3].url).context["adminform"].form.initial
    assert initial["condition"] == '{"scope":"base","palace":"zinv","required_stars":["ZIWEI"]}'
    assert client.get(dimensions[0].url).context["adminform"].form.initial["dimension"] == "personality"
