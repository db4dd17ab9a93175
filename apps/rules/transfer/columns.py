"""A rule's record as one row of a table, and back."""

import re
from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

import orjson

from apps.common.tables import Cell
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold
from apps.rules.library.records import BILINGUAL, LINKS, Record
from apps.rules.transfer.yaml_text import read_yaml

_NESTED = {f"{key}_{language}": (key, language) for key in BILINGUAL for language in ("zh", "en")} | {
    key: ("predicts", key) for key in ("event_type", "valence")
}
_LISTS = ("dimension_tags", "keywords", *LINKS)
_FLAGS = ("requires_human_review", "model_written")
_KEPT_IF_EMPTY = ("id", "scope", "school", "consensus_label", "state", "visibility", "revision", *_FLAGS)
_CITATION = ("source", "locator", "quotation")
_TRUTHS = {"是": True, "否": False}

COLUMNS = (
    *("id", "title_zh", "title_en", "scope", "condition", "interpretation_zh", "interpretation_en"),
    *("short_form_zh", "short_form_en", "claim_zh", "claim_en", "dimension_tags", "keywords", "description"),
    *("school", "consensus_label", "source_refs", "event_type", "valence", *LINKS),
    *("state", "visibility", *_FLAGS, "revision"),
)


def is_header(headings: list[str]) -> bool:
    return len({_name(heading) for heading in headings} & set(COLUMNS)) >= 2


def columns_of(header: list[str]) -> list[str]:
    """A misspelt or repeated heading is refused, as its column would be lost."""
    names = [_name(heading) for heading in header]
    for name, heading in zip(names, header, strict=True):
        if name and name not in COLUMNS:
            near = get_close_matches(name[:60], COLUMNS, n=1, cutoff=0)[0]
            text = gettext_noop("The column “%(name)s” is not known. The nearest is %(near)s.")
            raise InputError("file", Message(text, name=heading[:60], near=near))
        if name and names.count(name) > 1:
            raise InputError("file", Message(gettext_noop("The column “%(name)s” is there twice."), name=name))
    return names


def column_at(path: str) -> str:
    """The column that holds a record's dotted field."""
    key, *rest = path.split(".")
    place = (key, rest[0] if rest else "event_type" if key == "predicts" else "zh")
    return next((column for column, its in _NESTED.items() if its == place), key)


def row_of(record: Record) -> list[object]:
    return [_cell(record, column) for column in COLUMNS]


def entry_of(cells: Mapping[str, Cell]) -> Record:
    """The part of a record that these columns hold. Raises `InputError`, by column."""
    entry: Record = {}
    for column, cell in cells.items():
        text = _text(cell)
        if column in _NESTED:
            key, part = _NESTED[column]
            entry.setdefault(key, {})[part] = text or (None if key == "predicts" else "")
        elif text or column not in _KEPT_IF_EMPTY:
            try:
                entry[column] = _value(column, text)
            except InputError as error:
                raise error.at(column) from error
    return entry


def _cell(record: Record, column: str) -> object:
    if column in _NESTED:
        key, part = _NESTED[column]
        return (record[key] or {}).get(part) or ""
    value = record[column]
    if column in _FLAGS:
        return "true" if value else "false"
    if column in (*_LISTS, "source_refs"):
        plain = ", ".join(value) if column in _LISTS else "\n".join(map(_citation_line, value))
        if not plain.startswith("[") and _value(column, plain) == value:
            return plain
    return orjson.dumps(value).decode() if isinstance(value, dict | list) else value


def _citation_line(ref: Mapping[str, str]) -> str:
    return " | ".join(ref[key] for key in _CITATION).rstrip(" |")


def _value(column: str, text: str) -> Any:
    if column == "condition" or (column in (*_LISTS, "source_refs") and text.startswith("[")):
        with suppress(orjson.JSONDecodeError):
            return orjson.loads(text)
        return read_yaml(text)[0]
    if column in _LISTS:
        return [item.strip() for item in re.split("[,，、;；\n]", text) if item.strip()]
    if column == "source_refs":
        lines = ([*re.split("[|｜]", line, maxsplit=2), "", ""] for line in text.split("\n") if line.strip())
        return [{key: part.strip() for key, part in zip(_CITATION, parts, strict=False)} for parts in lines]
    return _TRUTHS.get(text, text) if column in _FLAGS else text


def _text(cell: Cell) -> str:
    whole = int(cell) if isinstance(cell, float) and cell.is_integer() else cell
    return str(whole).strip()


def _name(heading: str) -> str:
    return re.sub(r"[\s.-]+", "_", fold(heading))
