"""What experts add to the library: a school, sources, patterns, rulesets and rules, and the rules as files."""

import json
import re

from tools.release_sample.rules import SCHOOL, SOURCE, expect_rule, write_rule, written
from tools.release_sample.stage import Json, Stage, pick

IN_WEI = {"palace": "ming", "palace_branch": "wei"}

_PATTERNS, _RULESETS = "/admin/rules/expertpattern/", "/admin/almanac/dayruleset/"
_AWKWARD = {
    "description": '=SUM(1, 2); "quoted", 𠮷\nA second line',
    "keywords": ["遷居", "moving, often"],
    "dimension_tags": ["wealth", "family"],
    "source_refs": [
        {"source": SOURCE, "locator": "卷上 / 論命宮", "quotation": "命坐未宮，晚成。"},
        {"source": "quanshu", "locator": "卷二 / 一命宮 / 紫微"},
    ],
}


def fill(stage: Stage) -> None:
    _school(stage)
    _sources(stage)
    _patterns(stage)
    _rulesets(stage)
    _rules(stage)
    _rule_to_restore(stage)
    _rule_files(stage)


def _school(stage: Stage) -> None:
    names = {"name_zh": "河畔派", "name_en": "Riverside school"}
    stage["expert"].submit("/admin/rules/school/add/", id=SCHOOL, preset="zhongzhou_modern", **names)
    stage.expect_page("schools and sources", "expert", f"/admin/rules/school/{SCHOOL}/change/", names.values())


def _sources(stage: Stage) -> None:
    notes = {
        "work": "河畔筆記",
        "work_en": "Riverside notes",
        "author": "河畔居士",
        "year": 1998,
        "note": "A copy by hand",
    }
    diary = {"work": "師門口訣", "work_en": "Words of the teacher", "type": "teacher"}
    for source in (notes | {"id": SOURCE, "visibility": "public"}, diary | {"id": "oral", "visibility": "private"}):
        stage["expert"].api("sources/", source)
        stage.expect_reply("schools and sources", "expert", f"sources/{source['id']}/", dict)
    stage.expect_page("schools and sources", "colleague", "/api/v1/sources/oral/", status=404)
    for source_id, passage in ((SOURCE, "命坐未宮，晚成。"), ("quanshu", "抄本所附的一段。")):
        stage["expert"].submit(f"/admin/rules/source/{source_id}/text/", pasted=f"# 論命宮\n\n{passage}")
        stage.expect_page("schools and sources", "expert", f"/sources/{source_id}/text/1/", [passage])


def _patterns(stage: Stage) -> None:
    for name, visibility, is_released in (("命坐未宮", "public", True), ("未定之格", "private", False)):
        words = {"name_zh": name, "gloss_zh": f"{name}的解釋", "citation": f"{name}的出處"}
        fields = {"school": SCHOOL, "condition": json.dumps(IN_WEI), "visibility": visibility}
        page = stage["expert"].submit(f"{_PATTERNS}add/", **words, **fields, release=["on"] if is_released else [])
        stage.ids[name] = re.findall(rf'(pattern-\w+)/change/">{name}', page.text)[0]
        stage.expect_page("patterns", "expert", f"{_PATTERNS}{stage.ids[name]}/change/", words.values())
    board = "/ziwei/?date=1985-03-15&time=14:30&gender=male"
    stage.expect_page("patterns", None, board, ["命坐未宮"], language="zh-hant")


def _rulesets(stage: Stage) -> None:
    copy = f"{_RULESETS}add/?copy=vn_baseline_v1"
    stage["expert"].submit(copy, id="ours_v1", name="Ours", source_id="oral", offset_yin=1, slot_5_name="Bảo Quang")
    stage["expert"].submit(f"{_RULESETS}release/?id=ours_v1")
    stage["expert"].submit(copy, id="ours_draft", name="Draft", source_id="oral", slot_5_name="Nháp Quang")
    stage.expect_page("rulesets", "expert", f"{_RULESETS}ours_draft/change/", ["Nháp Quang"])
    stage.expect_page("rulesets", None, "/almanac/?date=2024-02-10&ruleset=ours_v1", ["Bảo Quang"])
    day = "almanac/days/2024-02-10/?ruleset=ours_v1"
    stage.expect_reply("rulesets", "expert", day, lambda reply: {"day_deity": pick(reply["day_deity"], "name")})


