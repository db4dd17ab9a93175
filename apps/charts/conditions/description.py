"""The language described for an editor: every key, its label, and what can be picked for it."""

from collections.abc import Iterable, Mapping
from typing import Any

from apps.almanac.calendar.cycle import Branch, Element, Stem
from apps.almanac.days.vocabulary import Nayin
from apps.charts.conditions._grammar import MAX_AGE, MAX_DEPTH, MAX_ONWARD, known_items
from apps.charts.conditions.syntax import Item, RingStar, to_json
from apps.charts.conditions.vocabulary import (
    Group,
    LifeStage,
    Master,
    Region,
    Scope,
    SelfDirection,
    Shine,
    Spot,
    TimeOfDay,
)
from apps.charts.ziwei.natal import BODY_MASTERS, LIFE_MASTERS
from apps.charts.ziwei.periods import flowing_name
from apps.charts.ziwei.rings import Boshi, Changsheng, Jiangqian, Suiqian
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Brightness, Bureau, Gender, Layer, Palace, Transformation
from apps.common.text.messages import Message, gettext_noop
from apps.common.text.terms import Term

Node = dict[str, Any]


def describe_language() -> dict[str, Any]:
    """Labels are terms and messages. The options named `patterns` depend on the reader, and are not here."""
    return {"sections": _SECTIONS, "place": _place("places"), "options": _options(), "max_depth": MAX_DEPTH}


def _key(key: str, text: str, kind: str, **details: Any) -> Node:
    """A kind is `one`, `many`, `where`, `number`, `flag`, `sides`, `object`, `objects`, `clause` or `clauses`."""
    return {"key": key, "label": Message(text), "kind": kind, **details}


def _place(options: str) -> list[Node]:
    return [
        _key("palace", gettext_noop("Palace"), "where", options=options),
        _key("layer", gettext_noop("Layer"), "one", options="layers"),
        _key("offset", gettext_noop("Branches forward"), "number", min=-11, max=11),
    ]


_TRANSFORMATION = _key(
    "transformation", gettext_noop("Transformation"), "one", options="transformations", required=True
)
_REFERENCE = {"keys": _place("other_places"), "first": {"palace": Palace.MING.value}}
_COUNT = [
    _key("of", gettext_noop("Stars"), "many", options="items", required=True),
    _key("region", gettext_noop("Region"), "one", options="regions"),
    _key("min", gettext_noop("At least"), "number", min=0, max=len(Star)),
    _key("max", gettext_noop("At most"), "number", min=0, max=len(Star)),
    _key("brightness", gettext_noop("Brightness"), "many", options="brightness"),
    _key("transformed", gettext_noop("Transformed to"), "one", options="layer_transformations"),
    _key("borrow", gettext_noop("Borrow when empty"), "flag"),
]
_COMPARISON = [
    _key("of", gettext_noop("More of"), "many", options="items", required=True, first=[Group.SIX_LUCKY.value]),
    _key("than", gettext_noop("Than of"), "many", options="items", required=True, first=[Group.SIX_MALEFICS.value]),
    _key("region", gettext_noop("Region"), "one", options="regions"),
    _key("borrow", gettext_noop("Borrow when empty"), "flag"),
]
_BIRTH = [
    _key("gender", gettext_noop("Gender"), "many", options="genders"),
    _key("year_stem", gettext_noop("Year stem"), "many", options="stems"),
    _key("year_branch", gettext_noop("Year branch"), "many", options="branches"),
    _key("hour_branch", gettext_noop("Hour branch"), "many", options="branches"),
    _key("time_of_day", gettext_noop("Day or night"), "many", options="times_of_day"),
    _key("bureau", gettext_noop("Bureau"), "many", options="bureaus"),
    _key("month", gettext_noop("Lunar month"), "many", options="months"),
    _key("day", gettext_noop("Lunar day"), "many", options="days"),
    _key("nayin", gettext_noop("Nayin"), "many", options="nayin"),
    _key("life_master", gettext_noop("Life master"), "many", options="life_masters"),
    _key("body_master", gettext_noop("Body master"), "many", options="body_masters"),
]
_AGE = [
    _key("min_age", gettext_noop("From age"), "number", min=0, max=MAX_AGE),
    _key("max_age", gettext_noop("To age"), "number", min=0, max=MAX_AGE),
    _key("life_stage", gettext_noop("Life stage"), "many", options="life_stages"),
]
_FLIGHT = [
    _TRANSFORMATION,
    _key("onward", gettext_noop("Times followed onward by Ji"), "number", min=0, max=MAX_ONWARD),
    _key("to", gettext_noop("To the palace"), "object", required=True, **_REFERENCE),
]
_TWO_LAYERS = [Layer.NATAL.value, Layer.DECADE.value]
_SELF = [_TRANSFORMATION, _key("direction", gettext_noop("Inward or outward"), "one", options="directions")]
_QUORUM = [
    _key("count", gettext_noop("At least"), "number", min=1, max=100, required=True),
    _key("of", gettext_noop("Clauses"), "clauses", required=True),
]
_KEYS = {
    gettext_noop("Stars"): [
        _key("required_stars", gettext_noop("Has all of"), "many", options="items"),
        _key("excluded_stars", gettext_noop("Has none of"), "many", options="items"),
        _key("stars", gettext_noop("Counts stars here or nearby"), "objects", keys=_COUNT),
        _key("more_stars", gettext_noop("Has more of some stars than of others"), "object", keys=_COMPARISON),
        _key("flanked_by", gettext_noop("Is flanked by"), "sides", options="items"),
    ],
    gettext_noop("Transformations"): [
        _key("required_transformations", gettext_noop("Has the transformations"), "many", options="transformations"),
        _key("flies", gettext_noop("Its stem sends a transformation"), "object", keys=_FLIGHT),
        _key("self_transformation", gettext_noop("Transforms itself"), "object", keys=_SELF),
        _key("same_stem", gettext_noop("These layers share a stem"), "many", options="layers", first=_TWO_LAYERS),
    ],
    gettext_noop("Palace"): [
        _key("palace_branch", gettext_noop("Its branch is"), "many", options="branches"),
        _key("palace_stem", gettext_noop("Its stem is"), "many", options="stems"),
        _key("changsheng", gettext_noop("Its Changsheng stage is"), "many", options="changsheng"),
        _key("boshi", gettext_noop("Its Boshi ring star is"), "many", options="boshi"),
        _key("suiqian", gettext_noop("Its Suiqian ring star is"), "many", options="suiqian"),
        _key("jiangqian", gettext_noop("Its Jiangqian ring star is"), "many", options="jiangqian"),
        _key("same_as", gettext_noop("Is also the palace"), "object", **_REFERENCE),
    ],
    gettext_noop("Patterns"): [
        _key("required_patterns", gettext_noop("Forms the patterns"), "many", options="patterns"),
        _key("intact_patterns", gettext_noop("Forms them intact"), "many", options="patterns"),
        _key("broken_patterns", gettext_noop("Forms them broken or relieved"), "many", options="patterns"),
    ],
    gettext_noop("The person"): [
        _key("birth", gettext_noop("Birth"), "object", keys=_BIRTH),
        _key("time_context", gettext_noop("Age"), "object", keys=_AGE),
    ],
    gettext_noop("Other palaces and alternatives"): [
        _key("all", gettext_noop("All of these hold"), "clauses"),
        _key("any", gettext_noop("Any of these holds"), "clauses"),
        _key("not", gettext_noop("This does not hold"), "clause"),
        _key("at_least", gettext_noop("Some of these hold"), "object", keys=_QUORUM, nests=True),
    ],
}
_SECTIONS = [{"label": Message(title), "keys": keys} for title, keys in _KEYS.items()]
_PLAIN: Mapping[str, Iterable[Term]] = {
    "scopes": Scope,
    "layers": Layer,
    "places": (*Palace, *Spot),
    "other_places": (*Palace, *(spot for spot in Spot if spot is not Spot.ANY), *Branch),
    "regions": Region,
    "brightness": (*Shine, *Brightness),
    "transformations": Transformation,
    "directions": SelfDirection,
    "stems": Stem,
    "branches": Branch,
    "changsheng": Changsheng,
    "genders": Gender,
    "times_of_day": TimeOfDay,
    "bureaus": Bureau,
    "nayin": (*Element, *Nayin),
    "life_masters": dict.fromkeys(LIFE_MASTERS),
    "body_masters": BODY_MASTERS,
    "life_stages": LifeStage,
}


