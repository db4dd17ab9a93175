"""How well a rule answers the reader's question."""

import re
from collections.abc import Iterable

from apps.common.text.script import fold
from apps.rules.library.cache import Entry
from apps.rules.vocabulary import Dimension

_TOPICS = {
    Dimension.PERSONALITY: "性格 個性 脾氣 為人 personality character temper temperament strength weakness",
    Dimension.CAREER: "事業 工作 職 升遷 創業 生意 老闆 career job work business promotion profession boss",
    Dimension.RELATIONSHIP: "感情 婚 戀 愛情 桃花 伴侶 配偶 另一半 love marriage marry married relationship partner "
    "spouse wife husband romance",
    Dimension.WEALTH: "財 錢 收入 投資 房產 買房 wealth money income finance financial rich saving invest property",
    Dimension.HEALTH: "健康 身體 病 睡眠 health ill illness sick sleep body",
    Dimension.FAMILY: "家庭 家人 父 母 子女 孩子 兄弟 姊妹 family parent father mother child children sibling home",
    Dimension.EDUCATION: "教育 學業 學習 讀書 考試 升學 education study studies exam school learn university",
    Dimension.SPIRITUALITY: "精神 心靈 信仰 宗教 修行 spirituality spiritual faith religion meaning inner",
    Dimension.FRIENDSHIP: "友 人緣 人脈 人際 friend friendship social network",
    Dimension.GENERAL: "整體 運勢 general overall luck fortune",
}
_ENDINGS = ("s", "es", "ing", "ed", "ment", "ments")


class Question:
    """Chinese is searched as it runs; English by whole words, with their common endings."""

    def __init__(self, text: str) -> None:
        self._text = fold(text)
        words = re.findall(r"[a-z0-9]+", self._text)
        self._words = {*words, *(word.removesuffix(ending) for word in words for ending in _ENDINGS)}
        self.dimensions = {topic for topic, terms in _TOPICS.items() if text and self._count(fold(terms).split())}

    def score(self, entry: Entry) -> int:
        if not self._text:
            return 0
        stars = [spelling for star in entry.condition.stars for spelling in (fold(star.zh), star.lower())]
        on_topic = [dimension in self.dimensions for dimension in entry.dimensions]
        return 2 * self._count([*entry.keywords, *stars]) + any(on_topic) + on_topic[0]

    def _count(self, terms: Iterable[str]) -> int:
        return sum(map(self._holds, terms))

    def _holds(self, term: str) -> bool:
        if not term.isascii():
            return term in self._text
        words = re.findall(r"[a-z0-9]+", term)
        return bool(words) and all(word in self._words or word.removesuffix("s") in self._words for word in words)
