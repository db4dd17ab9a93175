"""Finding one's clients: by name, tag or date of birth, or by what their charts hold."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date
from uuid import UUID

import orjson
from django.db.models import Count, Min, Q, QuerySet, TextField
from django.db.models.functions import Cast

from apps.accounts.models import User
from apps.almanac.calendar.spellings import AmbiguousDateError, read_birth
from apps.charts.conditions.condition import Condition
from apps.charts.models import Person
from apps.charts.services.people import charts_of, name_key, people_of
from apps.charts.services.ziwei import conventions_of
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import Chart, cast
from apps.charts.ziwei.conventions import Conventions
from apps.common.text.messages import InputError
from apps.practice.models import Tag

_LONGEST_QUERY, _MOST_TAGS_SHOWN = 100, 40
_YEAR_AND_MONTH = re.compile(r"([12][0-9]{3})(?:年|[-/.年]([0-9]{1,2})月?)?")
_TELEPHONE = re.compile(r"\+?[-. ()0-9]+")
_DIALLING_CODE = re.compile(r"^\+(?:[17]|8[0578][0-9]|[0-9]{2})")
_ACCENTED = {
    plain: "".join(
        letter for letter in map(chr, range(0xE0, 0x1F00)) if unicodedata.normalize("NFD", letter)[0] == plain
    )
    for plain in "aceinouy"
} | {"d": "đ"}


def find_clients(owner: User, text: str = "", tag: str = "") -> QuerySet[Person]:
    """Newest first. `text` is part of a name, a tag, a date, month or year of birth, or words of the notes."""
    people = people_of(owner).order_by("-created_at", "pk").prefetch_related("tags")
    if tag := _key(tag):
        people = people.filter(tags__key=tag)
    if key := _key(text):
        tagged = Tag.objects.filter(person__owner=owner, key=key).values("person")
        named = Q(name_key__regex=_name_pattern(key))
        people = people.filter(named | Q(pk__in=tagged) | _born(key) | _noted(text, key))
    return people


def tags_in_use(owner: User) -> list[tuple[str, int]]:
    """The commonest, each with its number of clients."""
    tags = Tag.objects.filter(person__owner=owner).values("key").annotate(shown=Min("name"), clients=Count("pk"))
    return list(tags.order_by("-clients", "key").values_list("shown", "clients")[:_MOST_TAGS_SHOWN])


def _key(text: str) -> str:
    return name_key(text.replace("\0", "")[:_LONGEST_QUERY])


def _name_pattern(key: str) -> str:
    """A plain letter stands for its accented forms, and spaces may be anywhere: nguyenvan finds Nguyễn Văn."""
    letters = key.replace(" ", "")
    return " ?".join(f"[{each}{_ACCENTED[each]}]" if each in _ACCENTED else re.escape(each) for each in letters)


def _noted(text: str, key: str) -> Q:
    """The notes hold a list's extra columns. A telephone number is found however it is spaced or prefixed."""
    if _YEAR_AND_MONTH.fullmatch(key):
        return Q()
    if _TELEPHONE.fullmatch(key) and len(digits := re.sub("[^0-9]", "", _DIALLING_CODE.sub("", key))) >= 4:
        digits = digits.removeprefix("0") if len(digits) > 6 else digits  # a spreadsheet drops the first zero
        return Q(file__notes__regex="[-. ()]{0,2}".join(digits))
    typed = text.replace("\0", "").strip()[:_LONGEST_QUERY]
    return Q(file__notes__icontains=typed) | Q(file__notes__icontains=key) if len(key) > 1 else Q()


def _born(text: str) -> Q:
    if found := _YEAR_AND_MONTH.fullmatch(text):
        return Q(birth_date__year=int(found[1])) & (Q(birth_date__month=int(found[2])) if found[2] else Q())
    return Q(birth_date__in=_dates(text))


def _dates(text: str) -> list[date]:
    try:
        try:
            return [read_birth(text).date]
        except AmbiguousDateError as error:
            return [reading.date for reading in error.readings.values()]
    except InputError:
        return []


@dataclass(frozen=True, slots=True)
class ClientHits:
    """`charts` are the ids of those that match, by the client's name."""

    charts: list[UUID]
    searched: int


def clients_with(owner: User, condition: Condition, day: date) -> ClientHits:
    """Each client's newest chart, under its own conventions, in one query. Periods and ages are those of `day`."""
    # As text: thousands of charts share a few sets of options, which are then parsed once.
    rows = (
        charts_of(owner)
        .order_by("person__name_key", "person", "created_at")
        .values_list("person", "pk", Cast("birth_info", TextField()), Cast("options", TextField()))
    )
    newest = {row[0]: row[1:] for row in rows}.values()
    conventions: dict[str, Conventions] = {
        options: conventions_of(orjson.loads(options)) for options in {row[2] for row in newest}
    }
    found = [
        pk
        for pk, birth, options in newest
        if _meets(cast(Birth.from_json(orjson.loads(birth)), conventions[options]), condition, day)
    ]
    return ClientHits(found, len(newest))


def _meets(chart: Chart, condition: Condition, day: date) -> bool:
    if not condition.is_timing:
        return condition.matches(chart.natal)
    return day >= chart.moment.clock.date() and condition.matches(chart.natal, chart.luck(day))
