"""A practitioner's clients: their files, charts, family, life events and consultations, and the export of them all."""

from tools.release_sample.stage import Json, Stage, pick

MAIN, WIFE, HOURLESS = "陳大文", "Lê Thị Hoa", "林阿嬤"

_USER = "practitioner"
_CLIENTS = {
    MAIN: {"gender": "male", "date": "1985-03-15", "time": "14:30", "city": "Taipei", "time_source": "recorded"}
    | {"tags": "老客戶, career", "notes": '=Prefers mornings; "no calls", 𠮷\nA second line'},
    WIFE: {"gender": "female", "date": "1985-01-24", "time": "晚子時", "calendar": "lunar"}
    | {"lunar_calendar": "vietnamese", "timezone": "Asia/Ho_Chi_Minh", "notes": "Giới thiệu bởi chồng"},
    HOURLESS: {"gender": "female", "date": "農曆1952年閏五月初五", "time": "13:00-17:00", "tags": "待定盤"},
}
_EVENTS = (
    ("2014-08-01", "career_change", "favourable", "Made head of the branch"),
    ("2019-06-30", "financial_change", "unfavourable", "賣掉房子還債"),
)
_OTHER_CONVENTIONS = {
    "algorithm_version": "common",
    "time_basis": "true_solar",
    "custom_transformations": {"geng": ["TAIYANG", "WUQU", "TIANFU", "TIANTONG"]},
}


def fill(stage: Stage) -> None:
    for name, details in _CLIENTS.items():
        stage.ids[name] = stage[_USER].submit("/clients/new/", name=name, **details).address
    _charts(stage)
    _family(stage)
    _events(stage)
    _consultations(stage)
    for name, pages in _file_words().items():
        for page, words in pages.items():
            stage.expect_page("clients", _USER, stage.ids[name] + page, words)
    stage.expect_page("clients", _USER, "/clients/?q=Hoa", [WIFE])
    stage.expect_page("clients", "researcher", stage.ids[MAIN], status=404)
    _export(stage)


def cast(reply: Json) -> Json:
    """Of a saved chart: its birth and conventions, and enough to tell that it is the same chart."""
    chart = reply["chart"]
    palaces = [pick(palace, "palace", "stem", "branch") for palace in chart["base_chart"]["palaces"][:1]]
    board = {"base_chart": {"bureau": chart["base_chart"]["bureau"], "palaces": palaces}}
    return {"chart": pick(chart, "birth_info", "conventions", "lunar", "gan_zhi") | board}


def _file_words() -> dict[str, dict[str, list[str]]]:
    """By client and page of the file."""
    events = [words for day, *_kind, description in _EVENTS for words in (day, description)]
    main = ["老客戶", "career", _CLIENTS[MAIN]["notes"], WIFE, HOURLESS, *events, "Should I change jobs?"]
    return {
        MAIN: {"": main, "edit/": ["1985-03-15", "14:30", "Asia/Taipei"]},
        WIFE: {"": [_CLIENTS[WIFE]["notes"], MAIN], "edit/": ["1985-01-24", "Asia/Ho_Chi_Minh"]},
        HOURLESS: {"": ["待定盤", MAIN], "edit/": ["1952-05-05", "13:00-17:00"]},
    }


def _person_id(stage: Stage, name: str) -> str:
    return stage.ids[name].split("/")[-2]


def _charts(stage: Stage) -> None:
    user = stage[_USER]
    stage.ids |= {f"chart of {row['name']}": row["id"] for row in user.api("charts/")["results"]}
    user.api("charts/", {"person_id": _person_id(stage, MAIN), "options": _OTHER_CONVENTIONS})
    for row in user.api("charts/")["results"]:
        stage.expect_reply("charts", _USER, f"charts/{row['id']}/", cast)
        stage.expect_page("charts", _USER, f"/charts/{row['id']}/", [row["name"], row["chart_id_code"]])
    stage.expect_reply("charts", _USER, "charts/", lambda reply: pick(reply, "results"))


def _family(stage: Stage) -> None:
    for name, relation in ((WIFE, "spouse"), (HOURLESS, "parent")):
        stage[_USER].post(f"{stage.ids[MAIN]}family/", relative=_person_id(stage, name), relation=relation)
    stage.expect_page("clients", _USER, f"{stage.ids[MAIN]}with/{_person_id(stage, WIFE)}/", [MAIN, WIFE])


def _events(stage: Stage) -> None:
    timeline = f"/charts/{stage.ids[f'chart of {MAIN}']}/events/"
    for day, event_type, valence, description in _EVENTS:
        event = {"date_occurred": day, "event_type": event_type, "valence": valence, "description": description}
        stage[_USER].submit(timeline, **event, severity="major")
        stage.expect_page("life events", _USER, timeline, [day, description])


def _consultations(stage: Stage) -> None:
    words = {"question": "Should I change jobs?", "notes": "心裡已有答案"}
    predictions = ["An offer comes by autumn", "The move is put off"]
    when = {"held_at": "2020-05-04 10:30", "timezone": "Asia/Taipei", "follow_up_on": "2020-11-01"}
    begin = f"{stage.ids[MAIN]}consultations/new/"
    held = stage[_USER].submit(begin, **words, **when, predictions="\n".join(predictions), qimen_method="zhirun")
    stage.ids["consultation"], outcome = held.address, "The offer came in October"
    stage[_USER].submit(held.address, fit_0="match", fit_1="miss", outcome=outcome, follow_up_on="2021-03-01")
    shown = [*words.values(), *predictions, outcome, "10:30", "2021-03-01"]
    marks = [[predictions[0], "=match"], [predictions[1], "=miss"]]
    stage.facts["client_files"] = {"consultation": {"words": shown, "marks": marks}}
    stage.expect_page("consultations", _USER, held.address, shown, marks=marks)
    stage.expect_page("consultations", _USER, "/consultations/?due", [MAIN])


def _export(stage: Stage) -> None:
    user = stage[_USER]
    for kind in ("csv", "xlsx"):
        stage.files[f"clients.{kind}"] = user.get(f"/clients/export.{kind}").content
    charts = [cast(user.api(f"charts/{row['id']}/")) for row in user.api("charts/")["results"]]
    stage.facts["client_files"] |= {"pages": _file_words(), "charts": charts}
