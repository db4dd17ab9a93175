"""Choosing a day (擇日)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from apps.almanac.calendar.cycle import Branch, year_pillar
from apps.almanac.calendar.dates import check_range
from apps.almanac.calendar.lunar import LunarCalendar, to_lunar
from apps.almanac.days.activities import Activity
from apps.almanac.days.advice import FIRST_ADVISED, LAST_ADVISED, NO_ADVICE, SOURCE, advice_on
from apps.almanac.days.ages import JudgedYear, judge_year
from apps.almanac.days.day import Day, days_between
from apps.almanac.days.deities import Deity
from apps.almanac.days.directions import three_killings
from apps.almanac.days.hours import Hour
from apps.almanac.days.japan import Rokuyo, japanese_day
from apps.almanac.days.participants import Participant
from apps.almanac.days.purposes import check_purpose
from apps.almanac.days.ruleset import Ruleset
from apps.almanac.days.taboos import OPTIONAL_TABOOS, Taboo, clashes, local_taboos_on
from apps.almanac.days.verdicts import Agreement, Stance, Verdict, agreement_of, verdicts_on
from apps.almanac.days.vocabulary import Animal, Officer, Weekday
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.terms import Term

LONGEST_SEARCH = 1096  # three years
MOST_PEOPLE = 20
TOO_MANY_PEOPLE = Message(gettext_noop("A day can be chosen for at most %(limit)s people."), limit=MOST_PEOPLE)

# The taboos that 協紀辨方書 卷十 lifts for a purpose.
_LIFTED = dict.fromkeys(Activity.row("祭祀 掃舍宇 破屋壞垣"), Taboo.row("月破 四離 四絕")) | {
    Activity.QIUYILIAOBING: Taboo.row("月破")
}


class Misfit(Term):
    """Why a day is left out, when it is not for a taboo."""

    PURPOSE = "purpose", "不宜此事"
    WEEKDAY = "weekday", "星期不合"
    DEITY = "deity", "值神不合"
    OFFICER = "officer", "建除不合"
    CLASH = "clash", "沖生肖"
    EARTH = "earth", "土符、地囊、土王用事"
    ROKUYO = "rokuyo", "六曜不合"


@dataclass(frozen=True, slots=True)
class Search:
    """An empty tuple of deities, officers, weekdays or 六曜 accepts them all.

    A ranked search asks both almanacs and puts the best day first; any other asks cnlunar, and goes by date.
    People are given by lunar year, as participants, or by no more than the animals of their years.
    """

    start: date
    end: date
    ruleset: Ruleset
    purpose: Activity | None = None
    deities: tuple[Deity, ...] = ()
    auspicious_only: bool = False
    officers: tuple[Officer, ...] = ()
    weekdays: tuple[Weekday, ...] = ()
    birth_years: tuple[int, ...] = ()
    avoid: tuple[Taboo, ...] = ()
    participants: tuple[Participant, ...] = ()
    animals: tuple[Animal, ...] = ()
    rokuyo: tuple[Rokuyo, ...] = ()
    ranked: bool = False

    @property
    def lifted(self) -> tuple[Taboo, ...]:
        """cnlunar recommends demolition on 月破 alone, so that much is lifted in every search."""
        lifted = _LIFTED.get(self.purpose, ()) if self.purpose else ()
        if not self.ranked:
            lifted = (Taboo.MONTH_BREAKER,) if self.purpose is Activity.POWUHUAIYUAN else ()
        return tuple(taboo for taboo in lifted if taboo not in self.avoid)

    @property
    def taboos(self) -> tuple[Taboo, ...]:
        allowed = {*OPTIONAL_TABOOS, *self.lifted}.difference(self.avoid)
        return tuple(taboo for taboo in Taboo if taboo not in allowed)

    @property
    def people(self) -> tuple[Message, ...]:
        text = gettext_noop("%(year)s (%(animal)s)")
        years = (year for person in self.everyone for year in person.years)
        return tuple(Message(text, year=year, animal=Animal.of(year_pillar(year).branch)) for year in years)

    @property
    def everyone(self) -> tuple[Participant, ...]:
        return (*self.participants, *(Participant((year,)) for year in self.birth_years))

    @property
    def birth_animals(self) -> tuple[Animal, ...]:
        """In their own order, which tells nothing of whose each is."""
        animals = {*self.animals, *(animal for person in self.everyone for animal in person.animals)}
        return tuple(animal for animal in Animal if animal in animals)

    def clashes_with(self, branch: Branch) -> bool:
        return Animal.of(branch.shift(6)) in self.birth_animals

    def years_of(self, person: Participant) -> tuple[JudgedYear, ...]:
        """On the Vietnamese calendar, the person's age in each lunar year of the range."""
        if self.ruleset.calendar is not LunarCalendar.VIETNAMESE:
            return ()
        born, (first, last) = person.years[0], (to_lunar(day, self.ruleset.calendar) for day in (self.start, self.end))
        return tuple(judge_year(born, year, self.purpose) for year in range(max(first.year, born), last.year + 1))


@dataclass(frozen=True, slots=True)
class Choice:
    """`hours` are the day's auspicious hours that clash with nobody."""

    day: Day
    reasons: tuple[Message, ...]
    cautions: tuple[Message, ...]
    hours: tuple[Hour, ...]
    verdicts: tuple[Verdict, ...] = ()

    @property
    def agreement(self) -> Agreement | None:
        return agreement_of(self.verdicts)


@dataclass(frozen=True, slots=True)
class Shortlist:
    """`left_out` counts every other day of the range once, under the first test that it failed."""

    search: Search
    choices: tuple[Choice, ...]
    left_out: tuple[tuple[Misfit | Taboo, int], ...]


