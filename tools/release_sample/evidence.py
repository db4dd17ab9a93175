"""Evidence on the expert's own rules: samples, reviews, an exclusion, cases, and births in doubtful zones."""

import re

from tools.release_sample import blind_tests
from tools.release_sample.answering import birth, evaluate, marks_of, page_of, read, save_chart, texts_of
from tools.release_sample.clients import cast
from tools.release_sample.rules import SCHOOL, edit_rule, expect_rule, write_rule
from tools.release_sample.stage import Json, Stage, pick

_USER = "researcher"
_HIDE_SHIPPED = f"""
user = User.objects.get(username="{_USER}")
shipped = Rule.objects.filter(owner=None)
RulePreference.objects.bulk_create(RulePreference(user=user, rule=rule, hidden=True) for rule in shipped)
"""
_ZONE_BIRTHS = {
    "Ürümqi": (birth("1988-07-10 13:30", city="Ürümqi"), {}),
    "Dublin in summer": (birth("1990-07-10 13:30", city="Dublin", country="Ireland"), {}),
    "Dublin in winter": (birth("1990-01-10 13:30", city="Dublin", country="Ireland"), {}),
    "Oslo": (birth("1960-07-10 13:30", city="Oslo"), {}),
    "Huế": (birth("1970-07-10 13:30", city="Huế"), {"time_basis": "true_solar"}),
    "Taipei": (birth("1975-07-10 13:30", city="Taipei"), {}),
}
_FOUR_PILLARS = " ".join(["[甲乙丙丁戊己庚辛壬癸]."] * 4)
_CASES = """name,gender,birth date,birth time,traits,event date,event type,valence,event
命例甲,male,1985-03-15,14:30,少年離家,2008,career,good,升任主管
命例乙,female,1961-11-02,05:10,Quiet and exact,1999-04,wealth,bad,Lost the shop
"""


def fill(stage: Stage) -> None:
    stage.run_python(_HIDE_SHIPPED)
    for rule_id in ("own_weak", "own_kept", "own_revised"):
        write_rule(stage, rule_id)
    for rule_id in ("own_zones", "own_unjudged"):
        write_rule(stage, rule_id, school="sanhe")  # apart, as their samples may change and the school's may not
    _crowd(stage)
    _exclusion(stage)
    _reviews(stage)
    _zone_births(stage)
    _cases(stage)
    _spare_event(stage)
    blind_tests.fill(stage)
    for rule_id in ("own_plain", "own_weak", "own_kept", "own_revised", "own_rival", "own_annual", "own_decade"):
        stage.expect_figures(rule_id, "events")
    stage.expect_reply("pooled figures", "expert", "reports/accuracy/", _pooled)
    stage.expect_page("pooled figures", "expert", "/evidence/", ["Riverside school"])


def _pooled(report: Json) -> Json:
    schools = [each for each in report["schools"] if each["id"] == SCHOOL]
    return {"library": pick(report["library"], "people_tested", "lift"), "schools": schools}


def _crowd(stage: Stage) -> None:
    """Enough people to open reviews, which take ten samples."""
    user = stage[_USER]
    for number in range(11):
        chart = save_chart(user, f"Respondent {number}", birth(f"{1960 + number}-04-12 {2 * number}:20", "female"))
        verdicts = dict.fromkeys(("own_weak", "own_kept", "own_revised"), "match" if number < 3 else "miss")
        event = {"event_type": "career_change", "date_occurred": f"{2005 + number}-09-01", "valence": "favourable"}
        reading = read(user, chart["id"], focus_dimensions=["career"])
        evaluate(user, reading, verdicts | {"own_rival": "match"}, life_event_outcomes=[event])
    stage.facts["unjudged"] = {"user": _USER, "reading": reading["interpretation_id"], "rule": "own_unjudged"}
    stage.expect_page("reviews", "expert", "/admin/feedback/concentration/", ["The title of own_weak", _USER])


