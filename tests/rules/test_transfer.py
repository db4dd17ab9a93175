import csv
import io
import re

import pytest
import yaml
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import load_workbook

from apps.accounts.users import create_user
from apps.common.text.messages import InputError
from apps.rules.editing import save_rule
from apps.rules.library.editing import flag_for_review, mark_reviewed
from apps.rules.library.presenters import source_json
from apps.rules.library.records import record_of
from apps.rules.models import Rule, RuleUpload, Source
from apps.rules.sources.editing import Work, save_source
from apps.rules.transfer.files import MAX_RULES, read_rules, write_rules
from apps.rules.transfer.importing import apply_import, preview_import
from tests.support.examples import rule_record

KINDS = ("yaml", "csv", "xlsx")
PAGE = "/admin/rules/rule/import/"
SHEET = "ID;Condition;Interpretation zh;dimension_tags;school;source_refs\r\n{}\r\n"
ROW = "mine;{palace: 命宫, required_stars: [紫微]};解讀;事業、性格;中州派;quanshu｜卷二"


def records():
    return {rule.pk: record_of(rule).as_json() for rule in Rule.objects.whole()}


def exported(kind, by):
    return read_rules(f"rules.{kind}", write_rules(Rule.objects.values("pk"), kind, by=by))


def take_in(file, by):
    plan = preview_import(file, by=by)
    assert plan.faults == []
    return apply_import(file, plan.digest, by=by)


@pytest.fixture
def admin_page(client, expert, make_rule):
    client.force_login(expert, "apps.accounts.backends.RoleBackend")

    def upload(text, name="rules.csv", encoding="utf-8"):
        return client.post(PAGE, {"file": SimpleUploadedFile(name, text.encode(encoding)), "encoding": encoding})

    return upload


def confirm(client, preview):
    digests = {"file_digest": preview.context["file_digest"], "plan_digest": preview.context["plan"].digest}
    return client.post(f"{PAGE}confirm/", digests | {"reason": "from class"})


@pytest.mark.sqlite
def test_a_sample_of_the_shipped_library_survives_every_format(db, prebuilt_small, expert):
    prebuilt_small.copy_library_to_test_database()
    before, files = records(), [exported(kind, expert) for kind in KINDS]
    assert len(before) > 400
    assert files[1].entries == files[2].entries
    for file in files[:2]:
        plan = preview_import(file, by=expert)
        assert (plan.faults, plan.edits, len(plan.records)) == ([], [], len(before))
    Rule.objects.all().delete()
    assert apply_import(files[-1], preview_import(files[-1], by=expert).digest, by=expert)
    assert records() == before


@pytest.mark.parametrize("kind", KINDS)
def test_awkward_text_and_an_experts_source_reach_an_empty_library(make_rule, expert, kind):
    source = source_json(save_source(Work(work="筆記", year=2001, note="n", visibility="private"), by=expert))
    make_rule("plain", source_refs=[{"source": "quanshu", "locator": "a | b", "quotation": "一\n二"}])
    make_rule(
        "007",
        by=expert,
        title={"zh": "=1+1", "en": "'-x"},
        description='a,"b"\r\nc\x0b_x0041_ 𠀀',
        keywords=["a, b", "[c", "no"],
        scope="annual",
        predicts={"event_type": "other"},
        source_refs=[{"source": source["id"]}],
        conflicts_with=["plain"],
    )
    before, file = records(), exported(kind, expert)
    assert preview_import(file, by=expert).edits == []
    Rule.objects.all().delete()
    Source.objects.filter(pk=source["id"]).delete()
    assert preview_import(file, by=expert).new_sources
    assert not Source.objects.filter(pk=source["id"]).exists()
    take_in(file, expert)
    assert records() == before
    assert source_json(Source.objects.get(pk=source["id"])) == source


def test_exported_cells_are_never_formulas(make_rule, expert):
    make_rule(title={"zh": "=1+1", "en": "@x"})
    row = list(csv.reader(io.StringIO(write_rules(["rule"], "csv", by=expert).decode())))[1]
    assert row[1:3] == ["'=1+1", "'@x"]
    assert load_workbook(io.BytesIO(write_rules(["rule"], "xlsx", by=expert))).active["B2"].data_type == "s"


def test_an_export_holds_only_what_that_expert_may_read(make_rule, admin_page, client):
    other = create_user("other", "expert")[0]
    source = save_source(Work(work="secret notes", visibility="private"), by=other)
    make_rule("secret", by=other, visibility="private")
    make_rule("open", by=other, related_rule_ids=["secret"], source_refs=[{"source": source.pk}])
    text = client.get("/admin/rules/rule/export.yaml").content.decode()
    assert [record["id"] for record in yaml.safe_load(text)] == ["open"]
    assert "secret" not in text
    assert admin_page(text, "rules.yaml").context["counts"] == {"added": 0, "changed": 0, "same": 1}
    assert "taken" in admin_page(yaml.dump([rule_record("secret")]), "rules.yaml").text
    chosen = client.post("/admin/rules/rule/", {"action": "export_csv", "_selected_action": ["open", "secret"]})
    assert b"open" in chosen.content
    assert b"secret" not in chosen.content