def find_days(search: Search) -> Shortlist:
    _check(search)
    choices = []
    left_out: Counter[Misfit | Taboo] = Counter()
    for day in days_between(search.start, search.end, search.ruleset):
        if objection := next(_objections(day, search), None):
            left_out[objection] += 1
        else:
            choices.append(_choice(day, search))
    if search.ranked:
        choices.sort(key=_rank)
    return Shortlist(search, tuple(choices), tuple(left_out.most_common()))


def _check(search: Search) -> None:
    check_range(search.start, search.end, LONGEST_SEARCH)
    if search.purpose is None:
        return
    check_purpose(search.purpose)
    if search.start < FIRST_ADVISED or search.end > LAST_ADVISED:
        raise InputError("start" if search.start < FIRST_ADVISED else "end", NO_ADVICE, "out_of_range")


def _objections(day: Day, search: Search) -> Iterator[Misfit | Taboo]:
    if search.weekdays and day.weekday not in search.weekdays:
        yield Misfit.WEEKDAY
    if search.purpose and (advice := advice_on(day.date)):
        if advice.forbids_digging(search.purpose):
            yield Misfit.EARTH
        if not (
            agreement_of(verdicts_on(day.date, search.purpose)) if search.ranked else advice.favours(search.purpose)
        ):
            yield Misfit.PURPOSE
    yield from (taboo for taboo in day.taboos if taboo in search.taboos)
    if search.clashes_with(day.pillar.branch):
        yield Misfit.CLASH
    if search.deities and day.deity.deity not in search.deities:
        yield Misfit.DEITY
    if search.auspicious_only and not day.deity.is_auspicious:
        yield Misfit.DEITY
    if search.officers and day.officer not in search.officers:
        yield Misfit.OFFICER
    if search.rokuyo and japanese_day(day.date).rokuyo not in search.rokuyo:
        yield Misfit.ROKUYO


def _choice(day: Day, search: Search) -> Choice:
    verdicts = verdicts_on(day.date, search.purpose) if search.purpose else ()
    hours = tuple(hour for hour in day.auspicious_hours if not search.clashes_with(hour.pillar.branch))
    return Choice(day, tuple(_reasons(day, search, verdicts)), tuple(_cautions(day, search, verdicts)), hours, verdicts)


def _rank(choice: Choice) -> tuple[int, int, bool, date]:
    """An inauspicious deity is listed with the cautions, but weighs less than any other."""
    is_dark = not choice.day.deity.is_auspicious
    return choice.agreement.order if choice.agreement else 0, len(choice.cautions) - is_dark, is_dark, choice.day.date


def _sources(verdicts: tuple[Verdict, ...], stance: Stance) -> tuple[str, ...]:
    return tuple(verdict.source for verdict in verdicts if verdict.stance is stance)


def _reasons(day: Day, search: Search, verdicts: tuple[Verdict, ...]) -> Iterator[Message]:
    if search.purpose:
        sources = _sources(verdicts, Stance.SUITABLE) if search.ranked else SOURCE
        yield Message(gettext_noop("Suitable for: %(purpose)s (%(source)s)."), purpose=search.purpose, source=sources)
    if day.deity.is_auspicious:
        yield Message(gettext_noop("An auspicious day, under %(deity)s."), deity=day.deity.deity)
    if search.officers:
        yield Message(gettext_noop("Its officer is %(officer)s, as asked."), officer=day.officer)
    if search.birth_animals:
        text = gettext_noop("It clashes with the %(animal)s, and so with none of these people.")
        yield Message(text, animal=day.clash_animal)
    if lifted := tuple(taboo for taboo in day.taboos if taboo in search.lifted):
        text = gettext_noop("%(taboos)s does not forbid this purpose (協紀辨方書 卷十, which excepts some months).")
        yield Message(text, taboos=lifted)
    yield Message(gettext_noop("Free of: %(taboos)s."), taboos=search.taboos)


def _cautions(day: Day, search: Search, verdicts: tuple[Verdict, ...]) -> Iterator[Message]:
    if search.ranked and (against := _sources(verdicts, Stance.AVOID)):
        yield Message(gettext_noop("Disputed: %(source)s says to avoid it on this day."), source=against)
    if not day.deity.is_auspicious:
        yield Message(gettext_noop("An inauspicious day, under %(deity)s."), deity=day.deity.deity)
    local = local_taboos_on(day.lunar) if search.ranked else ()
    if taboos := (*(taboo for taboo in day.taboos if taboo not in search.lifted), *local):
        yield Message(gettext_noop("Some avoid this day: %(taboos)s."), taboos=taboos)
    if search.ranked or search.participants:
        yield from _killings(day, search)
        yield from _birthday_clashes(day, search)


def _killings(day: Day, search: Search) -> Iterator[Message]:
    branch = day.pillar.branch
    if branch in three_killings(day.month_pillar.branch):
        yield Message(gettext_noop("A day of the month's Three Killings (三煞)."))
    if struck := tuple(animal for animal in search.birth_animals if branch in three_killings(Branch.at(animal.order))):
        text = gettext_noop("A day of the Three Killings (三煞) for those born in the year of the %(animals)s.")
        yield Message(text, animals=struck)


def _birthday_clashes(day: Day, search: Search) -> Iterator[Message]:
    """天剋地沖 is a second caution on top of the clash, and so weighs double."""
    for person in search.participants:
        if person.day and clashes(day.pillar.branch, person.day.branch):
            yield Message(gettext_noop("It clashes with the day of birth of %(person)s."), person=person.called)
            if day.clash == person.day:
                text = gettext_noop("Strong caution for %(person)s: its stem overcomes that day's too (天剋地沖).")
                yield Message(text, person=person.called)
