from datetime import datetime
from typing import Any

from django.core.management import CommandParser
from django.utils import timezone

from apps.almanac.calendar.spellings import read_when
from apps.charts.presenters.qimen.board import CLOCK_PARTS
from apps.charts.presenters.qimen.json import qimen_json
from apps.charts.presenters.qimen.markdown import qimen_markdown
from apps.charts.serializers.qimen import QimenOptionsQuery, QimenQuery
from apps.charts.services.qimen import QimenRequest, read_qimen
from apps.common.commands import AnswerCommand
from apps.common.text.messages import InputError, Message, gettext_noop

_OPTIONS = {
    "timezone": "an IANA name (default: Asia/Shanghai)",
    "time_basis": "standard (the default), clock or true_solar",
    "longitude": "degrees east, for true solar time",
    "method": "chaibu (the default), maoshan or zhirun",
    "pan_type": "hour (the default), day or year",
    "plate": "rotating (the default) or flying",
    "an_gan_rule": "zhishi (the default) or door",
    "question": "a kind of question, such as career, wealth, marriage or lost_item",
    "birth_year": "for 年命: a year, a date or the year's pillar",
    "gender": "the asker's, for marriage",
    "side": "plaintiff (the default) or defendant, in a lawsuit",
    "direction": "where the destination lies, for travel",
    "is_daylight_saving": "true or false, for a time that the clocks skipped or repeated",
}
_NEEDS_TIME = Message(gettext_noop("Give a date and a time, such as “2024-06-21 10:00”."))


class Command(AnswerCommand):
    help = "Print a Qimen Dunjia chart. Needs no server and no database."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("when", nargs="*", help='such as "2024-06-21 10:00" (default: now)')
        parser.add_argument("--lunar", action="store_true", help="the date is in the Chinese lunar calendar")
        parser.add_argument("--leap", "--leap-month", action="store_true", help="the lunar month is the leap one")
        for name, meaning in _OPTIONS.items():
            parser.add_argument(f"--{name.removeprefix('is_').replace('_', '-')}", dest=name, help=meaning)
        super().add_arguments(parser)

    def answer(self, given: dict[str, Any]) -> str | dict[str, Any]:
        query = {name: given[name] for name in _OPTIONS}
        reading = read_qimen(_request(" ".join(given["when"]), given["lunar"], given["leap"], query))
        return qimen_json(reading) if given["json"] else qimen_markdown(reading)


def _request(text: str, lunar: bool, leap: bool, query: dict[str, Any]) -> QimenRequest:
    when = read_when(text, "when", is_lunar=lunar, is_leap_month=leap) if text or lunar or leap else timezone.now()
    if not isinstance(when, datetime):
        raise InputError("when", _NEEDS_TIME)
    if when.tzinfo:
        del query["is_daylight_saving"]
        return QimenOptionsQuery.read_at(when, query)
    return QimenQuery.read(query | {part: getattr(when, part) for part in CLOCK_PARTS})
