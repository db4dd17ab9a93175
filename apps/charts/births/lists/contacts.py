"""Address books, as tables of births: vCard, and the CSV of Google Contacts."""

import io
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from apps.common.tables import MAX_ROWS, Row, Table
from apps.common.tables.cells import refusal, too_long
from apps.common.text.messages import gettext_noop

if TYPE_CHECKING:
    from vobject.base import ContentLine

_HEADER = ["Name", "Gender", "Birthday", "Birthplace", "Tags", "Notes"]
_COLUMN_OF = {
    "FN": "Name",
    "GENDER": "Gender",
    "X-GENDER": "Gender",
    "BDAY": "Birthday",
    "BIRTHPLACE": "Birthplace",
    "CATEGORIES": "Tags",
    "NOTE": "Notes",
}
# What an address book keeps for itself, or that is not text.
_NOT_DETAILS = re.compile(
    r"BEGIN|END|VERSION|PRODID|UID|REV|KIND|PHOTO|LOGO|SOUND|KEY|X-ABUID|X-ABADR|X-IMAGE\w+|X-SHARED-PHOTO.*"
)
_FIRST_LINE = re.compile(r"\s*BEGIN:VCARD", re.IGNORECASE)
_BASIC_DATE_TIME = re.compile(r"([0-9]{4})-?([0-9]{2})-?([0-9]{2})(?:T([0-9]{2}):?([0-9]{2})?(?::?[0-9]{2})?(.*))?")
_NO_YEAR = re.compile(r"--?(0[1-9]|1[0-2])-?([0-9]{2})")
_CHINESE_DATE = re.compile(r"(007[6-9])(00[0-6][0-9])([01][0-9])([0-3][0-9])")  # cycle, year, month and day
_BEFORE_FIRST_CYCLE = -2637
_GOOGLES_GROUPS = ("Labels", "Group Membership")
_GOOGLES_NAMES = ("Family Name", "Last Name", "Additional Name", "Middle Name", "Given Name", "First Name")
_GOOGLES_OWN = ("Photo", "File As")
_EAST_ASIAN = re.compile("[一-鿿ぁ-ヿ가-힣]")


def read_vcards(text: str) -> Table | None:
    """A row for each card, in order; None if the text is not vCard. Raises `InputError`."""
    if not _FIRST_LINE.match(text):
        return None
    rows: list[Row] = []
    for card in _cards(text):
        if len(rows) == MAX_ROWS:
            raise too_long()
        cells = _cells(card)
        rows.append(Row(len(rows) + 1, ["\n".join(cells[heading]) for heading in _HEADER]))
    return Table(_HEADER, rows)


def _cards(text: str) -> Iterator[list["ContentLine"]]:
    from vobject.base import VObjectError, getLogicalLines, textLineToContentLine

    card: list[ContentLine] = []
    for written, number in getLogicalLines(io.StringIO(text.strip(), newline=None)):
        try:
            line = textLineToContentLine(written, number)
        except (VObjectError, ValueError, LookupError) as error:
            raise refusal(gettext_noop("Line %(line)s of this vCard file cannot be read."), line=number) from error
        if line.name == "BEGIN" and card:
            yield card
            card = []
        card.append(line)
    yield card


def _cells(card: list["ContentLine"]) -> defaultdict[str, list[str]]:
    """Any other detail, such as a telephone number, is a line of the notes."""
    cells: defaultdict[str, list[str]] = defaultdict(list)
    name, lunar = "", []
    for line in card:
        parts, column = _parts(line.value), _COLUMN_OF.get(line.name, "")
        value = ";".join(parts) if column else " ".join(filter(None, parts))
        if line.name == "N":
            surname, given, middle = [*parts, "", ""][:3]
            name = _whole_name(surname, middle, given)
        elif not value or _NOT_DETAILS.fullmatch(line.name):
            continue
        elif line.name == "X-ALTBDAY" and (date := _lunar_birthday(value, line.params.get("CALSCALE", []))):
            lunar = [date]
        elif column in ("Notes", "Tags") or (column and not cells[column]):
            if column == "Birthday":
                value = _birthday(value, "X-APPLE-OMIT-YEAR" in line.params)
            cells[column].append(value.partition(";")[0] if column == "Gender" else value)
        else:
            cells["Notes"].append(f"{line.name}: {value}")
    cells["Birthday"] += lunar
    if "".join(cells["Name"]).replace(" ", "") in ("", *_orders(card)):
        cells["Name"] = [name]
    elif any(part not in cells["Name"][0] for part in name.split()):  # shown under a nickname
        cells["Notes"].append(f"N: {name}")
    return cells


