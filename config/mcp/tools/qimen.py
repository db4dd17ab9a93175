from typing import Any

from rest_framework import serializers

from apps.almanac.calendar.luoshu import COMPASS, Direction
from apps.almanac.calendar.moment import TimeBasis
from apps.almanac.calendar.zones import DEFAULT_ZONE
from apps.charts.presenters.qimen.json import hit_json, qimen_json
from apps.charts.presenters.qimen.markdown import qimen_markdown, times_markdown
from apps.charts.qimen.questions import Litigant, QuestionKind
from apps.charts.qimen.vocabulary import AnGanRule, JuMethod, PanType, PlateStyle
from apps.charts.serializers.qimen import BIRTH_YEAR_HELP, TimesQuery, qimen_request
from apps.charts.services.qimen import TimeSearch, choose_times, read_qimen
from apps.charts.ziwei.vocabulary import Gender
from apps.common.api.fields import Input, TermField, validated
from apps.common.text.messages import InputError
from config.mcp.tool import Json, Reply, Tool

_API_NAMES = {
    "isLunar": "is_lunar",
    "isLeapMonth": "is_leap_month",
    "isDaylightSaving": "is_daylight_saving",
    "timeBasis": "time_basis",
    "panType": "pan_type",
    "panStyle": "plate",
    "zhiRunMethod": "method",
    "anGanRule": "an_gan_rule",
    "nianGan": "birth_year",
    "shiLei": "question",
}
_TOOL_NAMES = {api: tool for tool, api in _API_NAMES.items()}


class _Parameters(Input):
    year = serializers.IntegerField(help_text="From 1900 to 2100")
    month = serializers.IntegerField()
    day = serializers.IntegerField()
    hour = serializers.IntegerField(help_text="On the clock, from 0 to 23")
    minute = serializers.IntegerField(default=0)
    isLunar = serializers.BooleanField(default=False, help_text="The date is in the Chinese lunar calendar")
    isLeapMonth = serializers.BooleanField(default=False)
    timezone = serializers.CharField(default=DEFAULT_ZONE, help_text="An IANA name")
    isDaylightSaving = serializers.BooleanField(
        required=False, allow_null=True, help_text="Only for a time that the clocks skipped or repeated"
    )
    timeBasis = TermField(TimeBasis, default=TimeBasis.STANDARD)
    longitude = serializers.FloatField(required=False, allow_null=True, help_text="Degrees east, for true solar time")
    panType = TermField(PanType, default="时盘")
    panStyle = TermField(PlateStyle, default="转盘")
    zhiRunMethod = TermField(JuMethod, default=JuMethod.CHAIBU)
    anGanRule = TermField(AnGanRule, default=AnGanRule.ZHISHI, help_text="How the 暗干 are laid")
    nianGan = serializers.CharField(required=False, max_length=60, help_text=BIRTH_YEAR_HELP)


class _QuestionParameters(_Parameters):
    shiLei = TermField(QuestionKind, help_text="The kind of question (事類)")
    gender = TermField(Gender, required=False, help_text="The asker's, for marriage")
    side = TermField(Litigant, required=False, help_text="The asker's, in a lawsuit. Default: plaintiff")
    direction = TermField(Direction, COMPASS, required=False, help_text="Where the destination lies, for travel")


class _TimesParameters(TimesQuery):
    limit = serializers.IntegerField(default=10, min_value=1, max_value=50, help_text="How many hours to give")

    @classmethod
    def read(cls, data: Any) -> Any:
        valid = validated(cls, data)
        return cls._search(valid), valid["limit"]


def _times(asked: tuple[TimeSearch, int]) -> Reply:
    search, limit = asked
    hits = choose_times(search)
    shown = hits[:limit]
    data = {"count": len(hits), "timezone": search.timezone, "results": [hit_json(hit) for hit in shown]}
    return Reply(times_markdown(search, shown, len(hits)), data)


def _qimen(valid: Json) -> Reply:
    # The schema gives these two defaults by the specification's names, and DRF hands a default on as it is.
    valid |= {"panType": PanType.find(valid["panType"]), "panStyle": PlateStyle.find(valid["panStyle"])}
    try:
        reading = read_qimen(qimen_request({_API_NAMES.get(name, name): value for name, value in valid.items()}))
    except InputError as error:
        raise error.at(_TOOL_NAMES.get(error.field, error.field)) from error
    return Reply(qimen_markdown(reading), qimen_json(reading))


TOOLS = [
    Tool(
        "qimen_basic",
        "Cast a Qimen Dunjia (奇門遁甲) chart: pillars, solar term, dun and ju, the nine palaces and their patterns. "
        "A choice may be given by its id, or by its Chinese name in either script.",
        _Parameters,
        _qimen,
        example={"year": 2024, "month": 6, "day": 21, "hour": 10},
        aliases=_TOOL_NAMES,
    ),
    Tool(
        "qimen_yongshen",
        "Put a question to the Qimen chart of the time at which it was asked (用神): where the asker and the matter "
        "stand, how their palaces feed or overcome each other, their strength and what afflicts them, each with its "
        "classical source, and the whole chart. The meanings are model-written summaries of tradition, untested.",
        _QuestionParameters,
        _qimen,
        example={"year": 2024, "month": 6, "day": 21, "hour": 10, "shiLei": "求财", "nianGan": "1985"},
        aliases=_TOOL_NAMES,
    ),
    Tool(
        "qimen_times",
        "Choose an hour and a direction by Qimen (擇時). With a purpose, the best come first, with their reasons. "
        "Give the timezone of whoever will act. The order is Xuanji's own, and the meanings are untested.",
        _TimesParameters,
        _times,
        example={"purpose": "contract", "start": "2024-06-20", "end": "2024-06-26", "daytime_only": True},
    ),
]
