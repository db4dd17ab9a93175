"""The passages behind questions and purposes. The books are Ming and Qing, and in the public domain."""

from dataclasses import dataclass
from functools import partial


@dataclass(frozen=True, slots=True)
class Citation:
    book: str
    juan: str = ""
    passage: str = ""

    @property
    def zh(self) -> str:
        return f"《{self.book}》" + (self.juan and f"卷{self.juan}") + (self.passage and f"〈{self.passage}〉")


miji = partial(Citation, "奇門遁甲秘笈大全")
yuanling = partial(Citation, "奇門遁甲元靈經")
yanyi = partial(Citation, "遁甲演義")
tongzong = partial(Citation, "奇門遁甲統宗")
DIAOSOU_GE = Citation("煙波釣叟歌")