def _orders(card: list["ContentLine"]) -> list[str]:
    """A phone set to English shows 陳美 as 美 陳."""
    names = ([*_parts(line.value), ""][:2] for line in card if line.name == "N")
    return [order for one, two in names if _EAST_ASIAN.search(one) for order in (one + two, two + one)]


def _parts(value: str) -> list[str]:
    """The value's components, without their escapes."""
    parts = re.findall(r"((?:[^;\\]|\\.?)*);", f"{value};", re.DOTALL) or [value]
    return [re.sub(r"\\([nN,;:\\])", lambda found: "\n" if found[1] in "nN" else found[1], part) for part in parts]


def _birthday(value: str, lacks_year: bool = False) -> str:
    """Programs write a bare date as midnight, in whatever zone, and a missing year as `--` or a stand-in."""
    if found := _NO_YEAR.fullmatch(f"-{value[4:]}" if lacks_year else value):
        return f"{found[1]}月{found[2]}日"  # whose order no reader can mistake
    if not (found := _BASIC_DATE_TIME.fullmatch(value)):
        return value
    year, month, day, hour, minute, zone = found.groups("")
    time = f"{hour}:{minute or '00'}" if hour else "00:00"
    return f"{year}-{month}-{day}" + ("" if time == "00:00" else f" {time}{zone}")


def _lunar_birthday(value: str, calendars: list[str]) -> str:
    """An iPhone counts the year within its cycle of sixty."""
    if "chinese" not in map(str.lower, calendars) or not (found := _CHINESE_DATE.fullmatch(value)):
        return ""
    cycle, year, month, day = map(int, found.groups())
    return f"(農曆{_BEFORE_FIRST_CYCLE + 60 * (cycle - 1) + year}年{month}月{day}日)"


def tidy_google_contacts(table: Table) -> Table:
    """One name, plain tags and no empty columns. Any other table is returned as it is."""
    if "Birthday" not in table.header or not _is_googles(table.header):
        return table
    contacts = [dict(zip(table.header, map(str, row.cells), strict=False)) for row in table.rows]
    gone = {*_GOOGLES_NAMES, *_GOOGLES_GROUPS, *_GOOGLES_OWN, "Name", "Birthday"}
    kept = [heading for heading in table.header if heading not in gone and any(each[heading] for each in contacts)]
    rows = [
        Row(
            row.number,
            [_google_name(each), _birthday(each["Birthday"]), _google_tags(each), *(each[name] for name in kept)],
        )
        for row, each in zip(table.rows, contacts, strict=True)
    ]
    # In an address book, a location is where someone is now.
    header = ["Current location" if heading == "Location" else heading for heading in kept]
    return Table(["Name", "Birthday", "Tags", *header], rows, table.other_sheets)


def _is_googles(header: list[str]) -> bool:
    return "Name Prefix" in header and any(heading in header for heading in _GOOGLES_GROUPS)


def _google_name(contact: Mapping[str, str]) -> str:
    parts = [contact.get(heading, "") for heading in _GOOGLES_NAMES]
    return contact.get("Name") or _whole_name(*(parts[place] or parts[place + 1] for place in (0, 2, 4)))


def _google_tags(contact: Mapping[str, str]) -> str:
    """A label with a star is Google's own, such as `* myContacts`."""
    labels = (label.strip() for heading in _GOOGLES_GROUPS for label in contact.get(heading, "").split(":::"))
    return ", ".join(label for label in labels if label and not label.startswith("* "))


def _whole_name(surname: str, middle: str, given: str) -> str:
    if _EAST_ASIAN.search(surname) and _EAST_ASIAN.search(given):
        return f"{surname}{middle}{given}"
    return " ".join(filter(None, (given, middle, surname)))
