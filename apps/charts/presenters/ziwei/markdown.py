"""A Ziwei chart as Markdown: the same text on the board, from the API and in a terminal."""

from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.almanac.calendar.cycle import Stem
from apps.almanac.calendar.notes import correction_notes
from apps.almanac.calendar.zones import utc_label
from apps.charts.bazi.chart import Bazi
from apps.charts.conditions.patterns import Pattern, find_patterns
from apps.charts.presenters.ziwei.words import departures
from apps.charts.services.patterns import shipped_patterns
from apps.charts.services.ziwei import Casting
from apps.charts.ziwei import flying
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.differences import differences
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.natal import NatalChart, PlacedStar
from apps.charts.ziwei.periods import Period, flowing_name, flowing_stars, nth_decade
from apps.charts.ziwei.stars import StarKind
from apps.charts.ziwei.switches import Switch
from apps.charts.ziwei.vocabulary import PALACES, Layer
from apps.common.i18n import bilingual, in_script, label, say, word
from apps.common.text.markdown import Fact, document, escape, fact_lines, table_head, table_row
from apps.common.text.terms import Term


def chart_markdown(casting: Casting, patterns: Mapping[str, Pattern] | None = None) -> str:
    """In the active language. Tables give stars by their Chinese names, as boards and books do."""
    chart, natal = casting.chart, casting.chart.natal
    sections = {
        _("Birth"): fact_lines(birth_facts(chart)) + [f"- {say(step)}" for step in correction_notes(chart.moment)],
        _("Natal chart"): fact_lines(_summary(natal)),
        _("Twelve palaces"): [*_palaces(natal), "", _legend()],
        _("Patterns"): list(_patterns(natal, shipped_patterns() if patterns is None else patterns)),
        _("Periods at %(time)s") % {"time": casting.at}: list(_periods(natal, casting.luck)) if casting.luck else [],
        _("Bazi (八字)"): list(_bazi(casting.bazi)) if casting.sections.include_bazi else [],
        _("Under other conventions"): list(_differences(casting)),
        _("Notes"): [f"- {note}" for note in casting.notes()],
    }
    return document(_("Ziwei Doushu chart"), sections)


def _named(term: Term) -> str:
    name, chinese = label(term), in_script(term.zh)
    return name if name == chinese else f"{chinese} {name}"


def birth_facts(chart: Chart) -> Iterator[Fact]:
    birth, moment, conventions = chart.birth, chart.moment, chart.conventions
    hour = in_script(f"{chart.natal.facts.hour.zh}時")
    clock = f"{moment.clock:%Y-%m-%d} {hour}" if birth.is_hour_branch else f"{moment.clock:%Y-%m-%d %H:%M}"
    yield _("Born"), f"{clock} ({moment.zone.key}, {utc_label(moment.offset)})"
    longitude = "" if birth.longitude is None else f"{abs(birth.longitude):g}°{'E' if birth.longitude >= 0 else 'W'}"
    yield _("Place"), ", ".join(filter(None, (escape(birth.city or ""), escape(birth.country or ""), longitude)))
    yield _("Gender"), label(birth.gender)
    yield _("Lunar date"), f"{chart.lunar.year} {word(chart.lunar)} {hour}"
    yield _("Four pillars"), word(moment.pillars)
    changed = [f"{label(Switch(name))}: {label(choice)}" for name, choice in departures(conventions).items()]
    custom = [in_script(f"{stem.zh} {' '.join(s.zh for s in row)}") for stem, row in conventions.custom_transformations]
    yield _("Conventions"), "; ".join([label(conventions.algorithm_version), *changed, *custom])


def _summary(natal: NatalChart) -> Iterator[Fact]:
    yield _("Bureau"), _named(natal.bureau)
    yield _("Life palace"), natal.stem_at(natal.life).zh + natal.life.zh
    yield _("Body palace"), f"{natal.body.zh} · {_named(natal.palace_at(natal.body))}"
    yield _("Palace of origin (來因宮)"), f"{natal.laiyin.zh} · {_named(natal.palace_at(natal.laiyin))}"
    yield _("Life master"), _named(natal.life_master)
    yield _("Body master"), _named(natal.body_master)
    yield _("Four transformations"), _transformations(natal, natal.facts.year.stem)


def _transformations(natal: NatalChart, stem: Stem) -> str:
    return in_script(" ".join(f"{star.zh}化{kind.zh}" for star, kind in natal.transformed(stem).items()))


