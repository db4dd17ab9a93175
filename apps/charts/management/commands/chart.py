from time import perf_counter
from typing import Any

from django.core.management import CommandParser

from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.calendar.spellings import DateOrder, read_birth
from apps.charts.presenters.ziwei.json.chart import cast_result
from apps.charts.presenters.ziwei.markdown import chart_markdown
from apps.charts.serializers.ziwei import CastInput
from apps.charts.services.ziwei import Casting, cast_chart
from apps.charts.ziwei.conventions import SWITCHES
from apps.common.commands import AnswerCommand

_LOCATION = ("city", "country", "timezone", "longitude")
_OPTIONS = ("algorithm_version", "at", "include_differences", *SWITCHES)


class Command(AnswerCommand):
    help = "Print a Ziwei chart as Markdown. It needs no server and no database."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("birth", nargs="+", help='such as "1985-03-15 14:30" or "農曆1985年正月廿四 未時"')
        add("--gender", required=True, help="male or female")
        add("--timezone", help="an IANA name; by default the city's, else Asia/Shanghai")
        add("--city", help="gives the time zone and longitude")
        add("--country")
        add("--longitude", help="degrees east")
        add("--daylight-saving", choices=["yes", "no"], help="overrides the zone's history")
        add("--lunar", action="store_true", help="the date is lunar")
        add("--leap", action="store_true", help="the lunar month is the leap one")
        for order in DateOrder:
            flag = f"--{order.replace('_', '-')}"
            add(flag, dest="order", action="store_const", const=order, help="how to read 03/04/1985")
        add("--at", help="add the periods at this date or time")
        add("--differences", dest="include_differences", action="store_true", help="say what each switch would move")
        super().add_arguments(parser)
        switches = parser.add_argument_group("conventions")
        switches.add_argument("--preset", dest="algorithm_version", metavar="zhongzhou_modern|common")
        for name, kind in SWITCHES.items():
            switches.add_argument(f"--{name.replace('_', '-')}", metavar="|".join(kind))

    def answer(self, given: dict[str, Any]) -> str | dict[str, Any]:
        started = perf_counter()
        casting = _cast(given)
        return cast_result(casting, started) if given["json"] else chart_markdown(casting)


def _cast(given: dict[str, Any]) -> Casting:
    typed = read_birth(
        " ".join(given["birth"]),
        order=given["order"],
        is_lunar=given["lunar"],
        is_leap_month=given["leap"],
        calendar=LunarCalendar.find(given["lunar_calendar"] or "") or LunarCalendar.CHINESE,
    )
    birth_info = typed.birth_info() | {
        "gender": given["gender"],
        "location": {key: given[key] for key in _LOCATION},
        "is_daylight_saving": given["daylight_saving"],
    }
    return cast_chart(
        CastInput.read({"birth_info": birth_info, "options": {key: given[key] for key in _OPTIONS if given[key]}})
    )
