"""Readings by the shipped library, with their verdicts, ratings and a report, while experts edit the rules in them."""

from tools.release_sample.answering import birth, evaluate, marks_of, page_of, read, save_chart, segments_of, texts_of
from tools.release_sample.clients import MAIN, WIFE
from tools.release_sample.rules import edit_rule, expect_rule
from tools.release_sample.stage import Json, Stage, pick

_USER = "practitioner"


def fill(stage: Stage) -> None:
    first = read(stage[_USER], stage.ids[f"chart of {MAIN}"], query_text="How will my career go?")
    edited, reworded, retired, *untouched = _shipped(first, "base")[:6]
    timing = [_shipped(first, scope)[0] for scope in ("decade", "annual")]
    verdicts = {edited: "match", reworded: "miss", retired: "match", untouched[0]: "miss", untouched[1]: "unsure"}
    verdicts |= dict.fromkeys([*timing, "own_annual", "own_pattern"], "match")
    _judge(stage, first, verdicts)
    _report(stage, first, [edited, timing[1], "own_plain"])
    _versions(stage, edited)
    _other_edits(stage, reworded, retired)
    _preferences(stage)
    _corrected_birth(stage)
    _short_chinese_reading(stage)
    for rule_id in (*verdicts, *untouched):
        stage.expect_figures(rule_id)


def kept_of_evaluation(evaluation: Json) -> Json:
    updates = [pick(each, "rule_id", "new_match_rate") for each in evaluation["statistics_updates"][:5]]
    return pick(evaluation, "status", "interpretation_id", "accuracy_summary") | {"statistics_updates": updates}


def _shipped(reading: Json, scope: str) -> list[str]:
    return [each["rule_id"] for each in segments_of(reading) if each["scope"] == scope and each["model_written"]]


def _judge(stage: Stage, reading: Json, verdicts: dict[str, str]) -> None:
    comment = "Right about work, less so about money"
    rating = {"accuracy_rating": 4, "feedback_text": comment, "relevant_to_dimensions": ["career", "personality"]}
    evaluation = evaluate(
        stage[_USER], reading, verdicts, user_feedback=rating, evaluator_notes="Told without prompting"
    )
    stage.wait_until_counted()
    page, rated = page_of(reading), [["", choice] for choice in ("stars=4", "career=match", "wealth=miss")]
    stage.expect_page("readings", _USER, page, [MAIN, "2020-06-01", *texts_of(reading).values()])
    stage.expect_page("readings", "researcher", page, status=404)
    stage.expect_page("verdicts and ratings", _USER, page, [comment], marks=[*marks_of(reading, verdicts), *rated])
    stage.expect_reply("evaluations", _USER, f"evaluations/{evaluation}/", kept_of_evaluation)
    stage.expect_page("accounts", _USER, "/accounts/data/", [MAIN, comment, "Told without prompting"])


def _report(stage: Stage, reading: Json, chosen: list[str]) -> None:
    report, texts = f"{stage.ids['consultation']}report/", texts_of(reading)
    remarks = {f"remark-{rule_id}": f"Remark {number} of the report" for number, rule_id in enumerate(chosen, 1)}
    words = {"own_words": "Wait for the autumn before you decide.", "signature": "河畔命理館"}
    stage[_USER].post(f"{report}read/{reading['interpretation_id']}/")
    stage[_USER].submit(f"{report}edit/", statements=chosen, **remarks, **words)
    shown = [*words.values(), *remarks.values(), *(texts[rule_id] for rule_id in chosen)]
    stage.expect_page("reports", _USER, report, [*shown, MAIN, "An offer comes by autumn"])
    stage.expect_page("reports", _USER, f"{report}edit/", shown)


def _versions(stage: Stage, rule_id: str) -> None:
    """Four versions, three with samples. The third only adds a "!", and the fourth has the second's claim again."""
    user, plain = stage[_USER], "You finish what others leave."
    focus = user.api(f"rules/{rule_id}/")["dimension_tags"][:1]
    edit_rule(stage, rule_id, "A claim that can be wrong", claim={"zh": "別人丟下的事，你會做完。", "en": plain})
    second = read(user, save_chart(user, "Twin", birth("1985-03-15 14:40"))["id"], focus_dimensions=focus)
    evaluate(user, second, {rule_id: "miss"})
    edit_rule(stage, rule_id, "More force", by="colleague", claim={"en": plain.replace(".", "!")})
    text = {"zh": "專家改寫的全文。", "en": "The text as an expert rewrote it."}
    edit_rule(stage, rule_id, "Calm again, with a new text", claim={"en": plain}, interpretation=text)
    fourth = read(user, second["chart_id"], focus_dimensions=focus)
    evaluate(user, fourth, {rule_id: "match"})
    for reading, verdict in ((second, "miss"), (fourth, "match")):
        stage.expect_page("verdicts and ratings", _USER, page_of(reading), marks=marks_of(reading, {rule_id: verdict}))
    stage.expect_page("rule history", "expert", f"/admin/rules/rule/{rule_id}/history/", [plain, plain[:-1] + "!"])
    expect_rule(stage, rule_id)


def _other_edits(stage: Stage, reworded: str, retired: str) -> None:
    """Neither starts a version."""
    edit_rule(stage, reworded, "Plainer words", interpretation={"en": "A shipped text, in plainer words."})
    edit_rule(stage, retired, "Not in our tradition", state="retired")
    for rule_id in (reworded, retired):
        expect_rule(stage, rule_id, in_workbench=False)


def _preferences(stage: Stage) -> None:
    user, note, fault = stage[_USER], "Ask about the father first", "The locator is one page out"
    user.post("/rules/own_members/preference/", note=note, hidden="on")
    user.post("/rules/own_members/flag/", reason=fault)
    stage.expect_page("preferences", _USER, "/rules/own_members/", [note], marks=[["", "hidden=on"]])
    stage.expect_page("rule history", "expert", "/admin/rules/rule/own_members/history/", [fault, _USER])


def _corrected_birth(stage: Stage) -> None:
    """The reading keeps the birth that made it, and the person gives no samples."""
    user = stage[_USER]
    chart = save_chart(user, "Corrected later", birth("1990-10-10 06:30", "female"))
    reading = read(user, chart["id"], "zh-hans", focus_dimensions=["career"])
    evaluate(user, reading, {"own_rival": "miss"})
    user.api(f"charts/{chart['id']}/", {"birth_info": birth("1990-10-10 18:30", "female")}, "PATCH")
    words, marks = ["06:30", *texts_of(reading).values()], marks_of(reading, {"own_rival": "miss"})
    stage.expect_page("readings", _USER, page_of(reading), words, marks=marks)


def _short_chinese_reading(stage: Stage) -> None:
    reading = read(stage[_USER], stage.ids[f"chart of {WIFE}"], "zh", detailed=False)
    stage[_USER].post(f"{page_of(reading)}rating/", stars=2, comment="不太準")
    words = [WIFE, "不太準", *texts_of(reading).values()]
    stage.expect_page("readings", _USER, page_of(reading), words, marks=[["", "stars=2"]], language="zh-hant")
