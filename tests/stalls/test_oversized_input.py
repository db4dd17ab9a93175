"""Input that is small to send and would be large to refuse."""

import io
import zipfile
from importlib import import_module

import openpyxl
import pytest
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS
from rest_framework import serializers

from apps.common import tables
from apps.common.api import fields
from apps.common.api.errors import MOST_FAULTS
from apps.common.tables import workbooks
from apps.common.text.messages import InputError, Message
from config.mcp.tool import RefusalError
from config.mcp.tools import TOOLS
from tests.support.examples import BIRTH_INFO

_BORN = {"birth_info": BIRTH_INFO}
_DAYS = {"start": "2024-01-01", "end": "2024-01-02"}
_BAD = ["nonsense"] * 8000


def _subclasses(kind):
    return {each for child in kind.__subclasses__() for each in (child, *_subclasses(child))}


def _unbounded(field, path):
    if isinstance(field, serializers.Serializer):
        for name, part in field.fields.items():
            yield from _unbounded(part, f"{path}.{name}")
    elif (child := getattr(field, "child", None)) and not field.read_only:
        reads_its_items = type(child).__name__ != "_UnvalidatedField"
        if reads_its_items and not isinstance(field, fields.BoundedList | fields.BoundedDict):
            yield path
        yield from _unbounded(child, path)


def test_every_list_and_mapping_of_every_input_is_bounded():
    import_module("config.urls")
    shapes = _subclasses(fields.Input)
    assert len(shapes) > 30
    assert [path for shape in shapes for path in _unbounded(shape(), shape.__name__)] == []


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("ziwei/cast/", _BORN | {"options": {"custom_transformations": {"jia": _BAD}}}, "custom_transformations.jia"),
        (
            "ziwei/cast/",
            _BORN | {"options": {"custom_transformations": dict.fromkeys(range(8000), _BAD[:4])}},
            "custom_transformations",
        ),
        ("interpretations/", _BORN | {"focus_dimensions": ["nonsense"] * 80_000}, "focus_dimensions"),
        ("almanac/find/", _DAYS | {"birth_years": _BAD}, "birth_years"),
    ],
)
def test_a_long_list_is_one_fault_and_none_of_its_items_is_read(db, api, monkeypatch, route, body, field):
    read, read_term = [], fields.read_term
    monkeypatch.setattr(fields, "read_term", lambda kind, text: read.append(text) or read_term(kind, text))
    (error,) = api().post(f"/api/v1/{route}", body).json()["errors"]
    assert error["code"] == "max_length"
    assert error["attr"].endswith(field)
    assert "nonsense" not in read


def test_a_list_with_no_greatest_length_is_read_only_until_its_faults_fill_a_reply(db, api, monkeypatch):
    read, read_term = [], fields.read_term
    monkeypatch.setattr(fields, "read_term", lambda kind, text: read.append(text) or read_term(kind, text))
    errors = api().post("/api/v1/almanac/find/", _DAYS | {"deities": _BAD}).json()["errors"]
    assert len(errors) == len(read) == MOST_FAULTS


def test_a_reply_has_a_bounded_number_of_errors_of_bounded_length(api, practitioner):
    errors = api(practitioner).post("/api/v1/evaluations/", {"verdicts": [{}] * 2000}).json()["errors"]
    assert len(errors) == MOST_FAULTS
    reply = api().post("/api/v1/ziwei/cast/", _BORN | {"options": {"custom_transformations": {"x" * 500_000: 1}}})
    assert (reply.status_code, len(reply.content) < 1000) == (400, True)


def test_a_tool_refuses_a_long_list_in_one_line(db):
    tool = next(tool for tool in TOOLS if "focus_dimensions" in tool.input_schema["properties"])
    with pytest.raises(RefusalError, match=r"\Afocus_dimensions: .*\Z"):
        tool.call(tool.example | {"focus_dimensions": _BAD})


def _read(data):
    return tables.read_table(data, lambda row: "name" in row, expected=Message("It has a name."))


def _sharing(text, rows):
    """A workbook whose notes are all one shared string. openpyxl would write it out in each cell."""
    book = openpyxl.Workbook()
    for row in (["name", "notes"], *[["A", "shared"]] * rows):
        book.active.append(row)
    book.save(plain := io.BytesIO())
    strings = f'<sst xmlns="{SHEET_MAIN_NS}"><si><t xml:space="preserve">{text}</t></si></sst>'
    listed = f'<Override PartName="/xl/strings.xml" ContentType="{SHARED_STRINGS}"/><Override'
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target:
        target.writestr("xl/strings.xml", strings)
        for name in source.namelist():
            part = source.read(name).decode().replace('"inlineStr"><is><t>shared</t></is>', '"s"><v>0</v>')
            target.writestr(name, part.replace("<Override", listed, 1))
    return out.getvalue()


@pytest.mark.parametrize("text", ["命" * 30_000, " " * 30_000], ids=["words", "blanks"])
def test_a_shared_string_counts_in_every_cell_and_reading_stops_at_the_limit(monkeypatch, text):
    file, seen = _sharing(text, rows=1000), []
    assert len(file) < 20_000
    monkeypatch.setattr(workbooks, "unescape_xlsx", lambda cell: seen.append(len(cell.encode())) or cell)
    with pytest.raises(InputError, match="more than 16 MB of text"):
        _read(file)
    assert 15 * 2**20 < sum(seen) <= 16 * 2**20


def test_a_long_heading_counts_for_every_cell_under_it():
    header = f"name,{'x' * 10_000}\n"
    assert len(_read((header + "A,\n" * 2000).encode()).rows) == 2000
    with pytest.raises(InputError, match="more than 16 MB of text"):
        _read((header + "A,note\n" * 2000).encode())
