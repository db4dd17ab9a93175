"""Vietnam's checks of a person's age. They judge a whole lunar year, so they warn and never remove a day."""

from dataclasses import dataclass

from apps.almanac.calendar.cycle import year_pillar
from apps.almanac.days.activities import Activity
from apps.common.text.terms import Term


class AgeCheck(Term):
    KIM_LAU = "kim_lau", "金樓"
    TAM_TAI = "tam_tai", "三災"
    HOANG_OC = "hoang_oc", "荒屋"


class KimLau(Term):
    THAN = "than", "金樓身"
    THE = "the", "金樓妻"
    TU = "tu", "金樓子"
    LUC_SUC = "luc_suc", "金樓六畜"


class HoangOc(Term):
    NHAT_CAT = "nhat_cat", "一吉"
    NHI_NGHI = "nhi_nghi", "二宜"
    TAM_DIA_SAT = "tam_dia_sat", "三地煞"
    TU_TAN_TAI = "tu_tan_tai", "四進財"
    NGU_THO_TU = "ngu_tho_tu", "五受死"
    LUC_HOANG_OC = "luc_hoang_oc", "六荒屋"


_KIM_LAU = dict(zip((1, 3, 6, 8), KimLau, strict=True))
_BAD_HOUSES = HoangOc.row("三地煞 五受死 六荒屋")
_MARRYING = Activity.row("嫁娶 結婚姻 納采")
_HOUSING = Activity.row("動土 修造 營建 豎柱上梁 買房 入宅 搬移")


@dataclass(frozen=True, slots=True)
class Finding:
    """`kind` is the Kim Lâu that is met, or the house of Hoang Ốc, good or bad."""

    check: AgeCheck
    is_bad: bool
    kind: KimLau | HoangOc | None = None


@dataclass(frozen=True, slots=True)
class JudgedYear:
    year: int
    age: int
    findings: tuple[Finding, ...]


def judge_year(born: int, year: int, purpose: Activity | None = None) -> JudgedYear:
    """Both years are lunar. With a purpose, only the checks that bear on it."""
    age = year - born + 1
    kim_lau, house = _KIM_LAU.get(age % 9), HoangOc.at(age // 10 + age % 10 - 1)
    first_disaster = 2 - 3 * year_pillar(born).branch.order
    findings = (
        Finding(AgeCheck.KIM_LAU, kim_lau is not None, kim_lau),
        Finding(AgeCheck.TAM_TAI, (year_pillar(year).branch.order - first_disaster) % 12 < 3),
        Finding(AgeCheck.HOANG_OC, house in _BAD_HOUSES, house),
    )
    return JudgedYear(year, age, tuple(finding for finding in findings if _bears_on(finding.check, purpose)))


def _bears_on(check: AgeCheck, purpose: Activity | None) -> bool:
    if check is AgeCheck.TAM_TAI or purpose is None or purpose in _HOUSING:
        return True
    return check is AgeCheck.KIM_LAU and purpose in _MARRYING
