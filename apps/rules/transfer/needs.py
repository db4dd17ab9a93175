"""The experts' schools, axes and patterns that a file carries, each under the first rule that `needs` it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, TypeVar

from django.utils import timezone
from rest_framework import serializers

from apps.accounts.models import User
from apps.charts.conditions.syntax import to_json
from apps.charts.conditions.vocabulary import PatternVerdict
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.switches import Preset
from apps.common.api.fields import BoundedList, Input, TermField
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.rules.library.additions import Additions
from apps.rules.library.patterns import check_arriving, patterns_for, reparse
from apps.rules.library.presenters import axis_json
from apps.rules.library.records import Json
from apps.rules.library.shipped import read_shipped
from apps.rules.models import Axis, ExpertPattern, Rule, School
from apps.rules.serializers import AxisInput, SideInput, id_field, read, text_field
from apps.rules.vocabulary import Visibility

_MOST_OF_A_KIND = 200
_Row = TypeVar("_Row", School, Axis)


class _SchoolNameInput(SideInput):
    en = text_field(max_length=60)


class _SchoolInput(Input):
    id = id_field(40)
    name = _SchoolNameInput()
    preset = TermField(Preset, default=Preset.COMMON)

    def validate(self, attrs: dict[str, Any]) -> School:
        name = attrs["name"]
        return School(id=attrs["id"].lower(), name_zh=name["zh"], name_en=name["en"], preset=attrs["preset"])


class _GlossInput(Input):
    zh = text_field(max_length=300)
    en = text_field(max_length=300)


class _PatternInput(Input):
    id = id_field(40)
    name = SideInput()
    gloss = _GlossInput(default=dict)
    school = serializers.CharField(max_length=40)
    verdict = TermField(PatternVerdict)
    citation = text_field(max_length=300)
    condition = serializers.DictField()
    broken_by = serializers.DictField(allow_null=True, default=None)
    follows = TermField(Star, allow_null=True, default=None)
    visibility = TermField(Visibility, default=Visibility.MEMBERS)

    def validate(self, attrs: dict[str, Any]) -> ExpertPattern:
        return ExpertPattern(
            id=attrs["id"].lower(),
            school_id=attrs["school"].lower(),
            broken_by=attrs["broken_by"] or {},
            follows=attrs["follows"] or "",
            **{f"{part}_{language}": text for part in ("name", "gloss") for language, text in attrs[part].items()},
            **{key: attrs[key] for key in ("verdict", "citation", "condition", "visibility")},
        )


class _NeedsInput(Input):
    schools = BoundedList(child=_SchoolInput(), max_length=_MOST_OF_A_KIND, default=list)
    axes = BoundedList(child=AxisInput(), max_length=_MOST_OF_A_KIND, default=list)
    patterns = BoundedList(child=_PatternInput(), max_length=_MOST_OF_A_KIND, default=list)


class _EntryInput(serializers.Serializer[Any]):
    needs = _NeedsInput()


def needs_of(rules: Iterable[Rule], viewer: User) -> dict[str, Json]:
    """By rule, what it is the first to need. What ships is in every installation."""
    schools = School.objects.exclude(pk__in=[each["id"] for each in read_shipped("schools")]).in_bulk()
    axes = Axis.objects.exclude(pk__in=[each["id"] for each in read_shipped("axes")]).in_bulk()
    patterns = ExpertPattern.objects.readable_by(viewer).exclude(released_at=None).in_bulk()

    def take_patterns(mentions: str) -> Iterator[ExpertPattern]:
        for pk in mentions.split():
            if row := patterns.pop(pk, None):
                yield from take_patterns(row.mentions)
                yield row

    needs = {}
    for rule in rules:
        named = list(take_patterns(rule.mentions))
        its_schools = (rule.school_id, *(row.school_id for row in named))
        found = {
            "schools": [_school_json(schools.pop(pk)) for pk in its_schools if pk in schools],
            "axes": [axis_json(axes.pop(pk)) for pk in rule.stances if pk in axes],
            "patterns": [row.definition() | {"visibility": row.visibility} for row in named],
        }
        if any(found.values()):
            needs[rule.pk] = {kind: some for kind, some in found.items() if some}
    return needs


def _school_json(school: School) -> Json:
    return {"id": school.pk, "name": {"zh": school.name_zh, "en": school.name_en}, "preset": school.preset}


@dataclass(frozen=True, slots=True)
class Clash:
    """An id that the library has for something else. `ours` is kept, and is what the rules get."""

    id: str
    ours: tuple[str, ...]
    theirs: tuple[str, ...]


@dataclass(slots=True)
class Needs:
    """What a file would add. `faults` are by the place of the entry that has them."""

    additions: Additions = field(default_factory=Additions)
    clashes: list[Clash] = field(default_factory=list)
    faults: dict[int, InputError] = field(default_factory=dict)


def read_needs(given: Mapping[int, Any], *, by: User) -> Needs:
    """From each entry's `needs`, by its place. Nothing is written, and nothing stored would be changed."""
    needs, patterns = Needs(), list[tuple[int, ExpertPattern]]()
    schools, axes = School.objects.in_bulk(), Axis.objects.in_bulk()
    for place, data in given.items():
        try:
            found = read(_EntryInput, {"needs": data})["needs"]
            _add(found["schools"], schools, needs.additions.schools, needs.clashes)
            _add(found["axes"], axes, needs.additions.axes, needs.clashes)
            patterns += [(place, row) for row in found["patterns"]]
        except InputError as error:
            needs.faults[place] = error
        counts = (len(needs.additions.schools), len(needs.additions.axes), len(needs.clashes), len(patterns))
        if max(counts) > _MOST_OF_A_KIND:
            text = gettext_noop("The file brings more than %(limit)s schools, axes or patterns. Split it.")
            needs.faults[place] = InputError("needs", Message(text, limit=_MOST_OF_A_KIND))
            return needs
    _add_patterns(patterns, schools, needs, by)
    return needs


