"""What typed text says of a time of day: ranges, alternatives, doubts and zones, around the times themselves."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from apps.almanac.calendar.writing import words
from apps.almanac.calendar.writing.clocks import DAY, Dialect, Kind, Minutes, WrittenTime, other_half, take_times
from apps.almanac.calendar.writing.scan import CJK, LETTER, Scan, any_of, compiled

ROUGH_MINUTES = 30  # to either side of "about 8"
_MOST_TIMES = 6
_RANGES = (Kind.RANGE, Kind.EITHER)
_IN_FULL = r"[0-9]{2}:[0-9]{2}\D+[0-9]{2}:[0-9]{2}"

_UNKNOWN = rf"{any_of(words.UNKNOWN)}|^ *[無无沒没]有? *$"
_ROUGHLY = rf"{any_of(words.ROUGHLY)}|^ *~|(?<=[點時])[許许]"
_FILLER = rf"{any_of(words.FILLERS)}|(?<!{CJK})[生於是在即的時]+(?!{CJK})|(?<= )t(?= )"
_SOLAR = any_of("真太陽時間|真太陽時|true solar time|solar time")
_SAVING = r"(?P<no>非|不是|無|无)?(?:夏令時間?|夏時制|日光節約時間|サマータイム)|\b(?:dst|daylight saving(?: time)?)\b"
_NAMED_ZONE = any_of(words.ZONES)
_OFFSET = (
    rf"(?:{any_of('utc|gmt')}|(?<=[0-9])z(?![{LETTER}])|(?<=[0-9]) ?(?=\+[0-9]{{2}}))"
    r"(?: ?(?P<sign>[-+])(?P<hours>[01]?[0-9])(?::?(?P<minutes>[0-5][0-9]))?(?![0-9]))?"
)
# Only after ISO 8601's T: elsewhere 14:30-15:00 is a range.
_ISO_WEST = r"(?<= t)[0-9:.]+(?P<offset>(?P<sign>-)(?P<hours>[01][0-9]):?(?P<minutes>[0-5][0-9]))"
_TO = rf" *(?:[-~]+|至|到|から|{any_of('to|till|until|and|đến|tới|hingga')}) *"
_OR = rf" *(?:或者?是?|[還还]是|か|または|{any_of('or|hay là|hay|hoặc|atau')}) *"
_MORNING, _LATER_HALF = (
    any_of(word for word, ((start, end), _) in words.PARTS_OF_DAY.items() if (start < end <= 12) is is_morning)
    for is_morning in (True, False)
)
_EITHER_HALF = (
    rf"(?:(?:{_UNKNOWN}|{_ROUGHLY})[是 ]*(?:{any_of('if|whether')} )?)?"
    rf"(?:{_MORNING}(?:{_OR}| *[/還还] *){_LATER_HALF}|{_LATER_HALF}(?:{_OR}| *[/還还] *){_MORNING}|上/?下午)"
    rf"(?:[ ,]*(?:{_UNKNOWN}|{_ROUGHLY}))?"
)
# Among words that were not understood, those that may say which half of the day an hour is in.
_HINTS_AT_HALF = r"[晚夜暗宵昏暝晡午夕飯饭餐睡黑]|放[學学工]|下班|" + any_of(
    "dinner|supper|lunch|tea|tonight|eve|arvo|dark|sunset|soir|abends|nachmittags|noche|tarde|sore|p"
)
_RUNS_INTO_HOUR = rf"{CJK}(?<![說说講讲是為为寫写生產产])$"  # as 放學後4點 does, though 媽媽說4點 only reports it
_LISTED = r" *[/、,跟和與与]? *"
_RANGE_WORDS = rf"之?間|の間|交界|之交|從|まで|{any_of('from|between|từ')}"
_SHORTLY_AFTER = (any_of("just after|hơn"), any_of("多鐘|多|幾分|幾|台|過ぎ|すぎ|過|出頭|出头|hơn|lebih"))
_SHORTLY_BEFORE = (any_of("快到|快|不到|將近|接近|just before|almost|nearly|gần"), "不到")
_EARLIER = (any_of("before|trước"), "[以之]?前")
_LATER = (any_of("after|sau"), "[以之過]?後|以降")


@dataclass(frozen=True, slots=True)
class WrittenTimes:
    """`times` each say the whole time, so they should agree. `zone` is a zone's name, or minutes ahead of UTC."""

    times: tuple[WrittenTime, ...] = ()
    is_unknown: bool = False
    is_rough: bool = False
    is_solar: bool = False
    has_solar_beside: bool = False  # which need not agree, and is not among the times
    is_daylight_saving: bool | None = None
    zone: str | int | None = None

    def as_heard_in(self, dialects: Collection[Dialect]) -> "WrittenTimes":
        """With the readings that those dialects add."""
        times = list(self.times)
        for index, time in enumerate(times):
            if time.in_dialect and time.in_dialect[0] in dialects:
                other = time.in_dialect[1]
                readings, otherwise = time.readings + other.readings, time.otherwise + other.otherwise
                times[index] = replace(time, readings=readings, otherwise=otherwise)
        return replace(self, times=tuple(times))


