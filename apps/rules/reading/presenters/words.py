"""Stars, palaces, weighings and meetings as phrases and sentences, in the active language."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

from django.utils.formats import date_format
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from apps.almanac.calendar.cycle import Branch
from apps.charts.ziwei.meetings import FoundMeeting, Meeting
from apps.charts.ziwei.natal import NatalChart, PlacedStar
from apps.charts.ziwei.overlay import Landing, LayerStar, Overlay
from apps.charts.ziwei.periods import flowing_name
from apps.charts.ziwei.stars import Star, StarKind
from apps.charts.ziwei.vocabulary import Layer, Palace, Transformation
from apps.charts.ziwei.weighing import Band, Weighing
from apps.charts.ziwei.weights import Factor, Side
from apps.common.i18n import in_script, is_chinese, label, per_language
from apps.rules.reading.composer.spans import Span

PROPER_NAMES = {star.value.title() for star in Star} | {"Lianzhen", "I", "Lu", "Quan", "Ke", "Ji"}
_NAMED_ON_A_SIDE = 4
_NAMED_AS_A_WHOLE = {
    Factor.YANG_TUO_FLANK_JI,
    Factor.JI_FLANKS_SEAL,
    Factor.LU_FLANKS_SEAL,
    Factor.LUCKY_FLANKS,
    Factor.LU_QUAN_KE_FLANKS,
    Factor.MALEFIC_FLANKS,
    Factor.STACKED_JI,
    Factor.STACKED_LU,
    Factor.STACKED_YANG_TUO,
}


def listed(names: Iterable[object]) -> str:
    *first, last = map(str, names)
    if (get_language() or "")[:2] in ("zh", "ja"):
        return "、".join([*first, last])
    return _("%(first)s and %(last)s") % {"first": ", ".join(first), "last": last} if first else last


def joined(sentences: Iterable[str]) -> str:
    return ("" if is_chinese() else " ").join(filter(None, sentences))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def day_name(day: date) -> str:
    return f"{day.month}月{day.day}日" if is_chinese() else date_format(day, "MONTH_DAY_FORMAT")


def month_name(month: Span) -> str:
    if is_chinese():
        return in_script(month.lunar.month_zh)
    return (_("leap month %(number)s") if month.is_leap else _("month %(number)s")) % {"number": month.month}


@per_language
def palace_name(palace: Palace, layer: Layer | None = None) -> str:
    """夫妻宮, or with a layer 流年夫妻宮."""
    name = _in_layer(layer, label(palace)) if layer else label(palace)
    return name if name.endswith(("宮", "宫")) else pgettext("prose", "the %(name)s palace") % {"name": name}


def palaces_by_layer(palaces: Mapping[Layer, Palace]) -> str:
    return _by_layer(*palaces.items())


@per_language
def _by_layer(*palaces: tuple[Layer, Palace]) -> str:
    return _commas(_in_layer(layer, label(palace)) for layer, palace in palaces)


@per_language
def star_name(star: LayerStar, *, with_layer: bool = False) -> str:
    if star.is_flowing:
        return (
            in_script(flowing_name(star.layer, star.star)[1])
            if is_chinese()
            else _in_layer(star.layer, label(star.star))
        )
    if not star.transformation:
        return label(star.star)
    name = transformed_name(star.star, star.transformation)
    return (
        _("%(name)s (%(note)s)") % {"name": name, "note": within_a_sentence(label(star.layer))} if with_layer else name
    )


def palace_sentence(overlay: Overlay, weighing: Weighing) -> str:
    """The palace, its major stars, its band, and what lies behind each sum."""
    is_natal = overlay.layer is Layer.NATAL
    above = {
        layer: palace for layer, palace in overlay.palaces_at(weighing.branch).items() if layer is not overlay.layer
    }
    values = {
        "palace": palace_name(weighing.palace, None if is_natal else overlay.layer),
        "stars": _majors(overlay.natal, weighing.branch),
        "verdict": verdict(weighing.band),
        "support": _sum(weighing, Side.SUPPORT),
        "strain": _sum(weighing, Side.STRAIN),
    }
    if above:
        values["palace"] = _("%(name)s (%(note)s)") % {"name": values["palace"], "note": palaces_by_layer(above)}
    return capital(_("%(palace)s %(stars)s, and %(verdict)s: support %(support)s; strain %(strain)s.") % values)


@per_language
def verdict(band: Band) -> str:
    return {
        Band.SUPPORTED: lambda: _("is well supported"),
        Band.MIXED: lambda: _("has much help and much strain"),
        Band.STRAINED: lambda: _("is under strain"),
        Band.QUIET: lambda: _("has no more help or strain than usual"),
    }[band]()


def stacked_stars(stack: FoundMeeting) -> str:
    """巨門雙忌, or 武曲雙忌 and 流年貪狼化忌."""
    templates = (
        _("%(star)s’s Ji"),
        _("double Ji on %(star)s"),
        _("triple Ji on %(star)s"),
        _("fourfold Ji on %(star)s"),
    )
    counts = Counter(each.star for each in stack.stars)
    names = {
        each.star: (each.layer, templates[counts[each.star] - 1] % {"star": label(each.star)}) for each in stack.stars
    }
    return listed(name if counts[star] > 1 else _in_layer(layer, name) for star, (layer, name) in names.items())


def stack_sentence(overlay: Overlay, stack: FoundMeeting) -> str:
    return _("Ji is stacked in %(branch)s (%(palaces)s): %(stars)s, clashing with %(opposite)s.") % {
        "branch": label(stack.branch),
        "palaces": palaces_by_layer(overlay.palaces_at(stack.branch)),
        "stars": stacked_stars(stack),
        "opposite": palace_name(overlay.natal.palace_at(stack.branch.shift(6)), Layer.NATAL),
    }


def landings_sentence(landings: Sequence[Landing]) -> str:
    """Where a period's 四化 fall, in every layer."""
    clauses = (
        _landing(
            each.transformation, each.star, palaces_by_layer(each.palaces), each.clashes.get(each.layer), each.layer
        )
        for each in landings
    )
    return _("%(clauses)s.") % {"clauses": ("；" if is_chinese() else "; ").join(clauses)}


