"""Traditional and Simplified Chinese.

Text is written in Traditional and only ever converted towards Simplified: the other direction
is ambiguous, and turns 斗君 into 鬥君 and 丑 into 醜.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache

# OpenCC makes nearly every 乾 "dry" (干) and nearly every 著 a particle (着), and reads a Simplified 么 as 幺.
_TRIGRAM = r"(?<=[坎艮震巽離坤兌])乾|(?<![餅曬烘風擦吹榨口])乾(?![淨燥脆涸旱枯杯著澀耗親兒爹媽]|等[著待])"
_SURNAMES = "王李張劉陳楊黃趙吳周徐孫馬朱胡郭何林羅鄭梁謝宋唐韓馮鄧曹彭曾蕭潘袁蔡蔣余杜葉程蘇魏呂丁沈姚盧鍾譚陸"
_WROTE = (
    r"(?<=[編编原譯译巨專专撰遺遗拙顯显昭卓土])著(?![急迷手想])"
    r"|(?<![一-鿿])著(?![一-鿿])|著(?=《)"
    rf"|(?:(?<![一-鿿])[{_SURNAMES}][一-鿿]{{1,2}}|先生|居士|山人|主人|老師)著(?=的|[^一-鿿]|$)"
)
_KEPT = rf"({_TRIGRAM}|{_WROTE}|(?<!老)么)"
# Simplified writers use either of each pair, so a key holds only one.
_ALIKE = str.maketrans("著幺", "着么")


@cache
def _converter() -> tuple[Callable[[str], str], re.Pattern[str]]:
    """Made on first use: the engines import this module, and most casts convert nothing."""
    from opencc import OpenCC

    return OpenCC("tw2s").convert, re.compile(_KEPT)


def simplified(text: str) -> str:
    """Traditional Chinese in Simplified characters, with the field's terms intact."""
    convert, kept = _converter()
    parts = kept.split(text)  # every second part ends in a character that stays
    return "".join(convert(part[:-1]) + part[-1] if place % 2 else convert(part) for place, part in enumerate(parts))


def fold(text: str) -> str:
    """A key under which text is equal whatever its case, width or Chinese script."""
    text = unicodedata.normalize("NFKC", text).strip().casefold()
    return text if text.isascii() else simplified(text).translate(_ALIKE)


def without_accents(text: str) -> str:
    """Lower-case text as it is typed on a keyboard with no Vietnamese: động thổ is dong tho."""
    letters = unicodedata.normalize("NFD", text.replace("đ", "d"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
