"""Writing sources, and finding the one that a citation describes."""

from collections.abc import Mapping
from secrets import token_hex
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from apps.accounts.models import User
from apps.common.api.fields import Input, TermField, validated
from apps.common.text.script import fold
from apps.rules.library.editing import is_in_use
from apps.rules.library.records import CitationInput, id_field
from apps.rules.models import LibraryState, Source
from apps.rules.vocabulary import SourceType, Visibility


class WorkInput(Input):
    type = TermField(SourceType, required=False, help_text="Default: book")
    work = serializers.CharField(max_length=200, allow_blank=True, required=False)
    work_en = serializers.CharField(max_length=200, allow_blank=True, required=False)
    author = serializers.CharField(max_length=100, allow_blank=True, required=False)
    year = serializers.IntegerField(min_value=0, max_value=32767, allow_null=True, required=False)
    url = serializers.URLField(max_length=500, allow_blank=True, required=False)
    note = serializers.CharField(max_length=2000, allow_blank=True, required=False)
    visibility = TermField(Visibility, required=False)


class SourceInput(WorkInput):
    id = id_field(64, required=False)
    work = serializers.CharField(max_length=200)


class SourceRefInput(WorkInput, CitationInput):
    """A source's id, or a description of it. A description never edits a source that exists."""

    source = id_field(64, required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "source" not in attrs and not _name(attrs):
            raise ValidationError({"work": [_("Give the id of a source, or name the work or its author.")]}, "required")
        return attrs


@transaction.atomic
def save_source(data: Any, *, by: User, source: Source | None = None) -> Source:
    """Create one, or replace `source`, which keeps its text, and its visibility unless one is given."""
    given = validated(SourceInput, data)
    LibraryState.touch()
    if source is None:
        source = Source(id=given.get("id") or new_source_id(), owner=by)
        if Source.objects.filter(pk=source.pk).exists():
            raise ValidationError({"id": [_("This id is taken.")]}, "unique")
    elif given.get("id", source.pk) != source.pk:
        raise ValidationError({"id": [_("An id never changes.")]})
    source.work_zh, source.year = given["work"], given.get("year")
    source.type = given.get("type", SourceType.BOOK)
    source.visibility = given.get("visibility", source.visibility)
    for name in ("work_en", "author", "url", "note"):
        setattr(source, name, given.get(name, ""))
    if fault := visibility_fault(source.visibility, source.owner_id, by.pk):
        raise ValidationError({"visibility": [fault]})
    source.save()
    return source


@transaction.atomic
def delete_source(source: Source) -> None:
    LibraryState.touch()
    if is_in_use(source):
        raise ValidationError({"id": [_("A source that a rule cites is never deleted.")]}, "in_use")
    source.delete()


def new_source_id() -> str:
    return f"source-{token_hex(4)}"


def visibility_fault(visibility: str, owner_id: int | None, editor_id: int) -> str | None:
    is_taking = visibility == Visibility.PRIVATE and owner_id != editor_id
    return _("Only the expert who entered a source can make it private.") if is_taking else None


class SourceFinder:
    """Turns valid `SourceRefInput`s into a record's citations. It writes nothing until `create_missing`."""

    def __init__(self, editor: User) -> None:
        self._editor = editor
        self._ids = set(Source.objects.values_list("pk", flat=True))
        works = Source.objects.readable_by(editor).order_by("-pk").values_list("pk", "work_zh", "author", "year")
        self._by_work = {(fold(work), fold(author), year): pk for pk, work, author, year in works}
        self.missing: list[dict[str, Any]] = []

    def citation(self, ref: Mapping[str, Any], visibility: str) -> dict[str, str]:
        """A new source is as visible as its rule, unless the reference says otherwise."""
        key = (fold(_name(ref)), fold(ref.get("author", "")), ref.get("year"))
        pk = ref.get("source") or self._by_work.get(key) or new_source_id()
        if pk not in self._ids and _name(ref):
            work = {name: ref[name] for name in WorkInput._declared_fields if name in ref}
            self.missing.append({"visibility": visibility, **work, "work": _name(ref), "id": pk})
            self._ids.add(pk)
            self._by_work.setdefault(key, pk)
        return {"source": pk, "locator": ref["locator"], "quotation": ref["quotation"]}

    def create_missing(self) -> None:
        for work in self.missing:
            save_source(work, by=self._editor)


def _name(ref: Mapping[str, Any]) -> str:
    """A teacher or a web page may have no title."""
    return str(ref.get("work") or ref.get("work_en") or ref.get("author") or ref.get("url", ""))[:200]
