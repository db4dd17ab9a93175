"""Saving a chart, reading it and answering the reading, through the API."""

from typing import Any

from tests.release.browsing import Visitor
from tools.release_sample.stage import Json, pick


def birth(when: str, gender: str = "male", **location: str) -> Json:
    """From `1985-03-15 14:30`."""
    parts = map(int, when.replace("-", " ").replace(":", " ").split())
    moment = dict(zip(("year", "month", "day", "hour", "minute"), parts, strict=True))
    return {"birth_datetime": moment, "gender": gender, "location": location or {"timezone": "Asia/Shanghai"}}


def save_chart(user: Visitor, name: str, birth_info: Json, **more: Any) -> Json:
    return user.api("charts/", {"name": name, "birth_info": birth_info, **more})["chart"]


def read(user: Visitor, chart_id: str, language: str = "en", *, detailed: bool = True, **more: Any) -> Json:
    """For a day in 2020, a 子 year, so that its decade and year can be judged."""
    options = {"language": language, "detailed_mode": detailed}
    return user.api("interpretations/", {"chart_id": chart_id, "target_date": "2020-06-01", "options": options} | more)


def texts_of(reading: Json) -> dict[str, str]:
    """By rule."""
    return {segment["rule_id"]: segment["interpretation_text"] for segment in segments_of(reading)}


def segments_of(reading: Json) -> list[Json]:
    return [segment for section in reading["interpretations"] for segment in section["segments"]]


def page_of(reading: Json) -> str:
    return f"/readings/{reading['interpretation_id']}/"


def evaluate(user: Visitor, reading: Json, verdicts: dict[str, str], **more: Any) -> str:
    """The evaluation's id."""
    given = [{"rule_id": rule_id, "verdict": verdict} for rule_id, verdict in verdicts.items()]
    body = {"interpretation_log": pick(reading, "interpretation_id"), "verdicts": given}
    return user.api("evaluations/", body | more)["id"]


def marks_of(reading: Json, verdicts: dict[str, str]) -> list[list[str]]:
    texts = texts_of(reading)
    return [[texts[rule_id], f"verdict={verdict}"] for rule_id, verdict in verdicts.items()]
