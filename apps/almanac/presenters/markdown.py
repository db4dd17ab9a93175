"""The almanac's answers as plain text, which also reads as Markdown."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from apps.almanac.days.advice import NO_ADVICE, SOURCE, advice_on
from apps.almanac.days.day import Day
from apps.almanac.days.finder import Shortlist
from apps.almanac.presenters import words
from apps.common.i18n import label, say, word


def day_text(day: Day) -> str:
    lines = [f"# {day.date} {label(day.weekday)}", "", words.lunar_in_full(day.lunar), ""]
    lines += [f"- {heading}: {value}" for heading, value in _rows(day)]
    lines += [f"- {words.difference_note(other)}" for other in words.usual_readings(day)]
    return "\n".join(lines)


def shortlist_text(shortlist: Shortlist) -> str:
    search = shortlist.search
    purpose = label(search.purpose) if search.purpose else _("Any purpose")
    lines = [f"# {purpose}: {search.start} – {search.end}", ""]
    lines.append(f"{words.ruleset_name(search.ruleset)} ({search.ruleset.id})")
    for choice in shortlist.choices:
        day = choice.day
        lines += ["", f"## {day.date} {label(day.weekday)} · {word(day.pillar)}", ""]
        lines += [f"- {words.lunar_in_full(day.lunar)}", *(f"- {say(why)}" for why in choice.reasons + choice.cautions)]
        lines.append("- " + _("Good hours") + f": {words.hour_names(choice.hours) or '—'}")
    if not shortlist.choices:
        lines += ["", _("No day meets every condition. Widen the range, or ask for less.")]
    if left_out := [f"{label(reason)} {count}" for reason, count in shortlist.left_out]:
        lines += ["", _("Days left out") + f": {word(left_out)}"]
    return "\n".join(lines)


def _rows(day: Day) -> Iterator[tuple[str, str]]:
    if day.festivals:
        yield _("Festival"), word(day.festivals)
    yield _("Day deity"), f"{words.deity_verdict(day.deity)} ({words.ruleset_name(day.ruleset)})"
    yield from words.facts_of(day)
    yield _("Auspicious hours"), words.hour_names(day.auspicious_hours)
    if advice := advice_on(day.date):
        yield _("Suitable") + f" ({SOURCE})", word(advice.suitable)
        yield _("Avoid") + f" ({SOURCE})", word(advice.avoid)
    else:
        yield _("Suitable"), say(NO_ADVICE)
