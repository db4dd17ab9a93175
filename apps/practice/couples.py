"""Two people read as a couple. Each step finds facts, and tells the `CoupleText` that they name. There is no score."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from django.utils import timezone
from django.utils.translation import gettext as _

from apps.accounts.models import User
from apps.charts.models import Person
from apps.charts.services.people import recast
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.overlay import Overlay
from apps.charts.ziwei.stars import Star, StarKind
from apps.charts.ziwei.vocabulary import Brightness, Gender, Layer, Palace, Transformation
from apps.charts.ziwei.weighing import Band, Weighing, weigh_palaces
from apps.common.i18n import in_script, label, word
from apps.practice.births import birth_of, main_chart
from apps.practice.models import Relation
from apps.practice.pairing import Gift, Landing, gifts_from
from apps.rules.models import CoupleText
from apps.rules.reading.composer.answers import LOOK_AHEAD, Outlook, outlook
from apps.rules.reading.composer.spans import LAST_YEAR
from apps.rules.reading.composer.timeline import Stretch
from apps.rules.reading.composer.timing import ADULT_FROM, Timing
from apps.rules.reading.presenters import words
from apps.rules.reading.presenters.segments import usual_notes
from apps.rules.reading.services import record_shown, timing_today
from apps.rules.reading.timeline import TimelineRequest, lay_out_years
from apps.rules.vocabulary import Topic

SHARED_TOPICS = (Topic.MARRIAGE, Topic.RELATIONSHIP_STRAIN, Topic.CHILDREN, Topic.HOME)
_CLOSE = (Palace.MING, Palace.FUQI)
_HELPED = (Palace.MING, Palace.FUQI, Palace.CAIBAI)
_LIGHT = {Brightness.MIAO: "bright", Brightness.WANG: "bright", Brightness.FALLEN: "dim"}


@dataclass(frozen=True, slots=True)
class Line:
    """A fact and what is said of it. `source` is a number; `unusual` is a provenance that is not the page's."""

    fact: str
    text: str = ""
    source: int | None = None
    unusual: str = ""


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    lines: Sequence[Line]


@dataclass(frozen=True, slots=True)
class SharedYear:
    """`strained` are those for whom an opening comes under strain."""

    year: int
    topic: Topic
    strained: Sequence[str]


@dataclass(frozen=True, slots=True)
class Step:
    """A column for each person, and then what is said of both."""

    heading: str
    columns: Sequence[Column] = ()
    lines: Sequence[Line] = ()
    years: Sequence[SharedYear] = ()


@dataclass(frozen=True, slots=True)
class Couple:
    steps: Sequence[Step]
    provenance: str
    sources: Sequence[str]
    without_chart: str


@dataclass(frozen=True)
class _Charted:
    """One of the two who has a chart, and their partner."""

    person: Person
    partner: Person
    casting: Casting

    @property
    def natal(self) -> NatalChart:
        return self.casting.chart.natal

    @cached_property
    def now(self) -> Timing:
        return timing_today(self.casting.chart)

    @cached_property
    def gifts(self) -> list[Gift]:
        return gifts_from(self.partner, self.casting)

    @cached_property
    def landings(self) -> dict[Transformation, Landing]:
        """None if the partner's year depends on an hour that is not known."""
        return {each.transformation: each for each in self.gifts[0].landings} if len(self.gifts) == 1 else {}

    def majors(self, palace: Palace) -> list[Star]:
        """An empty palace borrows those opposite."""
        branch = self.natal.branch_of(palace)
        return self.majors_at(branch.order) or self.majors_at(branch.shift(6).order)

    def majors_at(self, order: int) -> list[Star]:
        return [each.star for each in self.natal.houses[order].stars if each.kind is StarKind.MAJOR]

    def receives(self, transformation: Transformation, palaces: Sequence[Palace]) -> bool:
        return transformation in self.landings and self.landings[transformation].house.palace in palaces


class _Teller:
    """Tells texts, and numbers their sources as it goes."""

    def __init__(self, reader: User) -> None:
        self._reader = reader
        self._texts = (
            CoupleText.objects.filter(is_active=True).select_related("source").defer("source__full_text").in_bulk()
        )
        self.provenance = "".join(usual_notes((each.provenance, "") for each in self._texts.values()))
        self.sources: dict[str, int] = {}

    def tell(self, key: str, one: _Charted, fact: str = "") -> Line:
        if not (text := self._texts.get(key.lower())):
            return Line(fact)
        number = None
        if text.source.is_readable_by(self._reader):
            cited = " · ".join(filter(None, [str(text.source), in_script(text.locator)]))
            number = self.sources.setdefault(cited, len(self.sources) + 1)
        unusual = "" if text.provenance == self.provenance else text.provenance
        return Line(fact, text.about(one.person.name, one.partner.name), number, unusual)


