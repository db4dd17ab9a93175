from time import perf_counter
from typing import Any

from django.core.management import CommandParser

from apps.almanac.calendar.spellings import DateOrder
from apps.charts.births.given import BirthText, Context
from apps.charts.births.questions import Doubt
from apps.charts.births.reading import read_typed
from apps.charts.presenters.ziwei.json.chart import cast_result
from apps.charts.presenters.ziwei.markdown import chart_markdown
from apps.charts.serializers.ziwei import GenderInput, OptionsInput, PlaceAndClockInput
from apps.charts.services.ziwei import CastRequest, cast_chart, conventions_of
from apps.charts.ziwei.conventions import SWITCHES, Conventions
from apps.common.commands import AnswerCommand
from apps.common.i18n import say
from apps.common.text.languages import Language

_LOCATION = ("city", "country", "timezone", "longitude")
_OPTIONS = ("algorithm_version", "at", "include_bazi", "include_differences", *SWITCHES)


class Command(AnswerCommand):
    help = "Print a Ziwei chart as Markdown. It needs no server and no database."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("birth", nargs="+", help='such as "1985-03-15 14:30" or "農曆1985年正月廿四 未時"')
        add("--gender", required=True, help="male or female")
        add("--timezone", help="an IANA name; by default the city's, else Asia/Shanghai")
        add("--city", "--place", help="gives the time zone and longitude")
        add("--country")
        add("--longitude", help="degrees east")
        add("--daylight-saving", choices=["yes", "no"], help="overrides the zone's history")
        add("--lunar", action="store_true", help="the date is lunar")
        add("--leap", action="store_true", help="the lunar month is the leap one")
        for order in DateOrder:
            flag = f"--{order.replace('_', '-')}"
            add(flag, dest="order", action="store_const", const=order, help="how to read 03/04/1985")
        add("--answer", action="append", default=[], metavar="QUESTION=CHOICE", help="such as era=minguo")
        add("--at", help="add the periods at this date or time")
        add("--bazi", dest="include_bazi", action="store_true", help="add the 八字, with its 大運")
        add("--differences", dest="include_differences", action="store_true", help="say what each switch would move")
        super().add_arguments(parser)
        switches = parser.add_argument_group("conventions")
        switches.add_argument("--preset", dest="algorithm_version", metavar="zhongzhou_modern|common")
        for name, kind in SWITCHES.items():
            switches.add_argument(f"--{name.replace('_', '-')}", metavar="|".join(kind))

    def answer(self, given: dict[str, Any]) -> str | dict[str, Any]:
        started = perf_counter()
        options = OptionsInput.read({key: given[key] for key in _OPTIONS if given[key]})
        read = read_typed(_text(given), _context(given, conventions_of(options)))
        casting = cast_chart(
            CastRequest.of(read.birth(GenderInput.read({"gender": given["gender"]})["gender"]), options)
        )
        for note in map(say, read.notes):
            if note not in casting.notes():
                self.stderr.write(note, style_func=str)
        return cast_result(casting, started) if given["json"] else chart_markdown(casting)


def _text(given: dict[str, Any]) -> BirthText:
    place = {key: given[key] for key in _LOCATION} | {"is_daylight_saving": given["daylight_saving"]}
    place = PlaceAndClockInput.read(place)
    birth, city = " ".join(given["birth"]), place.pop("city", "")
    return BirthText(birth, place=city, is_lunar=given["lunar"], is_leap_month=given["leap"], **place)


def _context(given: dict[str, Any], conventions: Conventions) -> Context:
    answers = {question: choice for question, _, choice in (each.partition("=") for each in given["answer"])}
    return Context(
        answers | ({Doubt.ORDER: given["order"]} if given["order"] else {}),
        Language.find(given["language"]),
        lunar_calendar=conventions.lunar_calendar if given["lunar_calendar"] or given["lunar"] else None,
        basis=conventions.time_basis,
        needs_hour=True,
    )