def _options() -> dict[str, list[Node]]:
    items = sorted(known_items(), key=_rank)
    plain = {name: [{"value": term.value, "label": term} for term in terms] for name, terms in _PLAIN.items()}
    return plain | {
        "months": [{"value": month, "label": month} for month in range(1, 13)],
        "days": [{"value": day, "label": day} for day in range(1, 31)],
        "boshi": _ring_options(Boshi),
        "suiqian": _ring_options(Suiqian),
        "jiangqian": _ring_options(Jiangqian),
        "items": [_option(item) for item in items],
        "single_items": [_option(item) for item in items if not isinstance(item.what, Group)],
        "layer_transformations": [_option(item) for item in items if isinstance(item.what, Transformation)],
    }


def _ring_options(ring: Iterable[Boshi | Suiqian | Jiangqian]) -> list[Node]:
    text, year = gettext_noop("%(layer)s: %(item)s"), Layer.ANNUAL
    natal = [{"value": star.value, "label": star, "group": Layer.NATAL} for star in ring]
    annual = [
        {"value": to_json(RingStar(star, year)), "label": Message(text, layer=year, item=star), "also": star.zh}
        for star in ring
    ]
    return natal + [option | {"group": year} for option in annual]


def _rank(item: Item) -> tuple[int, int, int]:
    kinds = (Star, Group, Master, Transformation)
    return item.layer.order if item.layer else -1, kinds.index(type(item.what)), item.what.order


def _option(item: Item) -> Node:
    what, option = item.what, {"value": to_json(item), "label": item.what}
    if item.layer:
        flowing = {"also": flowing_name(item.layer, what)[1]} if isinstance(what, Star) else {}
        name = Message(gettext_noop("%(layer)s: %(item)s"), layer=item.layer, item=what)
        return option | flowing | {"label": name, "group": item.layer}
    if isinstance(what, Star):
        return option | {"group": what.kind}
    titles = {
        Group: gettext_noop("Groups of stars"),
        Master: gettext_noop("Master stars"),
        Transformation: gettext_noop("Transformations"),
    }
    return option | {"group": Message(titles[type(what)])}
