"""One clock time, 時辰 or part of the day in typed text, as the minutes that it may mean."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from apps.almanac.calendar.cycle import BRANCHES, STEMS
from apps.almanac.calendar.writing import words
from apps.almanac.calendar.writing.scan import CJK, LETTER, NUMERALS, Scan, any_of, compiled, number

DAY = 24 * 60


@dataclass(frozen=True, slots=True)
class Minutes:
    """From midnight, `end` excluded; they may pass midnight. With a `time`, they are one clock time or one 時辰."""

    start: int
    end: int
    is_hour_branch: bool = False
    time: dt.time | None = None
    is_next_day: bool = False

    @property
    def each(self) -> frozenset[int]:
        return frozenset(minute % DAY for minute in range(self.start, self.start + self.length))

    @property
    def length(self) -> int:
        return (self.end - self.start - 1) % DAY + 1


class Kind(Enum):
    CLOCK = auto()
    NUMBER = auto()  # with nothing to show that it is a time
    DOUBLE_HOUR = auto()
    PART_OF_DAY = auto()
    RANGE = auto()
    EITHER = auto()  # one of two, and so a rough range


class Dialect(Enum):
    CANTONESE = auto()  # 十點九 is 10:45
    VIETNAMESE = auto()  # the p of 7:30p is for phút


@dataclass(frozen=True, slots=True)
class WrittenTime:
    """With several `readings` it is ambiguous, and with none, impossible.

    `otherwise` is what it means only if other words say so: 8點 is 20:00 beside 戌時.
    `in_dialect` is what else it means to some.
    """

    start: int
    end: int
    kind: Kind
    readings: tuple[Minutes, ...]
    otherwise: tuple[Minutes, ...] = ()
    has_colon: bool = False
    names_half: bool = False
    in_dialect: "tuple[Dialect, WrittenTime] | None" = None


_BRANCHES = "".join(branch.zh for branch in BRANCHES)
_MISTYPED = {"已": "巳", "己": "巳", "戍": "戌", "戊": "戌"}
_NAMES = {
    **{name: branch.order for branch in BRANCHES for name in (branch.zh, branch.value)},
    **{wrong: _BRANCHES.index(right) for wrong, right in _MISTYPED.items()},
    **{name: order for order, name in enumerate("자축인묘진사오미신유술해")},
    **words.VIETNAMESE_BRANCHES,
}
_EARLY_ZI, _LATE_ZI = Minutes(0, 60, True, dt.time(0, 30)), Minutes(DAY - 60, DAY, True, dt.time(23, 30))
_EARLY = rf"(?:早子|子時?[正末尾])時?|{any_of('early zi|tý sớm')}(?: hour)?"
_LATE = rf"(?:晚子|(?<![半深午])夜子|子時?[初頭])時?|{any_of('late zi|dạ tý|tý muộn')}(?: hour)?"
_WITHIN = "(?:[初正]?[初一二三四1-4]刻|[初正中末頭头尾])?"
_LATIN = any_of([*(name for name in _NAMES if re.match(f"[{LETTER}]", name)), "ty", "ti"])
_DOUBLE_HOURS = [
    rf"(?:[{''.join(stem.zh for stem in STEMS)}](?=[{_BRANCHES}]))?"
    rf"(?P<name>[{_BRANCHES}{''.join(_MISTYPED)}]) ?(?:時(?!間)辰?(?!時)|の?刻){_WITHIN}",
    "(?P<name>[자축인묘진사오미신유술해])時",
    rf"{any_of('giờ')} +(?:{any_of(words.VIETNAMESE_STEMS)} )?(?P<name>{_LATIN})",
    rf"(?P<name>{_LATIN})[- ]?{any_of('hour|shi|時')}",
    "(?P<watch>[一二三四五])更天?",
]
# With no 時, a branch is a 時辰 only if no other word holds it: 兒子 and 未婚 are not.
_JOINING = f"{_BRANCHES}或者是還还到至跟和與与之間交界生初正中末頭头尾"
_BARE_RUN = rf"(?<!{CJK})[{_JOINING}已戍]+(?!{CJK})"
_BARE_BRANCH = rf"(?P<name>[{_BRANCHES}]|(?<!{CJK})[已戍](?!{CJK})){_WITHIN}"
_BARE_LATIN = rf"(?:^|(?<=[-/(,0-9])|(?<=  )|(?<=or )|(?<=hay )|(?<=hoặc )|(?<=đến )) *(?P<name>{_LATIN})"

_PART = any_of(words.PARTS_OF_DAY)
_PART_ALONE = (
    rf"(?:{any_of('buổi|ban')} )?(?P<part>{any_of([word for word in words.PARTS_OF_DAY if len(word) > 1])}|"
    rf"(?<!{CJK}){_PART}(?!{CJK}))"
)
_SMALL = f"[0-9]{{1,2}}(?![0-9])|[{NUMERALS}]{{1,3}}"
_HOUR = rf"(?<![0-9{NUMERALS}])(?P<hour>{_SMALL}|{any_of(words.ENGLISH_HOURS)})"
_BEFORE = rf"(?:(?P<before>{_PART})[ :,の]*(?:{any_of('lúc|at')} +)?)?"
_AFTER = rf"(?: *(?:{any_of('in the|at|buổi')} +)?(?P<after>{_PART})(?!(?<={CJK}) *\w))?"
_MINUTE_MARK = rf"(?: *(?:分鐘?|'|{any_of('phút|ph|p|min|m')}))?"
_HOUR_MARK = rf" *(?:[點時]鐘?|{any_of(['giờ', 'gio', 'g', 'h', 'hr', 'hrs', 'uhr', 'oclock'])}|o'clock)"
# 七八點 is seven or eight o'clock.
_EITHER_HOUR = {"一二三四五六七八九十"[hour - 1 : hour + 1]: hour for hour in range(1, 10)} | {"十一二": 11}
_ENGLISH_MINUTES = {"half": 30, "quarter": 15, "five": 5, "ten": 10, "twenty": 20}
_HALF_IN_A_LETTER = rf" ?(?P<letter>[ap])(?![{LETTER}]|\.? ?m| [{LETTER}]{{2}})"  # 2:30p
_CLOCKS = [
    _BEFORE + form + _AFTER
    for form in (
        rf"(?:a )?(?P<english>{any_of(_ENGLISH_MINUTES)}) (?:past |(?P<to>to) |(?<=half )){_HOUR}(?![0-9:])",
        rf"差(?:(?P<less>{_SMALL})分?|(?P<quarter_to>一刻)){_HOUR}{_HOUR_MARK}",
        rf"{_HOUR} ?(?P<gap>[:.;]) ?(?P<minute>[0-9]{{2}}|(?<=:)[0-9])(?![0-9])"
        rf"(?:(?P=gap)(?P<second>[0-9]{{2}})(?:\.[0-9]+)?)?(?:{_HOUR_MARK}|分|{_HALF_IN_A_LETTER})?",
        rf"{_HOUR}(?:{_HOUR_MARK}| (?=rư))(?: *(?:(?P<half>半鐘?|{any_of('rưỡi')})|(?P<quarters>[一三13])刻|"
        rf"(?:搭|(?=(?:{_SMALL})個字))(?P<fives>{_SMALL})(?:個字)?|"
        rf"(?:差|{any_of('kém')}) *(?P<less>{_SMALL}){_MINUTE_MARK}|"
        rf"過?(?P<minute>{_SMALL})(?![{NUMERALS}]| *(?:[點時:]|[hg](?![{LETTER}]))){_MINUTE_MARK}"
        rf"(?: *(?P<second>{_SMALL}) *秒)?|[整正]))?",
    )
]
_RUN = (
    rf"{_BEFORE}(?<![0-9.:])(?P<hour>[0-9]{{1,2}})(?P<minute>[0-9]{{2}})(?P<second>(?<=[0-9]{{4}})[0-9]{{2}})?"
    rf"(?![0-9.:])(?P<mark>{_HOUR_MARK})?{_AFTER}"
)
_MAYBE_FIVES = rf"點(1[01]|[1-9]|十一?|[一二三四五六七八九])(?![0-9{NUMERALS}]| *分)"
_NUMBER = rf"{_BEFORE}(?<![0-9][.:]){_HOUR}(?: (?P<minute>[0-5][0-9]))?(?![0-9]|[.:][0-9]){_AFTER}"


def take_times(scan: Scan) -> list[WrittenTime]:
    """In the order of the text. Those of the kind `NUMBER` are found but not taken."""
    times = [_time(found, Kind.DOUBLE_HOUR, _EARLY_ZI) for found in scan.take(_EARLY)]
    times += [_time(found, Kind.DOUBLE_HOUR, _LATE_ZI) for found in scan.take(_LATE)]
    times += [_clock(found) for form in _CLOCKS for found in scan.take(form)]
    numbers: list[WrittenTime] = []
    for form in (_RUN, _NUMBER):
        for found in compiled(form).finditer(scan.text):
            if found["before"] or found["after"] or found.groupdict().get("mark"):
                scan.claim(*found.span())
                times.append(_clock(found))
            else:
                numbers.append(replace(_clock(found), kind=Kind.NUMBER))
    times += map(_part_of_day, scan.take(_PART_ALONE))
    times += [_double_hour(found) for form in (*_DOUBLE_HOURS, _BARE_LATIN) for found in scan.take(form)]
    for run in compiled(_BARE_RUN).finditer(scan.text):
        for found in compiled(_BARE_BRANCH).finditer(scan.text, *run.span()):
            scan.claim(*found.span())
            times.append(_double_hour(found))
    times += [each for each in numbers if scan.text[each.start] != " "]
    return sorted(times, key=lambda each: each.start)


def _time(found: re.Match[str], kind: Kind, *readings: Minutes, otherwise: tuple[Minutes, ...] = ()) -> WrittenTime:
    return WrittenTime(found.end() - len(found[0].lstrip()), found.end(), kind, readings, otherwise)


def _double_hour(found: re.Match[str]) -> WrittenTime:
    """A bare 子 is the one that begins the day. The five watches of the night run from 戌."""
    name = found.groupdict().get("name")
    orders = (0, 5) if name in ("ty", "ti") else (_NAMES[name],) if name else ((9 + number(found["watch"])) % 12,)
    readings = (Minutes(max(120 * order - 60, 0), 120 * order + 60, True, dt.time(2 * order)) for order in orders)
    return _time(found, Kind.DOUBLE_HOUR, *readings, otherwise=(_LATE_ZI,) if orders == (0,) else ())


def _part_of_day(found: re.Match[str]) -> WrittenTime:
    if found["part"] in ("noon", "正午"):
        return _time(found, Kind.CLOCK, _at(12, 0, 0))
    (start, end), (first, last) = words.PARTS_OF_DAY[found["part"]]
    widest = Minutes(60 * first, 60 * (last + 1))
    return _time(found, Kind.PART_OF_DAY, Minutes(60 * start, 60 * end), otherwise=(widest,))


def _clock(found: re.Match[str]) -> WrittenTime:
    parts = {name: text for name, text in found.groupdict().items() if text}
    plain = _clock_of(found, parts)
    if "letter" in parts and not plain.names_half:
        with_half = _clock_of(found, parts | {"after": f"{parts['letter']}m"})
        return replace(with_half, in_dialect=(Dialect.VIETNAMESE, plain))
    if (fives := compiled(_MAYBE_FIVES).search(found[0])) and fives[1] == parts.get("minute"):
        in_fives = _clock_of(found, parts | {"minute": str(5 * number(fives[1]))})
        return replace(plain, in_dialect=(Dialect.CANTONESE, in_fives))
    return plain


def _clock_of(found: re.Match[str], parts: dict[str, str]) -> WrittenTime:
    hour = words.ENGLISH_HOURS.get(parts["hour"]) or number(parts["hour"])
    minute, second = _minute(parts), number(parts.get("second", "0"))
    named = [parts[side] for side in ("before", "after") if side in parts]
    if first := _EITHER_HOUR.get(parts["hour"]):
        spans = [Minutes(60 * start, 60 * (start + 2) % DAY or DAY) for start in _hours(first, named)][:1]
        return _time(found, Kind.EITHER, *spans)
    if not (0 <= hour < 30 and -60 < minute < 60 and 0 <= second < 60):
        return _time(found, Kind.CLOCK)
    readings = [_at(each, minute, second) for each in _hours(hour, named)]
    is_either_half = not named and 1 <= hour <= 12 and not parts["hour"].startswith("0")
    otherwise = (_at((hour + 12) % 24, minute, second),) if is_either_half else ()
    time = _time(found, Kind.CLOCK, *readings, otherwise=otherwise)
    return replace(time, has_colon="gap" in parts, names_half=bool(named))


def _minute(parts: dict[str, str]) -> int:
    """Below nought for minutes to the hour, and 60 for what is no number."""
    if "english" in parts:
        return _ENGLISH_MINUTES[parts["english"]] * (-1 if "to" in parts else 1)
    for name, each in (("minute", 1), ("less", -1), ("quarters", 15), ("fives", 5)):
        if name in parts:
            return count * each if (count := number(parts[name])) >= 0 else 60
    return 30 if "half" in parts else -15 if "quarter_to" in parts else 0


def _hours(hour: int, named: list[str]) -> Iterator[int]:
    """The hours that it can be, counting on past 24 into the next date."""
    if hour >= 24:
        yield from (hour - 24, hour)
        return
    fitting = [hour % 12, hour % 12 + 12] if named and hour <= 12 else [hour]
    for part in named:
        (start, end), (first, last) = words.PARTS_OF_DAY[part]
        if hour in (10, 11) and (start, end) == (0, 6):  # 凌晨 is said of the late night, and hardly near noon
            yield from (hour + 12, hour)
            return
        if hour == 12 and first == 1:  # 上午12點 is noon to people, and midnight to Windows
            yield from (12, 0)
            return
        fitting = [each for each in fitting if (each - first) % 24 <= (last - first) % 24]
        # 晚上12點 and 晚上1點 may be the night that begins the date, or the one that ends it.
        if fitting and first > last and fitting[0] < 12 and (hour == 12 or start == 17):
            yield from (fitting[0], fitting[0] + 24)
            return
    yield from fitting[:1]


def other_half(minutes: Minutes) -> Minutes:
    """A clock time twelve hours on, or back, within its date."""
    hour, minute = divmod(minutes.start, 60)
    return _at((hour + 12) % 24, minute, minutes.time.second if minutes.time else 0)


def _at(hour: int, minute: int, second: int) -> Minutes:
    days, start = divmod(60 * hour + minute, DAY)
    return Minutes(start, start + 1, time=dt.time(*divmod(start, 60), second), is_next_day=days > 0)
