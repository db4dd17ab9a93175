"""The named things of a Qimen chart, and the conventions by which one is cast."""

from apps.common.text.terms import Term


class JuMethod(Term):
    CHAIBU = "chaibu", "拆補", "拆補法"
    MAOSHAN = "maoshan", "茅山", "茅山法"
    ZHIRUN = "zhirun", "置閏", "置閏法"


class PanType(Term):
    HOUR = "hour", "時盤"
    DAY = "day", "日盤"
    YEAR = "year", "年盤"


class PlateStyle(Term):
    ROTATING = "rotating", "轉盤"
    FLYING = "flying", "飛盤"


class AnGanRule(Term):
    """How the 暗干 are laid. The two rules never give the same plate."""

    ZHISHI = "zhishi", "值使起時干"
    DOOR = "door", "門下藏干"


class Strength(Term):
    """The first two are strong. Only stars are 廢, and only doors and stems 死."""

    WANG = "wang", "旺"
    XIANG = "xiang", "相"
    XIU = "xiu", "休"
    QIU = "qiu", "囚"
    SI = "si", "死"
    FEI = "fei", "廢"

    @property
    def is_strong(self) -> bool:
        return self.order < Strength.XIU.order


class Dun(Term):
    YANG = "yang", "陽遁"
    YIN = "yin", "陰遁"

    @property
    def step(self) -> int:
        return 1 if self is Dun.YANG else -1


class Yuan(Term):
    UPPER = "upper", "上元"
    MIDDLE = "middle", "中元"
    LOWER = "lower", "下元"


class BlockTiming(Term):
    """How a fifteen-day block of the 置閏 method stands to the term that it serves."""

    EARLY = "chaoshen", "超神"
    EXACT = "zhengshou", "正授"
    LATE = "jieqi", "接氣"
    LEAP = "leap", "閏奇"


class QimenStar(Term):
    """In the order of their home palaces."""

    TIANPENG = "TIANPENG", "天蓬"
    TIANRUI = "TIANRUI", "天芮"
    TIANCHONG = "TIANCHONG", "天沖", "天衝"
    TIANFU = "TIANFU", "天輔"
    TIANQIN = "TIANQIN", "天禽"
    TIANXIN = "TIANXIN", "天心"
    TIANZHU = "TIANZHU", "天柱"
    TIANREN = "TIANREN", "天任"
    TIANYING = "TIANYING", "天英"


class Door(Term):
    """In the order of their home palaces. 驚 and 景 sound alike, so their ids say which is meant."""

    XIU = "xiu", "休門", "休"
    SI = "si", "死門", "死"
    SHANG = "shang", "傷門", "傷"
    DU = "du", "杜門", "杜"
    ZHONG = "zhong", "中門", "中"
    KAI = "kai", "開門", "開"
    JING_FRIGHT = "jing_fright", "驚門", "驚"
    SHENG = "sheng", "生門", "生"
    JING_VIEW = "jing_view", "景門", "景"


class God(Term):
    """In the order in which they are laid. Only the flying plate has 太常."""

    ZHIFU = "zhifu", "值符", "直符"
    TENGSHE = "tengshe", "螣蛇", "騰蛇"
    TAIYIN = "taiyin", "太陰"
    LIUHE = "liuhe", "六合"
    BAIHU = "baihu", "白虎", "勾陳"
    TAICHANG = "taichang", "太常"
    XUANWU = "xuanwu", "玄武", "元武", "朱雀"
    JIUDI = "jiudi", "九地"
    JIUTIAN = "jiutian", "九天"


class QimenPattern(Term):
    """The auspicious ones come first."""

    SANQI_DESHI = "sanqi_deshi", "三奇得使"
    SANQI_DEMEN = "sanqi_demen", "三奇得門"
    TIANDUN = "tiandun", "天遁"
    DIDUN = "didun", "地遁"
    RENDUN = "rendun", "人遁"
    SHENDUN = "shendun", "神遁"
    GUIDUN = "guidun", "鬼遁"
    FENGDUN = "fengdun", "風遁"
    YUNDUN = "yundun", "雲遁"
    LONGDUN = "longdun", "龍遁"
    HUDUN = "hudun", "虎遁"
    QINGLONG_FANSHOU = "qinglong_fanshou", "青龍返首"
    FEINIAO_DIEXUE = "feiniao_diexue", "飛鳥跌穴"
    YUNV_SHOUMEN = "yunv_shoumen", "玉女守門"
    RUMU = "rumu", "入墓"
    LIUYI_JIXING = "liuyi_jixing", "六儀擊刑"
    JIXING = "jixing", "擊刑"
    MENPO = "menpo", "門迫"
    QINGLONG_TAOZOU = "qinglong_taozou", "青龍逃走"
    BAIHU_CHANGKUANG = "baihu_changkuang", "白虎猖狂"
    ZHUQUE_TOUJIANG = "zhuque_toujiang", "朱雀投江"
    TENGSHE_YAOJIAO = "tengshe_yaojiao", "螣蛇夭矯", "騰蛇夭矯"
    TAIBAI_RUYING = "taibai_ruying", "太白入熒"
    YING_RU_TAIBAI = "ying_ru_taibai", "熒入太白"
    DAGE = "dage", "大格"
    XIAOGE = "xiaoge", "小格", "上格"
    XINGGE = "xingge", "刑格"
    XING_FUYIN = "xing_fuyin", "星伏吟"
    XING_FANYIN = "xing_fanyin", "星反吟"
    MEN_FUYIN = "men_fuyin", "門伏吟"
    MEN_FANYIN = "men_fanyin", "門反吟"
    WUBUYU_SHI = "wubuyu_shi", "五不遇時"

    @property
    def auspicious(self) -> bool:
        return self.order < QimenPattern.RUMU.order