def are_read_as_couple(first: Person, second: Person) -> bool:
    """Two adults, of whom one has a chart, and who are not linked as other kin."""
    kin = first.family.filter(relative=second).exclude(relation__in=(Relation.SPOUSE, Relation.PARTNER))
    if first == second or kin.exists():
        return False
    ages = {one.person: one.now.luck.age for one in _with_charts(first, second)}
    this_year = timezone.localdate().year
    return bool(ages) and all(
        (ages.get(each) or this_year - birth_of(each).year + 1) >= ADULT_FROM for each in (first, second)
    )


def read_couple(first: Person, second: Person) -> Couple:
    """In the active language. If one has no chart, only what their birth year brings to the other is read."""
    both, teller = _with_charts(first, second), _Teller(first.owner)
    for one in both:
        record_shown(first.owner, one.casting.chart.birth, one.person)
    if len(both) == 1:
        steps = [_flights(both, teller), _each_one(both, teller)]
    else:
        steps = [_mirror(both, teller), _flights(both, teller), _years(both, teller)]
        steps += [_decades(both, teller), _each_one(both, teller)]
    return Couple(steps, teller.provenance, list(teller.sources), both[0].partner.name if len(both) == 1 else "")


def _with_charts(first: Person, second: Person) -> list[_Charted]:
    pairs = ((first, second), (second, first))
    return [_Charted(person, partner, recast(saved)) for person, partner in pairs if (saved := main_chart(person))]


def _mirror(both: Sequence[_Charted], teller: _Teller) -> Step:
    columns, likenesses = [], []
    for one, other in (both, both[::-1]):
        likenesses.append(likeness := _likeness(one, other))
        lines = [
            *_stars(one, Palace.FUQI, "seeks", one, teller),
            *_stars(other, Palace.MING, "brings", one, teller),
            teller.tell(f"mirror-{likeness}", one),
        ]
        columns.append(Column(_("What %(name)s looks for") % {"name": one.person.name}, lines))
    is_mutual = set(likenesses) <= {"same", "shared"}
    return Step(
        _("The Spouse palace against the partner’s Life palace"),
        columns,
        [teller.tell("mutual-mirror", both[0])] if is_mutual else [],
    )


def _likeness(one: _Charted, other: _Charted) -> str:
    sought, found, life = set(one.majors(Palace.FUQI)), set(other.majors(Palace.MING)), other.natal.life
    if sought & found:
        return "same" if sought == found else "shared"
    met = {star for steps in (4, 6, 8) for star in other.majors_at(life.shift(steps).order)}
    return "nearby" if sought & met else "different"


def _stars(whose: _Charted, palace: Palace, kind: str, about: _Charted, teller: _Teller) -> Iterator[Line]:
    stars, is_own = whose.majors(palace), whose.majors_at(whose.natal.branch_of(palace).order)
    text = (
        _("For %(name)s, %(palace)s holds %(stars)s.")
        if is_own
        else _("For %(name)s, %(palace)s is empty and borrows %(stars)s.")
    )
    fact = text % {
        "name": whose.person.name,
        "palace": words.palace_name(palace),
        "stars": words.listed(map(label, stars)),
    }
    for place, star in enumerate(stars):
        yield teller.tell(f"{kind}-{star}", about, "" if place else fact)


def _flights(both: Sequence[_Charted], teller: _Teller) -> Step:
    columns = [
        Column(
            _("What %(giver)s brings to %(name)s") % {"giver": one.partner.name, "name": one.person.name},
            [_flight(one, one.landings[kind], teller) for kind in (Transformation.LU, Transformation.JI)]
            if one.landings
            else [Line(_("The year of birth depends on the hour, which is not known."))],
        )
        for one in both
    ]
    mutual = [
        teller.tell(f"mutual-{kind}", both[0])
        for kind, palaces in ((Transformation.LU, _HELPED), (Transformation.JI, _CLOSE))
        if sum(one.receives(kind, palaces) for one in both) == 2
    ]
    return Step(_("Where each one’s Lu and Ji land"), columns, mutual)


