"""All that an account holds, as one JSON document. New models are found through their foreign keys."""

from collections.abc import Iterable, Iterator
from typing import Any

import orjson
from django.apps import apps
from django.db.models import CASCADE, ForeignKey, Model, Q, QuerySet
from django.utils import timezone

from apps.accounts.models import User
from apps.rules.library.records import record_for
from apps.rules.models import ExpertPattern, Reading, Rule, RuleVersion, Source, Statement
from apps.rules.models.results import PackedResult

_SECRET_COLUMNS = {"password", "digest"}
_OTHERS_WORDS = {
    "admin.LogEntry",  # names rules that may since have been made private
    "feedback.Exclusion",  # an expert's note to other experts
}
_ONLY = {  # an open test would give its controls away
    "feedback.BlindTest": Q(answered_at__isnull=False),
    "feedback.DrawnClaim": Q(test__answered_at__isnull=False),
}


def account_json(user: User) -> Iterator[bytes]:
    """In pieces, so that no account is too large."""
    yield b'{"format": "xuanji-account", "version": 1, "made_at": %s, "tables": {' % orjson.dumps(timezone.now())
    for place, (label, rows) in enumerate(account_tables(user).items()):
        yield b'%s\n"%s": [' % (b"," if place else b"", label.encode())
        for number, row in enumerate(rows):
            yield (b",\n" if number else b"\n") + orjson.dumps(row, default=str)
        yield b"]"
    yield b"\n}}\n"


def account_tables(user: User) -> dict[str, Iterable[dict[str, Any]]]:
    """By model: the rows that would be deleted with the account, and the rules, sources and patterns that it wrote."""
    rules = Rule.objects.filter(owner=user).whole().order_by("pk")
    held: list[QuerySet[Any]] = [User.objects.filter(pk=user.pk)]
    for model in apps.get_models():
        if (paths := _paths_to_owner(model)) and model._meta.label not in _OTHERS_WORDS:
            owned = Q(*((path, user) for path in paths), _connector=Q.OR)
            held.append(model._base_manager.filter(owned, _ONLY.get(model._meta.label, Q())))
    held += [Source.objects.filter(owner=user), ExpertPattern.objects.filter(owner=user)]
    held.append(RuleVersion.objects.filter(rule__owner=user))
    tables: dict[str, Iterable[dict[str, Any]]] = {rows.model._meta.label: _values(rows) for rows in held}
    return tables | {Rule._meta.label: (record_for(rule, user).as_json() for rule in rules.iterator(chunk_size=200))}


def _paths_to_owner(model: type[Model], passed: tuple[type[Model], ...] = ()) -> list[str]:
    """Lookups along cascading keys. The first that can never be null is enough."""
    paths = []
    for key in _keys(model):
        if key.remote_field.on_delete is CASCADE and key.related_model not in passed:
            if key.related_model is User:
                found = [key.name]
            else:
                found = [f"{key.name}__{rest}" for rest in _paths_to_owner(key.related_model, (*passed, model))]
            if found and not key.null:
                return found
            paths += found
    return paths


def _keys(model: type[Model]) -> "list[ForeignKey[Any, Any]]":
    return [field for field in model._meta.fields if isinstance(field, ForeignKey)]


def _values(rows: QuerySet[Any]) -> Iterator[dict[str, Any]]:
    if rows.model is Reading:
        return map(_reading, rows.order_by("pk").iterator(chunk_size=200))
    names = [field.attname for field in rows.model._meta.fields if field.name not in _SECRET_COLUMNS]
    for key in _keys(rows.model):
        if key.related_model is RuleVersion:  # whose id means nothing outside this database
            names += [f"{key.name}__rule_id", f"{key.name}__number"]
    if rows.model is Statement:
        return map(_statement, rows.order_by("pk").values(*names, "reading__id").iterator(chunk_size=200))
    return rows.order_by("pk").values(*names).iterator(chunk_size=200)


def _reading(reading: Reading) -> dict[str, Any]:
    """With its words written out."""
    names = [field.attname for field in Reading._meta.fields if field.name not in ("number", *PackedResult._fields)]
    return {name: getattr(reading, name) for name in (*names, "result")}


def _statement(row: dict[str, Any]) -> dict[str, Any]:
    """It names its reading by the id, as every other row does."""
    row["reading_id"] = row.pop("reading__id")
    return row