def _rules(stage: Stage) -> None:
    rules: dict[str, Json] = {
        "own_plain": _AWKWARD,
        "own_private": {"visibility": "private", "source_refs": [{"source": "oral", "quotation": "不傳外人"}]},
        "own_members": {"visibility": "members", "condition": IN_WEI, "related_rule_ids": ["own_plain"]},
        "own_draft": {"state": "draft", "interpretation": {"zh": "只有中文的草稿。"}},
        "own_in_review": {"state": "in_review", "model_written": True, "supersedes": ["own_draft"]},
        "own_retired": {"state": "retired"},
        "own_rival": {"consensus_label": "minority_view", "conflicts_with": ["own_plain"]},
        "own_pattern": {"condition": {"palace": "ming", "required_patterns": [stage.ids["命坐未宮"]]}},
        "own_decade": _timing("decade", "financial_change", "unfavourable", ["zi", "yin", "chen", "wu", "shen", "xu"]),
        "own_annual": _timing("annual", "career_change", "favourable", ["zi", "mao", "wu", "you"]),
    }
    for rule_id, fields in rules.items():
        write_rule(stage, rule_id, **fields)
    stage["colleague"].post("/admin/rules/rule/own_plain/review/")
    for rule_id in rules:
        expect_rule(stage, rule_id, in_workbench=rule_id in ("own_private", "own_draft", "own_pattern", "own_annual"))
    stage.expect_page("rules", "colleague", "/rules/own_private/", status=404)
    stage.expect_page("rules", None, "/rules/own_members/", status=404)
    stage.expect_page("rules", "practitioner", "/rules/own_draft/", status=404)


def _timing(scope: str, event_type: str, valence: str, branches: list[str]) -> Json:
    condition = {"palace": "ming", "palace_branch": branches}
    return {"scope": scope, "condition": condition, "predicts": {"event_type": event_type, "valence": valence}}


def _rule_to_restore(stage: Stage) -> None:
    """Its first wording is then held only by its history."""
    expert, rule_id = stage["expert"], "own_restorable"
    write_rule(stage, rule_id, **_timing("annual", "other", "favourable", ["si"]), **_AWKWARD, state="draft")
    stage.facts["first_revision"] = written(expert.api(f"rules/{rule_id}/"))
    changes = {"condition": {"palace": "fuqi", "palace_branch": "si"}, "predicts": None, "keywords": []}
    expert.api(f"rules/{rule_id}/", changes | {"claim": {"en": "Another."}, "interpretation": {"zh": "改。"}}, "PATCH")


def _rule_files(stage: Stage) -> None:
    """The files hold rules that stay in the library, and others that are then deleted, so an import must add them."""
    nested = {
        "palace": "ming",
        "stars": [{"of": ["左輔", "右弼"], "region": "sanfang", "min": 2}],
        "not": {"required_transformations": ["ji"]},
    }
    added: dict[str, Json] = {
        "filed_natal": _AWKWARD | {"condition": nested, "consensus_label": "disputed", "visibility": "members"},
        "filed_annual": _timing("annual", "health_event", "unfavourable", ["chou"]) | {"supersedes": ["filed_natal"]},
        "filed_decade": _timing("decade", "other", "neutral", ["hai"]) | {"conflicts_with": ["filed_annual"]},
        "filed_pattern": {
            "condition": {"palace": "ming", "required_patterns": [stage.ids["命坐未宮"]]},
            "source_refs": [{"work": "只在檔案裡的書", "author": "無名氏", "year": 1931, "locator": "頁三"}],
            "related_rule_ids": ["filed_natal"],
            "state": "draft",
            "visibility": "private",
        },
    }
    expert, kept = stage["expert"], ["own_private", "own_pattern", "own_annual", "own_decade"]
    for rule_id, fields in added.items():
        write_rule(stage, rule_id, **fields)
    for kind in ("yaml", "csv", "xlsx"):
        chosen = {"action": f"export_{kind}", "_selected_action": [*added, *kept]}
        stage.files[f"rules.{kind}"] = expert.post("/admin/rules/rule/", **chosen).content
    rules = [written(expert.api(f"rules/{rule_id}/")) for rule_id in added]
    source = rules[-1]["source_refs"][0]["source"]
    stage.facts["rule_files"] = {"added": rules, "added_source": source, "kept": kept}
    for rule_id in added:
        expert.api(f"rules/{rule_id}/", method="DELETE")
    expert.api(f"sources/{source}/", method="DELETE")