def _add(rows: Sequence[_Row], known: dict[str, _Row], new: list[_Row], clashes: list[Clash]) -> None:
    for row in rows:
        ours = known.setdefault(row.pk, row)
        if ours is row:
            new.append(row)
        elif _meaning(ours) != _meaning(row):
            clashes.append(Clash(row.pk, _meaning(ours), _meaning(row)))


def _meaning(row: School | Axis) -> tuple[str, ...]:
    if isinstance(row, School):
        return tuple(filter(None, (row.name_zh, row.name_en, Preset(row.preset))))
    sides = ((row.positive_zh, row.negative_zh), (row.positive_en, row.negative_en))
    return tuple(" ↔ ".join(pair) for pair in sides if any(pair))


def _add_patterns(
    waiting: list[tuple[int, ExpertPattern]], schools: Mapping[str, School], needs: Needs, by: User
) -> None:
    """A pattern waits for those that it names, so the rows of a table may be in any order."""
    while waiting:
        deferred = []
        for place, row in waiting:
            try:
                _add_pattern(row, schools, needs.additions, by)
            except InputError as error:
                text = gettext_noop("The pattern “%(name)s” (%(id)s): %(problem)s")
                fault = InputError("needs", Message(text, name=row.name_zh, id=row.pk, problem=error.message))
                if error.code == "unknown_pattern":
                    deferred.append((place, row, fault))
                else:
                    needs.faults.setdefault(place, fault)
        if len(deferred) == len(waiting):
            needs.faults = {place: fault for place, _row, fault in deferred} | needs.faults
            return
        waiting = [(place, row) for place, row, _fault in deferred]


def _add_pattern(row: ExpertPattern, schools: Mapping[str, School], additions: Additions, by: User) -> None:
    """One with a taken id must be the same pattern, or the rules would silently come to test something else."""
    known = {**patterns_for(by), **additions.parsed}
    if ours := known.get(row.pk):
        theirs = reparse(row.definition(), known)
        is_same = all(getattr(ours, part) == getattr(theirs, part) for part in ("verdict", "follows")) and all(
            to_json(getattr(ours, part)) == to_json(getattr(theirs, part)) for part in ("condition", "broken_by")
        )
        if is_same:
            return
    if ours or ExpertPattern.objects.filter(pk=row.pk).exists():
        text = gettext_noop("Another pattern here has this id. Give it a new one throughout the file.")
        raise InputError("id", Message(text), "unique")
    if row.school_id not in schools:
        raise InputError("school", Message(gettext_noop("There is nothing with the id %(ids)s."), ids=row.school_id))
    additions.parsed[row.pk] = check_arriving(row, known, additions.patterns)
    # Patterns are loaded in order of release.
    row.owner, row.released_at = by, timezone.now() + timedelta(microseconds=len(additions.patterns))
    additions.patterns.append(row)
