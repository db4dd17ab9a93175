"""Writing rules to a file, and reading its entries back."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import orjson
import yaml

from apps.accounts.models import User
from apps.common import tables
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.rules.library.presenters import source_json
from apps.rules.library.records import Json, record_for
from apps.rules.library.refinements import Lineage, as_refinement
from apps.rules.library.shipped import read_shipped
from apps.rules.models import Rule
from apps.rules.serializers import id_of
from apps.rules.transfer import columns
from apps.rules.transfer.needs import needs_of
from apps.rules.transfer.yaml_text import Lines, read_yaml

MAX_RULES = 5000
CONTENT_TYPES = {"yaml": "application/yaml", **tables.CONTENT_TYPES}
_HEADER = Message(gettext_noop("It names columns such as id, condition and interpretation_zh, as an export does."))


@dataclass(frozen=True, slots=True)
class Entry:
    """`number` is its row, or its first line in YAML. With a `fault`, it could not be read."""

    number: int
    data: Any = None
    fault: InputError | None = None
    parent: "Entry | None" = None  # the entry under whose `refinements` it is written


@dataclass(frozen=True, slots=True)
class RuleFile:
    entries: list[Entry]
    is_table: bool
    other_sheets: tuple[str, ...] = field(default=())


def write_rules(ids: Iterable[str], kind: str, *, by: User) -> bytes:
    """Those of the rules that this expert may read. `kind` is a key of `CONTENT_TYPES`."""
    shipped = {source["id"] for source in read_shipped("sources")}
    rules = {rule.pk: rule for rule in Rule.objects.readable_by(by).filter(pk__in=ids).whole().order_by("pk")}
    lineage = Lineage({pk: rule.refines_id for pk, rule in rules.items()})
    outermost = [pk for pk, rule in rules.items() if rule.refines_id not in rules]
    ordered = [rules[each] for pk in outermost for each in (pk, *lineage.descendants(pk))]
    needs = needs_of(ordered, by)
    portable = [
        _portable(rule, by, shipped) | ({"needs": needs[rule.pk]} if rule.pk in needs else {}) for rule in ordered
    ]
    records = {each["id"]: each for each in orjson.loads(orjson.dumps(portable))}
    if kind == "yaml":
        nested = [_with_refinements(pk, records, lineage) for pk in outermost]
        return yaml.dump(nested, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=120).encode()
    write = tables.write_xlsx if kind == "xlsx" else tables.write_csv
    return write([columns.COLUMNS, *map(columns.row_of, records.values())])


def read_rules(name: str, data: bytes, encoding: str = "utf-8", *, is_foreign: bool = False) -> RuleFile:
    """YAML if the name says so, else CSV or XLSX. Raises `InputError` for a fault of the whole file.

    A file that `is_foreign` counts its revisions in another installation's history, so they are dropped.
    """
    file = _read_yaml(data) if name.lower().endswith((".yaml", ".yml", ".json")) else _read_table(data, encoding)
    if not file.entries:
        raise InputError("file", Message(gettext_noop("The file holds no rules.")))
    for entry in file.entries:
        if is_foreign and isinstance(entry.data, dict):
            entry.data.pop("revision", None)
    return file


def _portable(rule: Rule, viewer: User, shipped: set[str]) -> Json:
    """A source that does not ship is described, so that another installation can create it."""
    record = record_for(rule, viewer).as_json()
    sources = {cited.source_id: cited.source for cited in rule.citations.all()}
    for ref in record["source_refs"]:
        if ref["source"] not in shipped:
            work = source_json(sources[ref["source"]])
            ref |= {key: value for key, value in work.items() if key != "id" and value not in ("", None)}
    return record


def _with_refinements(pk: str, records: Mapping[str, Json], lineage: Lineage) -> Json:
    """A refinement whose parent is in the file is written under it, with only its own condition."""
    record = records[pk]
    if record["refines"] in records:
        record, unsaid = record | {"condition": record["own_condition"]}, {"refines", "own_condition", "scope"}
    else:
        unsaid = set() if record["refines"] else {"own_condition", "text_mode"}
    entry = {key: value for key, value in record.items() if key not in unsaid}
    below = [_with_refinements(child, records, lineage) for child in lineage.children(pk)]
    return entry | {"refinements": below} if below else entry


def _read_yaml(data: bytes) -> RuleFile:
    if len(data) > tables.MAX_BYTES:
        text = gettext_noop("The file is larger than %(limit)s MB.")
        raise InputError("file", Message(text, limit=tables.MAX_BYTES >> 20))
    document, lines = read_yaml(data)
    items = document if isinstance(document, list) else [] if document is None else [document]
    entries = list(islice(_entries(items, lines, (), None), MAX_RULES + 1))
    _check_count(len(entries))
    return RuleFile(entries, is_table=False)


def _entries(items: list[Any], lines: Lines, path: tuple[int, ...], parent: Entry | None) -> Iterator[Entry]:
    """Each entry, then those under its `refinements`."""
    for place, item in enumerate(items):
        number = lines.get((*path, place), parent.number if parent else 1)
        if not isinstance(item, dict):
            yield Entry(number, item)
            continue
        data = as_refinement(item, id_of(parent.data)) if parent else dict(item)
        below = data.pop("refinements", None) or []
        if isinstance(below, list):
            yield (entry := Entry(number, data, parent=parent))
            yield from _entries(below, lines, (*path, place), entry)
        else:
            yield Entry(number, data, InputError("refinements", Message(gettext_noop("Expected a list."))), parent)


def _read_table(data: bytes, encoding: str) -> RuleFile:
    table = tables.read_table(data, columns.is_header, encoding, expected=_HEADER)
    _check_count(len(table.rows))
    names = columns.columns_of(table.header)
    return RuleFile([_entry(row, names) for row in table.rows], is_table=True, other_sheets=table.other_sheets)


def _entry(row: tables.Row, names: list[str]) -> Entry:
    if len(row.cells) > len(names):
        return Entry(row.number, fault=InputError("", Message(gettext_noop("This row has more cells than headings."))))
    try:
        return Entry(row.number, columns.entry_of({n: cell for n, cell in zip(names, row.cells, strict=True) if n}))
    except InputError as error:
        return Entry(row.number, fault=error)


def _check_count(count: int) -> None:
    if count > MAX_RULES:
        text = gettext_noop("The file has more than %(limit)s rules. Split it.")
        raise InputError("file", Message(text, limit=MAX_RULES))
