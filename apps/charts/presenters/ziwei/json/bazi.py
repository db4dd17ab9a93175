"""The 八字 of a chart, as the API gives it."""

from dataclasses import asdict

from apps.charts.bazi.columns import Column
from apps.charts.presenters.ziwei.json.palaces import Json
from apps.charts.services.ziwei import Casting


def bazi_json(casting: Casting) -> Json:
    bazi = casting.bazi
    columns = bazi.columns
    luck = {each: _column(each.column) | {"start_date": each.start.isoformat(), "age": each.age} for each in bazi.luck}
    found: Json = {
        "ten_gods": {part: column.ten_god.as_json() for part, column in columns.items() if part != "day"},
        "hidden_stems": {part: [stem.value for stem in column.hidden_stems] for part, column in columns.items()},
        "pillars": {part: _column(column) for part, column in columns.items()},
        "luck": {
            "start_date": bazi.luck[0].start.isoformat(),
            "starts_after": asdict(bazi.wait),
            "is_forward": bazi.is_forward,
            "pillars": list(luck.values()),
        },
    }
    if casting.at:
        moment = casting.chart.moment_of(casting.at)
        current, year = bazi.luck_on(moment.clock.date()), moment.term.year
        found["at"] = {"luck": current and luck[current], "annual": _column(bazi.annual(year)) | {"year": year}}
    return found


def _column(column: Column) -> Json:
    return {
        **column.pillar.as_json(),
        "ten_god": column.ten_god.as_json(),
        "hidden_stems": [{"stem": stem.value, "ten_god": god.as_json()} for stem, god in column.hidden_stems.items()],
        "nayin": column.nayin.as_json(),
        "changsheng": column.changsheng.as_json(),
        "void": [branch.value for branch in column.void],
        "is_void": column.is_void,
    }
