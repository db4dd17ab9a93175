"""A day in the reader's language, for pages, feeds, the command and MCP alike."""

from collections.abc import Iterable, Iterator
from datetime import date

from django.utils.dates import MONTHS
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from apps.almanac.calendar.cycle import year_pillar
from apps.almanac.calendar.lunar import LunarDate
from apps.almanac.days.day import Day, differing
from apps.almanac.days.hours import Hour
from apps.almanac.days.ruleset import Ruleset, Slot
from apps.almanac.services.rulesets import FROZEN, shipped_rulesets
from apps.common.i18n import in_script, is_chinese, label, word


def month_heading(day: date) -> str:
    return pgettext("calendar heading", "%(month)s %(year)s") % {"month": MONTHS[day.month], "year": day.year}


def deity_name(slot: Slot) -> str:
    """The ruleset's own label for those who read its language, else the deity's usual name."""
    is_han = all(character >= "\u3400" for character in slot.name)
    readable = is_chinese() if is_han else get_language() == "vi"
    return in_script(slot.name) if readable else label(slot.deity)


def deity_verdict(slot: Slot) -> str:
    return f"{deity_name(slot)} · {label(slot.classification)}"


def _lunar_month_name(lunar: LunarDate) -> str:
    if is_chinese():
        return in_script(lunar.month_zh)
    return (_("leap month %(month)s") if lunar.leap else _("month %(month)s")) % {"month": lunar.month}


def _lunar_day_name(lunar: LunarDate) -> str:
    return lunar.day_zh if is_chinese() else str(lunar.day)


def lunar_name(lunar: LunarDate) -> str:
    """The day and the month."""
    return _("day %(day)s of %(month)s") % {"day": _lunar_day_name(lunar), "month": _lunar_month_name(lunar)}


def lunar_in_full(lunar: LunarDate) -> str:
    values = {
        "date": lunar_name(lunar),
        "year": word(year_pillar(lunar.year)),
        "calendar": label(lunar.calendar),
    }
    return _("%(date)s, year %(year)s (%(calendar)s)") % values


def lunar_span(first: LunarDate, last: LunarDate) -> str:
    """The first date names its year only if the New Year falls between them."""
    start = lunar_name(first)
    if first.year != last.year:
        start = _("%(date)s, year %(year)s") % {"date": start, "year": word(year_pillar(first.year))}
    return f"{start} – {lunar_in_full(last)}"


def lunar_in_cell(day: Day) -> str:
    """As a wall calendar has it: the month is named only where a month begins."""
    lunar = day.lunar
    if is_chinese():
        return _lunar_month_name(lunar) if lunar.day == 1 else lunar.day_zh
    if 1 not in (lunar.day, day.date.day):
        return str(lunar.day)
    text = _("%(day)s/%(month)s leap") if lunar.leap else _("%(day)s/%(month)s")
    return text % {"day": lunar.day, "month": lunar.month}


def hour_deity_name(hour: Hour) -> str:
    return deity_name(hour.slot) if hour.slot else label(hour.deity)


def hour_names(hours: Iterable[Hour]) -> str:
    return word([f"{label(hour.pillar.branch)} {hour.start}–{hour.end}" for hour in hours])


def ruleset_name(ruleset: Ruleset) -> str:
    names = {
        "cn_xieji_v1": _("Chinese, classical table"),
        "vn_classical_v1": _("Vietnamese, classical table"),
        "vn_baseline_v1": _("Vietnamese, frozen baseline table"),
    }
    return names.get(ruleset.id, ruleset.name or ruleset.id)


def ruleset_source(ruleset: Ruleset) -> str:
    evidence = ruleset.evidence
    if ruleset.id == FROZEN:
        return _(
            "A table kept to agree with other software. "
            "It matches printed almanacs only in lunar months 1, 4, 7 and 10."
        )
    if ruleset.id in shipped_rulesets():
        return in_script("《協紀辨方書》")
    return f"{evidence.source_id} · {evidence.method} · {evidence.profile}"


def facts_of(day: Day) -> Iterator[tuple[str, str]]:
    """Headings and their values, apart from the date, the deity, the hours, and 宜 and 忌."""
    pillars = {"year": day.year_pillar, "month": day.month_pillar, "day": day.pillar}
    yield (
        _("Pillars, by solar terms"),
        _("year %(year)s, month %(month)s, day %(day)s") % {k: word(v) for k, v in pillars.items()},
    )
    instant = f"{day.term_instant:%Y-%m-%d %H:%M} UTC+{day.ruleset.utc_offset.seconds // 3600}"
    yield _("Solar term"), _("%(term)s, from %(instant)s") % {"term": label(day.term.term), "instant": instant}
    yield _("Day officer"), label(day.officer)
    yield _("Lunar mansion"), label(day.mansion)
    yield _("Nayin"), label(day.nayin)
    yield _("Clashes with"), f"{label(day.clash_animal)} ({word(day.clash)})"
    yield _("Sha direction"), label(day.sha)
    if day.deity.variants:
        yield _("Deity's other names"), word([in_script(variant) for variant in day.deity.variants])
    if day.taboos:
        yield _("Taboo day"), word(day.taboos)


def other_readings(day: Day) -> list[Day]:
    """The same day in each shipped ruleset that reads it otherwise."""
    return differing(day, shipped_rulesets().values())


def usual_readings(day: Day) -> list[Day]:
    """Those of them that a reader is told of unasked."""
    return [other for other in other_readings(day) if other.ruleset.id != FROZEN]


def frozen_reading(day: Day) -> Day | None:
    """The frozen table's, if it differs from a day in its own calendar."""
    frozen = shipped_rulesets()[FROZEN]
    return next(iter(differing(day, [frozen])), None) if day.ruleset.calendar is frozen.calendar else None


def difference_note(other: Day, *, with_id: bool = False) -> str:
    return _("%(ruleset)s differs: %(deity)s; officer %(officer)s; %(lunar)s.") % {
        "ruleset": ruleset_name(other.ruleset) + (f" ({other.ruleset.id})" if with_id else ""),
        "deity": deity_verdict(other.deity),
        "officer": label(other.officer),
        "lunar": lunar_name(other.lunar),
    }
