from apps.almanac.days.finder import Search, find_days
from apps.almanac.days.purposes import EVERYDAY
from apps.almanac.presenters.json import day_json, shortlist_json
from apps.almanac.presenters.markdown import day_text, shortlist_text
from apps.almanac.serializers import DayInput, DaySearchInput, PurposeField
from apps.almanac.services.days import DayRequest, find_day
from config.mcp.tool import Reply, Tool

_COMMON_PURPOSES = ", ".join(f"{purpose} ({purpose.zh})" for purpose in EVERYDAY)


class _SearchParameters(DaySearchInput):
    purpose = PurposeField(required=False, help_text=f"An everyday word in any language, or an id: {_COMMON_PURPOSES}…")


def _almanac_day(request: DayRequest) -> Reply:
    day = find_day(request)
    return Reply(day_text(day), day_json(day))


def _find_days(search: Search) -> Reply:
    shortlist = find_days(search)
    return Reply(shortlist_text(shortlist), shortlist_json(shortlist))


TOOLS = [
    Tool(
        "almanac_day",
        "A day of the Chinese or Vietnamese almanac (黃曆, lịch vạn niên): lunar date, pillars, solar term, deity, "
        "auspicious hours, officer, mansion, clash, festivals, 宜 and 忌, lucky directions and 六曜. "
        "The rulesets that ship are cn_xieji_v1, vn_classical_v1 and vn_baseline_v1.",
        DayInput,
        _almanac_day,
        example={"date": "2024-02-10"},
    ),
    Tool(
        "find_days",
        "Choose a day (擇日) for a purpose, with two almanacs' verdicts, the reasons for each day and its good hours. "
        "Days that clash with a birth year are left out, and for nearly every purpose 月破, 歲破, 四離 and 四絕. "
        "Pass ranked=true for the best days first, and compact=true: the full JSON is long.",
        _SearchParameters,
        _find_days,
        example={"purpose": "嫁娶", "start": "2025-03-01", "end": "2025-06-30", "birth_years": [1994, 1996]},
    ),
]
