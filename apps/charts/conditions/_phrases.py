"""The parts of a sentence: names of palaces and stars, and what one clause says of them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from apps.almanac.calendar.cycle import Branch
from apps.charts.conditions.syntax import Clause, Comparison, Count, Flight, Item, Pattern, Reference, RingStar, Seat
from apps.charts.conditions.vocabulary import Group, Master, PatternVerdict, Region, SelfDirection, Spot, TimeOfDay
from apps.charts.ziwei.rings import Boshi, Jiangqian, Suiqian
from apps.charts.ziwei.vocabulary import Layer, Palace, Transformation
from apps.common.text.messages import Message, gettext_noop
from apps.common.text.terms import Term


class Tally(Term):
    """Small numbers are said in words."""

    ONE = "one", "一"
    TWO = "two", "兩"
    THREE = "three", "三"
    FOUR = "four", "四"
    FIVE = "five", "五"
    SIX = "six", "六"


_HOLDS = {
    Region.SELF: gettext_noop("holds %(stars)s"),
    Region.OPPOSITE: gettext_noop("faces %(stars)s in the opposite palace"),
    Region.AXIS: gettext_noop("holds or faces %(stars)s"),
    Region.TRINES: gettext_noop("meets %(stars)s in its trines"),
    Region.SANFANG: gettext_noop("meets %(stars)s in itself, its trines or its opposite"),
    Region.FLANKS: gettext_noop("has %(stars)s in the palaces beside it"),
    Region.LIUHE: gettext_noop("has %(stars)s in its Liuhe palace"),
}
_LACKS = {
    Region.SELF: gettext_noop("is without %(stars)s"),
    Region.OPPOSITE: gettext_noop("does not face %(stars)s in the opposite palace"),
    Region.AXIS: gettext_noop("neither holds nor faces %(stars)s"),
    Region.TRINES: gettext_noop("does not meet %(stars)s in its trines"),
    Region.SANFANG: gettext_noop("does not meet %(stars)s in itself, its trines or its opposite"),
    Region.FLANKS: gettext_noop("does not have %(stars)s in the palaces beside it"),
    Region.LIUHE: gettext_noop("does not have %(stars)s in its Liuhe palace"),
}
_SPOTS = {
    Spot.BODY: gettext_noop("the Body palace"),
    Spot.LAIYIN: gettext_noop("the Laiyin palace"),
    Spot.DOUJUN: gettext_noop("the year's Doujun palace"),
}
_MASTERS = {Master.LIFE: gettext_noop("the Life master star"), Master.BODY: gettext_noop("the Body master star")}
_RING_STARS = {
    Boshi: gettext_noop("%(star)s of the Boshi ring"),
    Suiqian: gettext_noop("%(star)s of the Suiqian ring"),
    Jiangqian: gettext_noop("%(star)s of the Jiangqian ring"),
}
_SELF_TRANSFORMS = {
    SelfDirection.OUTWARD: gettext_noop("self-transforms %(transformation)s"),
    SelfDirection.INWARD: gettext_noop("self-transforms %(transformation)s inward, by the opposite palace's stem"),
}
_FORMS = {
    "required_patterns": (gettext_noop("forms the pattern “%(pattern)s”"),) * 2,
    "intact_patterns": (
        gettext_noop("forms the pattern “%(pattern)s”, unbroken"),
        gettext_noop("forms the pattern “%(pattern)s”, unrelieved"),
    ),
    "broken_patterns": (
        gettext_noop("forms the pattern “%(pattern)s”, but broken"),
        gettext_noop("forms the pattern “%(pattern)s”, but relieved"),
    ),
}
_BIRTH_FACTS = {
    "gender": gettext_noop("the person is %(values)s"),
    "year_stem": gettext_noop("the birth year's stem is %(values)s"),
    "year_branch": gettext_noop("the birth year's branch is %(values)s"),
    "hour_branch": gettext_noop("the birth hour is %(values)s"),
    "bureau": gettext_noop("the bureau is %(values)s"),
    "month": gettext_noop("the birth was in lunar month %(values)s"),
    "day": gettext_noop("the birth was on day %(values)s of the lunar month"),
    "nayin": gettext_noop("the birth year's Nayin is %(values)s"),
    "life_master": gettext_noop("the Life master star is %(values)s"),
    "body_master": gettext_noop("the Body master star is %(values)s"),
}
_BORN = {TimeOfDay.DAY: gettext_noop("the birth was by day"), TimeOfDay.NIGHT: gettext_noop("the birth was by night")}


def tally(number: int) -> object:
    return Tally.at(number - 1) if 1 <= number <= len(Tally) else number


def either(names: Sequence[object]) -> object:
    return _listed(gettext_noop("%(names)s or %(last_name)s"), names)


def _both(names: Sequence[object]) -> object:
    return _listed(gettext_noop("%(names)s and %(last_name)s"), names)


def _listed(template: str, names: Sequence[object]) -> object:
    return Message(template, names=tuple(names[:-1]), last_name=names[-1]) if names[1:] else names[0]


@dataclass(frozen=True, slots=True)
class Voice:
    """What a clause's words depend on. Where periods are in play, natal palaces are called so."""

    layer: Layer
    here: Message
    is_timing: bool
    pattern_name: Callable[[Pattern], str]

    def at(self, reference: Reference) -> "Voice":
        voice = replace(self, layer=reference.layer or self.layer)
        place, steps = voice._palace(reference.palace), abs(reference.offset)
        if steps == 6:
            place = Message(gettext_noop("the palace opposite %(palace)s"), palace=place)
        elif reference.offset > 0:
            place = Message(gettext_noop("the palace %(steps)s forward of %(palace)s"), palace=place, steps=steps)
        elif steps:
            place = Message(gettext_noop("the palace %(steps)s back from %(palace)s"), palace=place, steps=steps)
        return replace(voice, here=place)

    def _palace(self, where: Palace | Spot | Seat | Branch | None) -> Message:
        if isinstance(where, Seat):
            return Message(gettext_noop("the palace of %(star)s"), star=self._item(where.star))
        if isinstance(where, Branch):
            return palace_in((where,))
        if isinstance(where, Spot):
            return Message(_SPOTS[where])
        if where is None:
            return self.here
        name = Message(gettext_noop("%(palace_name)s palace"), palace_name=where)
        if where is Palace.MING:  # the only one whose Chinese name already ends in 宮
            name = Message(gettext_noop("Life palace"))
        if self.is_timing:
            return Message(gettext_noop("the %(layer)s %(palace)s"), layer=_LAYER_NAMES[self.layer], palace=name)
        return Message(gettext_noop("the %(palace)s"), palace=name)

    def _item(self, item: Item) -> object:
        if isinstance(item.what, Transformation):
            layer = item.layer or self.layer
            if layer is Layer.NATAL:
                return Message(gettext_noop("the birth year's %(transformation)s"), transformation=item.what)
            text = gettext_noop("the %(layer)s %(transformation)s")
            return Message(text, layer=_LAYER_NAMES[layer], transformation=item.what)
        if isinstance(item.what, Master):
            return Message(_MASTERS[item.what])
        if item.layer:
            return Message(gettext_noop("the %(layer)s %(star)s"), layer=_LAYER_NAMES[item.layer], star=item.what)
        return item.what

    def _ring_star(self, star: RingStar) -> Message:
        name = Message(_RING_STARS[type(star.what)], star=star.what)
        if not self.is_timing:
            return name
        return Message(gettext_noop("the %(layer)s %(star)s"), layer=_LAYER_NAMES[star.layer or Layer.NATAL], star=name)

    def predicates(self, clause: Clause) -> Iterator[Message]:
        """What a clause says of its own palace, leaving out the clauses within it."""
        if clause.palace_branch:
            yield Message(gettext_noop("is in %(branches)s"), branches=either(clause.palace_branch))
        if clause.palace_stem:
            yield Message(gettext_noop("has the stem %(stems)s"), stems=either(clause.palace_stem))
        if clause.changsheng:
            yield Message(gettext_noop("is at the life stage %(stages)s"), stages=either(clause.changsheng))
        for stars in clause.rings:
            yield Message(_HOLDS[Region.SELF], stars=either([self._ring_star(star) for star in stars]))
        if clause.same_as:
            yield Message(gettext_noop("is also %(palace)s"), palace=self.at(clause.same_as).here)
        if required := (*clause.required_stars, *map(Item, clause.required_transformations)):
            yield Message(_HOLDS[Region.SELF], stars=_both([self._one(item) for item in required]))
        if clause.excluded_stars:
            yield self._count(Count(clause.excluded_stars, max=0))
        yield from map(self._count, clause.stars)
        if clause.more_stars:
            yield self._comparison(clause.more_stars)
        if clause.flanked_by:
            one, other = (either([self._one(item) for item in side]) for side in clause.flanked_by)
            yield Message(gettext_noop("has %(one)s on one side and %(other)s on the other"), one=one, other=other)
        if clause.flies:
            yield self._flight(clause.flies)
        if own := clause.self_transformation:
            yield Message(_SELF_TRANSFORMS[own.direction], transformation=own.transformation)
        for key, (if_favourable, otherwise) in _FORMS.items():
            for pattern in getattr(clause, key):
                text = if_favourable if pattern.verdict is PatternVerdict.FAVOURABLE else otherwise
                yield Message(text, pattern=self.pattern_name(pattern))

    def _flight(self, flight: Flight) -> Message:
        if not flight.onward:
            text = gettext_noop("sends %(transformation)s by its stem to %(palace)s")
        elif flight.onward == 1:
            text = gettext_noop("sends %(transformation)s by its stem, and from there Ji onward to %(palace)s")
        else:
            text = gettext_noop(
                "sends %(transformation)s by its stem, and from there Ji onward %(times)s times to %(palace)s"
            )
        target = self.at(flight.to).here
        return Message(text, transformation=flight.transformation, times=tally(flight.onward), palace=target)

    def _comparison(self, comparison: Comparison) -> Message:
        text = gettext_noop("more of %(these)s than of %(those)s")
        stars = Message(text, these=self._every(comparison.of), those=self._every(comparison.than))
        return _borrowing(Message(_HOLDS[comparison.region], stars=stars), comparison.borrow)

    def _every(self, items: Sequence[Item]) -> object:
        text = gettext_noop("the %(group)s")
        return _both([Message(text, group=i.what) if isinstance(i.what, Group) else self._item(i) for i in items])

    def _one(self, item: Item) -> object:
        if item.what is Group.MAJOR:
            return Message(gettext_noop("a major star"))
        if isinstance(item.what, Group):
            return Message(gettext_noop("any of the %(group)s"), group=item.what)
        return self._item(item)

    def _count(self, count: Count) -> Message:
        least, most = count.least, count.max
        has_group = any(isinstance(item.what, Group) for item in count.of)
        if most == 0 or (least, most) == (1, None):
            stars = self._qualified(either([self._one(item) for item in count.of]), count)
        elif least == len(count.of) and not has_group:
            stars = self._qualified(_both([self._item(item) for item in count.of]), count)
        else:
            stars = self._qualified(self._every(count.of), count)
            stars = Message(_bounds(least, most), stars=stars, least=tally(least), most=tally(most or 0))
        return _borrowing(Message((_LACKS if most == 0 else _HOLDS)[count.region], stars=stars), count.borrow)

    def _qualified(self, stars: object, count: Count) -> object:
        if count.transformed:
            text = gettext_noop("%(stars)s with %(transformation)s")
            stars = Message(text, stars=stars, transformation=self._item(count.transformed))
        if count.brightness:
            stars = Message(gettext_noop("%(stars)s (when %(levels)s)"), stars=stars, levels=either(count.brightness))
        return stars


