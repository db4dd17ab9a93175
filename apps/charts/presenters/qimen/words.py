"""A Qimen chart in the reader's language: what the page and the Markdown both say."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from apps.almanac.calendar.cycle import Pillar, year_pillar
from apps.almanac.calendar.luoshu import PALACE_OF_BRANCH
from apps.almanac.calendar.solar_terms import TermStart
from apps.almanac.calendar.zones import utc_label
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.explanations import cause, meaning, on_the_clock, title
from apps.charts.qimen.ju import Ju
from apps.charts.qimen.layers import Vigour, vigours
from apps.charts.qimen.patterns import Finding
from apps.charts.qimen.plates import QimenPalace, hidden_stem, void_branches, xun_shou
from apps.charts.qimen.vocabulary import PanType
from apps.common.i18n import in_script, is_chinese, label, say, word
from apps.common.text.markdown import Fact
from apps.common.text.terms import Term


@dataclass(frozen=True, slots=True)
class PatternWords:
    name: str
    zh: str
    auspicious: bool
    palace: int | None
    place: str
    cause: str
    meaning: str


def named(term: Term) -> str:
    """A term's Chinese, with its translation for those who read another language."""
    return label(term) if is_chinese() or label(term) == term.zh else f"{label(term)} {term.zh}"


def ju_name(ju: Ju) -> str:
    number = "一二三四五六七八九"[ju.number - 1] if is_chinese() else ju.number
    return _("%(dun)s, ju %(number)s") % {"dun": label(ju.dun), "number": number}


def ju_source(ju: Ju) -> str:
    """Such as 夏至 · 中元 · 超神."""
    return " · ".join(label(term) for term in (ju.term.term, ju.yuan, ju.timing) if term)


def place_name(palace: QimenPalace) -> str:
    return _("%(direction)s (%(palace)s)") % {"direction": label(palace.direction), "palace": word(palace)}


def time_facts(chart: QimenChart) -> Iterator[Fact]:
    moment, lunar = chart.moment, chart.lunar
    yield _("Solar date"), f"{moment.clock:%Y-%m-%d %H:%M} {moment.zone.key} ({utc_label(moment.offset)})"
    longitude = "" if moment.longitude is None else f" ({moment.longitude:g}°)"
    yield _("Time basis"), f"{label(moment.basis)} {moment.local:%H:%M}{longitude}"
    yield _("Lunar date"), f"{in_script(f'{year_pillar(lunar.year).zh}年{lunar.zh}')} ({label(lunar.calendar)})"
    yield _("Four pillars"), chart.pillars.zh
    yield _("Solar term"), _term_start(chart, chart.solar_term)
    if chart.ju.term != chart.solar_term:
        yield _("Term that gives the ju"), _term_start(chart, chart.ju.term)


def ju_facts(chart: QimenChart) -> Iterator[Fact]:
    yield _("Dun and ju"), f"{ju_name(chart.ju)} · {ju_source(chart.ju)}"
    if chart.pan_type is not PanType.YEAR:
        yield _("Ju method"), named(chart.ju.method)
    yield _("Chart type"), f"{named(chart.pan_type)} · {named(chart.style)}"


def leader_facts(chart: QimenChart) -> Iterator[Fact]:
    plates = chart.plates
    star_at = next(palace for palace in plates.palaces if plates.zhifu in palace.stars)
    door_at = next(palace for palace in plates.palaces if palace.door is plates.zhishi)
    yield _("Chief star (值符)"), f"{named(plates.zhifu)} · {place_name(star_at)}"
    yield _("Envoy door (值使)"), f"{named(plates.zhishi)} · {place_name(door_at)}"
    yield _("Decade head (旬首)"), _decade(plates.pillar)
    if chart.pan_type is not PanType.YEAR:
        yield _("Yuan head (符頭)"), chart.fu_tou.zh
    yield _("Void (空亡)"), _void(plates.pillar)
    yield _("Horse (驛馬)"), f"{chart.horse.zh} · {place_name(plates.palace(PALACE_OF_BRANCH[chart.horse]))}"
    if chart.pan_type is PanType.HOUR:
        yield _("Day's decade head"), _decade(chart.pillars.day)
        yield _("Day's void"), _void(chart.pillars.day)


def pattern_words(chart: QimenChart, found: Finding) -> PatternWords:
    return PatternWords(
        name=say(title(chart, found)),
        zh=in_script(found.pattern.zh),
        auspicious=found.pattern.auspicious,
        palace=found.palace,
        place=place_name(chart.plates.palace(found.palace)) if found.palace else _("Whole chart"),
        cause=word(cause(chart, found)),
        meaning=say(meaning(found.pattern)),
    )


def strength_table(chart: QimenChart) -> tuple[list[str], list[list[str]]]:
    """Its headings, and a row for each palace."""
    rows = [
        [place_name(palace), *(word([_vigour(each) for each in held]) for held in vigours(chart, palace).values())]
        for palace in chart.plates.palaces
    ]
    return [_("Palace"), _("Star"), _("Door"), _("Heaven stem"), _("Earth stem")], rows


def strength_legend() -> str:
    return _(
        "Each has its strength in its palace, then in the solar month: 旺 and 相 are strong. "
        "A stem also has its growth stage, and two in a corner palace."
    )


def _vigour(vigour: Vigour) -> str:
    text = f"{in_script(vigour.symbol.zh)} {label(vigour.in_palace)}/{label(vigour.in_month)}"
    return _("%(name)s (%(note)s)") % {"name": text, "note": word(vigour.stages)} if vigour.stages else text


def _term_start(chart: QimenChart, start: TermStart) -> str:
    return f"{named(start.term)} · {on_the_clock(chart, start.instant):%Y-%m-%d %H:%M:%S} {chart.moment.zone.key}"


def _decade(pillar: Pillar) -> str:
    return _("%(head)s, hidden in %(stem)s") % {"head": xun_shou(pillar).zh, "stem": hidden_stem(pillar).zh}


def _void(pillar: Pillar) -> str:
    return "".join(branch.zh for branch in void_branches(pillar))
