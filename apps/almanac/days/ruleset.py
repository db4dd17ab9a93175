"""A ruleset: one almanac's table of day deities, and the calendar that it is read in."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from datetime import timedelta
from typing import Any, TypeVar

from apps.almanac.calendar.cycle import BRANCHES, Branch
from apps.almanac.calendar.lunar import LunarCalendar
from apps.almanac.days.deities import Classification, Deity
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.terms import Term, offered

_T = TypeVar("_T", bound=Term)
_UTC_OFFSETS = {LunarCalendar.CHINESE: timedelta(hours=8), LunarCalendar.VIETNAMESE: timedelta(hours=7)}
_VIETNAMESE_BRANCHES = dict(zip("Tý Sửu Dần Mão Thìn Tỵ Ngọ Mùi Thân Dậu Tuất Hợi".split(), BRANCHES, strict=True))


class MonthBasis(Term):
    LUNAR = "lunar", "農曆月"
    SOLAR_TERM = "solar_term", "節氣月"


@dataclass(frozen=True, slots=True)
class Evidence:
    source_id: str
    method: str
    profile: str


@dataclass(frozen=True, slots=True)
class Slot:
    """A deity, as one ruleset labels and classes it."""

    deity: Deity
    name: str
    classification: Classification

    @property
    def is_auspicious(self) -> bool:
        return self.classification is Classification.HOANG_DAO

    @property
    def variants(self) -> tuple[str, ...]:
        return self.deity.variants_of(self.name)

    def as_json(self) -> dict[str, str]:
        return {"id": self.deity.value, "name": self.name, "classification": self.classification.value}


@dataclass(frozen=True, slots=True)
class Ruleset:
    """`starts` has an offset into the cycle for each month's branch, from 子.

    With `own_hours`, hours take their deities from its cycle too; otherwise from the classical one.
    """

    id: str
    calendar: LunarCalendar
    month_basis: MonthBasis
    evidence: Evidence
    cycle: tuple[Slot, ...]
    starts: tuple[int, ...]
    name: str = ""
    own_hours: bool = False

    @property
    def utc_offset(self) -> timedelta:
        """Where its days begin and end."""
        return _UTC_OFFSETS[self.calendar]

    def day_deity(self, month: Branch, day: Branch) -> Slot:
        return self.cycle[(self.starts[month.order] + day.order) % 12]

    def name_of(self, deity: Deity) -> str:
        return next(slot.name for slot in self.cycle if slot.deity is deity)

    def as_json(self) -> dict[str, Any]:
        """What `read_ruleset` reads."""
        return {
            "id": self.id,
            "calendar": self.calendar.value,
            "month_basis": self.month_basis.value,
            "day_deity_meta": asdict(self.evidence),
            "day_deity_rule_set": {
                "cycle": [slot.as_json() for slot in self.cycle],
                "month_group_start_by_chi": dict(zip(_VIETNAMESE_BRANCHES, self.starts, strict=True)),
            },
            **({"name": self.name} if self.name else {}),
            **({"own_hours": True} if self.own_hours else {}),
        }


def lunar_month_branch(month: int) -> Branch:
    """Month 1 is 寅 and month 12 is 丑; other numbers wrap."""
    return BRANCHES[(month + 1) % 12]


def read_ruleset(data: object) -> Ruleset:
    """A ruleset from its data, or an `InputError` that names the key at fault."""
    top = _mapping(data, "ruleset")
    meta = _mapping(top.get("day_deity_meta"), "day_deity_meta")
    table = _mapping(top.get("day_deity_rule_set"), "day_deity_rule_set")
    return Ruleset(
        _text(top.get("id"), "id"),
        _term(LunarCalendar, top.get("calendar"), "calendar"),
        _term(MonthBasis, top.get("month_basis"), "month_basis"),
        Evidence(*(_text(meta.get(key), f"day_deity_meta.{key}") for key in ("source_id", "method", "profile"))),
        _cycle(table.get("cycle"), "day_deity_rule_set.cycle"),
        _starts(table.get("month_group_start_by_chi"), "day_deity_rule_set.month_group_start_by_chi"),
        _text(top["name"], "name") if "name" in top else "",
        top.get("own_hours") is True,
    )


def _cycle(entries: object, field: str) -> tuple[Slot, ...]:
    if not isinstance(entries, list) or len(entries) != 12:
        raise InputError(field, Message(gettext_noop("The cycle must have exactly 12 entries.")))
    cycle = tuple(_slot(entry, f"{field}.{place}") for place, entry in enumerate(entries))
    if missing := tuple(deity for deity in Deity if all(slot.deity is not deity for slot in cycle)):
        text = gettext_noop("Each deity must stand in the cycle once. Missing: %(missing)s.")
        raise InputError(field, Message(text, missing=missing))
    return cycle


def _slot(data: object, field: str) -> Slot:
    """An entry needs an `id` only if its name is not a known label."""
    entry = _mapping(data, field)
    name = _text(entry.get("name"), f"{field}.name")
    deity = _term(Deity, entry["id"], f"{field}.id") if "id" in entry else _term(Deity, name, f"{field}.name")
    if (named := Deity.find(name)) not in (None, deity):
        text = gettext_noop("“%(name)s” is a label of %(named)s, not of %(deity)s.")
        raise InputError(f"{field}.name", Message(text, name=name, named=named, deity=deity))
    return Slot(deity, name, _term(Classification, entry.get("classification"), f"{field}.classification"))


def _starts(data: object, field: str) -> tuple[int, ...]:
    starts: dict[Branch, int] = {}
    for key, offset in _mapping(data, field).items():
        branch = _VIETNAMESE_BRANCHES.get(key) or _term(Branch, key, field)
        if type(offset) is not int or not 0 <= offset < 12:
            raise InputError(f"{field}.{key}", Message(gettext_noop("An offset must be a whole number from 0 to 11.")))
        starts[branch] = offset
    if missing := tuple(branch for branch in BRANCHES if branch not in starts):
        text = gettext_noop("Every month's branch needs an offset. Missing: %(missing)s.")
        raise InputError(field, Message(text, missing=missing))
    return tuple(starts[branch] for branch in BRANCHES)


def _mapping(value: object, field: str) -> Mapping[Any, object]:
    if not isinstance(value, Mapping):
        raise InputError(field, Message(gettext_noop("This must be a mapping of keys to values.")))
    return value


def _text(value: object, field: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise InputError(field, Message(gettext_noop("This must be text, and not empty.")))
    return value.strip()


def _term(kind: type[_T], value: object, field: str) -> _T:
    if isinstance(value, str) and (term := kind.find(value)):
        return term
    text = gettext_noop("“%(text)s” is not one of: %(choices)s.")
    raise InputError(field, Message(text, text=str(value)[:60], choices=offered(*kind)))