def test_a_hand_made_sheet_is_previewed_and_then_imported(admin_page, client):
    preview = admin_page("我的規則\r\n\r\n" + SHEET.format(ROW.replace("宫", "宮")), encoding="cp950")
    assert preview.context["counts"]["added"] == 1
    assert not Rule.objects.exists()
    assert confirm(client, preview).status_code == 302
    rule = Rule.objects.get()
    assert (rule.school_id, rule.state, rule.dimension_tags) == ("zhongzhou", "draft", ["career", "personality"])
    assert rule.changes.get().reason == "Imported: from class"
    assert not RuleUpload.objects.exists()


def test_columns_left_out_are_kept_and_the_change_is_shown(admin_page, client, make_rule):
    was = record_of(make_rule(scope="decade")).as_json()
    preview = admin_page("id,title_en\nrule,Better\n")
    assert "<ins>Better</ins>" in preview.text
    confirm(client, preview)
    assert records()["rule"] == was | {"title": was["title"] | {"en": "Better"}}


def test_rows_with_no_id_are_added_once(make_rule, expert):
    file = read_rules("a.csv", SHEET.format(ROW.removeprefix("mine")).encode())
    assert [len(take_in(file, expert).edits) for _ in range(2)] == [1, 0]


def test_each_bad_row_is_named_with_its_column_and_nothing_is_imported(admin_page, client):
    rows = [ROW, ROW.replace("mine;{", "b;{{"), ROW.replace("mine", "c").replace("解讀", ""), ROW, f"{ROW};x"]
    preview = admin_page(SHEET.format("\r\n".join(rows)))
    faults = [(fault.number, fault.field) for fault in preview.context["faults"]]
    assert faults == [(3, "condition"), (4, "interpretation_zh"), (5, "id"), (6, "")]
    confirm(client, preview)
    assert not Rule.objects.exists()


def test_an_edit_since_the_export_or_the_preview_is_never_overwritten_unawares(admin_page, client, make_rule, expert):
    make_rule()
    old_export, preview = exported("csv", expert), admin_page("id,title_en\nrule,Mine\n")
    save_rule(rule_record("rule", title={"en": "Theirs"}), by=expert)
    assert [fault.field for fault in preview_import(old_export, by=expert).faults] == ["revision"]
    assert "nothing was imported" in confirm(client, preview).text
    assert Rule.objects.get().title_en == "Theirs"


@pytest.mark.parametrize("kind", KINDS)
def test_a_rule_that_was_corrected_in_another_installation_comes_in(admin_page, client, make_rule, expert, kind):
    make_rule(), make_rule(title={"en": "The teacher's"})
    data = write_rules(["rule"], kind, by=expert)
    Rule.objects.all().delete()
    make_rule()
    assert "tick “From another installation”" in client.post(PAGE, {"file": SimpleUploadedFile(f"a.{kind}", data)}).text
    preview = client.post(PAGE, {"file": SimpleUploadedFile(f"a.{kind}", data), "is_foreign": "on"})
    client.post(f"{PAGE}confirm/", dict(re.findall(r'type="hidden"\s+name="(\w+)"\s+value="(\w+)"', preview.text)))
    assert Rule.objects.get().title_en == "The teacher's"


