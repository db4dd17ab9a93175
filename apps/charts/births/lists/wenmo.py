"""The birth in the text that 文墨天機 exports for a chart: a tree of `├label : value` lines, in either script."""

import re
import unicodedata
from dataclasses import dataclass

from apps.common.text.script import fold

_BRANCHES = re.compile(r"[├└│\r\n]")  # a one-line field loses the line breaks of what is pasted into it
_CLOCK_LINE = re.compile(r"[钟鐘][表錶][时時][间間]\s*[:：]")
_PALACES = fold("命盤十二宮")
_TITLE = re.compile("文墨天[机機]")
_PARTS = {
    fold(label): part
    for label, part in {
        "姓名": "name",
        "性別": "gender",
        "地理經度": "longitude",
        "鐘錶時間": "clock",
        "鐘表時間": "clock",
        "真太陽時": "true_solar_time",
        "備註": "notes",
        "備注": "notes",
    }.items()
}


@dataclass(frozen=True, slots=True)
class WenmoBirth:
    """Each part as it was written, or "". The date is Gregorian and the time is the clock's; no zone is given."""

    name: str
    gender: str
    date: str
    time: str
    longitude: str
    true_solar_time: str
    notes: str


def read_wenmo(text: str) -> list[WenmoBirth]:
    """The birth of each chart in the text; none if it is not such an export. The stars are not read."""
    if not _CLOCK_LINE.search(text):
        return []
    charts: list[dict[str, str]] = [{}]
    is_in_palaces = False
    for line in _BRANCHES.split(text):
        label, value = _label_and_value(line)
        part = _PARTS.get(label)
        if part is None:
            is_in_palaces = (is_in_palaces or label == _PALACES) and not _TITLE.match(label)
        elif part == "notes":
            if not is_in_palaces:  # after the palaces comes only the program's own remark
                charts[-1][part] = "\n".join(filter(None, (charts[-1].get(part), value)))
        else:
            if part in charts[-1] or (part in ("name", "gender") and is_in_palaces):
                charts.append({})
            charts[-1][part], is_in_palaces = value, False
        if _TITLE.match(label) and "clock" in charts[-1]:
            charts.append({})
    return [_birth(parts) for parts in charts if "clock" in parts]


def _label_and_value(line: str) -> tuple[str, str]:
    line = line.strip(" \t\u3000\xa0─")
    if line.startswith("["):
        line = line[1:].removesuffix("]")
    label, value = [*re.split("[:：]", line, maxsplit=1), ""][:2]
    return fold(label[:40]).strip(), value.strip()


def _birth(parts: dict[str, str]) -> WenmoBirth:
    date, _, time = " ".join(unicodedata.normalize("NFKC", parts["clock"]).split()).partition(" ")
    return WenmoBirth(
        name=parts.get("name", ""),
        gender=parts.get("gender", ""),
        date=date,
        time=re.sub(r"(?<=:)([0-9])$", r"0\1", time),  # 15:5 is five past three
        longitude=parts.get("longitude", ""),
        true_solar_time=parts.get("true_solar_time", ""),
        notes=parts.get("notes", ""),
    )
