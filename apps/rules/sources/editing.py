"""Writing sources, and finding the one that a citation describes."""

from collections import defaultdict
from dataclasses import dataclass, replace
from secrets import token_hex

from django.db import transaction

from apps.accounts.models import User
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold
from apps.rules.library.editing import is_in_use
from apps.rules.library.records import SourceRef
from apps.rules.models import LibraryState, Source
from apps.rules.vocabulary import SourceType, Visibility


@dataclass(frozen=True, slots=True, kw_only=True)
class Work:
    """A source as someone describes it. `work` is its Chinese title."""

    id: str = ""
    type: SourceType = SourceType.BOOK
    work: str = ""
    work_en: str = ""
    author: str = ""
    year: int | None = None
    url: str = ""
    note: str = ""
    visibility: Visibility | None = None

    @property
    def name(self) -> str:
        """A teacher or a web page may have no title."""
        return (self.work or self.work_en or self.author or self.url)[:200]


@dataclass(frozen=True, slots=True)
class DescribedRef:
    """A citation that gives its source's id, or a description of it, or both."""

    work: Work
    locator: str
    quotation: str


@transaction.atomic
def save_source(given: Work, *, by: User, source: Source | None = None) -> Source:
    """Create one, or replace `source`, which keeps its text, and its visibility unless one is given."""
    LibraryState.touch(())
    if source is None:
        source = Source(id=given.id or new_source_id(), owner=by)
        if Source.objects.filter(pk=source.pk).exists():
            raise InputError("id", Message(gettext_noop("This id is taken.")), "unique")
    elif given.id not in ("", source.pk):
        raise InputError("id", Message(gettext_noop("An id never changes.")))
    _describe(source, given)
    check_visibility(source.visibility, source.owner_id, by.pk)
    source.save()
    return source


def _describe(source: Source, given: Work) -> Source:
    source.work_zh, source.visibility = given.work, given.visibility or source.visibility
    for name in ("type", "work_en", "author", "year", "url", "note"):
        setattr(source, name, getattr(given, name))
    return source


def unsaved_source(given: Work, *, by: User) -> Source:
    return _describe(Source(id=given.id, owner=by), given)


@transaction.atomic
def delete_source(source: Source) -> None:
    LibraryState.touch(())
    if is_in_use(source):
        raise InputError("id", Message(gettext_noop("A source that a rule cites is never deleted.")), "in_use")
    source.delete()


def new_source_id() -> str:
    return f"source-{token_hex(4)}"


def check_visibility(visibility: str, owner_id: int | None, editor_id: int) -> None:
    if visibility == Visibility.PRIVATE and owner_id != editor_id:
        text = gettext_noop("Only the expert who entered a source can make it private.")
        raise InputError("visibility", Message(text))


class SourceFinder:
    """Turns described citations into a record's. It edits no source, and writes nothing until `create_missing`."""

    def __init__(self, editor: User) -> None:
        self._editor = editor
        self._ids = set(Source.objects.values_list("pk", flat=True))
        works = Source.objects.readable_by(editor).order_by("-pk").values_list("pk", "work_zh", "author", "year")
        self._by_work = {(fold(work), fold(author), year): pk for pk, work, author, year in works}
        self._by_title: dict[str, set[str]] = defaultdict(set)
        for pk, *titles in Source.objects.readable_by(editor).values_list("pk", "work_zh", "work_en"):
            for title in filter(None, titles):
                self._by_title[_title_key(title)].add(pk)
        self._names = {pk: work for pk, work, _author, _year in works}
        self.missing: list[Work] = []
        self.clashing: dict[str, tuple[str, str]] = {}  # by id, the stored title and the other that was described

    def id_of(self, name: str) -> str:
        """Of the source with this id, or with this title in Chinese or English. Raises `InputError`."""
        if name.lower() in self._ids or name in self._ids:
            return name
        found = sorted(self._by_title.get(_title_key(name), ()))
        if len(found) == 1:
            return found[0]
        if found:
            text = gettext_noop("Several sources have the title “%(name)s”. Give the id of one: %(choices)s.")
            raise InputError("source_refs", Message(text, name=name[:200], choices=", ".join(found[:10])), "ambiguous")
        text = gettext_noop("No source has the id or title “%(name)s”. Add it under Sources first.")
        raise InputError("source_refs", Message(text, name=name[:200]))

    def citation(self, ref: DescribedRef, visibility: Visibility) -> SourceRef:
        """A new source is as visible as its rule, unless the description says otherwise."""
        work = ref.work
        key = (fold(work.name), fold(work.author), work.year)
        pk = work.id or self._by_work.get(key) or new_source_id()
        if work.work and pk in self._names and _title_key(work.work) != _title_key(self._names[pk]):
            self.clashing[pk] = (self._names[pk], work.work)
        if pk not in self._ids and work.name:
            self.missing.append(replace(work, id=pk, work=work.name, visibility=work.visibility or visibility))
            self._ids.add(pk)
            self._by_work.setdefault(key, pk)
        return SourceRef(pk, ref.locator, ref.quotation)

    def create_missing(self) -> None:
        for work in self.missing:
            save_source(work, by=self._editor)


def _title_key(title: str) -> str:
    return " ".join(fold(title).strip('《》〈〉「」『』“”"').split())
