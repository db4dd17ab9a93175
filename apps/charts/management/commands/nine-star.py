from datetime import datetime
from typing import Any

from django.core.management import CommandParser

from apps.almanac.calendar.spellings import read_when
from apps.charts.ninestar.natal import DEFAULT_ZONE
from apps.charts.presenters.ninestar.json import person_json
from apps.charts.presenters.ninestar.markdown import person_markdown
from apps.charts.serializers.ninestar import PersonQuery
from apps.charts.services.ninestar import find_person
from apps.common.commands import AnswerCommand


class Command(AnswerCommand):
    help = "Print a birth's Nine Star Ki stars and directions. It needs no server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("birth", nargs="+", help="a date, and the time if it is known: 1985-03-15 14:30")
        parser.add_argument("--timezone", help=f"by default, {DEFAULT_ZONE}")
        parser.add_argument("--profile", help="standard (the default) or fixed_v1")
        parser.add_argument("--gender", help="male or female; only the keisha of a double Five Yellow needs it")
        parser.add_argument("--daylight-saving", dest="is_daylight_saving", metavar="true|false")
        parser.add_argument("--time-basis", help="standard (the default), clock or true_solar")
        parser.add_argument("--longitude", help="degrees east, for true solar time")
        parser.add_argument("--at", help="the year, month, date, or date and time of the boards; by default, now")
        parser.add_argument("--at-timezone", help="the boards' zone; by default, the birth's")
        parser.add_argument("--journey", help="move (the default), or trip, which leaves out the year's board")
        parser.add_argument("--avoid-getsumei", action="store_true", help="count 月命殺 and 月命的殺")
        super().add_arguments(parser)

    def answer(self, given: dict[str, Any]) -> str | dict[str, Any]:
        query = {name: given[name] for name in PersonQuery().get_fields() if name in given}
        person = find_person(PersonQuery.read(query | _date_and_time(" ".join(given["birth"]))))
        return person_json(person) if given["json"] else person_markdown(person)


def _date_and_time(birth: str) -> dict[str, str]:
    when = read_when(birth, "birth")
    if not isinstance(when, datetime):
        return {"date": when.isoformat()}
    return {"date": when.date().isoformat(), "time": when.timetz().isoformat()}
