"""A Qimen chart: a moment, its ju, its plates and their patterns."""

from dataclasses import dataclass

from apps.almanac.calendar.cycle import Branch, FourPillars, Pillar, Stem
from apps.almanac.calendar.lunar import LunarDate
from apps.almanac.calendar.moment import Moment
from apps.almanac.calendar.solar_terms import TermStart
from apps.charts.qimen.ju import Ju, find_ju, fu_tou, year_ju
from apps.charts.qimen.patterns import Finding, hour_patterns, plate_patterns
from apps.charts.qimen.plates import Plates, hidden_stem, horse_branch, lay_plates, void_branches, xun_shou
from apps.charts.qimen.vocabulary import JuMethod, PanType, PlateStyle


@dataclass(frozen=True, slots=True)
class QimenChart:
    moment: Moment
    pan_type: PanType
    style: PlateStyle
    pillars: FourPillars
    lunar: LunarDate
    solar_term: TermStart
    ju: Ju
    plates: Plates
    patterns: tuple[Finding, ...]

    @property
    def xun_shou(self) -> Pillar:
        return xun_shou(self.plates.pillar)

    @property
    def hidden_stem(self) -> Stem:
        return hidden_stem(self.plates.pillar)

    @property
    def void(self) -> tuple[Branch, Branch]:
        return void_branches(self.plates.pillar)

    @property
    def horse(self) -> Branch:
        return horse_branch(self.plates.pillar)

    @property
    def fu_tou(self) -> Pillar:
        return fu_tou(self.pillars.day)

    @property
    def other_methods(self) -> tuple[Ju, ...]:
        if self.pan_type is PanType.YEAR:
            return ()
        others = (method for method in JuMethod if method is not self.ju.method)
        return tuple(find_ju(self.moment, method, self.solar_term, self.pillars.day) for method in others)


def cast(
    moment: Moment,
    method: JuMethod = JuMethod.CHAIBU,
    pan_type: PanType = PanType.HOUR,
    style: PlateStyle = PlateStyle.ROTATING,
) -> QimenChart:
    """A day chart has the hour chart's ju, and is laid from the day pillar. Only a rotating plate has patterns."""
    term = moment.term
    pillars = moment.pillars_in(term)
    by_hour = pan_type is PanType.HOUR
    if by_hour or pan_type is PanType.DAY:
        ju, pillar = find_ju(moment, method, term, pillars.day), pillars.hour if by_hour else pillars.day
    else:
        ju, pillar = year_ju(term, method), pillars.year
    plates = lay_plates(ju.dun, ju.number, pillar, style)
    patterns: tuple[Finding, ...] = ()
    if style is PlateStyle.ROTATING:
        patterns = plate_patterns(plates) + (hour_patterns(pillars) if by_hour else ())
    return QimenChart(moment, pan_type, style, pillars, moment.lunar(), term, ju, plates, patterns)
