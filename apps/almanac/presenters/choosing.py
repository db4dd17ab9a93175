"""What bears on choosing a day, in the reader's language: the almanacs' verdicts, the people and the directions."""

from collections.abc import Iterator
from datetime import date

from django.utils.translation import gettext as _

from apps.almanac.calendar.cycle import year_pillar
from apps.almanac.days.activities import Activity, names_of
from apps.almanac.days.advice import SOURCE, Advice
from apps.almanac.days.ages import Finding, JudgedYear
from apps.almanac.days.day import Day, term_on
from apps.almanac.days.directions import LuckySpirit, three_killings_direction
from apps.almanac.days.finder import Search
from apps.almanac.days.japan import japanese_day
from apps.almanac.days.participants import Participant
from apps.almanac.days.purposes import EVERYDAY
from apps.almanac.days.taboos import local_taboos_on
from apps.almanac.days.verdicts import SECOND_SOURCE, Verdict, analogies_for, verdicts_on
from apps.common.i18n import in_script, label, word

SOURCES = (SOURCE, SECOND_SOURCE)
_BUILDING = Activity.row("動土 修造 營建 豎柱上梁")


def advice_rows(advice: Advice) -> list[tuple[str, str, tuple[Activity, ...]]]:
    """宜 and 忌, each with its kind and heading. On the worst days cnlunar has "nothing is suitable" under both."""
    rows = [("do", _("Suitable"), advice.suitable), ("dont", _("Avoid"), advice.avoid)]
    return rows[:1] if advice.avoid == advice.suitable == (Activity.ZHUSHIBUYI,) else rows


def everyday_verdicts(day: date) -> list[tuple[Activity, tuple[Verdict, ...]]]:
    return [(purpose, verdicts) for purpose in EVERYDAY if (verdicts := verdicts_on(day, purpose))]


def verdict_name(verdict: Verdict) -> str:
    name = label(verdict.stance)
    if verdict.is_blanket:
        name = _("%(verdict)s, like all that it does not list") % {"verdict": name}
    return _("%(verdict)s (by analogy)") % {"verdict": name} if verdict.is_analogy else name


def verdict_line(verdict: Verdict) -> str:
    return f"{verdict.source} · {in_script(verdict.entry)} · {verdict_name(verdict)}"


def japanese_notes(day: date) -> str:
    notes = japanese_day(day)
    return word((notes.rokuyo, *notes.lucky))


def lucky_directions(day: Day) -> str:
    return " · ".join(f"{label(spirit)}: {label(spirit.direction_on(day.pillar.stem))}" for spirit in LuckySpirit)


def further_facts(day: Day) -> list[tuple[str, str]]:
    """Those that the older feeds do not carry."""
    facts = [
        (_("Also avoided by custom"), word(local_taboos_on(day.lunar))),
        (_("Lucky directions"), lucky_directions(day)),
        (_("Japanese calendar"), japanese_notes(day.date)),
    ]
    return [(heading, value) for heading, value in facts if value]


def birth_years(person: Participant) -> str:
    lunar, *solar = (
        _("%(year)s (%(animal)s)") % {"year": year, "animal": label(animal)}
        for year, animal in zip(person.years, person.animals, strict=True)
    )
    if not solar:
        return lunar
    text = _(
        "%(lunar)s by the lunar New Year, %(solar)s by the Start of Spring. Days that clash with either are left out."
    )
    return text % {"lunar": lunar, "solar": word(solar)}


def year_and_age(judged: JudgedYear) -> str:
    values = {"year": judged.year, "pillar": word(year_pillar(judged.year)), "age": judged.age}
    return _("Lunar year %(year)s (%(pillar)s), aged %(age)s") % values


def finding_name(finding: Finding) -> str:
    text = _("%(check)s: warning") if finding.is_bad else _("%(check)s: clear")
    return text % {"check": label(finding.check)} + (f" ({label(finding.kind)})" if finding.kind else "")


def notes_on(search: Search) -> Iterator[str]:
    """What holds for the whole search."""
    purpose = search.purpose
    if purpose and (sources := analogies_for(purpose)):
        text = _("By analogy: there is no entry for “%(purpose)s” in %(sources)s, so “%(entry)s” is read instead.")
        yield text % {"purpose": label(purpose), "sources": word(sources), "entry": label(names_of(purpose)[0])}
    if purpose is Activity.DONGTU:
        yield _(
            "cnlunar has no entry for breaking ground. As 協紀辨方書 卷十一 directs, its days for renovating are read "
            "instead, and the days of 土符, 地囊 and 土王用事 are left out."
        )
    if purpose is Activity.POTU:
        yield _("破土 is digging a grave. To start on a building, choose breaking ground (動土).")
    if purpose in _BUILDING:
        first, last = (term_on(day, search.ruleset.utc_offset).year for day in (search.start, search.end))
        text = _("From the Start of Spring %(year)s, the Three Killings (三煞) warn against building to the %(side)s.")
        for year in range(first, last + 1):
            yield text % {"year": year, "side": label(three_killings_direction(year_pillar(year).branch))}
    if any(map(search.years_of, search.everyone)):
        yield _(
            "Kim Lâu is reckoned for a bride or a house's owner, Hoang Ốc for whoever builds, and Tam Tai for anyone. "
            "They judge a whole year, and remove no day."
        )