def find_times(scan: Scan) -> WrittenTimes:
    """Take the times from text whose dates were taken already."""
    is_either_half = bool(re.search("[0-9點]", scan.text) and scan.take(_EITHER_HALF))
    is_unknown, solar = bool(scan.take(_UNKNOWN)), scan.take(_SOLAR)
    saving = next((not found["no"] for found in scan.take(_SAVING)), None)
    zone = _zone(scan)
    is_rough = bool(scan.take(_ROUGHLY))
    times = [_bounded(each, scan) for each in _joined(take_times(scan), scan)]
    if any(each.kind in _RANGES for each in times):
        scan.take(_RANGE_WORDS)
    scan.take(_FILLER)
    times = list(_without_stray_numbers(times, scan))
    if len(times) == 1 and (is_either_half or _has_unread_half(times[0], scan)):
        times = [_in_either_half(times[0])]
    else:
        is_rough |= is_either_half
    is_rough |= any(each.kind is Kind.EITHER for each in times)
    aside = [each for each in times if each.start >= solar[0].end()][:1] if solar and len(times) > 1 else []
    clocks = tuple(each for each in times if each not in aside)
    return WrittenTimes(clocks, is_unknown, is_rough, bool(solar and not aside), bool(aside), saving, zone)


def agreed(times: Sequence[WrittenTime]) -> list[Minutes]:
    """What they say together, at the finest: nothing if they disagree, and several things if it is in doubt."""
    if len(times) > _MOST_TIMES:
        return []
    # 戌時8點 is how one speaks, but 2:30 beside 未時 may be a slip in either.
    has_branch = any(each.kind is Kind.DOUBLE_HOUR for each in times)
    widely = [each.readings + (() if each.has_colon and has_branch else each.otherwise) for each in times]
    for choices in ([each.readings for each in times], widely):
        found = [_finest(readings) for readings in product(*choices) if _overlap(readings)]
        if found:
            return list(dict.fromkeys(found))
    return []


def _has_unread_half(time: WrittenTime, scan: Scan) -> bool:
    if not time.otherwise or time.kind not in (Kind.CLOCK, Kind.RANGE):
        return False
    return bool(compiled(_HINTS_AT_HALF).search(scan.text) or compiled(_RUNS_INTO_HOUR).search(scan.text[: time.start]))


def _in_either_half(time: WrittenTime) -> WrittenTime:
    others = time.otherwise or tuple(other_half(each) for each in time.readings if each.length == 1)
    return replace(time, readings=(*time.readings, *others), otherwise=())


def _overlap(readings: Sequence[Minutes]) -> bool:
    return len(readings) == 1 or bool(frozenset.intersection(*(each.each for each in readings)))


def _finest(readings: Sequence[Minutes]) -> Minutes:
    return min(readings, key=lambda each: (each.time is None, each.length))


def _zone(scan: Scan) -> str | int | None:
    if named := compiled(_NAMED_ZONE).search(scan.text):
        scan.claim(*named.span())
        return words.ZONES[named[0]]
    if found := compiled(_ISO_WEST).search(scan.text):
        scan.claim(*found.span("offset"))
    elif found := compiled(_OFFSET).search(scan.text):
        scan.claim(*found.span())
    else:
        return None
    return (-1 if found["sign"] == "-" else 1) * (60 * int(found["hours"] or 0) + int(found["minutes"] or 0))


def _joined(times: list[WrittenTime], scan: Scan) -> list[WrittenTime]:
    """Two times with "to" or "or" between them are one range."""
    joined: list[WrittenTime] = []
    for last in times:
        first = joined[-1] if joined else None
        if first and first.readings and last.readings and (span := _span(first, last, scan)):
            is_between = span.is_hour_branch or compiled(_TO).fullmatch(scan.text, first.end, last.start)
            scan.claim(first.start, last.end)
            joined[-1] = WrittenTime(first.start, last.end, Kind.RANGE if is_between else Kind.EITHER, (span,))
        else:
            joined.append(last)
    return joined


