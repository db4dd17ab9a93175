from rest_framework import serializers

from apps.almanac.days.activities import PURPOSES, Activity
from apps.almanac.presenters.json import day_json, shortlist_json
from apps.almanac.presenters.markdown import day_text, shortlist_text
from apps.almanac.serializers import DaySearchInput, RulesetInput, ask_day, ask_finder
from apps.common.api.fields import TermField
from config.mcp.tool import Json, Reply, Tool

_COMMON_PURPOSES = ", ".join(f"{purpose} ({purpose.zh})" for purpose in PURPOSES[:20])


class _DayParameters(RulesetInput):
    date = serializers.CharField(required=False, help_text="Gregorian, such as 2025-01-29. Default: today")


class _SearchParameters(DaySearchInput):
    purpose = TermField(Activity, required=False, help_text=f"Among others: {_COMMON_PURPOSES}")


def _almanac_day(arguments: Json) -> Reply:
    day = ask_day(str(arguments.pop("date", "")), arguments)
    return Reply(day_text(day), day_json(day))


def _find_days(arguments: Json) -> Reply:
    shortlist = ask_finder(arguments)
    return Reply(shortlist_text(shortlist), shortlist_json(shortlist))


TOOLS = [
    Tool(
        "almanac_day",
        "A day of the Chinese or Vietnamese almanac (黃曆, lịch vạn niên): lunar date, pillars, solar term, deity, "
        "auspicious hours, officer, mansion, clash, festivals, 宜 and 忌. The rulesets that ship are cn_xieji_v1, "
        "vn_classical_v1 and vn_baseline_v1.",
        _DayParameters,
        _almanac_day,
        example={"date": "2024-02-10"},
    ),
    Tool(
        "find_days",
        "Choose a day (擇日) for a purpose, with the reasons for each day and its good hours. Days that clash with a "
        "birth year, 月破, 歲破, 四離 and 四絕 are always left out.",
        _SearchParameters,
        _find_days,
        example={"purpose": "嫁娶", "start": "2025-03-01", "end": "2025-06-30", "birth_years": [1994, 1996]},
    ),
]
