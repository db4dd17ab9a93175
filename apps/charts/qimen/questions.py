"""The kinds of question, and which symbol (用神) stands for whom in each."""

from dataclasses import dataclass

from apps.almanac.calendar.cycle import Stem
from apps.almanac.calendar.luoshu import Direction
from apps.charts.qimen.citations import Citation, miji, yuanling
from apps.charts.qimen.layers import Symbol
from apps.charts.qimen.vocabulary import Door, God, QimenStar
from apps.charts.ziwei.vocabulary import Gender
from apps.common.text.terms import Term


class QuestionKind(Term):
    CAREER = "career", "事業", "工作", "求官", "求職", "job"
    WEALTH = "wealth", "求財", "財運", "money"
    MARRIAGE = "marriage", "婚姻", "感情"
    HEALTH = "health", "疾病", "健康", "illness"
    TRAVEL = "travel", "出行", "旅行"
    LAWSUIT = "lawsuit", "訴訟", "官司", "詞訟"
    LOST_ITEM = "lost_item", "失物", "尋物"
    EXAM = "exam", "考試"
    PARTNERSHIP = "partnership", "合夥", "合作", "合伙"
    PROPERTY = "property", "置產", "置業", "買房"
    DEAL = "deal", "交易", "買賣"
    NEW_SHOP = "new_shop", "開店", "開業"
    OTHER = "other", "其他"


class Litigant(Term):
    PLAINTIFF = "plaintiff", "原告"
    DEFENDANT = "defendant", "被告"


class QimenRole(Term):
    ASKER = "asker", "求測人"
    NIAN_MING = "nian_ming", "年命"
    MATTER = "matter", "所問之事"
    POST = "post", "職位"
    CAPITAL = "capital", "本錢"
    PROFIT = "profit", "利潤"
    WOMAN = "woman", "女方"
    MAN = "man", "男方"
    GO_BETWEEN = "go_between", "媒人"
    ILLNESS = "illness", "病症"
    DOCTOR = "doctor", "醫生"
    MEDICINE = "medicine", "醫藥"
    DESTINATION = "destination", "目的地"
    PLAINTIFF = "plaintiff", "原告"
    DEFENDANT = "defendant", "被告"
    JUDGE = "judge", "法官"
    DISPUTE = "dispute", "訟事"
    LOST_ITEM = "lost_item", "失物"
    VALUABLES = "valuables", "財物"
    THIEF = "thief", "盜賊"
    PAPER = "paper", "文章"
    EXAMINER = "examiner", "考官"
    PARTNER = "partner", "合夥人"
    HOUSE = "house", "房屋"
    LAND = "land", "土地"
    OTHER_PARTY = "other_party", "對方"
    BROKER = "broker", "中間人"
    SHOP = "shop", "店鋪"


class Pointer(Term):
    """What names another symbol in each chart."""

    DAY_STEM = "day_stem", "日干"
    HOUR_STEM = "hour_stem", "時干"
    YEAR_STEM = "year_stem", "生年干"
    ZHIFU = "zhifu", "值符"
    TIANYI = "tianyi", "天乙"


@dataclass(frozen=True, slots=True)
class Question:
    """`gender` bears only on marriage, `side` on a lawsuit, and `direction` on travel."""

    kind: QuestionKind
    gender: Gender | None = None
    side: Litigant | None = None
    direction: Direction | None = None


Roles = dict[QimenRole, Symbol | Pointer | Direction]


@dataclass(frozen=True, slots=True)
class Method:
    """Who stands for whom. A method with no sources is common teaching, which was checked against no book."""

    asker: Roles
    matters: Roles
    others: Roles
    sources: tuple[Citation, ...]


_R = QimenRole
_BY_DAY: Roles = {_R.ASKER: Pointer.DAY_STEM}
_METHODS = {
    QuestionKind.CAREER: Method(_BY_DAY, {_R.POST: Door.KAI}, {}, (miji("九", "占求官"),)),
    QuestionKind.WEALTH: Method(_BY_DAY, {_R.CAPITAL: Stem.WU, _R.PROFIT: Door.SHENG}, {}, (miji("十", "占求財"),)),
    QuestionKind.MARRIAGE: Method(
        {_R.WOMAN: Stem.YI}, {_R.MAN: Stem.GENG}, {_R.GO_BETWEEN: God.LIUHE}, (yuanling("十", "占婚姻"),)
    ),
    QuestionKind.HEALTH: Method(
        _BY_DAY,
        {_R.ILLNESS: QimenStar.TIANRUI},
        {_R.DOCTOR: QimenStar.TIANXIN, _R.MEDICINE: Stem.YI},
        (miji("八", "占請醫"), miji("八", "占病吉凶")),
    ),
    QuestionKind.TRAVEL: Method(_BY_DAY, {}, {}, (miji("八", "占出行"),)),
    QuestionKind.LAWSUIT: Method(
        {_R.PLAINTIFF: Pointer.ZHIFU},
        {_R.DEFENDANT: Pointer.TIANYI},
        {_R.JUDGE: Door.KAI, _R.DISPUTE: Door.JING_FRIGHT},
        (yuanling("十三", "占詞訟"), miji("八", "占詞訟")),
    ),
    QuestionKind.LOST_ITEM: Method(
        _BY_DAY,
        {_R.LOST_ITEM: Pointer.HOUR_STEM},
        {_R.VALUABLES: Stem.WU, _R.THIEF: God.XUANWU},
        (miji("九", "占失物"), yuanling("十八", "占失物")),
    ),
    QuestionKind.EXAM: Method(
        _BY_DAY, {_R.PAPER: Stem.DING, _R.EXAMINER: QimenStar.TIANFU}, {}, (yuanling("八", "占歲考等第"),)
    ),
    QuestionKind.PARTNERSHIP: Method(
        _BY_DAY, {_R.PARTNER: Pointer.HOUR_STEM, _R.PROFIT: Door.SHENG}, {}, (miji("十", "占合夥求財"),)
    ),
    QuestionKind.PROPERTY: Method(
        {_R.ASKER: Pointer.ZHIFU}, {_R.HOUSE: Door.SHENG, _R.LAND: Door.SI}, {}, (miji("十", "占買房屋"),)
    ),
    QuestionKind.DEAL: Method(
        _BY_DAY, {_R.OTHER_PARTY: Pointer.HOUR_STEM}, {_R.BROKER: God.LIUHE}, (miji("十", "占交易"),)
    ),
    QuestionKind.NEW_SHOP: Method(_BY_DAY, {_R.SHOP: Door.KAI}, {}, (miji("十", "占開店肆"),)),
    QuestionKind.OTHER: Method(_BY_DAY, {_R.MATTER: Pointer.HOUR_STEM}, {}, ()),
}


def method_for(question: Question) -> Method:
    """Unless it says otherwise, a question comes from the woman or from the plaintiff."""
    kind, method = question.kind, _METHODS[question.kind]
    if (kind is QuestionKind.MARRIAGE and question.gender is Gender.MALE) or (
        kind is QuestionKind.LAWSUIT and question.side is Litigant.DEFENDANT
    ):
        return Method(method.matters, method.asker, method.others, method.sources)
    if kind is QuestionKind.TRAVEL and question.direction:
        return Method(method.asker, {_R.DESTINATION: question.direction}, method.others, method.sources)
    return method