def _span(first: WrittenTime, last: WrittenTime, scan: Scan) -> Minutes | None:
    between = scan.text[first.end : last.start]
    are_branches = first.readings[0].is_hour_branch and last.readings[0].is_hour_branch
    if compiled(_TO).fullmatch(between) and (are_branches or Kind.DOUBLE_HOUR not in (first.kind, last.kind)):
        is_in_full = compiled(_IN_FULL).fullmatch(scan.words(first.start, last.end))
        start, end = (first.readings[0], last.readings[0]) if is_in_full else _ends(first, last)
        is_instant = end.time is not None and not are_branches
        stop = end.start if is_instant else end.end
        return None if is_instant and stop == start.start != 0 else Minutes(start.start, stop or DAY, are_branches)
    # 卯辰之間 and 7、8點 list two; 卯時 酉時 are two claims.
    is_short = first.end - first.start == 1 or scan.words(first.start, first.end)[-1] in "末尾"
    is_listed = (are_branches and (is_short or between.strip())) or (first.kind is Kind.NUMBER and between.strip())
    if compiled(_OR).fullmatch(between) or (is_listed and compiled(_LISTED).fullmatch(between)):
        one, other = _ends(first, last)
        if one.each >= other.each:
            return None
        if not are_branches:  # 7點或8點 runs to nine
            one, other = (replace(x, end=x.start + 60) if x.time and not x.start % 60 else x for x in (one, other))
        both = (Minutes(one.start, other.end, are_branches), Minutes(other.start, one.end, are_branches))
        return min(both, key=lambda each: (not each.each >= one.each | other.each, each.length))
    return None


def _ends(first: WrittenTime, last: WrittenTime) -> tuple[Minutes, Minutes]:
    """下午2-4點 and 2-4pm say only once which half of the day they mean, so the other end is the nearer one."""
    start, end = first.readings[0], last.readings[0]
    if last.otherwise and last.kind is not Kind.PART_OF_DAY:
        end = min((end, *last.otherwise), key=lambda each: (each.start - start.start - 1) % DAY)
    elif first.otherwise and first.kind in (Kind.CLOCK, Kind.NUMBER):
        start = min((start, *first.otherwise), key=lambda each: (end.start - each.start - 1) % DAY)
    return start, end


def _bounded(time: WrittenTime, scan: Scan) -> WrittenTime:
    """8點多, 快8點, 8點以前 and "after 8" are ranges."""
    if time.kind in _RANGES or not time.readings:
        return time
    for bound in (_SHORTLY_AFTER, _SHORTLY_BEFORE, _EARLIER, _LATER):
        before, after = (
            re.search(f"{bound[0]} *$", scan.text[: time.start]),
            compiled(f" *(?:{bound[1]})(?!{CJK})").match(scan.text, time.end),
        )
        if before or after:
            start, end = before.start() if before else time.start, after.end() if after else time.end
            scan.claim(start, end)
            readings, otherwise = (
                tuple(_beside(each, bound) for each in group) for group in (time.readings, time.otherwise)
            )
            return WrittenTime(start, end, Kind.RANGE, readings, otherwise)
    return time


def _beside(at: Minutes, bound: tuple[str, str]) -> Minutes:
    start, end = {
        _SHORTLY_AFTER: (at.start, at.start + max(at.length, ROUGH_MINUTES if at.start % 60 else 59)),
        _SHORTLY_BEFORE: (at.start - ROUGH_MINUTES, at.start if at.time else at.end),
        _EARLIER: (0, at.start if at.time else at.end),
        _LATER: (at.start, DAY),
    }[bound]
    return Minutes(start % DAY, end % DAY or DAY, is_next_day=at.is_next_day)


def _without_stray_numbers(times: list[WrittenTime], scan: Scan) -> Iterator[WrittenTime]:
    """A bare number is a time only where there is no other word."""
    for time in times:
        if time.kind is not Kind.NUMBER:
            yield time
        elif len(times) == 1 and scan.leftovers() == [scan.words(time.start, time.end)]:
            scan.claim(time.start, time.end)
            yield replace(time, kind=Kind.CLOCK) if time.end - time.start > 2 else time