class LayerName(Term):
    """A layer as it is said before a palace or a star, which in English is an adjective."""

    NATAL = "natal", "本命"
    DECADE = "decade", "大限"
    MINOR = "minor", "小限"
    ANNUAL = "annual", "流年"
    MONTHLY = "monthly", "流月"
    DAILY = "daily", "流日"
    HOURLY = "hourly", "流時"


_LAYER_NAMES = {layer: LayerName(layer.value) for layer in Layer}


def _borrowing(phrase: Message, borrow: bool) -> Message:
    return Message(gettext_noop("%(phrase)s (borrowed stars count)"), phrase=phrase) if borrow else phrase


def _bounds(least: int, most: int | None) -> str:
    if most is None:
        return gettext_noop("at least %(least)s of %(stars)s")
    if least == most:
        return gettext_noop("exactly %(most)s of %(stars)s")
    if least:
        return gettext_noop("from %(least)s to %(most)s of %(stars)s")
    return gettext_noop("at most %(most)s of %(stars)s")


def palace_in(branches: Sequence[Branch]) -> Message:
    return Message(gettext_noop("the palace in %(branches)s"), branches=either(branches))


def personal_facts(clause: Clause) -> Iterator[Message]:
    """What a clause says of the layers' stems, the birth and the age."""
    if clause.same_stem:
        layers = _both([_LAYER_NAMES[layer] for layer in clause.same_stem])
        yield Message(gettext_noop("the %(layers)s stems are the same"), layers=layers)
    if birth := clause.birth:
        for name, text in _BIRTH_FACTS.items():
            if values := getattr(birth, name):
                yield Message(text, values=either(values))
        if len(birth.time_of_day) == 1:
            yield Message(_BORN[birth.time_of_day[0]])
    if not (time := clause.time_context):
        return
    if time.min_age is not None and time.max_age is not None:
        text = gettext_noop("the nominal age is from %(least)s to %(most)s")
        yield Message(text, least=time.min_age, most=time.max_age)
    elif time.min_age is not None:
        yield Message(gettext_noop("the nominal age is %(least)s or more"), least=time.min_age)
    elif time.max_age is not None:
        yield Message(gettext_noop("the nominal age is %(most)s or less"), most=time.max_age)
    if time.life_stage:
        yield Message(gettext_noop("the time of life is %(stages)s"), stages=either(time.life_stage))
