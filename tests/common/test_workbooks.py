import datetime as dt
import io
import zipfile

import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from apps.common import tables
from apps.common.text.messages import InputError, Message


def workbook(*rows, merged=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for area in merged:
        book.active.merged_cells.add(area)
    return book


def saved(book, old=b"", new=b""):
    """With a piece of its XML replaced, for what only other programs write."""
    plain, out = io.BytesIO(), io.BytesIO()
    book.save(plain)
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(out, "w") as target:
        parts = {name: source.read(name) for name in source.namelist()}
        assert any(old in part for part in parts.values())
        for name, part in parts.items():
            target.writestr(name, part.replace(old, new))
    return out.getvalue()


def read(data, **choices):
    return tables.read_table(data, lambda row: "name" in row, expected=Message("It has a name."), **choices)


def cells(data, **choices):
    return [row.cells for row in read(data, **choices).rows]


def test_a_cell_merged_over_rows_is_in_each_and_makes_no_row_of_its_own():
    book = workbook(["List"], ["name", "place"], ["A", "台北"], ["B"], ["C"], merged=["A1:B1", "B3:C1048576"])
    assert cells(saved(book)) == [["A", "台北"], ["B", "台北"], ["C", "台北"]]


def test_a_header_of_two_rows_is_read_as_one():
    rows = [["name", "農曆", None, "time"], [None, "年", "月"], ["A", 1985, 1, "未"]]
    table = read(saved(workbook(*rows, merged=["A1:A2", "B1:C1", "D1:D2"])))
    assert (table.header, table.rows) == (["name", "年 (農曆)", "月 (農曆)", "time"], [tables.Row(3, rows[2])])


@pytest.mark.parametrize("is_1904", [False, True])
@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (1, "[h]:mm", "24:00"),
        (1, "h:mm", "24:00"),
        (24.5 / 24, "[h]:mm:ss", "24:30"),
        (0.6041666666, "[h]:mm", "14:30"),
        (0, "[h]:mm", "00:00"),
        (0.75, "h:mm", dt.time(18)),
        (912345678, r"0000\-000\-000", "0912-345-678"),
        (912345678, "000", 912345678),
    ],
)
def test_a_number_is_read_as_its_format_shows_it(value, code, shown, is_1904):
    book = workbook(["name"], [value])
    book.active["A2"].number_format = code
    if is_1904:
        book.epoch = CALENDAR_MAC_1904
    assert cells(saved(book)) == [[shown]]


@pytest.mark.parametrize("format_id", [27, 31, 32, 36, 50, 57, 58])
def test_an_east_asian_date_format_counts_from_the_workbooks_own_first_day(format_id):
    book = workbook(["name"], [dt.datetime(1985, 3, 15, 14, 30)])
    book.epoch, book.active["A2"].number_format = CALENDAR_MAC_1904, "mm-dd-yy"
    data = saved(book, b'<xf numFmtId="14"', b'<xf numFmtId="%d"' % format_id)
    assert cells(data) == [[dt.datetime(1985, 3, 15, 14, 30)]]


@pytest.mark.parametrize("result", [b"<v />", b"", b"<v>0</v>"])
def test_a_formula_with_no_result_is_never_blank(result):
    data = saved(workbook(["name", "time"], ["A", "=C2"]), b"<v />", result)
    with pytest.raises(InputError, match="Row 2, time: This is a formula"):
        read(data)
    assert cells(data, keeps_formulas=True) == [["A", "#UNCALCULATED! =C2"]]


@pytest.mark.parametrize("result", ["未", ""])
def test_a_formulas_saved_result_is_read(result):
    calculated = f'<c r="B2" t="str"><f>C2</f><v>{result}</v>'.encode()
    data = saved(workbook(["name", "time"], ["A", "=C2"]), b'<c r="B2"><f>C2</f><v />', calculated)
    assert cells(data) == [["A", result]]


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_named_and_not_read(state):
    book = workbook(["name"], ["old"])
    shown = book.create_sheet("Clients")
    shown.append(["name"])
    shown.append(["new"])
    book.active, book.worksheets[0].sheet_state = shown, state
    assert read(saved(book)) == tables.Table(["name"], [tables.Row(2, ["new"])], ("Sheet",))


def test_one_long_text_merged_down_a_sheet_counts_towards_its_size():
    book = workbook(["name", "notes"], ["A", "x" * 30_000], *[["B"]] * 2000, merged=["B2:B9999"])
    with pytest.raises(InputError, match="16 MB of text"):
        read(saved(book))