def test_yaml_faults_name_their_line(make_rule, expert):
    file = read_rules("a.yml", b"- 3\n- {id: a, 1: 2}\n- id: [b]\n  source_refs: 3\n")
    assert [fault.number for fault in preview_import(file, by=expert).faults] == [1, 2, 3]


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.yaml", "- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)), "aliases"),
        ("a.yaml", "[" * 100_000, "nest"),
        ("a.yaml", "- &a [*a]", "cannot be read"),
        ("a.yaml", "- {id: a, id: b}", "repeats"),
        ("a.yaml", "- !!python/name:len", "not valid YAML"),
        ("a.yaml", "- id: 2020-13-45", "cannot be read"),
        ("a.yaml", "", "no rules"),
        ("a.csv", "id,school,titel_zh\n", "nearest is title_zh"),
        ("a.csv", "id,school\n" + "a,b\n" * (MAX_RULES + 1), "Split it"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_past_a_limit_or_malformed_is_refused_whole(name, text, words):
    with pytest.raises(InputError, match=words):
        read_rules(name, text.encode())


def test_a_practitioner_reaches_none_of_the_tools(client, practitioner):
    client.force_login(practitioner, "apps.accounts.backends.RoleBackend")
    for page in ("rule/import/", "rule/import/confirm/", "rule/export.csv", "rule/coverage/", "source/quanshu/text/"):
        assert "login" in client.get(f"/admin/rules/{page}").url


@pytest.fixture
def family(make_rule):
    weighed = {"valence": "mixed", "stances": {"bold": -1, "quick": 1}, "topics": {"home": 1, "loss": -1}}
    make_rule("z", scope="annual", keywords=["宅"], predicts={"event_type": "other", "valence": "neutral"}, **weighed)
    make_rule("b", refines="z", own_condition={"required_stars": ["左輔"]}, text_mode="replaces")
    japanese = {"source_language": "ja", "interpretation": {"ja": "文"}, "claim": {"vi": "Lời"}}
    make_rule("a", refines="b", own_condition={"required_stars": ["右弼"]}, **japanese)


@pytest.mark.parametrize("kind", KINDS)
def test_refinements_stances_and_languages_reach_an_empty_library(family, expert, kind):
    before, file = records(), exported(kind, expert)
    assert [entry.data["id"] for entry in file.entries] == ["z", "b", "a"]
    assert preview_import(file, by=expert).edits == []
    Rule.objects.all().delete()
    take_in(file, expert)
    assert records() == before


@pytest.mark.parametrize("kind", KINDS)
def test_a_refinement_is_exported_and_imported_without_its_parent(family, expert, kind):
    before, file = records(), read_rules(f"a.{kind}", write_rules(["a"], kind, by=expert))
    Rule.objects.filter(pk="a").delete()
    take_in(file, expert)
    assert records() == before


def test_nested_entries_need_no_ids_and_a_fault_gives_its_own_line(make_rule, expert):
    text = """- condition: {palace: ming}
  interpretation: {zh: 甲}
  school: classical
  dimension_tags: [career]
  refinements:
    - {condition: {required_stars: [紫微]}, interpretation: {zh: 乙}}
    - condition: {required_stars: [%s]}
      interpretation: {zh: 丙}
"""
    plan = preview_import(read_rules("a.yaml", (text % "無").encode()), by=expert)
    assert [(fault.number, fault.field) for fault in plan.faults] == [(7, "condition")]
    for _ in range(2):
        take_in(read_rules("a.yaml", (text % "天府").encode()), expert)
    assert [rule.refinements.count() for rule in Rule.objects.filter(refines=None)] == [2]


def test_a_typed_row_refines_a_stored_rule(family, expert):
    head = "id;refines;condition;own_condition;interpretation_zh;keywords;valence;event_type;rule valence;topics\n"
    row = "new;z;;{required_stars: [天府]};文;;不順;other;吉;婚姻：＋1，loss = −1\n"
    take_in(read_rules("a.csv", (head + row).encode()), expert)
    rule = Rule.objects.get(pk="new")
    assert (rule.valence, rule.event_valence, rule.keywords) == ("favourable", "unfavourable", ["宅"])
    assert rule.topics == {"marriage": 1, "loss": -1}


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("id,condition\nb,{palace: fuqi}\n", "condition"),
        ("id,stances\nb,bold\n", "stances"),
        ("id,rule_valence\nb,good\n", "rule_valence"),
        ("id,own_condition\nz,{palace: fuqi}\n", "refines"),
    ],
)
def test_an_edit_that_would_be_lost_is_refused_at_its_column(family, expert, text, column):
    plan = preview_import(read_rules("a.csv", text.encode()), by=expert)
    assert [(fault.number, fault.field) for fault in plan.faults] == [(2, column)]


def test_a_file_in_the_older_columns_leaves_the_rest_and_may_mark_a_rewording(family, expert):
    was = records()["z"]
    take_in(read_rules("a.csv", "id,claim_zh,valence,is_rewording\nz,改寫,favourable,是\n".encode()), expert)
    changed = {"claim": was["claim"] | {"zh": "改寫"}, "predicts": {"event_type": "other", "valence": "favourable"}}
    assert (records()["z"], Rule.objects.get(pk="z").current.number) == (was | changed, 1)


def test_a_row_cites_a_book_by_its_title(make_rule, expert, stranger):
    def sheet(title):
        return read_rules("rules.csv", SHEET.format(ROW.replace("quanshu", title)).encode())

    for title in ("紫微斗數全書", "《紫微斗数全书》", "ziwei doushu quanshu"):
        (record,) = preview_import(sheet(title), by=expert).records
        assert [(ref.source, ref.locator) for ref in record.source_refs] == [("quanshu", "卷二")]
    Source.objects.create(id="secret", work_zh="秘本", visibility="private", owner=stranger)
    Source.objects.create(id="reprint", work_zh="紫微斗數全書")
    for title, fault in (("秘本", "No source has the id or title “秘本”"), ("紫微斗數全書", "quanshu, reprint")):
        assert fault in str(preview_import(sheet(title), by=expert).faults)


def test_a_review_mark_or_a_flag_does_not_make_a_row_stale(make_rule, expert):
    make_rule("reviewed", requires_human_review=True)
    flagged = make_rule("flagged")
    sheet = write_rules(["reviewed", "flagged"], "csv", by=expert).replace(b"Title of", b"Name of")
    mark_reviewed(["reviewed"], by=expert)
    flag_for_review(flagged, by=expert, reason="Unclear")
    take_in(read_rules("rules.csv", sheet), expert)
    stored = {rule.title_en: rule.requires_human_review for rule in Rule.objects.all()}
    assert stored == {"Name of reviewed": False, "Name of flagged": True}
    faults = preview_import(read_rules("rules.csv", sheet.replace(b"Name of", b"Word of")), by=expert).faults
    assert str(faults).count("is not as it was") == 2
