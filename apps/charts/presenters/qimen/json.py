"""A Qimen chart as the API, the command and the MCP tool give it."""

from typing import Any

from apps.charts.presenters.qimen.answers import reading_notes, reasons
from apps.charts.presenters.qimen.answers_json import answer_json, significator_json, vigour_json
from apps.charts.qimen.chart import QimenChart
from apps.charts.qimen.explanations import chart_notes, on_the_clock
from apps.charts.qimen.ju import Ju
from apps.charts.qimen.layers import an_gan, vigours
from apps.charts.qimen.patterns import Finding
from apps.charts.qimen.plates import QimenPalace, void_branches, xun_shou
from apps.charts.qimen.purposes import NEEDS, RankedHit
from apps.charts.qimen.search import Hit
from apps.charts.qimen.vocabulary import QimenStar
from apps.charts.services.qimen import QimenReading
from apps.common.i18n import say


def qimen_json(reading: QimenReading) -> dict[str, Any]:
    chart, nian_ming = reading.chart, reading.nian_ming
    hidden = an_gan(chart, reading.an_gan_rule)
    moment, plates, day = chart.moment, chart.plates, chart.pillars.day
    return {
        "time": on_the_clock(chart, moment.instant).isoformat(),
        "local_time": moment.local.isoformat(timespec="seconds"),
        "timezone": moment.zone.key,
        "time_basis": moment.basis,
        "longitude": moment.longitude,
        "pan_type": chart.pan_type,
        "plate": chart.style,
        "gan_zhi": chart.pillars.as_json(),
        "lunar": chart.lunar.as_json(),
        "lunar_calendar": chart.lunar.calendar,
        "solar_term": chart.solar_term.term.as_json(),
        "solar_term_start": on_the_clock(chart, chart.solar_term.instant).isoformat(),
        **_ju(chart.ju),
        "other_methods": [_ju(ju) for ju in chart.other_methods],
        "fu_tou": chart.fu_tou.as_json(),
        "xun_shou": chart.xun_shou.as_json(),
        "hidden_stem": chart.hidden_stem,
        "zhifu": plates.zhifu.as_json(),
        "zhishi": plates.zhishi.as_json(),
        "void": list(chart.void),
        "horse": chart.horse,
        "day_xun_shou": xun_shou(day).as_json(),
        "day_void": list(void_branches(day)),
        "an_gan_rule": reading.an_gan_rule,
        "palaces": [
            _palace(palace) | {"an_gan": hidden.get(palace.number), "strength": _strength(chart, palace)}
            for palace in plates.palaces
        ],
        "patterns": [_pattern(found) for found in chart.patterns],
        "nian_ming": nian_ming and significator_json(chart, nian_ming),
        "question": reading.answer and answer_json(chart, reading.answer),
        "notes": [*map(say, chart_notes(chart)), *reading_notes(reading)],
    }


def hit_json(hit: Hit) -> dict[str, Any]:
    chart = hit.span.chart
    numbers = {None, *(palace.number for palace in hit.palaces)}
    return {
        "start": on_the_clock(chart, chart.moment.instant).isoformat(),
        "end": on_the_clock(chart, hit.span.until.instant).isoformat(),
        "hour_pillar": chart.pillars.hour.as_json(),
        "dun": chart.ju.dun,
        "ju": chart.ju.number,
        "palaces": [_palace(palace) for palace in hit.palaces],
        "patterns": [_pattern(found) for found in chart.patterns if found.palace in numbers],
        **(_ranking(hit) if isinstance(hit, RankedHit) else {"rank": None, "reasons": [], "sources": []}),
    }


def _ranking(hit: RankedHit) -> dict[str, Any]:
    return {
        "rank": hit.rank,
        "reasons": [{"id": id_, "auspicious": is_good, "text": text} for id_, is_good, text in reasons(hit)],
        "sources": [source.zh for source in NEEDS[hit.purpose].sources],
    }


def _strength(chart: QimenChart, palace: QimenPalace) -> dict[str, Any]:
    return {kind: [vigour_json(each) for each in held] for kind, held in vigours(chart, palace).items()}


def _pattern(found: Finding) -> dict[str, Any]:
    return {**found.pattern.as_json(), "auspicious": found.pattern.auspicious, "palace": found.palace}


def _ju(ju: Ju) -> dict[str, Any]:
    return {
        "method": ju.method,
        "ju_term": ju.term.term.as_json(),
        "dun": ju.dun,
        "ju": ju.number,
        "yuan": ju.yuan,
        "timing": ju.timing and ju.timing.as_json(),
    }


def _palace(palace: QimenPalace) -> dict[str, Any]:
    lodged = palace.lodged_heaven_stem
    return {
        "number": palace.number,
        "direction": palace.direction,
        "earth_stem": palace.earth_stem,
        "heaven_stem": palace.heaven_stem,
        "star": palace.star and palace.star.as_json(),
        "door": palace.door and palace.door.as_json(),
        "god": palace.god and palace.god.as_json(),
        "lodged": lodged and {"star": QimenStar.TIANQIN.as_json(), "heaven_stem": lodged},
        "lodged_earth_stem": palace.lodged_earth_stem,
        "is_void": palace.is_void,
        "has_horse": palace.has_horse,
    }
