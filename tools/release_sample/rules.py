"""Writing a rule through the API, and what of it must last."""

from typing import Any

from tools.release_sample.stage import Json, Stage, pick

SCHOOL, SOURCE = "riverside", "riverside_notes"
EVERYONE = {"birth": {"gender": ["male", "female"]}}

_WRITTEN = (
    *("id", "title", "title_en", "description", "scope", "condition", "interpretation", "claim", "dimension_tags"),
    *("keywords", "school", "consensus_label", "source_refs", "predicts", "related_rule_ids", "conflicts_with"),
    *("supersedes", "state", "visibility", "requires_human_review", "model_written"),
)


def statement(rule_id: str) -> str:
    """What a detailed English reading says for a rule of `write_rule`."""
    return f"The whole text of {rule_id}."


def claim(rule_id: str) -> str:
    return f"The claim of {rule_id}."


def write_rule(stage: Stage, rule_id: str, condition: Json = EVERYONE, **fields: Any) -> None:
    """Active and public unless `fields` say otherwise, with texts that name it."""
    texts = {"zh": f"{rule_id} 的全文。", "en": statement(rule_id)}
    short_forms = {"short_form": f"{rule_id} 的短句", "short_form_en": f"In short, {rule_id}"}
    body = {
        "id": rule_id,
        "title": f"{rule_id} 的標題",
        "title_en": f"The title of {rule_id}",
        "condition": condition,
        "interpretation": texts | short_forms,
        "claim": {"zh": f"{rule_id} 的斷語。", "en": claim(rule_id)},
        "dimension_tags": ["career"],
        "school": SCHOOL,
        "source_refs": [{"source": SOURCE, "locator": "卷上 / 論命宮"}],
        "state": "active",
        "visibility": "public",
    }
    stage["expert"].api("rules/", body | fields)


def edit_rule(stage: Stage, rule_id: str, reason: str, by: str = "expert", **changes: Any) -> None:
    stage[by].api(f"rules/{rule_id}/", changes | {"reason": reason}, "PATCH")
    stage.expect_page("rule history", "expert", f"/admin/rules/rule/{rule_id}/history/", [reason, by])


def written(rule: Json) -> Json:
    """All that its author chose."""
    return pick(rule, *_WRITTEN)


def expect_rule(stage: Stage, rule_id: str, *, in_workbench: bool = True) -> None:
    """As it is now, in the API, on its page and on its form in the workbench, which is slow to open."""
    rule = stage["expert"].api(f"rules/{rule_id}/")
    texts, claims = rule["interpretation"], rule["claim"]
    stage.expect_reply("rules", "expert", f"rules/{rule_id}/", lambda last: written(last) | pick(last, "reviewed_at"))
    stage.expect_page("rules", "expert", f"/rules/{rule_id}/", [texts["en"] or texts["zh"], claims["en"]])
    if in_workbench:
        words = [texts["zh"], texts["en"], claims["zh"], claims["en"]]
        stage.expect_page("rules", "expert", f"/admin/rules/rule/{rule_id}/change/", words)