def _legend() -> str:
    return _(
        "Brightness is in brackets. 借 marks major stars borrowed from the opposite palace, and 傍 a secondary void. "
        "↓ is an outward self-transformation and ↑ an inward one. Ages are nominal."
    )


def _palaces(natal: NatalChart) -> Iterator[str]:
    heads = _("Palace"), _("Stem and branch"), _("Major stars"), _("Other stars"), _("Rings"), _("Decade")
    yield from table_head(*heads)
    decades = {decade.life: decade for decade in (nth_decade(natal, number + 1) for number in range(12))}
    for palace in PALACES:
        branch = natal.branch_of(palace)
        house, rings, decade = natal.houses[branch.order], natal.rings_at(branch), decades[branch]
        majors = [_star(natal, placed) for placed in house.stars if placed.kind is StarKind.MAJOR]
        majors += [f"借{each.star.zh}" for each in flying.borrowed_stars(natal, branch) if each.kind is StarKind.MAJOR]
        others = [_star(natal, placed) for placed in house.stars if placed.kind is not StarKind.MAJOR]
        others += [f"傍{star.zh}" for star, seat in natal.secondary_voids.items() if seat is branch]
        circling = [each.zh for each in (rings.changsheng, rings.boshi, rings.suiqian, rings.jiangqian)]
        cells = (in_script(" ".join(names)) for names in (majors, others, circling))
        yield table_row(_named(palace), house.stem.zh + branch.zh, *cells, f"{decade.age_start}–{decade.age_end}")


def _star(natal: NatalChart, placed: PlacedStar) -> str:
    seat = natal.positions[placed.star]
    arrows = {"↓": flying.outward_transformations(natal, seat), "↑": flying.inward_transformations(natal, seat)}
    marks = [
        f"({placed.brightness.zh})" if placed.brightness else "",
        f"化{placed.transformation.zh}" if placed.transformation else "",
        *(arrow + f.transformation.zh for arrow, flights in arrows.items() for f in flights if f.star is placed.star),
    ]
    return placed.star.zh + "".join(marks)


def _patterns(natal: NatalChart, patterns: Mapping[str, Pattern]) -> Iterator[str]:
    states = {"formed": _("formed"), "broken": _("broken"), "relieved": _("relieved")}
    for found in find_patterns(natal, patterns):
        names = dict.fromkeys(
            (in_script(found.pattern.name_zh), bilingual(found.pattern.name_zh, found.pattern.name_en))
        )
        yield f"- **{escape(' '.join(names))}**: {label(found.pattern.verdict)}, {states[found.state]}"


def _periods(natal: NatalChart, luck: Luck) -> Iterator[str]:
    yield from fact_lines([(_("Nominal age"), str(luck.age))])
    yield ""
    heads = _("Period"), _("Stem and branch"), _("Life palace"), _("Four transformations"), _("Flowing stars")
    yield from table_head(*heads)
    for layer, period in luck.periods.items():
        name = _("Childhood limit (童限)") if layer is Layer.DECADE and not luck.decade.number else _named(layer)
        life = f"{period.life.zh} · {_named(natal.palace_at(period.life))}"
        transformed = _transformations(natal, period.stem)
        yield table_row(name, period.stem.zh + period.branch.zh, life, transformed, _flowing(natal, period))


def _flowing(natal: NatalChart, period: Period) -> str:
    seats = flowing_stars(natal, period).items()
    return in_script(" ".join(flowing_name(period.layer, star)[1] + branch.zh for star, branch in seats))


def _bazi(bazi: Bazi) -> Iterator[str]:
    void = pgettext("a pillar's two missing branches", "Void")
    yield from table_head(_("Pillar"), _("Ten god"), _("Hidden stems"), _("Nayin"), _("Growth stage"), void)
    for part, column in bazi.columns.items():
        god = _("Day master") if part == "day" else label(column.ten_god)
        hidden = word([f"{stem.zh} {label(each)}" for stem, each in column.hidden_stems.items()])
        missing = "".join(branch.zh for branch in column.void)
        yield table_row(word(column.pillar), god, hidden, label(column.nayin), label(column.changsheng), missing)
    yield ""
    yield from fact_lines(
        [(_("Luck pillar"), word([f"{word(each.column.pillar)} {each.start}" for each in bazi.luck]))]
    )


def _differences(casting: Casting) -> Iterator[str]:
    for each in differences(casting.chart, casting.at) if casting.sections.include_differences else ():
        yield f"- **{label(each.switch)}: {label(each.choice)}** — {' '.join(map(say, each.effects))}"
