"""Filters of the board's templates."""

from django import template
from django.utils.translation import get_language, pgettext_lazy

from apps.charts.conditions.explanation import Witness
from apps.charts.presenters.ziwei.modes import Name
from apps.charts.presenters.ziwei.words import lunar_date
from apps.charts.ziwei import glosses, reasons
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.overlay import LayerStar
from apps.charts.ziwei.periods import flowing_name
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Layer, Transformation
from apps.common.i18n import in_script, is_chinese, label, say

register = template.Library()
register.filter(lunar_date)

_INITIALS = {
    Layer.DECADE: pgettext_lazy("initial of the decade layer", "D"),
    Layer.MINOR: pgettext_lazy("initial of the minor-limit layer", "m"),
    Layer.ANNUAL: pgettext_lazy("initial of the year layer", "Y"),
    Layer.MONTHLY: pgettext_lazy("initial of the month layer", "M"),
    Layer.DAILY: pgettext_lazy("initial of the day layer", "d"),
    Layer.HOURLY: pgettext_lazy("initial of the hour layer", "h"),
}
_TAIJI_INITIAL = pgettext_lazy("initial of a palace counted from the Taiji", "T")
_MARKS = {
    Transformation.LU: pgettext_lazy("mark on the board", "Lu"),
    Transformation.QUAN: pgettext_lazy("mark on the board", "Quan"),
    Transformation.KE: pgettext_lazy("mark on the board", "Ke"),
    Transformation.JI: pgettext_lazy("mark on the board", "Ji"),
}


@register.filter
def initial(layer: Layer) -> str:
    """What tells a layer apart without its colour."""
    return str(_INITIALS.get(layer, ""))


@register.filter
def palace_name(name: Name) -> str:
    """After the initial of its layer or of the 太極. A natal palace has none."""
    prefix = initial(name.layer) if name.layer else str(_TAIJI_INITIAL)
    gap = "·" if prefix and not (is_chinese() or get_language() == "ja") else ""
    return f"{prefix}{gap}{label(name.palace)}"


@register.filter
def mark(transformation: Transformation) -> str:
    return str(_MARKS[transformation])


@register.filter
def flowing(star: Star, layer: Layer) -> str:
    """The name of a layer's flowing star."""
    if is_chinese() or get_language() == "ja":
        return in_script(flowing_name(layer, star)[1])
    return f"{initial(layer)}·{label(star)}"


@register.filter
def witness(found: Witness | LayerStar) -> str:
    return flowing(found.star, found.layer) if found.is_flowing else label(found.star)


@register.filter
def gloss(star: Star) -> str:
    return say(glosses.gloss(star))


@register.filter
def reason(star: Star, natal: NatalChart) -> reasons.Reason:
    return reasons.reason(natal, star)
