"""What the headings of a list of births mean."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from apps.almanac.calendar.writing.dates import Order
from apps.common.text.script import fold

# The first heading of each is the one that an export writes.
BIRTH_HEADINGS = {
    "name": "name|full name|client|client name|customer|customer name|person|姓名|名字|名稱|客戶|客戶姓名|客戶名稱"
    "|客人|客人姓名|中文姓名|顧客|顧客姓名|命主|命主姓名|稱呼|氏名|名前"
    "|họ tên|họ và tên|tên khách hàng|khách hàng|họ tên khách hàng|họ và tên khách hàng",
    "surname": "surname|last name|family name|姓|姓氏|họ|họ đệm|họ và tên đệm",
    "given_name": "given name|first name|名|tên",
    "gender": "gender|sex|m/f|male/female|性別|男女|giới tính|giới|phái|nam nữ",
    "male": "male|男",
    "female": "female|女|nữ",
    "date": "birth date|date|birthday|dob|born|born at|born on|birth|date time|生日|生辰|生辰八字|出生|日期|年月日"
    "|日期時間|年月日時|年月日時分|時日|日時|生年月日|誕生日|ngày sinh|ngày tháng năm|ngày tháng|sinh nhật|ngày giờ",
    "year": "birth year|year|年|年份|生年|năm",
    "month": "birth month|month|月|月份|生月|tháng",
    "day": "day|日|ngày",
    "calendar": "calendar|calendar type|曆法|曆別|曆|曆法類型|日期類型|國農曆|陰陽曆|國農|農國|公農|農公"
    "|lịch|loại lịch",
    "is_lunar": "is lunar|是否農曆|是否陰曆|是否為農曆",
    "leap": "leap month|leap|is leap month|閏月|閏|是否閏月|nhuận|tháng nhuận",
    "lunar_calendar": "lunar calendar",
    "time": "birth time|time|local time|clock time|tob|hour|時間|時辰|時|生時|時刻|時分|小時|giờ|thời gian",
    "minute": "minute|minutes|min|分|分鐘|phút",
    "half": "am/pm|上下午|上午下午|早晚|午別|時段|午前午後|buổi|sáng chiều",
    "hour_range": "hour range|時間範圍|時辰範圍|khoảng giờ",
    "city": "city|place|birthplace|place of birth|birth city|location|出生地|出生地點|出生城市|城市|地點|nơi sinh"
    "|quê quán",
    "region": "state|province|state/province|birth state|birth province|省|省份|州|縣市|出生省份|出生縣市|tỉnh",
    "country": "country|國家|quốc gia",
    "timezone": "time zone|tz|時區|múi giờ|タイムゾーン",
    "longitude": "longitude|經度|kinh độ",
    "latitude": "latitude|緯度|vĩ độ",
    "dst": "daylight saving|dst|夏令時間|夏令時|日光節約時間",
    "notes": "notes|note|remarks|remark|comments|comment|memo|備註|備注|附註|筆記|說明|備考|メモ|ghi chú",
    "serial": "no|#|序號|序|stt",
}
DATE_PARTS = ("date", "year", "month", "day")
DATE_COLUMNS = frozenset({"date", "lunar_date", "day", "lunar_day"})  # a list needs one of them

_LUNAR = "農曆|陰曆|舊曆|lunar|âm lịch"
_GREGORIAN = "民國|國曆|公曆|陽曆|西曆|新曆|西元|公元|gregorian|solar|dương lịch"
_REMARK = re.compile(r"\(.*?\)|\[.*?\]|\b(?:(?:dd?|mm?|yy(?:yy)?|hh?|ss)\b[-/.: ]*){2,}|\b24 ?h\b", re.IGNORECASE)
_IN_SHORT = {
    "農曆": re.compile(r"\b(?:âl|AL|ÂL|Âl)\b|(?<=[(（])(?:[農农陰阴舊旧]|[âÂ]m)(?=[)）])|^[農农](?=生日|出生)"),
    "國曆": re.compile(r"\b(?:dl|DL)\b|(?<=[(（])(?:[國国陽阳]|[dD]ương)(?=[)）])|^[國国](?=生日|出生)"),
}
_ORDERS = {
    Order.DAY_FIRST: re.compile(r"\bdd?[-/. ]?mm?[-/. ]?yy|日/月/年", re.IGNORECASE),
    Order.MONTH_FIRST: re.compile(r"\bmm?[-/. ]?dd?[-/. ]?yy|月/日/年", re.IGNORECASE),
}
_BIRTH = "生|birth|born|dob|tob|sinh"
_FILLERS = re.compile(r"\b(?:of|birth|sinh|and|v[àa])\b|出生的?|[與与及和]", re.IGNORECASE)
_WHEN = (*DATE_PARTS, "time", "minute")
_REPEATABLE = ("tags", "notes", "time")


def name_columns(header: list[str], headings: Mapping[str, str]) -> list[str]:
    """What each heading is taken for; "" for one that is not known, or that repeats another.

    A heading that speaks of birth displaces one that does not: beside 生日, 日期 is some other date.
    """
    known = _known(tuple(headings.items()))
    found = _with_a_date([_column(heading, known) for heading in header], header)
    if "female" in found:  # without its marks, Nam is also the word for a year
        found = ["male" if heading.lower() == "nam" else column for column, heading in zip(found, header, strict=True)]
    of_birth = {column for column, heading in zip(found, header, strict=True) if _says(_BIRTH, heading)}
    if "date" in of_birth and found.count("date") > 1 and any(_says("時辰", heading) for heading in header):
        of_birth.add("time")  # 時間 then belongs with the other date
    if "city" in of_birth or "city" not in found:
        of_birth.add("region")  # a bare 縣市 is then where they live
    columns: list[str] = []
    for column, heading in zip(found, header, strict=True):
        is_displaced = column in of_birth and not _says(f"{_BIRTH}|時辰", heading)
        columns.append("" if is_displaced or (column in columns and column not in _REPEATABLE) else column)
    return columns


def _with_a_date(columns: list[str], header: list[str]) -> list[str]:
    """With no month, 出生日 is a whole date; and with no date at all, so is 出生時間."""
    if not {"month", "lunar_month"}.intersection(columns):
        columns = [{"day": "date", "lunar_day": "lunar_date"}.get(column, column) for column in columns]
    if DATE_COLUMNS.isdisjoint(columns):
        times = [place for place, column in enumerate(columns) if column == "time" and _says(_BIRTH, header[place])]
        for place in sorted(times, key=lambda place: _says("時辰", header[place]))[:1]:
            columns[place] = "lunar_date" if _says(_LUNAR, header[place]) else "date"
    return columns


def stated_orders(header: Sequence[str], columns: Sequence[str]) -> set[Order]:
    """As in DOB (dd/mm/yy)."""
    headings = [heading for heading, column in zip(header, columns, strict=True) if column in DATE_COLUMNS]
    return {order for order, pattern in _ORDERS.items() if any(map(pattern.search, headings))}


def is_vietnamese(header: Sequence[str]) -> bool:
    """Whether the list's lunar dates are Vietnam's, which in some years are a month from China's."""
    return any(_says("sinh|âm lịch", heading) for heading in header)


