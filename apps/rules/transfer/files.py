"""Writing rules to a file, and reading its entries back."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import orjson
import yaml

from apps.accounts.models import User
from apps.common import tables
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.rules.library.presenters import source_json
from apps.rules.library.records import Record, record_for
from apps.rules.library.shipped import read_shipped
from apps.rules.models import Rule
from apps.rules.transfer import columns
from apps.rules.transfer.yaml_text import read_yaml

MAX_RULES = 5000
CONTENT_TYPES = {"yaml": "application/yaml", **tables.CONTENT_TYPES}
_HEADER = Message(gettext_noop("It names columns such as id, condition and interpretation_zh, as an export does."))


@dataclass(frozen=True, slots=True)
class Entry:
    """`number` is its row, or its first line in YAML. With a `fault`, it could not be read."""

    number: int
    data: Any = None
    fault: InputError | None = None


@dataclass(frozen=True, slots=True)
class RuleFile:
    entries: list[Entry]
    is_table: bool
    other_sheets: tuple[str, ...] = field(default=())


def write_rules(ids: Iterable[str], kind: str, *, by: User) -> bytes:
    """Those of the rules that this expert may read. `kind` is a key of `CONTENT_TYPES`."""
    shipped = {source["id"] for source in read_shipped("sources")}
    rules = Rule.objects.readable_by(by).filter(pk__in=ids).whole().order_by("pk")
    records = orjson.loads(orjson.dumps([_portable(rule, by, shipped) for rule in rules]))
    if kind == "yaml":
        ordered = [{"id": record["id"]} | record for record in records]
        text = yaml.dump(ordered, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=120)
        return text.encode()
    write = tables.write_xlsx if kind == "xlsx" else tables.write_csv
    return write([columns.COLUMNS, *map(columns.row_of, records)])


def read_rules(name: str, data: bytes, encoding: str = "utf-8") -> RuleFile:
    """YAML if the name says so, else CSV or XLSX. Raises `InputError` for a fault of the whole file."""
    file = _read_yaml(data) if name.lower().endswith((".yaml", ".yml", ".json")) else _read_table(data, encoding)
    if not file.entries:
        raise InputError("file", Message(gettext_noop("The file holds no rules.")))
    return file


def _portable(rule: Rule, viewer: User, shipped: set[str]) -> Record:
    """A source that does not ship is described, so that another installation can create it."""
    record = record_for(rule, viewer)
    sources = {cited.source_id: cited.source for cited in rule.citations.all()}
    for ref in record["source_refs"]:
        if ref["source"] not in shipped:
            work = source_json(sources[ref["source"]])
            ref |= {key: value for key, value in work.items() if key != "id" and value not in ("", None)}
    return record


def _read_yaml(data: bytes) -> RuleFile:
    if len(data) > tables.MAX_BYTES:
        text = gettext_noop("The file is larger than %(limit)s MB.")
        raise InputError("file", Message(text, limit=tables.MAX_BYTES >> 20))
    document, lines = read_yaml(data)
    if not isinstance(document, list):
        document, lines = ([], []) if document is None else ([document], [1])
    _check_count(len(document))
    return RuleFile([Entry(line, item) for line, item in zip(lines, document, strict=False)], is_table=False)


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
