"""Pillars, 八字, Chinese almanac days and Nine Star Ki from lunar-python, and Vietnamese almanac days from vnlunar."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random

import vnlunar
from lunar_python import Lunar, Solar

from tools.engine_cases.times import ZONE, Case, around_terms, in_late_zi, in_leap_months, scattered

_TRADITIONAL = str.maketrans("龙匮陈满执开闭虚娄毕参张轸财伤杀长带临绝养", "龍匱陳滿執開閉虛婁畢參張軫財傷殺長帶臨絕養")
_TETS_THAT_DIFFER = ("1968-01-29", "1969-02-16", "1985-01-21", "2007-02-17", "2030-02-02", "2053-02-18")
_BY_THE_INSTANT = 3  # lunar-python's school in which the year and month turn at the instant of a 節


def pillar_cases(chance: Random) -> Iterator[Case]:
    for when in (*scattered(chance, 120), *around_terms(chance), *in_leap_months(chance, 20), *in_late_zi(chance, 12)):
        lunar = _lunar(when)
        eight = lunar.getEightChar()
        eight.setSect(1)  # the day turns at 23:00
        pillars = " ".join((eight.getYear(), eight.getMonth(), eight.getDay(), eight.getTime()))
        yield {"ask": _clock(when), "expect": {"pillars": pillars, "lunar": _lunar_date(lunar)}}


def bazi_cases(chance: Random) -> Iterator[Case]:
    """Until 2050. Later the ephemerides' 節 drift apart, by 44 seconds in 2074, which can move a start by a day."""
    for when in (*scattered(chance, 100, last=2049), *around_terms(chance), *in_late_zi(chance, 12)):
        is_male = chance.random() < 0.5
        eight = _lunar(when).getEightChar()
        eight.setSect(1)
        luck = eight.getYun(int(is_male), 2)  # measured in minutes
        expect = {
            "start": luck.getStartSolar().toYmd(),
            "luck": " ".join(each.getGanZhi() for each in luck.getDaYun(4)[1:]),
        }
        for part, theirs in (("year", "Year"), ("month", "Month"), ("day", "Day"), ("hour", "Time")):
            god, stems, gods, stage, void = (
                getattr(eight, f"get{theirs}{what}")()
                for what in ("ShiShenGan", "HideGan", "ShiShenZhi", "DiShi", "XunKong")
            )
            expect[part] = " ".join([god, "".join(stems), *gods, stage, void]).translate(_TRADITIONAL)
        yield {"ask": {"born": f"{when:%Y-%m-%dT%H:%M}", "gender": "male" if is_male else "female"}, "expect": expect}


def chinese_almanac_cases(chance: Random) -> Iterator[Case]:
    for when in (*scattered(chance, 120), *list(around_terms(chance))[::2], *in_leap_months(chance, 8)):
        lunar = _lunar(when.replace(hour=12))
        hours = [hour.getZhi() for hour in lunar.getTimes()[:12] if hour.getTianShenLuck() == "吉"]
        expect = {
            "lunar": _lunar_date(lunar),
            "pillar": lunar.getDayInGanZhi(),
            "deity": lunar.getDayTianShen().translate(_TRADITIONAL),
            "officer": lunar.getZhiXing().translate(_TRADITIONAL),
            "mansion": lunar.getXiu().translate(_TRADITIONAL),
            "is_auspicious": lunar.getDayTianShenLuck() == "吉",
            "auspicious_hours": "".join(hours),
        }
        yield {"ask": {"date": f"{when:%Y-%m-%d}", "ruleset": "cn_xieji_v1"}, "expect": expect}


def vietnamese_almanac_cases(chance: Random) -> Iterator[Case]:
    """From 1968, when the calendar moved to UTC+7, until the ephemerides begin to disagree."""
    tets = [datetime.fromisoformat(tet) + timedelta(days) for tet in _TETS_THAT_DIFFER for days in (-1, 0)]
    for when in (*scattered(chance, 100, 1968, 2053), *scattered(chance, 24, 1984, 1987), *tets):
        day = vnlunar.get_full_info(when.day, when.month, when.year)
        lunar = day["lunar"]
        expect = {
            "lunar": [lunar["year"], lunar["month"], lunar["day"], bool(lunar["leap"])],
            "deity": day["12_gods"]["name"].replace("Thiên Đức", "Kim Đường"),  # two names of the sixth deity
            "is_auspicious": day["day_type"]["good"],
        }
        yield {"ask": {"date": f"{when:%Y-%m-%d}", "ruleset": "vn_classical_v1"}, "expect": expect}


def nine_star_cases(chance: Random) -> Iterator[Case]:
    """lunar-python has no 閏 in its count of days, so the day's star is taken only from years far from one."""
    for when in (*scattered(chance, 60), *around_terms(chance), *scattered(chance, 40, 2010, 2018)):
        lunar = _lunar(when)
        stars = {"honmei": lunar.getYearNineStar(_BY_THE_INSTANT), "getsumei": lunar.getMonthNineStar(_BY_THE_INSTANT)}
        if 2010 <= when.year <= 2018 and when.hour < 23:  # at 23:00 it is already tomorrow in Japan
            stars["nichimei"] = lunar.getDayNineStar()
        yield {"ask": _clock(when), "expect": {name: star.getIndex() + 1 for name, star in stars.items()}}


def _lunar(when: datetime) -> Lunar:
    return Solar.fromDate(when).getLunar()


def _lunar_date(lunar: Lunar) -> list[int]:
    """Year, month, day, and whether the month is leap."""
    return [lunar.getYear(), abs(lunar.getMonth()), lunar.getDay(), lunar.getMonth() < 0]


def _clock(when: datetime) -> dict[str, str]:
    return {"date": f"{when:%Y-%m-%d}", "time": f"{when:%H:%M}", "timezone": ZONE}
