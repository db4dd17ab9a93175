"""A purpose as people say it. The words are model-written, and which entry each stands for is Xuanji's choice."""

import re
from collections.abc import Mapping
from functools import cache

from apps.almanac.days.activities import PURPOSES, Activity
from apps.almanac.days.advice import SOURCE
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold, without_accents
from apps.common.text.terms import offered

_WORDS = {
    Activity.JIAQU: (
        "婚嫁, 婚禮, 領證, 登記結婚, 結婚登記, cưới hỏi, cưới, đám cưới, kết hôn, lễ cưới, rước dâu, "
        "結婚式, 挙式, 入籍, 婚姻届, getting married"
    ),
    Activity.JIEHUNYIN: "文定, ăn hỏi, đám hỏi, đính hôn, 結納, 婚約, engagement",
    Activity.RUZHAI: "入伙, 入厝, 喬遷, nhập trạch, tân gia, vào nhà mới, về nhà mới, 入居, move in",
    Activity.BANYI: "搬屋, 搬遷, chuyển nhà, dọn nhà, 引っ越し, 引越し, 引越, ひっこし, moving, move, house moving",
    Activity.KAISHI: "開幕, khai trương, mở tiệm, mở quán, mở cửa hàng, 開店, オープン",
    Activity.DONGTU: (
        "蓋房, 建房, động thổ, khởi công, làm nhà, xây nhà, cất nhà, 地鎮祭, 着工, groundbreaking, ground breaking"
    ),
    Activity.XIUZAO: "裝修, 裝潢, sửa nhà, リフォーム, renovation",
    Activity.LIQUANJIAOYI: "簽合同, ký hợp đồng, kí hợp đồng, 契約, contract",
    Activity.MAIFANG: "買屋, 買樓, 購屋, 置產, mua nhà, 住宅購入, home purchase, buying a house",
    Activity.TICHE: "買車, 交車, 牽車, mua xe, nhận xe, 納車, 車の納車, のうしゃ, new car, buying a car",
    Activity.CHUXING: "旅遊, xuất hành, du lịch, 旅行, trip",
    Activity.SHANGGUAN: "入職, 到職, 就職, nhậm chức, 入社, new job",
    Activity.ANZANG: "下葬, an táng, 埋葬",
}
EVERYDAY = tuple(_WORDS)
_RARER_WORDS = {
    Activity.POWUHUAIYUAN: "破屋, 拆屋, 拆房, 拆除, phá dỡ, 解体, demolition",
    Activity.SHUZHUSHANGLIANG: "封頂, cất nóc, đổ mái, 上棟, 上棟式, 棟上げ",
    Activity.NACAI_BETROTHAL: "提親, dạm ngõ",
    Activity.JISI: "祭祖, 拜拜, 上墳, 掃墓, cúng, tảo mộ, 墓参り, お墓参り",
    Activity.QIUYILIAOBING: "看病, 就醫, 治病, 手術, 做手術, khám bệnh, 通院, surgery",
    Activity.TITOU: "理髮, 剪髮, 剪頭髮, 散髪, haircut",
    Activity.RUXUE: "開學, 上學",
    Activity.SAOSHEYU: "打掃, 大掃除, 掃除",
}
# What people put around a purpose, as `_key` leaves it: xem ngày cưới, 我想搬家, 入籍日.
_AROUND = re.compile(r"^(?:(?:xem|chon)?ngay|我?[想要])|(?:[的の]?(?:吉日|日子|日取り|日)|day|date)$")
_STARTING_WORK = Activity.row("開市 動土 修造")  # all that 開工 can mean


class AmbiguousPurposeError(InputError):
    def __init__(self, text: str, meanings: tuple[Activity, ...]) -> None:
        template = gettext_noop("“%(text)s” can mean several things: %(meanings)s. Say which: %(choices)s.")
        message = Message(template, text=text, meanings=meanings, choices=offered(*meanings))
        super().__init__("purpose", message, "ambiguous_purpose")
        self.meanings = meanings


class UnknownPurposeError(InputError):
    def __init__(self, text: str) -> None:
        template = gettext_noop("“%(text)s” is not a purpose that the almanacs list. The usual ones are: %(choices)s.")
        choices = tuple(Message(gettext_noop("%(name)s (%(id)s)"), name=each, id=each.value) for each in EVERYDAY)
        super().__init__("purpose", Message(template, text=text, choices=choices), "invalid_choice")


def read_purpose(text: str, labels: Mapping[str, Activity] | None = None) -> Activity:
    """By its id, its name, an everyday word or one of `labels`.

    No near spelling is offered for an unknown word: one character parts 動土, building, from 破土, digging a grave.
    """
    text = text[:60].strip()
    key = _key(text)
    bare = _AROUND.sub("", key)
    if bare == _key("開工"):
        raise AmbiguousPurposeError(text, _STARTING_WORK)
    labelled = (purpose for label, purpose in (labels or {}).items() if _key(label) in (key, bare))
    if purpose := Activity.find(text) or Activity.find(bare) or _by_word().get(bare) or next(labelled, None):
        check_purpose(purpose)
        return purpose
    raise UnknownPurposeError(text)


def check_purpose(purpose: Activity) -> None:
    if purpose not in PURPOSES:
        text = gettext_noop("%(source)s recommends no day for: %(purpose)s.")
        raise InputError("purpose", Message(text, source=SOURCE, purpose=purpose))


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, without_accents(fold(text))))


@cache
def _by_word() -> Mapping[str, Activity]:
    return {_key(word): purpose for purpose, words in (_WORDS | _RARER_WORDS).items() for word in words.split(", ")}
