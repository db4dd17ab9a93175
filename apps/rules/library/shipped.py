"""Loading the library that ships. It never overwrites an expert's edit."""

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml
from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext_noop

from apps.rules.library.editing import save_rules
from apps.rules.library.records import SYMMETRIC_LINKS, Record, content_hash, record_of
from apps.rules.library.validation import clean_record
from apps.rules.models import LibraryState, Rule, School, Source
from apps.rules.vocabulary import State, Visibility

_AS_SHIPPED = {"state": State.ACTIVE, "visibility": Visibility.PUBLIC, "model_written": True}


def read_shipped(kind: str) -> list[dict[str, Any]]:
    """Every entry of `schools`, `sources` or `rules`."""
    return [entry for file in _files(kind) for entry in yaml.load(file.read_bytes(), yaml.CSafeLoader)]


def load_library() -> None:
    digest = sha256(b"".join(file.read_bytes() for kind in ("schools", "sources", "rules") for file in _files(kind)))
    if LibraryState.objects.filter(shipped_digest=digest.hexdigest()).exists():
        return
    with transaction.atomic():
        LibraryState.touch()
        load_schools_and_sources()
        load_rules(read_shipped("rules"))
        LibraryState.objects.update(shipped_digest=digest.hexdigest())


def load_schools_and_sources() -> None:
    """Adds those that are missing."""
    for school in read_shipped("schools"):
        School.objects.get_or_create(pk=school["id"], defaults=school)
    for source in read_shipped("sources"):
        work = source.pop("work")
        named = {"work_zh": work["zh"], "work_en": work["en"], "visibility": Visibility.PUBLIC}
        Source.objects.get_or_create(pk=source["id"], defaults=source | named)


def load_rules(entries: Sequence[dict[str, Any]]) -> None:
    """Untouched rules follow the files. An edited one stays, and what changed is offered as a draft."""
    shipped = {entry["id"]: clean_record(entry | _AS_SHIPPED)[0] for entry in entries}
    hashes = {pk: content_hash(record) for pk, record in shipped.items()}
    stored = Rule.objects.whole().in_bulk()
    updates = [update for pk, record in shipped.items() if (update := _update(record, hashes[pk], stored.get(pk)))]
    withdrawn = [
        record_of(rule) | {"state": State.RETIRED}
        for pk, rule in stored.items()
        if pk not in shipped and _is_untouched(rule)
    ]
    save_rules([*updates, *withdrawn], by=None, reason=gettext_noop("Shipped library"))
    own = [Rule(pk=pk, shipped_hash=hashes[pk]) for pk in shipped if pk not in stored or stored[pk].shipped_hash]
    Rule.objects.bulk_update(own, ["shipped_hash"], batch_size=200)


def _update(record: Record, digest: str, rule: Rule | None) -> Record | None:
    if rule is None:
        return record
    if rule.shipped_hash == digest:
        return None
    if not _is_untouched(rule):
        draft = {"id": f"{rule.pk[:64]}-{digest[:6]}", "state": State.DRAFT, "related_rule_ids": [rule.pk]}
        return None if Rule.objects.filter(pk=draft["id"]).exists() else record | draft | {"conflicts_with": []}
    was = record_of(rule)
    links = {key: sorted({*was[key], *record[key]}) for key in SYMMETRIC_LINKS}
    return record | links | {"requires_human_review": rule.requires_human_review}


def _is_untouched(rule: Rule) -> bool:
    """A review counts as a touch: the expert vouched for that text, not for its successor."""
    return rule.shipped_hash == content_hash(record_of(rule)) and rule.reviewed_at is None


def _files(kind: str) -> list[Path]:
    return sorted((settings.SHIPPED_DIR / kind).glob("*.yaml"))
