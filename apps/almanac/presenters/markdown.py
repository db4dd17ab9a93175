"""The almanac's answers as plain text, which also reads as Markdown."""

from collections.abc import Iterator

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from apps.almanac.days.advice import NO_ADVICE, SOURCE, advice_on
from apps.almanac.days.day import Day
from apps.almanac.days.finder import Search, Shortlist
from apps.almanac.days.verdicts import SECOND_SOURCE, Stance
from apps.almanac.presenters import choosing, words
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
    lines.append(words.ruleset_name(search.ruleset))
    if about := [*_people(search), *choosing.notes_on(search)]:
        lines += ["", *(f"- {line}" for line in about)]
    for choice in shortlist.choices:
        day = choice.day
        lines += ["", f"## {day.date} {label(day.weekday)} · {word(day.pillar)}", ""]
        lines += [f"- {words.lunar_in_full(day.lunar)}", *(f"- {say(why)}" for why in choice.reasons + choice.cautions)]
        lines += [f"- {choosing.verdict_line(verdict)}" for verdict in choice.verdicts]
        if search.rokuyo or get_language() == "ja":
            lines.append(f"- {choosing.japanese_notes(day.date)}")
        lines.append("- " + _("Good hours") + f": {words.hour_names(choice.hours) or '—'}")
    if not shortlist.choices:
        lines += ["", _("No day meets every condition. Widen the range, or ask for less.")]
    if left_out := [f"{label(reason)} {count}" for reason, count in shortlist.left_out]:
        lines += ["", _("Days left out") + f": {word(left_out)}"]
    return "\n".join(lines)


def _people(search: Search) -> Iterator[str]:
    for person in search.everyone:
        yield (f"{person.called}: " if person.born else "") + choosing.birth_years(person)
        for judged in search.years_of(person):
            findings = word([choosing.finding_name(finding) for finding in judged.findings])
            yield f"{person.called} · {choosing.year_and_age(judged)} · {findings}"


def _rows(day: Day) -> Iterator[tuple[str, str]]:
    if day.festivals:
        yield _("Festival"), word(day.festivals)
    yield _("Day deity"), f"{words.deity_verdict(day.deity)} ({words.ruleset_name(day.ruleset)})"
    yield from words.facts_of(day)
    yield from choosing.further_facts(day)
    yield _("Auspicious hours"), words.hour_names(day.auspicious_hours)
    if advice := advice_on(day.date):
        for _kind, heading, activities in choosing.advice_rows(advice):
            yield f"{heading} ({SOURCE})", word(activities)
        scope = _("Everyday purposes")
        said = [(purpose, verdicts[1]) for purpose, verdicts in choosing.everyday_verdicts(day.date)]
        for heading, stance in ((_("Suitable"), Stance.SUITABLE), (_("Avoid"), Stance.AVOID)):
            if purposes := [
                purpose for purpose, verdict in said if verdict.stance is stance and not verdict.is_analogy
            ]:
                yield f"{heading} ({SECOND_SOURCE}, {scope})", word(purposes)
    else:
        yield _("Suitable"), say(NO_ADVICE)
