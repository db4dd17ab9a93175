"""The almanac's answers as JSON."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import date
from typing import Any

from apps.almanac.calendar.cycle import year_pillar
from apps.almanac.calendar.lunar import LunarCalendar, month_holding, to_lunar
from apps.almanac.calendar.moment import Moment
from apps.almanac.calendar.notes import time_notes
from apps.almanac.days.advice import NO_ADVICE, SOURCE, advice_on
from apps.almanac.days.ages import JudgedYear
from apps.almanac.days.day import Day
from apps.almanac.days.directions import LuckySpirit
from apps.almanac.days.finder import Search, Shortlist
from apps.almanac.days.hours import Hour
from apps.almanac.days.japan import japanese_day
from apps.almanac.days.participants import Participant
from apps.almanac.days.ruleset import Ruleset
from apps.almanac.days.verdicts import Verdict
from apps.almanac.presenters.choosing import everyday_verdicts, notes_on
from apps.almanac.presenters.words import difference_note, other_readings, ruleset_name
from apps.common.i18n import say
from apps.common.text.terms import Term


def day_json(day: Day) -> dict[str, Any]:
    advice, others = advice_on(day.date), other_readings(day)
    return _summary(day) | {
        "year_pillar": day.year_pillar.as_json(),
        "month_pillar": day.month_pillar.as_json(),
        "solar_term": day.term.term.as_json()
        | {"instant": day.term_instant.isoformat(), "starts_today": day.starting_term is not None},
        "hours": [_hour(hour, day.ruleset) for hour in day.hours],
        "auspicious_hours": [hour.pillar.branch.value for hour in day.auspicious_hours],
        "mansion": day.mansion.as_json(),
        "nayin": day.nayin.as_json() | {"element": day.nayin.element.value},
        "clash": day.clash.as_json() | {"animal": day.clash_animal.as_json()},
        "sha": day.sha.as_json(),
        "festivals": _named(day.festivals),
        "taboos": _named(day.taboos),
        "advice": advice and {"source": SOURCE, "suitable": _named(advice.suitable), "avoid": _named(advice.avoid)},
        "purposes": [each.as_json() | {"verdicts": _verdicts(said)} for each, said in everyday_verdicts(day.date)],
        **_luck(day),
        "differences": [_summary(other) for other in others],
        "notes": [*(difference_note(other, with_id=True) for other in others), *([] if advice else [say(NO_ADVICE)])],
    }


def shortlist_json(shortlist: Shortlist) -> dict[str, Any]:
    search = shortlist.search
    return {
        "ruleset": search.ruleset.id,
        "purpose": search.purpose and search.purpose.as_json(),
        "source": search.purpose and SOURCE,
        "ranked": search.ranked,
        "people": [_participant(person, search) for person in search.everyone],
        "notes": list(notes_on(search)),
        "results": [
            _summary(choice.day)
            | {
                "reasons": [say(reason) for reason in choice.reasons],
                "cautions": [say(caution) for caution in choice.cautions],
                "good_hours": [_hour(hour, search.ruleset) for hour in choice.hours],
                "verdicts": _verdicts(choice.verdicts),
                "agreement": choice.agreement and choice.agreement.value,
                **_luck(choice.day),
            }
            for choice in shortlist.choices
        ],
        "left_out": [reason.as_json() | {"days": count} for reason, count in shortlist.left_out],
    }


def ruleset_json(ruleset: Ruleset, is_offered: bool) -> dict[str, Any]:
    return ruleset.as_json() | {"name": ruleset_name(ruleset), "own_hours": ruleset.own_hours, "is_offered": is_offered}


def pillars_json(moment: Moment) -> dict[str, Any]:
    lunar = moment.lunar()
    return {
        "gan_zhi": moment.pillars.as_json(),
        "lunar": lunar.as_json(),
        "lunar_calendar": lunar.calendar,
        "timezone": moment.zone.key,
        "time_basis": moment.basis,
        "notes": [say(note) for note in time_notes(moment)],
    }


def conversion_json(civil: date) -> dict[str, Any]:
    """One day, in every calendar."""
    return {"date": civil.isoformat()} | {calendar.value: _converted(civil, calendar) for calendar in LunarCalendar}


def _converted(civil: date, calendar: LunarCalendar) -> dict[str, Any]:
    lunar = to_lunar(civil, calendar)
    return {
        "lunar": lunar.as_json(),
        "month_length": month_holding(civil, calendar).length,
        "year_pillar": year_pillar(lunar.year).as_json(),
    }


def _summary(day: Day) -> dict[str, Any]:
    return {
        "date": day.date.isoformat(),
        "weekday": day.weekday.value,
        "ruleset": day.ruleset.id,
        "lunar": day.lunar.as_json(),
        "lunar_calendar": day.lunar.calendar.value,
        "day_pillar": day.pillar.as_json(),
        "day_deity": day.deity.as_json()
        | {"variants": list(day.deity.variants), "evidence": asdict(day.ruleset.evidence)},
        "officer": day.officer.as_json(),
    }


def _luck(day: Day) -> dict[str, Any]:
    japanese = japanese_day(day.date)
    return {
        "directions": {spirit.value: spirit.direction_on(day.pillar.stem).as_json() for spirit in LuckySpirit},
        "japanese": {"rokuyo": japanese.rokuyo.as_json(), "lucky_days": _named(japanese.lucky)},
    }


def _verdicts(verdicts: Iterable[Verdict]) -> list[dict[str, Any]]:
    return [
        {"source": each.source, "verdict": each.stance.value, "entry": each.entry, "is_analogy": each.is_analogy}
        for each in verdicts
    ]


def _participant(person: Participant, search: Search) -> dict[str, Any]:
    return {
        "name": person.name or None,
        "birth_date": person.born and person.born.isoformat(),
        "birth_years": list(person.years),
        "day_pillar": person.day and person.day.as_json(),
        "years": [_judged(year) for year in search.years_of(person)],
    }


def _judged(judged: JudgedYear) -> dict[str, Any]:
    findings = [
        {"check": each.check.value, "is_bad": each.is_bad, "kind": each.kind and each.kind.as_json()}
        for each in judged.findings
    ]
    return {"year": judged.year, "age": judged.age, "findings": findings}


def _hour(hour: Hour, ruleset: Ruleset) -> dict[str, Any]:
    deity = hour.deity
    return hour.pillar.as_json() | {
        "start": hour.start,
        "end": hour.end,
        "deity": {"id": deity.value, "name": ruleset.name_of(deity), "classification": hour.classification.value},
    }


def _named(terms: Iterable[Term]) -> list[dict[str, str]]:
    return [term.as_json() for term in terms]
