"""From JSON to clauses: what each key accepts."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from apps.almanac.calendar.cycle import Branch, Element, Stem
from apps.almanac.days.vocabulary import Nayin
from apps.charts.conditions import syntax
from apps.charts.conditions._reading import Reader, Value, number, spellings, term, terms
from apps.charts.conditions.syntax import Clause, Item, Pattern, RingStar
from apps.charts.conditions.vocabulary import Group, LifeStage, Master, Region, SelfDirection, Shine, Spot, TimeOfDay
from apps.charts.ziwei.natal import BODY_MASTERS, LIFE_MASTERS
from apps.charts.ziwei.periods import FLOWING_PREFIXES, FLOWING_SUFFIXES, flowing_name
from apps.charts.ziwei.rings import Boshi, Changsheng, Jiangqian, Suiqian
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.vocabulary import Brightness, Bureau, Gender, Layer, Palace, Transformation
from apps.common.text.messages import gettext_noop
from apps.common.text.script import fold

MAX_DEPTH = 8
MAX_AGE = 200
MAX_ONWARD = 3


@cache
def _item_spellings() -> dict[str, tuple[str, Item]]:
    names = spellings(Star, Group, Master, Transformation)
    plain = {key: (name, Item(what)) for key, (name, what) in names.items()}
    known = {}
    for prefix, (layer_name, layer) in spellings(Layer).items():
        for key, (name, item) in plain.items():
            if isinstance(item.what, Transformation) or _flows(item.what, layer):
                known[f"{prefix}.{key}"] = (f"{layer_name}.{name}", Item(item.what, layer))
            elif layer is Layer.NATAL:
                known[f"{prefix}.{key}"] = (f"{layer_name}.{name}", item)
    for layer in FLOWING_PREFIXES:
        for star in FLOWING_SUFFIXES:
            known |= {fold(name): (name, Item(star, layer)) for name in flowing_name(layer, star)}
    return known | plain


def known_items() -> list[Item]:
    return list(dict.fromkeys(item for _, item in _item_spellings().values()))


def _flows(star: object, layer: Layer) -> bool:
    return (star in FLOWING_SUFFIXES and layer in FLOWING_PREFIXES) or (star, layer) == (Star.NIANJIE, Layer.ANNUAL)


def _item(value: Value) -> Item:
    return value.lookup(_item_spellings())


def _items(value: Value) -> tuple[Item, ...]:
    items = value.one_or_each(_item)
    if not items:
        raise value.error(gettext_noop("Name at least one star."))
    return items


def _single_item(value: Value) -> Item:
    item = _item(value)
    if isinstance(item.what, Group):
        raise value.error(gettext_noop("Name one star, not a group."))
    return item


def _transformation_item(value: Value) -> Item:
    item = _item(value)
    if not isinstance(item.what, Transformation):
        raise value.error(gettext_noop("Expected a transformation, such as “ji” or “annual.lu”."))
    return item


def _ring_stars(ring: type[Boshi | Suiqian | Jiangqian]) -> Reader:
    known = {}
    for key, (name, star) in spellings(ring).items():
        known[key] = (name, RingStar(star))
        for layer, meant in ((Layer.NATAL, RingStar(star)), (Layer.ANNUAL, RingStar(star, Layer.ANNUAL))):
            known |= {f"{fold(prefix)}.{key}": (f"{prefix}.{name}", meant) for prefix in layer.spellings}
    return lambda value: value.one_or_each(lambda one: one.lookup(known))


def _where(value: Value) -> Any:
    if isinstance(value.data, Mapping):
        return syntax.Seat(**value.keys({"star": _single_item}, "star"))
    return term(Palace, Spot, Branch)(value)


_PLACE: dict[str, Reader] = {"palace": _where, "layer": term(Layer), "offset": number(-11, 11)}


def _reference(value: Value) -> syntax.Reference:
    reference = syntax.Reference(**({"palace": _where(value)} if isinstance(value.data, str) else value.keys(_PLACE)))
    if reference.palace is Spot.ANY or not (reference.palace or reference.offset):
        raise value.error(gettext_noop("Name one palace, or give an offset."))
    return reference


def _check_order(value: Value, least: int | None, most: int | None) -> None:
    if least is not None and most is not None and least > most:
        raise value.error(gettext_noop("The minimum is above the maximum."))


def _count(value: Value) -> syntax.Count:
    bound = number(0, len(Star))
    readers = {"of": _items, "region": term(Region), "min": bound, "max": bound, "borrow": Value.flag}
    filters = {"brightness": terms(Brightness, Shine), "transformed": _transformation_item}
    count = syntax.Count(**value.keys(readers | filters, "of"))
    _check_order(value, count.min, count.max)
    if (count.brightness or count.transformed) and any(isinstance(i.what, Star) and i.layer for i in count.of):
        raise value.error(gettext_noop("A flowing star has no brightness and takes no transformation."))
    return count


def _comparison(value: Value) -> syntax.Comparison:
    readers = {"of": _items, "than": _items, "region": term(Region), "borrow": Value.flag}
    return syntax.Comparison(**value.keys(readers, "of", "than"))


def _layers_of_one_stem(value: Value) -> tuple[Layer, ...]:
    layers = value.one_or_each(term(Layer))
    if len(layers) < 2:
        raise value.error(gettext_noop("Name at least two different layers."))
    return layers


def _flanks(value: Value) -> tuple[tuple[Item, ...], ...]:
    sides = value.each(_items)
    if len(sides) != 2:
        raise value.error(gettext_noop("Expected two lists of stars, one for each side."))
    return sides


def _flight(value: Value) -> syntax.Flight:
    readers = {"transformation": term(Transformation), "to": _reference, "onward": number(0, MAX_ONWARD)}
    return syntax.Flight(**value.keys(readers, "transformation", "to"))


def _self_transformation(value: Value) -> syntax.SelfTransformation:
    readers = {"transformation": term(Transformation), "direction": term(SelfDirection)}
    return syntax.SelfTransformation(**value.keys(readers, "transformation"))


def _bureau(value: Value) -> Any:
    return Bureau.at(value.number(2, 6) - 2) if isinstance(value.data, int) else term(Bureau)(value)


def _one_of(stars: tuple[Star, ...]) -> Reader:
    known = {key: (name, star) for key, (name, star) in spellings(Star).items() if star in stars}
    return lambda value: value.lookup(known)


def _one_or_many(read: Reader) -> Reader:
    return lambda value: value.one_or_each(read)


_BIRTH: dict[str, Reader] = {
    "gender": terms(Gender),
    "year_stem": terms(Stem),
    "year_branch": terms(Branch),
    "hour_branch": terms(Branch),
    "time_of_day": terms(TimeOfDay),
    "bureau": _one_or_many(_bureau),
    "month": _one_or_many(number(1, 12)),
    "day": _one_or_many(number(1, 30)),
    "nayin": terms(Nayin, Element),
    "life_master": _one_or_many(_one_of(LIFE_MASTERS)),
    "body_master": _one_or_many(_one_of(BODY_MASTERS)),
}


def _birth(value: Value) -> syntax.BirthFacts | None:
    found = value.keys(_BIRTH)
    return syntax.BirthFacts(**found) if found else None


def _time_context(value: Value) -> syntax.TimeContext | None:
    found = value.keys({"min_age": number(0, MAX_AGE), "max_age": number(0, MAX_AGE), "life_stage": terms(LifeStage)})
    _check_order(value, found.get("min_age"), found.get("max_age"))
    return syntax.TimeContext(**found) if found else None


_FLAT: dict[str, Reader] = _PLACE | {
    "palace_branch": terms(Branch),
    "palace_stem": terms(Stem),
    "changsheng": terms(Changsheng),
    "boshi": _ring_stars(Boshi),
    "suiqian": _ring_stars(Suiqian),
    "jiangqian": _ring_stars(Jiangqian),
    "required_stars": _items,
    "excluded_stars": _items,
    "required_transformations": terms(Transformation),
    "stars": _one_or_many(_count),
    "more_stars": _comparison,
    "flanked_by": _flanks,
    "same_as": _reference,
    "flies": _flight,
    "self_transformation": _self_transformation,
    "same_stem": _layers_of_one_stem,
    "birth": _birth,
    "time_context": _time_context,
}


@lru_cache(maxsize=4096)
def names_of(pattern: Pattern) -> dict[str, tuple[str, Pattern]]:
    return {fold(name): (name, pattern) for name in (pattern.id, pattern.name_zh)}


def clause_readers(patterns: Mapping[str, Pattern], depth: int = 1) -> dict[str, Reader]:
    def nested(value: Value) -> Clause:
        if depth >= MAX_DEPTH:
            raise value.error(gettext_noop("Clauses can nest at most %(limit)s deep."), "too_deep", limit=MAX_DEPTH)
        return make_clause(value, value.keys(clause_readers(patterns, depth + 1)))

    def clauses(value: Value) -> tuple[Clause, ...]:
        return value.each(nested)

    def quorum(value: Value) -> syntax.Quorum:
        found = syntax.Quorum(**value.keys({"count": number(1, 100), "of": clauses}, "count", "of"))
        if found.count > len(found.of):
            raise value.error(gettext_noop("The count is more than the number of clauses."))
        return found

    def named(value: Value) -> tuple[Pattern, ...]:
        known = {key: entry for pattern in patterns.values() for key, entry in names_of(pattern).items()}
        return value.one_or_each(lambda name: name.lookup(known, "unknown_pattern"))

    def negated(value: Value) -> Clause | None:
        clause = nested(value)
        return None if clause == Clause() else clause

    by_pattern = dict.fromkeys(("required_patterns", "intact_patterns", "broken_patterns"), named)
    return {**_FLAT, **by_pattern, "all": clauses, "any": clauses, "not": negated, "at_least": quorum}


def make_clause(value: Value, found: dict[str, Any]) -> Clause:
    clause = Clause(not_=found.pop("not", None), **found)
    if not isinstance(clause.palace, Branch):
        return clause
    if clause.palace_branch not in ((), (clause.palace,)):
        raise value.error(gettext_noop("“palace” names one branch and “palace_branch” another."))
    return replace(clause, palace=None, palace_branch=(clause.palace,))
