"""Where the stars go (安星).

Each function places the stars that hang on the same few facts and remembers its answers, so a
cast is a dozen look-ups. Callers share the cached dicts, and must not mutate them.

Branches are numbered from 0 at 子, and forward (clockwise) is 子 → 丑. The examples all follow one birth: a woman
born in the year 壬申, on day 19 of the 7th month, in the 巳 hour, with 命宮 in 卯 and 身宮 in 丑.
"""

from collections.abc import Mapping
from functools import cache
from math import ceil

from apps.almanac.calendar.cycle import Branch, Pillar, Stem
from apps.charts.ziwei.stars import Star
from apps.charts.ziwei.switches import HuoLing, KuiYue, MinorStars, Tianma, Voids
from apps.charts.ziwei.vocabulary import Bureau

Positions = Mapping[Star, Branch]
_at = Branch.at


def _pick(row: str, place: int) -> Branch:
    """Look up a stem, branch or month in a row. A short row repeats: four entries serve the four 三合 groups."""
    return Branch.row(row)[place % len(row)]


@cache
def palace_stems(year: Stem) -> tuple[Stem, ...]:
    """The stem of each branch from 子 (五虎遁).

    寅 has 丙 in a 甲 year, and two stems later with each later year; the rest follow on from 寅. In a 壬 year
    寅 has 壬, 卯 癸, 辰 甲, and so on round to 子 and 丑, which repeat 壬 and 癸.
    """
    return tuple(Stem.at(2 * year.order + 2 + (branch - 2) % 12) for branch in range(12))


