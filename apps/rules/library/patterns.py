"""Experts' patterns: who reads which, and the one way in which they are written."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from secrets import token_hex
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from apps.accounts.models import User
from apps.charts.conditions.census import is_impossible
from apps.charts.conditions.patterns import Pattern, parse_pattern, pattern_condition
from apps.charts.conditions.syntax import walk
from apps.charts.services.patterns import shipped_patterns
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.rules.models import ExpertPattern, LibraryState, Rule
from apps.rules.permissions import may_read
from apps.rules.vocabulary import Visibility


@dataclass(frozen=True, slots=True)
class _Released:
    pattern: Pattern
    definition: dict[str, Any]
    visibility: Visibility
    owner_id: int | None


_cache: tuple[UUID | None, Mapping[str, _Released]] = (None, {})


def patterns_for(viewer: User | None, stamp: UUID | None = None) -> Mapping[str, Pattern]:
    """Those that ship, and the experts' that this reader may see. Without the library's `stamp`, it takes a query."""
    added = {pk: one.pattern for pk, one in _current(stamp).items() if may_read(viewer, one.visibility, one.owner_id)}
    return {**shipped_patterns(), **added} if added else shipped_patterns()


def every_pattern(*, refresh: bool) -> dict[str, Pattern]:
    """For stored conditions, whoever wrote them. Without `refresh` the newest may be missing, but none is wrong."""
    return _with_shipped(_current() if refresh else _cache[1])


def check_not_more_visible(visibility: str, named: Collection[str], arriving: Sequence[ExpertPattern] = ()) -> None:
    """A condition's sentence gives the name of each pattern in it. Raises `InputError`."""
    if not set(named) - shipped_patterns().keys():
        return
    experts = {pk: (one.visibility, one.pattern.name_zh) for pk, one in _current().items()}
    experts |= {row.pk: (Visibility(row.visibility), row.name_zh) for row in arriving}
    for its_visibility, name in (experts[pk] for pk in sorted(experts.keys() & named)):
        if Visibility(visibility).order > its_visibility.order:
            text = gettext_noop("This cannot be more visible than the pattern “%(name)s”, which it names.")
            raise InputError("visibility", Message(text, name=name))


def check_pattern(row: ExpertPattern, *, by: User, release: bool) -> None:
    """Gives a new row its id and owner, and any row its `mentions`. Raises `InputError`."""
    stored = ExpertPattern.objects.filter(pk=row.pk).first()
    if stored is None:
        row.pk, row.owner = f"pattern-{token_hex(6)}", by
    elif stored.released_at and any(getattr(row, name) != getattr(stored, name) for name in ExpertPattern.FROZEN):
        raise InputError("condition", Message(gettext_noop("A released pattern never changes. Copy it instead.")))
    if row.visibility == Visibility.PRIVATE and row.owner_id != by.pk:
        raise InputError("visibility", Message(gettext_noop("Only its author can make a pattern private.")))
    known = patterns_for(by)
    if stored and stored.released_at:
        row.released_at, pattern = stored.released_at, reparse(row.definition(), known)
        _check_users_can_read(row)
    else:
        pattern = parse_pattern(row.definition(), known)
    _check_parsed(row, pattern, release=release)


def check_arriving(row: ExpertPattern, known: Mapping[str, Pattern], earlier: Sequence[ExpertPattern]) -> Pattern:
    """A pattern from a file, to be released after the `earlier` ones. Gives it its `mentions`. Raises `InputError`."""
    pattern = parse_pattern(row.definition(), known)
    _check_parsed(row, pattern, release=True, arriving=earlier)
    return pattern


def _check_parsed(
    row: ExpertPattern, pattern: Pattern, *, release: bool, arriving: Sequence[ExpertPattern] = ()
) -> None:
    named = {node.id for node in walk((pattern.condition, pattern.broken_by)) if isinstance(node, Pattern)}
    check_not_more_visible(row.visibility, named, arriving)
    if release and is_impossible(pattern_condition(pattern)):
        raise InputError(
            "condition", Message(gettext_noop("No chart meets it under either preset, so it can never apply."))
        )
    row.mentions = f" {' '.join(sorted(named))} "


@transaction.atomic
def save_pattern(row: ExpertPattern, *, by: User, release: bool = False) -> ExpertPattern:
    """Raises `InputError`."""
    LibraryState.touch(())
    check_pattern(row, by=by, release=release)
    if release and not row.released_at:
        row.released_at = timezone.now()
    row.save()
    LibraryState.touch(())  # the check cached the patterns under the first stamp
    return row


def _check_users_can_read(row: ExpertPattern) -> None:
    if row.visibility == Visibility.PUBLIC:
        return
    wider = Q(visibility__in=list(Visibility)[Visibility(row.visibility).order + 1 :])
    if row.visibility == Visibility.PRIVATE:
        wider |= ~Q(owner=row.owner_id)
    naming = wider & Q(mentions__contains=f" {row.pk} ")
    if Rule.objects.filter(naming).exists() or ExpertPattern.objects.filter(naming).exists():
        raise InputError("visibility", Message(gettext_noop("A rule or pattern that others can read names this one.")))


def _current(stamp: UUID | None = None) -> Mapping[str, _Released]:
    global _cache
    stamp, (known_stamp, released) = stamp or LibraryState.current_stamp(), _cache
    if stamp != known_stamp:
        released = _load(released)
        _cache = (stamp, released)
    return released


def _load(stale: Mapping[str, _Released]) -> dict[str, _Released]:
    """In order of release, so each comes after those that it names. Finders are cached by a pattern's identity."""
    released: dict[str, _Released] = {}
    for row in ExpertPattern.objects.exclude(released_at=None).order_by("released_at"):
        definition, old = row.definition(), stale.get(row.pk)
        pattern = old.pattern if old and old.definition == definition else reparse(definition, _with_shipped(released))
        released[row.pk] = _Released(pattern, definition, Visibility(row.visibility), row.owner_id)
    return released


def reparse(definition: dict[str, Any], known: Mapping[str, Pattern]) -> Pattern:
    """Without the test that its name is free: two experts may have chosen the same one in private."""
    name, others = definition["name"], {pk: one for pk, one in known.items() if pk != definition["id"]}
    pattern = parse_pattern(definition | {"name": name | {"zh": definition["id"]}}, others)
    return replace(pattern, name_zh=name["zh"])


def _with_shipped(released: Mapping[str, _Released]) -> dict[str, Pattern]:
    return {**{pk: one.pattern for pk, one in released.items()}, **shipped_patterns()}