def _flight(one: _Charted, landing: Landing, teller: _Teller) -> Line:
    values = {
        "star": _("From the stem %(stem)s, %(star)s")
        % {"stem": label(one.gifts[0].year.stem), "star": words.transformed_name(landing.star, landing.transformation)},
        "palaces": _("%(palace)s of %(name)s")
        % {"palace": words.palace_name(landing.house.palace), "name": one.person.name},
        "opposite": words.palace_name(landing.opposite.palace),
    }
    if landing.transformation is Transformation.JI:
        clause = _("%(star)s falls in %(palaces)s, clashing with %(opposite)s") % values
    else:
        clause = _("%(star)s falls in %(palaces)s") % values
    return teller.tell(f"{landing.transformation}-{landing.house.palace}", one, _("%(clauses)s.") % {"clauses": clause})


def _years(both: Sequence[_Charted], teller: _Teller) -> Step:
    first = max(one.now.luck.year for one in both)
    last = min(first + LOOK_AHEAD - 1, LAST_YEAR)
    timelines = [lay_out_years(one.casting, TimelineRequest(first, last)).periods for one in both]
    years = [
        SharedYear(pair[0].span.year, topic, _under_strain(both, pair, topic))
        for pair in zip(*timelines, strict=True)
        for topic in SHARED_TOPICS
        if all(year.is_marked(topic) for year in pair)
    ]
    lines = []
    for topic in SHARED_TOPICS:
        if marked := [each.year for each in years if each.topic is topic]:
            values = {"heading": label(topic), "text": _("%(clauses)s.") % {"clauses": word(marked)}}
            lines.append(teller.tell(f"years-{topic}", both[0], _("%(heading)s: %(text)s") % values))
    heading = _("Years marked for both") + f" · {first}–{last}"
    return Step(heading, lines=lines or [teller.tell("years-none", both[0])], years=years)


def _under_strain(both: Sequence[_Charted], years: Sequence[Stretch], topic: Topic) -> list[str]:
    return [
        one.person.name
        for one, year in zip(both, years, strict=True)
        if outlook(year, topic) is Outlook.OPEN_UNDER_STRAIN
    ]


def _decades(both: Sequence[_Charted], teller: _Teller) -> Step:
    columns, bands = [], []
    for one in both:
        overlay, decade = Overlay.of(one.natal, one.now.luck, Layer.DECADE), one.now.luck.decade
        weighings = weigh_palaces(overlay, _CLOSE)
        bands.append(weighings[Palace.MING].band)
        start = one.now.luck.year - (one.now.luck.age - decade.age_start)
        heading = f"{one.person.name} · {start}–{start + decade.age_end - decade.age_start}"
        columns.append(Column(heading, [Line(words.palace_sentence(overlay, each)) for each in weighings.values()]))
    if set(bands) in ({Band.SUPPORTED}, {Band.STRAINED}):
        line = teller.tell(f"decades-{bands[0]}", both[0])
    elif Band.STRAINED in bands:
        line = teller.tell("decades-uneven", both[bands.index(Band.STRAINED)])
    else:
        line = teller.tell("decades-ordinary", both[0])
    return Step(_("The two decades"), columns, [line])


def _each_one(both: Sequence[_Charted], teller: _Teller) -> Step:
    def weighed(one: _Charted, weighing: Weighing) -> Line:
        fact = words.palace_sentence(Overlay(one.natal), weighing)
        return teller.tell(f"{weighing.palace}-{weighing.band}", one, fact)

    columns = []
    for one in both:
        weighings = weigh_palaces(Overlay(one.natal), (*_CLOSE, Palace.FUDE))
        columns.append(
            Column(one.person.name, [*(weighed(one, each) for each in weighings.values()), _light(one, teller)])
        )
    return Step(_("Each one’s own chart"), columns)


def _light(one: _Charted, teller: _Teller) -> Line:
    """The Sun stands for a husband and the Moon for a wife, so it goes by the partner's gender."""
    star = Star.TAIYANG if birth_of(one.partner).gender is Gender.MALE else Star.TAIYIN
    house = one.natal.houses[one.natal.positions[star].order]
    placed = next(each for each in house.stars if each.star is star)
    notes = [words.within_a_sentence(label(each)) for each in (placed.brightness, placed.transformation) if each]
    name = _("%(name)s (%(note)s)") % {"name": label(star), "note": word(notes)} if notes else label(star)
    fact = _("%(star)s, which stands for the partner, is in %(palace)s.") % {
        "star": name,
        "palace": words.palace_name(house.palace),
    }
    state = _LIGHT.get(placed.brightness, "plain") if placed.brightness else "plain"
    return teller.tell(f"light-{'ji' if placed.transformation is Transformation.JI else state}", one, fact)