def _exclusion(stage: Stage) -> None:
    user, reason = stage["excluded"], "Answers match to everything"
    reading = read(user, save_chart(user, "Eager", birth("1977-07-07 07:07"))["id"], focus_dimensions=["career"])
    evaluate(user, reading, {"own_weak": "match"})
    form = "/admin/feedback/exclusion/add/"
    account = re.findall(r'value="(\d+)">excluded<', stage["expert"].get(form).text)[0]
    stage["expert"].submit(form, account=account, reason=reason)
    stage.expect_page("reviews", "expert", "/admin/feedback/exclusion/", [reason])
    stage.expect_page(
        "verdicts and ratings", "excluded", page_of(reading), marks=marks_of(reading, {"own_weak": "match"})
    )


def _reviews(stage: Stage) -> None:
    stage.wait_until_counted()
    expert = stage["expert"]
    ids = {
        rule_id: expert.api(f"reviews/?reason=low_accuracy&rule_id={rule_id}")["results"][0]["id"]
        for rule_id in ("own_weak", "own_kept", "own_revised")
    }
    notes = {"own_kept": "Kept until more people answer", "own_revised": "Narrowed to women"}
    narrower = {"changes": {"condition": {"birth": {"gender": "female"}}}}
    expert.api(f"reviews/{ids['own_kept']}/decision/", {"action": "keep", "note": notes["own_kept"]})
    expert.api(f"reviews/{ids['own_revised']}/decision/", {"action": "revise", "note": notes["own_revised"]} | narrower)
    edit_rule(stage, "own_revised", "A keyword, which starts no version", keywords=["女命"])
    expect_rule(stage, "own_revised", in_workbench=False)
    keys = ("rule_id", "reason", "priority", "version", "opened_at", "resolution", "note", "closed_by", "closed_at")
    for rule_id, review in ids.items():
        stage.expect_reply("reviews", "expert", f"reviews/{review}/", lambda reply: pick(reply, *keys))
        words = [f"The title of {rule_id}", notes.get(rule_id, "")]
        stage.expect_page("reviews", "expert", f"/admin/feedback/review/{review}/change/", words)


def _zone_births(stage: Stage) -> None:
    """A corrected zone may move these charts. Their readings, with the boards in them, and their marks stay."""
    user, charts = stage[_USER], {}
    for place, (birth_info, options) in _ZONE_BIRTHS.items():
        chart = save_chart(user, f"Born in {place}", birth_info, options=options)
        reading, verdicts = read(user, chart["id"], focus_dimensions=["career"]), {"own_zones": "match"}
        evaluate(user, reading, verdicts)
        pillars = re.findall(_FOUR_PILLARS, user.get(page_of(reading)).words())[0]
        words = [f"Born in {place}", pillars, *texts_of(reading).values()]
        stage.expect_page("zones", _USER, page_of(reading), words, marks=marks_of(reading, verdicts))
        stage.expect_page("zones", _USER, f"/charts/{chart['id']}/", [f"Born in {place}", "13:30"])
        charts[place] = {"id": chart["id"], "reading": reading["interpretation_id"]} | cast({"chart": chart})
    stage.facts["zones"] = {"user": _USER, "rule": "own_zones", "charts": charts}


def _cases(stage: Stage) -> None:
    expert, back_test = stage["expert"], "/rules/own_plain/back-test/"
    expert.upload("/cases/", "cases.csv", _CASES.encode())
    first, second = dict.fromkeys(re.findall(r"/cases/\d+/verdict/\d+/", expert.get(back_test).text))
    expert.post(first, verdict="match")
    expert.post(second, verdict="miss")
    words = ["命例甲", "少年離家", "2008", "升任主管", "命例乙", "Quiet and exact", "1999-04", "Lost the shop"]
    stage.expect_page("cases", "expert", "/cases/", words)
    stage.expect_page("cases", "expert", back_test, marks=[["命例甲", "verdict=match"], ["命例乙", "verdict=miss"]])


def _spare_event(stage: Stage) -> None:
    """In no figure, for the test that deletes it to see that the loss is noticed."""
    user, words = stage[_USER], "An event to lose"
    timeline = f"/charts/{save_chart(user, 'Spare', birth('1950-05-05 05:05'), time_source='rectified')['id']}/events/"
    page = user.submit(timeline, date_occurred="2001-01-01", event_type="other", description=words)
    visit = {"user": _USER, "address": timeline, "words": [words]}
    stage.facts["spare_event"] = {"visit": visit, "delete": re.findall(rf"{timeline}[\w-]+/delete/", page.text)[0]}