@cache
def bureau_of(year: Stem, life: Branch) -> Bureau:
    """The 納音 element of 命宮's stem and branch.

    Number the pairs of stems 0 to 4 from 甲乙, and the pairs of branches 0 to 2 from 子丑 and again from 午未.
    Their sum counts through 金水火土木. 命宮 癸卯 gives 4 + 1, which comes round to 金: 金四局.
    """
    by_nayin = (Bureau.METAL, Bureau.WATER, Bureau.FIRE, Bureau.EARTH, Bureau.WOOD)
    return by_nayin[(palace_stems(year)[life.order].order // 2 + life.order % 6 // 2) % 5]


@cache
def major_stars(bureau: Bureau, day: int) -> Positions:
    """紫微 by the bureau and the day, and the other thirteen from it.

    Add to the day the least that makes it divisible by the bureau's number. Count the quotient forward, with 寅
    as 1. Then move by what was added: back if it is odd, forward if even. Day 19 in 金四局 needs 1, and
    20 ÷ 4 = 5 reaches 午; one back puts 紫微 in 巳.

    天府 mirrors it across the 寅申 line: 天府 in 亥. 紫微's group runs back from it (天機 in 辰, 武曲 in 丑), and
    天府's runs forward (太陰 in 子, 破軍 in 酉).
    """
    rounds = ceil(day / bureau.number)
    spare = rounds * bureau.number - day
    ziwei = _at(1 + rounds + (-spare if spare % 2 else spare))
    tianfu = _at(4 - ziwei.order)
    northern = zip(Star.row("紫微 天機 太陽 武曲 天同 廉貞"), (0, 1, 3, 4, 5, 8), strict=True)
    southern = zip(Star.row("天府 太陰 貪狼 巨門 天相 天梁 七殺 破軍"), (0, 1, 2, 3, 4, 5, 6, 10), strict=True)
    return {star: ziwei.shift(-steps) for star, steps in northern} | {
        star: tianfu.shift(steps) for star, steps in southern
    }


@cache
def stem_stars(stem: Stem, kui_yue: KuiYue) -> Positions:
    """The stars of a stem that also flow with every period.

    壬 is the ninth stem, so each row's ninth entry puts 祿存 in 亥, 天魁 in 卯 and 天鉞 in 巳. 祿存 always has a
    malefic on each side: 擎羊 in 子 and 陀羅 in 戌.
    """
    lucun = _pick("寅卯巳午巳午申酉亥子", stem.order)
    noble = Stem.XIN if stem is Stem.GENG and kui_yue is KuiYue.GENG_AS_XIN else stem
    kui, yue = _pick("丑子亥亥丑子丑午卯卯", noble.order), _pick("未申酉酉未申未寅巳巳", noble.order)
    if stem is Stem.XIN and kui_yue is KuiYue.XIN_YIN_WU:
        kui, yue = yue, kui
    return {
        Star.LUCUN: lucun,
        Star.QINGYANG: lucun.shift(1),
        Star.TUOLUO: lucun.shift(-1),
        Star.TIANKUI: kui,
        Star.TIANYUE: yue,
    }


@cache
def branch_stars(branch: Branch) -> Positions:
    """The stars of a branch that also flow with every period.

    The 申子辰 years have 天馬 in 寅. 申 is 8 on from 子, and 8 back from 卯 puts 紅鸞 in 未, facing 天喜 in 丑.
    """
    return {
        Star.TIANMA: _pick("寅亥申巳", branch.order),
        Star.HONGLUAN: _at(3 - branch.order),
        Star.TIANXI: _at(9 - branch.order),
    }


@cache
def flowing_literary_stars(stem: Stem) -> Positions:
    """流昌 and 流曲 go by a period's stem, though their natal namesakes go by the hour. 壬 gives 寅 and 子."""
    return {
        Star.WENCHANG: _pick("巳午申酉申酉亥子寅卯", stem.order),
        Star.WENQU: _pick("酉申午巳午巳卯寅子亥", stem.order),
    }


def nianjie(year: Branch) -> Branch:
    """Back from 戌 by the year's branch: 8 steps for 申 put 年解 in 寅."""
    return _at(10 - year.order)


@cache
def year_stars(year_order: int, kui_yue: KuiYue, voids: Voids, minor_stars: MinorStars) -> Positions:
    """Every star that goes by the birth year. `_at(4 + branch)` reads "forward from 辰 by the year's branch".

    For 申, which is 8, that puts 龍池 in 子, and counting back from 戌 puts 鳳閣 in 寅. By table, 壬 has 天官 in 戌
    and 申 has 華蓋 in 辰. 孤辰 stands just after the year's season (申酉戌) and 寡宿 just before: 孤辰 in 亥,
    寡宿 in 未. 大耗 is one past the branch opposite a yang year, or one short for a yin year: 大耗 in 卯.
    """
    year = Pillar.at(year_order)
    stem, branch = year.stem.order, year.branch.order
    guchen = _pick("寅巳申亥", (branch + 1) // 3)
    stars = {
        **stem_stars(year.stem, kui_yue),
        **branch_stars(year.branch),
        **_void_stars(year, voids),
        Star.TIANGUAN: _pick("未辰巳寅卯酉亥酉戌午", stem),
        Star.TIANFU_FORTUNE: _pick("酉申子亥卯寅午巳午巳", stem),
        Star.TIANCHU: _pick("巳午子巳午申寅午酉亥", stem),
        Star.HUAGAI: _pick("辰丑戌未", branch),
        Star.XIANCHI: _pick("酉午卯子", branch),
        Star.LONGCHI: _at(4 + branch),
        Star.FENGGE: _at(10 - branch),
        Star.NIANJIE: nianjie(year.branch),
        Star.TIANKU: _at(6 - branch),
        Star.TIANXU: _at(6 + branch),
        Star.TIANKONG: _at(1 + branch),
        Star.YUEDE: _at(5 + branch),
        Star.TIANDE: _at(9 + branch),
        Star.GUCHEN: guchen,
        Star.GUASU: guchen.shift(-4),
        Star.POSUI: _pick("巳丑酉", branch),
        Star.FEILIAN_GOSSIP: _pick("申酉戌巳午未寅卯辰亥子丑", branch),
    }
    if minor_stars is MinorStars.ZHONGZHOU:
        stars[Star.LONGDE] = _at(7 + branch)
        stars[Star.JIESHA] = _pick("巳寅亥申", branch)
        stars[Star.DAHAO] = _at(branch + 7 - 2 * (branch % 2))
    return stars


def _void_stars(year: Pillar, voids: Voids) -> Positions:
    """Each void covers a yang and a yin branch; the principal one has the year's polarity.

    壬 voids 寅卯, and the ten pillars from 甲子 to which 壬申 belongs leave out 戌亥. 壬 is yang, which puts
    截空 in 寅 and 旬空 in 戌.
    """
    polarity = year.stem.order % 2
    jielu = _pick("申午辰寅子", year.stem.order)
    xunkong = {Star.XUNKONG: _at(year.branch.order - year.stem.order + 10 + polarity)}
    if voids is Voids.JIELU_KONGWANG:
        return {Star.JIELU: jielu, Star.KONGWANG: jielu.shift(1)} | xunkong
    return {Star.JIEKONG: jielu.shift(polarity)} | xunkong


@cache
def month_stars(month: int, tianma: Tianma) -> Positions:
    """`month` counts from 0. A 天馬 placed here takes the place of the year's.

    The 7th month is 6 steps: forward from 辰 they put 左輔 in 戌, and back from 戌 they put 右弼 in 辰. Two stars
    take double steps, back from 寅 each month (陰煞 in 寅) and forward from 申 every second month (解神 in 寅).
    """
    stars = {
        Star.ZUOFU: _at(4 + month),
        Star.YOUBI: _at(10 - month),
        Star.TIANXING: _at(9 + month),
        Star.TIANYAO: _at(1 + month),
        Star.YINSHA: _at(2 - 2 * month),
        Star.JIESHEN: _at(8 + month // 2 * 2),
        Star.TIANWU: _pick("巳申寅亥", month),
        Star.TIANYUE_ILLNESS: _pick("戌巳辰寅未卯亥未寅午戌寅", month),
    }
    if tianma is Tianma.MONTH:
        stars[Star.TIANMA] = _pick("申巳寅亥", month)
    return stars


@cache
def hour_stars(hour: Branch, year: Branch, huo_ling: HuoLing) -> Positions:
    """The stars that are counted by the hour.

    巳 is 5 steps: back from 戌 they put 文昌 in 巳, and forward from 辰 they put 文曲 in 酉. A 申 year starts 火星
    from 寅 and 鈴星 from 戌, so 5 forward put 火星 in 未 and 鈴星 in 卯.
    """
    steps = hour.order if huo_ling is HuoLing.YEAR_AND_HOUR else 0
    return {
        Star.WENCHANG: _at(10 - hour.order),
        Star.WENQU: _at(4 + hour.order),
        Star.DIKONG: _at(11 - hour.order),
        Star.DIJIE: _at(11 + hour.order),
        Star.TAIFU: _at(6 + hour.order),
        Star.FENGGAO: _at(2 + hour.order),
        Star.HUOXING: _pick("寅卯丑酉", year.order).shift(steps),
        Star.LINGXING: _pick("戌戌卯戌", year.order).shift(steps),
    }


@cache
def day_stars(month: int, day: int, hour: Branch) -> Positions:
    """Counted by the day from 左輔, 右弼, 文昌 and 文曲.

    Day 19 is 18 steps: forward from 左輔 they put 三台 in 辰, and back from 右弼 they put 八座 in 戌. From 文昌 and
    文曲 count forward and then go back one: 恩光 in 戌, 天貴 in 寅.
    """
    start = {**month_stars(month, Tianma.YEAR), **hour_stars(hour, Branch.ZI, HuoLing.YEAR_ONLY)}
    return {
        Star.SANTAI: start[Star.ZUOFU].shift(day - 1),
        Star.BAZUO: start[Star.YOUBI].shift(1 - day),
        Star.ENGUANG: start[Star.WENCHANG].shift(day - 2),
        Star.TIANGUI: start[Star.WENQU].shift(day - 2),
    }


@cache
def palace_stars(life: Branch, body: Branch, year: Branch, *, swapped: bool) -> Positions:
    """The stars that are counted from 命宮 and 身宮. `swapped` exchanges 天傷 and 天使.

    The year's 8 steps forward from each put 天才 in 亥 and 天壽 in 酉. 天傷 is in 僕役 and 天使 in 疾厄, but
    Zhongzhou swaps them where the decades run backward, as this woman's do: 天傷 in 戌, 天使 in 申.
    """
    side = -1 if swapped else 1
    return {
        Star.TIANCAI: life.shift(year.order),
        Star.TIANSHOU: body.shift(year.order),
        Star.TIANSHANG: life.shift(6 - side),
        Star.TIANSHI: life.shift(6 + side),
    }