@lru_cache(maxsize=1024)
def bare(text: str) -> str:
    """Equal whatever its case, script, accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFD", fold(text).replace("đ", "d").replace("历", "曆").replace("暦", "曆"))
    return "".join(letter for letter in letters if letter.isalnum() or letter == "#")


@cache
def _known(every: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return {bare(heading): column for column, headings in every for heading in headings.split("|")}


@cache
def _marker(words: str) -> re.Pattern[str]:
    return re.compile("|".join(map(bare, words.split("|"))))


def _says(words: str, heading: str) -> bool:
    return bool(_marker(words).search(bare(heading[:100])))


def _column(heading: str, known: Mapping[str, str]) -> str:
    """A remark in brackets is passed over, unless it names the calendar; so is a second language."""
    heading = unicodedata.normalize("NFKC", heading[:100])
    for in_full, in_short in _IN_SHORT.items():
        heading = in_short.sub(in_full, heading)
    short = _REMARK.sub("", heading.replace("_", " "))
    is_lunar, is_gregorian = _says(_LUNAR, heading), _says(_GREGORIAN, heading)
    if not _unmarked(short) and (is_lunar or is_gregorian):
        return "calendar" if is_lunar and is_gregorian else "lunar_date" if is_lunar else "date"
    scripts = [re.sub(part, "", short) for part in ("[ -~]", "[^ -~]")] if _is_mixed(short) else []
    alternatives = {_named(part, known) for part in short.split("/")}
    column = known.get(bare(heading)) or next(filter(None, (_named(text, known) for text in (short, *scripts))), "")
    column = column or (alternatives.pop() if len(alternatives) == 1 else "")
    return f"lunar_{column}" if is_lunar and not is_gregorian and column in DATE_PARTS else column


def _named(text: str, known: Mapping[str, str]) -> str:
    """Any part of a date or time may be said to be of birth."""
    when = known.get(_unmarked(_FILLERS.sub("", text)), "")
    return known.get(_unmarked(text)) or (when if when in _WHEN else "")


def _unmarked(text: str) -> str:
    return _marker(f"{_LUNAR}|{_GREGORIAN}").sub("", bare(text))


def _is_mixed(heading: str) -> bool:
    return bool(re.search("[A-Za-z]", heading) and re.search("[一-鿿]", heading))
