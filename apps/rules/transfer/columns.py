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
from apps.rules.library.records import LINKS, TEXT_PARTS, Json
from apps.rules.library.refinements import INHERITED
from apps.rules.transfer.yaml_text import read_yaml
from apps.rules.vocabulary import TextLanguage

_NESTED = {f"{key}_{language}": (key, language) for key in TEXT_PARTS for language in map(str, TextLanguage)} | {
    key: ("predicts", key) for key in ("event_type", "valence")
}
_LISTS = ("dimension_tags", "keywords", *LINKS)
_FLAGS = ("requires_human_review", "model_written", "is_rewording")
_SIDES = ("stances", "topics")
_KEPT_IF_EMPTY = (
    *("id", "scope", "school", "consensus_label", "state", "visibility", "revision", *_FLAGS),
    *("refines", "own_condition", "text_mode", "rule_valence", "source_language", "needs"),
)
_KEYS = {"rule_valence": "valence"}  # the column `valence` is the predicted event's
_CITATION = ("source", "locator", "quotation")
_TRUTHS = {"是": True, "否": False}

COLUMNS = (
    *("id", "title_zh", "title_en", "scope", "condition", "interpretation_zh", "interpretation_en"),
    *("short_form_zh", "short_form_en", "claim_zh", "claim_en", "dimension_tags", "keywords", "description"),
    *("school", "consensus_label", "source_refs", "event_type", "valence", *LINKS),
    *("state", "visibility", "requires_human_review", "model_written", "revision"),
    *("refines", "own_condition", "text_mode", "rule_valence", *_SIDES, "is_rewording", "source_language"),
    *(f"{part}_{language}" for language in (TextLanguage.JA, TextLanguage.VI) for part in TEXT_PARTS),
    "needs",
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
    if key == "valence":
        return "rule_valence"
    place = (key, rest[0] if rest else "event_type" if key == "predicts" else "zh")
    return next((column for column, its in _NESTED.items() if its == place), key)


def row_of(record: Json) -> list[object]:
    return [_cell(record, column) for column in COLUMNS]


def entry_of(cells: Mapping[str, Cell]) -> Json:
    """The part of a record that these columns hold. Raises `InputError`, by column."""
    entry: Json = {}
    is_refinement = any(_text(cells.get(column, "")) for column in ("refines", "own_condition"))
    for column, cell in cells.items():
        text = _text(cell)
        if column in _NESTED:
            key, part = _NESTED[column]
            entry.setdefault(key, {})[part] = text or (None if key == "predicts" else "")
        elif text or not (column in _KEPT_IF_EMPTY or (is_refinement and column in (*INHERITED, "condition"))):
            try:
                entry[_KEYS.get(column, column)] = _value(column, text)
            except InputError as error:
                raise error.at(column) from error
    return entry


def _cell(record: Json, column: str) -> object:
    if column in _NESTED:
        key, part = _NESTED[column]
        return (record[key] or {}).get(part) or ""
    value = record.get(_KEYS.get(column, column))
    if value is None:
        return ""
    if value == [] and column in INHERITED and record["refines"]:
        return "[]"  # an empty cell would stand for its parent's
    if column in _SIDES:
        return ", ".join(f"{name}: {side}" for name, side in value.items())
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
    is_list = column in (*_LISTS, "source_refs") and text.startswith("[")
    if column in ("condition", "own_condition", "needs") or is_list or (column in _SIDES and text.startswith("{")):
        with suppress(orjson.JSONDecodeError):
            return orjson.loads(text)
        return read_yaml(text)[0]
    if column in _LISTS:
        return _items(text)
    if column in _SIDES:
        return _sides(text)
    if column == "source_refs":
        lines = ([*re.split("[|｜]", line, maxsplit=2), "", ""] for line in text.split("\n") if line.strip())
        return [{key: part.strip() for key, part in zip(_CITATION, parts, strict=False)} for parts in lines]
    return _TRUTHS.get(text, text) if column in _FLAGS else text


def _items(text: str) -> list[str]:
    return [item.strip() for item in re.split("[,，、;；\n]", text) if item.strip()]


def _sides(text: str) -> dict[str, int]:
    """From `home: 1, loss: -1`, as people type it."""
    sides: dict[str, int] = {}
    for item in _items(text):
        name, _colon, side = (part.strip() for part in fold(item).replace("−", "-").replace("=", ":").partition(":"))
        if side not in ("1", "+1", "-1") or name in sides:
            raise InputError("", Message(gettext_noop("Give each once, with 1 or -1, as in “home: 1, loss: -1”.")))
        sides[name] = int(side)
    return sides


def _text(cell: Cell) -> str:
    whole = int(cell) if isinstance(cell, float) and cell.is_integer() else cell
    return str(whole).strip()


def _name(heading: str) -> str:
    return re.sub(r"[\s.-]+", "_", fold(heading))
