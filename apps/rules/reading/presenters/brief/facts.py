"""A chart and its periods with nothing left to count.

These lines are in Chinese in every language: a translation is three times as long, and would not fit.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from apps.almanac.calendar.cycle import Branch, Stem
from apps.charts.conditions.active import active_in_periods
from apps.charts.conditions.patterns import ActivePattern, Pattern, find_patterns
from apps.charts.ziwei import flying
from apps.charts.ziwei.chart import Chart
from apps.charts.ziwei.luck import Luck
from apps.charts.ziwei.meetings import FoundMeeting, Meeting, find_meetings
from apps.charts.ziwei.natal import NatalChart, PlacedStar
from apps.charts.ziwei.overlay import Overlay
from apps.charts.ziwei.periods import Decade, Period, flowing_name, flowing_stars, nth_decade
from apps.charts.ziwei.stars import StarKind
from apps.charts.ziwei.vocabulary import PALACES, Layer, Palace
from apps.charts.ziwei.weighing import Weighing, weigh_palaces
from apps.common.text.markdown import escape
from apps.rules.reading.composer.spans import birth_year, halves
from apps.rules.reading.composer.subjects import SUBJECTS
from apps.rules.reading.composer.timeline import Stretch, months_of
from apps.rules.vocabulary import Topic

_STATES = {"formed": "", "broken": "（破格）", "relieved": "（有解）"}


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    """Markdown with no padding, which would be a tenth of a brief."""
    return [f"|{'|'.join(cells)}|" for cells in (headings, ["-"] * len(headings), *rows)]


def natal_lines(chart: Chart, patterns: Mapping[str, Pattern]) -> Iterator[str]:
    natal, overlay = chart.natal, Overlay(chart.natal)
    yield (
        f"- {natal.bureau.zh}；命主{natal.life_master.zh}；身主{natal.body_master.zh}；"
        f"身宮在{_seat(overlay, natal.body)}；來因宮在{_seat(overlay, natal.laiyin)}"
    )
    yield f"- 生年四化：{_landings(overlay)}"
    yield f"- 格局：{_patterns(find_patterns(natal, patterns))}"
    yield ""
    decades = {decade.life: decade for decade in (nth_decade(natal, number + 1) for number in range(12))}
    yield from table(
        ("本命", "干支", "主星", "其他星", "對宮", "三合", "大限", "助/壓"),
        (_palace_row(chart, each, decades[each.branch]) for each in weigh_palaces(overlay).values()),
    )


def stem_lines(natal: NatalChart) -> list[str]:
    """Where each stem's 四化 fall, which serves for a month, a 小限 and a palace's flights."""
    rows = ([stem.zh, *(f"{star.zh}在{natal.positions[star].zh}" for star in natal.transformed(stem))] for stem in Stem)
    return table(("天干", "化祿", "化權", "化科", "化忌"), rows)


def wheel_lines() -> list[str]:
    """The twelve palaces from each seat of 命宮, which serves for any period."""
    return table([each.zh for each in PALACES], ([life.shift(-each.order).zh for each in PALACES] for life in Branch))


def years_overlay_lines(chart: Chart, years: Sequence[Stretch]) -> list[str]:
    columns: dict[str, Period] = {}
    for year in years:
        columns[decade_name(chart, year.timing.luck.decade)] = year.timing.luck.decade
        columns[f"{year.span.year}流年"] = year.timing.luck.annual
    return _overlay_table(chart.natal, columns)


def moment_overlay_lines(natal: NatalChart, luck: Luck) -> list[str]:
    """The palaces of every period at one moment, and where the 四化 of the decade, the year and the month fall."""
    overlays = [Overlay.of(natal, luck, layer) for layer in (Layer.DECADE, Layer.ANNUAL, Layer.MONTHLY)]
    return [
        *_overlay_table(natal, {layer.zh: period for layer, period in luck.periods.items()}),
        "",
        *(f"- {each.layer.zh}四化：{_landings(each)}" for each in overlays),
        *_meeting_lines(overlays[-1]),
    ]


def period_lines(chart: Chart, years: Sequence[Stretch], patterns: Mapping[str, Pattern]) -> Iterator[str]:
    """Each year, after its decade if that is a new one."""
    natal, told = chart.natal, set()
    for year in years:
        luck = year.timing.luck
        of_decade, of_year = active_in_periods(natal, patterns, [luck.decade, luck.annual])
        if luck.decade not in told:
            told.add(luck.decade)
            yield f"### {decade_name(chart, luck.decade)} {luck.decade.stem.zh}{luck.decade.branch.zh}"
            yield from _period(Overlay.of(natal, luck, Layer.DECADE), of_decade)
        yield f"### {year.span.year}流年 {luck.annual.stem.zh}{luck.annual.branch.zh} 虛歲{luck.age} {_dates(year)}"
        yield from _period(year.overlay, of_year)
        yield f"- 小限命宮：{_natal_seat(natal, luck.minor.life)}"
        yield f"- 有標記的事項：{_listed(topic.zh for topic in year.marks if year.is_marked(topic))}"


def month_lines(year: Stretch, topic: Topic | None, *, with_transformations: bool) -> list[str]:
    """A leap month that is split has a row for each half."""
    chart, palace = year.timing.chart, SUBJECTS[topic].palace if topic else Palace.MING
    months = [
        Stretch(half, year.timing.in_span(half), year.marks)
        for month in months_of(year)
        for half in halves(chart, month.span)
    ]
    headings = [f"{year.span.year}流月", "起訖", "干支", "流月命宮", f"流月{palace.zh}助/壓"]
    headings += ["四化", "注意"] if with_transformations else ["注意"]
    return table(headings, (_month_row(each, topic, with_transformations=with_transformations) for each in months))


def decade_name(chart: Chart, decade: Decade) -> str:
    return f"{'大限' if decade.number else '童限'}{_ages(chart, decade)}"


def _ages(chart: Chart, decade: Decade) -> str:
    first, last = (birth_year(chart) + age - 1 for age in (decade.age_start, decade.age_end))
    if first == last:
        return f"{decade.age_start}歲({first})"
    return f"{decade.age_start}–{decade.age_end}歲({first}–{last})"


def _palace_row(chart: Chart, weighing: Weighing, decade: Decade) -> list[str]:
    natal, branch = chart.natal, weighing.branch
    house = natal.houses[branch.order]
    borrowed = [each.star.zh for each in flying.borrowed_stars(natal, branch) if each.kind is StarKind.MAJOR]
    majors = " ".join(_star(each) for each in house.stars if each.kind is StarKind.MAJOR)
    return [
        weighing.palace.zh,
        house.stem.zh + branch.zh,
        majors or f"無，借{' '.join(borrowed)}",
        " ".join(_star(each) for each in house.stars if each.kind is not StarKind.MAJOR),
        branch.shift(6).zh,
        branch.shift(4).zh + branch.shift(8).zh,
        _ages(chart, decade),
        _band(weighing),
    ]


def _star(placed: PlacedStar) -> str:
    brightness = f"({placed.brightness.zh})" if placed.brightness else ""
    return placed.star.zh + brightness + (f"化{placed.transformation.zh}" if placed.transformation else "")


def _overlay_table(natal: NatalChart, columns: Mapping[str, Period]) -> list[str]:
    rows = (
        [branch.zh, natal.palace_at(branch).zh, *(period.palace_at(branch).zh for period in columns.values())]
        for branch in Branch
    )
    return table(["地支", "本命", *columns], rows)


def _period(overlay: Overlay, patterns: Sequence[ActivePattern]) -> Iterator[str]:
    period = overlay.periods[-1]
    flowing = flowing_stars(overlay.natal, period).items()
    bands: dict[str, list[str]] = {}
    for each in weigh_palaces(overlay).values():
        bands.setdefault(each.band.zh, []).append(each.palace.zh)
    yield f"- {period.layer.zh}命宮：{_seat(overlay, period.life)}"
    yield f"- 四化：{_landings(overlay)}"
    yield "- 流曜：" + " ".join(flowing_name(period.layer, star)[1] + branch.zh for star, branch in flowing)
    yield from _meeting_lines(overlay)
    yield f"- 格局：{_patterns(each for each in patterns if each.branch is period.life)}"
    yield f"- {period.layer.zh}各宮：" + "；".join(f"{band}：{' '.join(names)}" for band, names in bands.items())


def _landings(overlay: Overlay) -> str:
    return "；".join(
        f"{each.star.zh}化{each.transformation.zh}在{_seat(overlay, each.branch)}"
        + (f"，沖{_seat(overlay, each.branch.shift(6))}" if each.clashes else "")
        for each in overlay.landings()
    )


def _meeting_lines(overlay: Overlay) -> Iterator[str]:
    """All that are in force, those of longer periods too."""
    meetings = find_meetings(overlay)
    yield f"- 疊忌：{_listed(_stack(overlay, each) for each in meetings if each.meeting is Meeting.STACKED_JI)}"
    seats: dict[str, list[str]] = {}
    for each in meetings:
        if each.meeting is not Meeting.STACKED_JI:
            seats.setdefault(each.meeting.zh, []).append(each.branch.zh)
    yield "- 其他交會：" + ("；".join(f"{name}在{_listed(dict.fromkeys(at))}" for name, at in seats.items()) or "無")


def _stack(overlay: Overlay, stack: FoundMeeting) -> str:
    return f"{_seat(overlay, stack.branch)}有" + "+".join(f"{each.layer.zh}{each.star.zh}忌" for each in stack.stars)


def _month_row(month: Stretch, topic: Topic | None, *, with_transformations: bool) -> list[str]:
    natal, period, weighing = month.overlay.natal, month.timing.luck.monthly, month.weighing(topic)
    landings = (f"{each.star.zh}{each.transformation.zh}{each.branch.zh}" for each in month.overlay.landings())
    notes = [
        *([f"{topic.zh}標記"] if topic and month.is_marked(topic) else []),
        *(f"疊忌在{each.branch.zh}" for each in month.stacks if Layer.MONTHLY in each.layers),
        *(flag.zh for flag in month.flags),
    ]
    return [
        month.span.lunar.month_zh,
        _dates(month),
        period.stem.zh + period.branch.zh,
        _natal_seat(natal, period.life),
        f"{weighing.branch.zh} {_band(weighing)}",
        *([" ".join(landings)] if with_transformations else []),
        " ".join(notes),
    ]


def _seat(overlay: Overlay, branch: Branch) -> str:
    """子(本命夫妻/大限田宅/流年命宮)"""
    return f"{branch.zh}({'/'.join(layer.zh + palace.zh for layer, palace in overlay.palaces_at(branch).items())})"


def _natal_seat(natal: NatalChart, branch: Branch) -> str:
    return f"{branch.zh}(本命{natal.palace_at(branch).zh})"


def _band(weighing: Weighing) -> str:
    return f"{weighing.band.zh}{weighing.support}/{weighing.strain}"


def _dates(stretch: Stretch) -> str:
    return f"{stretch.span.start}至{stretch.span.end}"


def _patterns(found: Iterable[ActivePattern]) -> str:
    return _listed(escape(each.pattern.name_zh) + _STATES[each.state] for each in found)


def _listed(names: Iterable[str]) -> str:
    return "、".join(names) or "無"
