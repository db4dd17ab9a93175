"""A teacher's library reaches an installation that has none of its schools, axes or patterns."""

import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile

from apps.rules.library.patterns import patterns_for, save_pattern
from apps.rules.library.records import record_of
from apps.rules.models import Axis, ExpertPattern, LibraryState, Rule, School
from apps.rules.transfer.files import read_rules, write_rules
from apps.rules.transfer.importing import apply_import, preview_import
from tests.support.examples import rule_record


def release(by, name, condition, school="classical"):
    row = ExpertPattern(name_zh=name, school_id=school, citation="講義", condition=condition)
    return save_pattern(row, by=by, release=True).pk


@pytest.fixture
def teaching(make_rule, expert):
    """Two rules that need a school, an axis, and a pattern that names another of a second school."""
    School.objects.create(id="lin", name_zh="林派", preset="zhongzhou_modern")
    School.objects.create(id="elder", name_zh="師門")
    Axis.objects.create(id="roams", positive_zh="好動", negative_zh="好靜")
    inner = release(expert, "內格", {"palace": "ming", "required_stars": ["ZIWEI"]}, "elder")
    outer = release(expert, "外格", {"palace": "ming", "required_patterns": [inner]})
    release(expert, "無用格", {"palace": "ming", "required_stars": ["TIANJI"]})
    for pk in ("a", "b"):
        condition = {"palace": "ming", "required_patterns": [outer]}
        make_rule(pk, by=expert, school="lin", stances={"roams": 1}, condition=condition, visibility="members")


def library():
    patterns = {row.pk: row.definition() for row in ExpertPattern.objects.exclude(name_zh="無用格")}
    rules = {rule.pk: record_of(rule) for rule in Rule.objects.whole()}
    return rules, patterns, *(list(model.objects.order_by("pk").values()) for model in (School, Axis))


def leave(expert, kind="yaml"):
    """Export everything, and make the installation a new one."""
    data = write_rules(["a", "b"], kind, by=expert)
    for rows in (Rule.objects, ExpertPattern.objects, School.objects.filter(pk__in=["lin", "elder"])):
        rows.all().delete()
    Axis.objects.filter(pk="roams").delete()
    LibraryState.touch()
    return data


@pytest.mark.parametrize("kind", ["yaml", "csv", "xlsx"])
def test_it_moves_whole_and_only_once(teaching, expert, kind):
    before, file = library(), read_rules(f"a.{kind}", leave(expert, kind))
    plan = preview_import(file, by=expert)
    assert (plan.faults, ExpertPattern.objects.count()) == ([], 0)
    assert apply_import(file, plan.digest, by=expert)
    assert (library(), ExpertPattern.objects.count()) == (before, 2)
    assert {"內格", "外格"} < {pattern.name_zh for pattern in patterns_for(expert).values()}
    again = preview_import(file, by=expert)
    assert (again.faults, again.edits, again.clashes, again.additions.rows()) == ([], [], [], [])


def test_the_preview_shows_what_is_added_and_what_clashes(teaching, expert, client):
    data = leave(expert)
    Axis.objects.create(id="roams", positive_zh="遠行", negative_zh="守家")
    client.force_login(expert, "apps.accounts.backends.RoleBackend")
    page = client.post("/admin/rules/rule/import/", {"file": SimpleUploadedFile("a.yaml", data), "encoding": "utf-8"})
    text = " ".join(page.text.split())
    assert all(
        each in text for each in ("New schools: 林派 · 師門", "內格", "Here: 遠行 ↔ 守家. In the file: 好動 ↔ 好靜.")
    )
    assert "cannot read" not in text
    assert apply_import(page.context["file"], page.context["plan"].digest, by=expert)
    assert Axis.objects.get(pk="roams").positive_zh == "遠行"


def test_a_pattern_whose_id_or_name_is_anothers_stops_the_import(teaching, expert):
    inner = ExpertPattern.objects.get(name_zh="內格").pk
    data = leave(expert)
    own = release(expert, "內格", {"palace": "ming", "required_stars": ["TIANFU"]})
    for changed, fault in ((data, "already has that id or name"), (data.replace(inner.encode(), own.encode()), own)):
        plan = preview_import(read_rules("a.yaml", changed), by=expert)
        assert (plan.faults[0].field, fault in plan.faults[0].text, plan.edits) == ("needs", True, [])


@pytest.mark.parametrize(
    ("change", "field"),
    [
        (lambda rules: rules[0]["needs"]["patterns"].reverse(), None),
        (lambda rules: rules[1].update(visibility="public"), "visibility"),
        (lambda rules: rules[0]["needs"]["patterns"].pop(0), "needs"),
        (lambda rules: rules[0]["needs"]["schools"].pop(), "needs"),
        (lambda rules: rules[0]["needs"]["axes"][0].pop("negative"), "needs.axes.0.negative"),
        (lambda rules: rules[0].update(needs="all"), "needs.non_field_errors"),
    ],
)
def test_an_edited_file_is_checked(teaching, expert, change, field):
    rules = yaml.safe_load(leave(expert))
    change(rules)
    faults = preview_import(read_rules("a.yaml", yaml.dump(rules).encode()), by=expert).faults
    assert field in [fault.field for fault in faults] if field else not faults


def test_what_appeared_after_the_preview_is_not_overwritten(teaching, expert):
    file = read_rules("a.yaml", leave(expert))
    digest = preview_import(file, by=expert).digest
    School.objects.create(id="lin", name_zh="別派")
    assert (apply_import(file, digest, by=expert), Rule.objects.count()) == (None, 0)


def test_a_source_whose_id_is_another_books_is_named(make_rule, expert):
    rule = rule_record("a", source_refs=[{"source": "quanshu", "work": "別本"}])
    (clash,) = preview_import(read_rules("a.yaml", yaml.dump([rule]).encode()), by=expert).clashes
    assert (clash.id, clash.ours, clash.theirs) == ("quanshu", ("紫微斗數全書",), ("別本",))