def _landing(transformation: Transformation, star: Star, palaces: str, clash: Palace | None, layer: Layer) -> str:
    values = {"star": transformed_name(star, transformation), "palaces": palaces}
    if clash is None:
        return _("%(star)s falls in %(palaces)s") % values
    return _("%(star)s falls in %(palaces)s, clashing with %(opposite)s") % (
        values | {"opposite": palace_name(clash, layer)}
    )


@per_language
def transformed_name(star: Star, transformation: Transformation) -> str:
    return _("%(star)s’s %(transformation)s") % {"star": label(star), "transformation": label(transformation)}


def meetings_sentence(overlay: Overlay, meetings: Sequence[FoundMeeting]) -> str:
    once = {each.meeting: each for each in reversed(meetings)}
    phrases = [_meeting(overlay, each) for each in reversed(once.values())]
    return _("Also at work: %(meetings)s.") % {"meetings": ("；" if is_chinese() else "; ").join(phrases)}


def _meeting(overlay: Overlay, found: FoundMeeting) -> str:
    if found.meeting is Meeting.SAME_STEM:
        note = _("the %(layers)s layers share the stem %(stem)s, and so its transformations") % {
            "layers": listed(within_a_sentence(label(layer)) for layer in found.layers),
            "stem": label(overlay.stems[found.layers[0]]),
        }
    elif found.stars:
        note = _commas(
            _in_layer(each.layer, star_name(each)) if each.transformation else star_name(each) for each in found.stars
        )
    else:
        return within_a_sentence(label(found.meeting))
    return _("%(name)s (%(note)s)") % {"name": within_a_sentence(label(found.meeting)), "note": note}


def _majors(natal: NatalChart, branch: Branch) -> str:
    house = natal.houses[branch.order]
    held = natal.houses[branch.shift(6).order] if house.is_empty else house
    return _held(*(each for each in held.stars if each.kind is StarKind.MAJOR), is_borrowed=house.is_empty)


@per_language
def _held(*majors: PlacedStar, is_borrowed: bool) -> str:
    text = _("has no major star, so borrows %(stars)s") if is_borrowed else pgettext("prose", "holds %(stars)s")
    return text % {"stars": listed(map(_major, majors))}


def _major(placed: PlacedStar) -> str:
    notes = [within_a_sentence(label(placed.brightness))] if placed.brightness else []
    if placed.transformation:
        notes.append(_("with %(transformation)s") % {"transformation": label(placed.transformation)})
    return (
        _("%(name)s (%(note)s)") % {"name": label(placed.star), "note": _commas(notes)} if notes else label(placed.star)
    )


def _sum(weighing: Weighing, side: Side) -> str:
    items = (item for item in weighing.items if item.side is side and item.factor is not Factor.LUCKY_PAIR)
    causes = list(
        dict.fromkeys((each.factor, None if each.factor in _NAMED_AS_A_WHOLE else each.stars[0]) for each in items)
    )
    total = weighing.support if side is Side.SUPPORT else weighing.strain
    is_high = weighing.band in (Band.MIXED, Band.SUPPORTED if side is Side.SUPPORT else Band.STRAINED)
    level = _("%(total)s (high)") % {"total": total} if is_high else str(total)
    if not causes:
        return level
    values = {"total": level, "stars": listed(dict.fromkeys(_cause(*each) for each in causes[:_NAMED_ON_A_SIDE]))}
    has_more = len(causes) > _NAMED_ON_A_SIDE
    return (_("%(total)s, chiefly from %(stars)s") if has_more else _("%(total)s, from %(stars)s")) % values


@per_language
def _cause(factor: Factor, star: LayerStar | None) -> str:
    if star is None:
        return within_a_sentence(label(factor))
    if factor is Factor.BRIGHT_MAJOR:
        return _("bright %(star)s") % {"star": label(star.star)}
    if factor is Factor.DIM_MAJOR:
        return _("dim %(star)s") % {"star": label(star.star)}
    if factor is Factor.FIRE_WITH_TANLANG:
        return _("Huoxing with Tanlang") if star.star is Star.HUOXING else _("Lingxing with Tanlang")
    return star_name(star)


def _in_layer(layer: Layer, name: str) -> str:
    return pgettext("prose", "%(layer)s %(name)s") % {"layer": within_a_sentence(label(layer)), "name": name}


def _commas(names: Iterable[str]) -> str:
    return ("、" if (get_language() or "")[:2] in ("zh", "ja") else ", ").join(names)


def within_a_sentence(name: str) -> str:
    """A label within a sentence. One that begins with a proper name keeps its capital."""
    is_proper = name.split(" ")[0].removesuffix(",") in PROPER_NAMES
    return name if is_proper or get_language() != "en" else name[:1].lower() + name[1:]
