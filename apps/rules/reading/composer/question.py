"""What a reader asks: a topic, some years, and whether months are wanted."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from apps.rules.reading.composer import question_words as words
from apps.rules.reading.composer.phrases import normal, phrases
from apps.rules.reading.composer.question_years import Present, years_named
from apps.rules.vocabulary import Dimension, Topic

MAX_YEARS = 30
_YEARS_IN_GENERAL = 5
# A topic that is no second question beside another: one resigns in order to start the business.
_PART_OF = {Topic.HOME: Topic.ABROAD, Topic.JOB_CHANGE: Topic.BUSINESS, Topic.HEALTH: Topic.PARENTS}
_A_MONTH = re.compile(
    r"[\d一二三四五六七八九十正]月|\b(january|february|march|april|in may|june|july|august|september|october|"
    r"november|december)\b"
)


@dataclass(frozen=True, slots=True)
class Question:
    """`other_topics` were named too, and are offered. `dimension` is set when no topic fits what was asked."""

    text: str = ""
    topic: Topic | None = None
    years: tuple[int, ...] = ()
    dimension: Dimension | None = None
    other_topics: tuple[Topic, ...] = ()
    asks_months: bool = False
    asks_lifespan: bool = False

    @property
    def is_understood(self) -> bool:
        return bool(self.topic or self.years or self.dimension or self.asks_lifespan)

    def corrected(self, topic: Topic | None, years: Sequence[int], *, asks_months: bool) -> "Question":
        """The same words, meaning what the reader says that they mean."""
        picked = replace(
            self, topic=topic, years=tuple(sorted(set(years))), asks_months=asks_months, asks_lifespan=False
        )
        return replace(picked, dimension=None, other_topics=()) if topic or years else picked

    def hits(self, keywords: Iterable[str]) -> int:
        """How many of a rule's keywords it holds."""
        text = normal(self.text)
        return sum(_holds(text, keyword) for keyword in keywords) if text else 0


def understand(text: str, now: Present, topic: Topic | None = None, years: Sequence[int] = ()) -> Question:
    """A `topic` or `years` that the reader picked outrank what the text says."""
    if not text:
        return Question(topic=topic, years=tuple(sorted(set(years))))
    typed = re.sub(words.BACKGROUND, " ", normal(text))

    def says(listed: str) -> bool:
        return bool(phrases(listed).search(typed))

    topics = [each for each, listed in words.TOPICS.items() if says(listed)]
    dimension = next((each for each, listed in words.DIMENSIONS.items() if says(listed)), None)
    is_general = dimension is Dimension.GENERAL and not topics
    asks_months = says(words.MONTHS) or bool(_A_MONTH.search(typed))
    named = sorted(set(years)) or years_named(typed, now)[:MAX_YEARS]
    if not named and asks_months:
        named = [_year_of_months(now, says(words.THIS_MONTH), says(words.NEXT_MONTH))]
    elif not named and says(words.WHEN):
        named = list(range(now.year, now.year + _YEARS_IN_GENERAL)) if is_general else []
    elif not named and (is_general or (says(words.DECIDING) and not says(words.WHAT_KIND) and (topics or dimension))):
        named = list(range(now.year, now.coming(1).stop))
    if Topic.INCOME in topics and Topic.LOSS in topics:  # "How is my money, and will I lose any?"
        topics.sort(key=lambda each: each is Topic.LOSS)
    topics = [each for each in topics if _PART_OF.get(each) not in topics]
    if not topics and dimension in words.USUAL_TOPICS and (named or not says(words.WHAT_KIND)):
        topics = [words.USUAL_TOPICS[dimension]]
    if not topics and dimension is Dimension.FAMILY and says(words.WHEN) and says(words.A_CHILD):
        topics = [Topic.CHILDREN]
    topic = topic or next(iter(topics), None)
    return Question(
        text,
        topic,
        tuple(named),
        None if topic else dimension,
        tuple(each for each in topics if each is not topic),
        asks_months,
        says(words.LIFESPAN),
    )


def _year_of_months(now: Present, is_this_month: bool, is_next_month: bool) -> int:
    """The coming months are next year's when only two are left of this one."""
    if is_this_month or is_next_month:
        return now.year + (is_next_month and now.month == 11)
    return now.year + (now.month >= 10)


def _holds(text: str, keyword: str) -> bool:
    if not keyword.isascii():
        return keyword in text
    return keyword[:3] in text and bool(
        re.search(rf"\b{re.escape(keyword.removesuffix('s'))}(s|es|ing|ed|ments?)?\b", text)
    )
