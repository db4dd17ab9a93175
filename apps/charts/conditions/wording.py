"""A condition, read back as one sentence."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from apps.charts.conditions._phrases import Voice, palace_in, personal_facts, tally
from apps.charts.conditions.condition import Condition
from apps.charts.conditions.syntax import Clause, Count, Item, Pattern, Reference
from apps.charts.conditions.vocabulary import Spot
from apps.common.text.messages import Message, gettext_noop

_AND = gettext_noop("%(clauses)s, and %(last_clause)s")
_OR = gettext_noop("%(clauses)s, or %(last_clause)s")
_COMMA = gettext_noop("%(clauses)s, %(last_clause)s")
_SEMICOLON = gettext_noop("%(clauses)s; %(last_clause)s")
_SOME_PALACE = Message(gettext_noop("some palace"))


@dataclass(frozen=True, slots=True)
class _Phrase:
    """Part of a sentence. A predicate ("holds 紫微") names no palace yet. `joint` is the and/or between its parts."""

    text: Message
    is_predicate: bool = False
    joint: str | None = None

    def said_of(self, palace: Message) -> "_Phrase":
        if not self.is_predicate:
            return self
        text = Message(gettext_noop("%(palace)s %(predicate)s"), palace=palace, predicate=self.text)
        return _Phrase(text, joint=self.joint)

    def within(self, joint: str | None) -> Message:
        return self.text if self.joint in (None, joint) else Message(gettext_noop("(%(clauses)s)"), clauses=self.text)


def describe(condition: Condition, pattern_name: Callable[[Pattern], str]) -> Message:
    voice = Voice(condition.scope.layer, _SOME_PALACE, condition.is_timing, pattern_name)
    clause = condition.clause
    return _clause(replace(clause, palace=clause.palace or Spot.ANY), voice).text


def _clause(clause: Clause, outer: Voice) -> _Phrase:
    if clause.palace is Spot.ANY:
        subject = palace_in(clause.palace_branch) if clause.palace_branch else _SOME_PALACE
        voice = replace(outer, layer=clause.layer or outer.layer, here=Message(gettext_noop("that palace")))
        clause = replace(clause, palace_branch=())
    else:
        voice = outer.at(Reference(clause.palace, clause.layer, clause.offset))
        subject = voice.here
    parts = list(_parts(clause, voice))
    predicates = [part for part in parts if part.is_predicate]
    statements = [part for part in parts if not part.is_predicate]
    if not parts:
        return _Phrase(Message(gettext_noop("nothing is required")))
    if subject is outer.here and clause.palace is None and not statements:
        return _join(_AND, predicates)
    if predicates:
        first = _Phrase(predicates[0].within(_AND), True) if parts[1:] else predicates[0]
        return _join(_AND, [first.said_of(subject), *predicates[1:], *statements])
    whole = _join(_AND, statements)
    if subject is voice.here or not _mentions(whole.text, voice.here):
        return whole
    text = Message(gettext_noop("for %(palace)s, %(clauses)s"), palace=subject, clauses=whole.text)
    return _Phrase(text, joint=_COMMA)


def _parts(clause: Clause, voice: Voice) -> Iterator[_Phrase]:
    yield from (_Phrase(text, is_predicate=True) for text in voice.predicates(clause))
    yield from (_clause(inner, voice) for inner in clause.all)
    if clause.any:
        options = [_clause(inner, voice) for inner in clause.any]
        if not all(option.is_predicate for option in options):
            options = [option.said_of(voice.here) for option in options]
        yield _join(_OR, options)
    if quorum := clause.at_least:
        listed = [_clause(inner, voice).said_of(voice.here).within(_AND) for inner in quorum.of]
        text = gettext_noop("at least %(count)s of these must hold (%(clauses)s)")
        yield _Phrase(Message(text, count=tally(quorum.count), clauses=_chain(_SEMICOLON, listed)))
    if clause.not_:
        yield _negation(clause.not_, voice)
    yield from map(_Phrase, personal_facts(clause))


def _negation(clause: Clause, voice: Voice) -> _Phrase:
    """The absence of a star is said directly, where that means the same."""
    items = (*clause.required_stars, *map(Item, clause.required_transformations))
    counts = (*(Count((item,)) for item in items), *clause.stars)
    bare = replace(clause, required_stars=(), required_transformations=(), stars=())
    is_plain = bare == Clause(clause.palace, clause.layer, clause.offset) and clause.palace is not Spot.ANY
    if is_plain and len(counts) == 1 and (counts[0].least, counts[0].max) == (1, None):
        return _clause(replace(bare, stars=(replace(counts[0], min=None, max=0),)), voice)
    denied = _clause(clause, voice).said_of(voice.here)
    return _Phrase(Message(gettext_noop("it is not so that (%(clauses)s)"), clauses=denied.text))


def _join(joint: str, parts: Sequence[_Phrase]) -> _Phrase:
    if len(parts) == 1:
        return parts[0]
    *others, last = (part.within(joint) for part in parts)
    text = Message(joint, clauses=_chain(_COMMA if joint == _AND else joint, others), last_clause=last)
    return _Phrase(text, parts[0].is_predicate, joint)


def _chain(joint: str, texts: Sequence[Message]) -> Message:
    """Join texts as a balanced tree, so that rendering a long list does not recurse deeply."""
    half = len(texts) // 2
    if not half:
        return texts[0]
    return Message(joint, clauses=_chain(joint, texts[:half]), last_clause=_chain(joint, texts[half:]))


def _mentions(text: object, palace: Message) -> bool:
    return text is palace or (isinstance(text, Message) and any(_mentions(v, palace) for v in text.values.values()))
