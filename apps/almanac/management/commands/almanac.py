from typing import Any

from django.core.management import CommandParser

from apps.almanac.presenters.json import day_json
from apps.almanac.presenters.markdown import day_text
from apps.almanac.serializers import DayInput
from apps.almanac.services.days import find_day
from apps.almanac.services.rulesets import shipped_rulesets
from apps.common.commands import AnswerCommand
from apps.common.startup import prepare_database


class Command(AnswerCommand):
    help = "Print a day of the almanac. It needs no server."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("date", nargs="?", help="such as 2025-01-29; by default, today")
        parser.add_argument("--ruleset", help="by default vn_classical_v1 in Vietnamese, else cn_xieji_v1")
        super().add_arguments(parser)

    def answer(self, given: dict[str, Any]) -> str | dict[str, Any]:
        ruleset = given["ruleset"]
        if ruleset and ruleset not in shipped_rulesets():
            prepare_database()
        day = find_day(DayInput.read({"date": given["date"], "ruleset": ruleset}))
        return day_json(day) if given["json"] else day_text(day)
