"""Prompts, which a client offers to its user as ways to begin."""

from collections.abc import Mapping
from dataclasses import dataclass

import orjson

from config.mcp.tool import RefusalError

MOST_CHARACTERS = 500
_BIRTH = {
    "birth": "The date, time and place of birth, written in any way",
    "gender": "male or female (男 or 女)",
}
_CONDUCT = (
    "Put the birth's date, time and place into `birth` just as they are written, with the gender. If the tool asks a "
    "question about the birth, put it to me. Look every palace, star and date up in the result, and never count or "
    "recall one. Give the rule id of each claim that you use, and say when you go beyond the rules. Say once that "
    "this is a tradition's view and how far it has been tested. Predict no death, illness, infertility or divorce. "
    "Reply in the language of my details, which follow as JSON."
)


@dataclass(frozen=True, slots=True)
class Prompt:
    """`arguments` are all required, and each has its description."""

    name: str
    description: str
    arguments: Mapping[str, str]
    task: str

    def text(self, given: Mapping[str, str]) -> str:
        for name in self.arguments:
            if not 0 < len(given.get(name, "").strip()) <= MOST_CHARACTERS:
                raise RefusalError(f"{name}: This is required, in at most {MOST_CHARACTERS} characters.")
        details = orjson.dumps({name: given[name] for name in self.arguments}).decode()
        return f"{self.task}\n\n{_CONDUCT}\n\n{details}"


PROMPTS = [
    Prompt(
        "consultation",
        "Ask a Ziwei Doushu (紫微斗數) chart a question.",
        _BIRTH | {"question": "Such as 我什麼時候會結婚？ or Is 2028 good for a change of job?"},
        "Call ziwei_consult with my question as query_text. Answer it first, in a few sentences. Then give the "
        "reasons, from the natal chart through the decade and the year to the months, with their civil dates.",
    ),
    Prompt(
        "year_ahead",
        "Go through one year (流年), month by month.",
        _BIRTH | {"year": "Such as 2028, 明年 or next year"},
        "Call ziwei_consult with my year as query_text. Tell me the year's tone within its decade, where its four "
        "transformations fall, what it is marked for, and which months stand out, with their civil dates.",
    ),
    Prompt(
        "find_the_years",
        "Find the years that a chart marks for one matter.",
        _BIRTH | {"matter": "Such as marriage, a change of job or buying a home"},
        "Call ziwei_timeline with the topic that is nearest to my matter, and then ziwei_consult with that topic and "
        "up to three of the marked years. Compare those years, and say how common the mark is.",
    ),
]
