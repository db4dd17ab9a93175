"""Blind tests, client links and the answers given in seeking an hour, all drawn from the expert's own rules."""

import re

from tools.release_sample.answering import birth, save_chart
from tools.release_sample.rules import claim, statement, write_rule
from tools.release_sample.stage import Json, Stage

_USER = "researcher"
_BRANCHES = "zi chou yin mao chen si wu wei shen you xu hai".split()
_PALACES = ("ming", "body")
_UUID = r"[0-9a-f]{8}-[0-9a-f-]{27}"


def fill(stage: Stage) -> None:
    for palace in _PALACES:
        for branch in _BRANCHES:
            write_rule(stage, f"own_{palace}_{branch}", {"palace": palace, "palace_branch": branch})
    _answered_tests(stage)
    _open_test(stage)
    _links(stage)
    _hour_answers(stage)


def _answer(stage: Stage, chart: Json, verdicts: list[str]) -> Json:
    test = stage[_USER].api("blind-tests/", {"chart_id": chart["id"]})
    answers = [{"id": each["id"], "verdict": fit} for each, fit in zip(test["statements"], verdicts, strict=False)]
    return stage[_USER].api(f"blind-tests/{test['id']}/answers/", {"answers": answers})


def _answered_tests(stage: Stage) -> None:
    """Twins, so that their own claims are the same and some rules get both kinds of answer."""
    drawn = set()
    for number, hour in enumerate((1, 1, 3, 5, 7, 9, 11, 13)):
        chart = save_chart(stage[_USER], f"Tested {number}", birth(f"1992-02-20 {hour}:15"))
        result = _answer(stage, chart, ["match", "miss", "match", "unsure" if number % 2 else "miss"])
        scores = [f"{result[half]['accepted']} / {result[half]['answered']}" for half in ("own", "control")]
        words = [*scores, *(each["text"] for each in result["statements"])]
        stage.expect_page("blind tests", _USER, f"/charts/{chart['id']}/blind-test/", words)
        drawn |= {each["rule_id"] for each in result["statements"]}
    for rule_id in sorted(drawn):
        stage.expect_figures(rule_id, "lift")


def _open_test(stage: Stage) -> None:
    """Of a rectified birth, so that the tests can answer it and leave every figure as it was."""
    chart = save_chart(stage[_USER], "Not yet tested", birth("1985-03-15 14:30"), time_source="rectified")
    test = stage[_USER].api("blind-tests/", {"chart_id": chart["id"]})
    branches = {
        name: palace["branch"]
        for palace in chart["base_chart"]["palaces"]
        for name, is_it in (("ming", palace["palace"] == "ming"), ("body", palace["is_body"]))
        if is_it
    }
    own = [claim(f"own_{name}_{branch}") for name, branch in branches.items()]
    own += [claim("own_members"), claim("own_pattern")]
    controls = [each["id"] for each in test["statements"] if each["text"] not in own]
    stage.facts["open_test"] = {"user": _USER, "chart_id": chart["id"], "test": test, "controls": controls}


def _links(stage: Stage) -> None:
    """One that its client has used from end to end, and one that is revoked."""
    owner, client, name = stage[_USER], stage[None], "Sent a link"
    links = f"/charts/{save_chart(owner, name, birth('1979-12-24 21:05'))['id']}/links/"
    revoked = re.findall(r"/link/[\w-]{20,}/", owner.submit(links).words())[0]
    owner.post(re.findall(rf"{links}{_UUID}/revoke/", owner.get(links).text)[0])
    link = re.findall(r"/link/[\w-]{20,}/", owner.submit(links).words())[0]
    test = client.get(link).words()
    client.submit(link, **dict.fromkeys(re.findall(rf"({_UUID})=match", test), "match"))
    reading = re.findall(rf"/readings/{_UUID}/", client.get(f"{link}reading/").text)[0]
    token, comment = link.split("/")[2], "Written by the client"
    client.post(f"{reading}verdict/", feedback_token=token, rule_id="own_plain", verdict="miss")
    client.post(f"{reading}rating/", feedback_token=token, stars=3, comment=comment)
    marks = [[statement("own_plain"), "verdict=miss"], ["", "stars=3"]]
    stage.expect_page("client links", None, link, [name, *re.findall(r"The claim of \w+\.", test)])
    stage.expect_page("client links", None, f"{link}reading/", [name, comment], marks=marks)
    stage.expect_page("client links", None, f"{link}events/", [name])
    stage.expect_page("client links", None, revoked, status=404)
    stage.expect_page("client links", _USER, links, ["Revoked", "2099-01-01"])


def _hour_answers(stage: Stage) -> None:
    user = stage[_USER]
    page = user.submit("/clients/new/", name="Hour unknown", gender="male", date="1966-06-06").address + "hour/"
    asked = re.findall(r"(The claim of \w+\.) ☐(\d+)=match", user.get(page).words())
    answers = list(zip(asked, ("match", "miss"), strict=False))
    user.post(f"{page}answers/", **{field: fit for (_text, field), fit in answers})
    stage.expect_page("clients", _USER, page, marks=[[text, f"={fit}"] for (text, _field), fit in answers])
