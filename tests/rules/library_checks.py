"""What each shipped rule is held to. Each check yields the faults that it finds, in words."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations

from apps.charts.conditions.census import census
from apps.charts.conditions.condition import parse
from apps.charts.conditions.syntax import to_json
from apps.charts.services.patterns import shipped_patterns
from apps.charts.ziwei.conventions import PRESETS
from apps.charts.ziwei.stars import Star, StarKind
from apps.rules.library.shipped import read_shipped
from tests.support.near_copies import near_copies as close_pairs
from tests.support.near_copies import shingles

TEXTS = ("title", "interpretation", "short_form", "claim")
INHERITED = ("scope", "school", "source_refs", "dimension_tags", "keywords", "consensus_label")
SOURCES = {
    "classical": {"quanshu", "guancelu", "model_summary"},
    "sanhe": {"sanhe_summary", "iztro_docs"},
    "zhongzhou": {"zhongzhou_summary"},
    "feixing": {"feixing_summary"},
    "xuanji": {"xuanji_convention"},
}
# Short names, most of them for a pair of stars.
ABBREVIATIONS = {
    "紫微": "紫府", "天府": "紫府 府相", "天相": "府相", "太陽": "日月", "太陰": "日月", "文昌": "昌曲 鈴昌",
    "左輔": "左右 輔弼", "右弼": "左右 輔弼", "天魁": "魁鉞", "天鉞": "魁鉞", "擎羊": "羊陀", "陀羅": "羊陀 昌羅",
    "火星": "火鈴", "鈴星": "火鈴 鈴昌", "地空": "天空 劫空 空劫", "地劫": "劫空 空劫", "天馬": "祿馬", "武曲": "羅武",
    "文曲": "昌曲",
}  # fmt: skip
BOOK_NAMES = {"擎羊": "羊刃 羊", "陀羅": "陀", "文昌": "昌", "文曲": "曲", "七殺": "七煞", "紅鸞": "鸞", "天馬": "馬"}
# Words for what a condition may settle, and what it must then hold, as JSON.
SETTLED_BY = {
    r"入廟|廟旺|落陷|失陷|陷地|失輝|\bdim\b|\b(when|if|is|are) bright\b": r"brightness|palace_branch",
    r"[在於居][子丑寅卯辰巳午未申酉戌亥](?![女來孫])|[丑寅卯辰巳午未申酉戌亥]宮": r"branch",
    r"女命|男命|妻子|丈夫|太太|(?i:\b(wife|husband|for a (wo)?man)\b)": r"gender",
    r"煞|malefic": r"malefic|QINGYANG|TUOLUO|HUOXING|LINGXING|DIKONG|DIJIE|JIESHA|YINSHA",
    r"吉星|lucky star": r"lucky|ZUOFU|YOUBI|WENCHANG|WENQU|TIANKUI|TIANYUE",
    r"化祿|\bLu\b": r"\blu\b|LUCUN",
    r"化權|\bQuan\b": r"\bquan\b",
    r"化科|\bKe\b": r"\bke\b",
    r"化忌|\bJi\b": r"\bji\b",
}
ASTROLOGY_ZH = "命宮 身宮 命盤 大限 流年 化祿 化權 化科 化忌 格局 星曜 主星 煞 桃花 斗數 五行 運勢 命中".split()
ASTROLOGY_EN = r"\b(palace|stars?|chart|horoscope|astrolog\w*|zodiac|malefic|destiny|fated?|Lu|Quan|Ke|Ji)\b"
_STARS = [star for star in Star if star.zh not in {"天才", "天空", "天使", "天月", "空亡", "天傷", "天德", "天官"}]


@dataclass(frozen=True)
class Shipped:
    """A rule as its file has it, with what it takes from its parent."""

    entry: dict
    parent: "Shipped | None"

    def __getitem__(self, key):
        return self.entry.get(key) or (self.parent[key] if self.parent and key in INHERITED else None)

    @cached_property
    def written(self):
        if not self.parent:
            return self["condition"] | {"scope": self["scope"] or self["condition"].get("scope", "base")}
        return self.parent.written | {"all": [*self.parent.written.get("all", ()), self["condition"]]}

    @cached_property
    def condition(self):
        return parse(self.written, shipped_patterns())

    @cached_property
    def tested(self):
        """The condition as text, with its patterns written out."""
        patterns = [shipped_patterns()[pk] for pk in self.condition.patterns]
        clauses = [to_json(clause) for each in patterns for clause in (each.condition, each.broken_by) if clause]
        return str([self.condition.as_json(), *clauses, *(pattern.name_zh for pattern in patterns)])

    def count(self, preset, *others):
        """The charts that meet it and the own conditions of these siblings."""
        both = self.written | {"all": [*self.written.get("all", ()), *(other["condition"] for other in others)]}
        return census(parse(both, shipped_patterns()) if others else self.condition, PRESETS[preset])


def families(entries, parent=None):
    for entry in entries:
        yield (rule := Shipped(entry, parent))
        yield from families(entry.get("refinements", ()), rule)


@cache
def presets():
    return {school["id"]: school["preset"] for school in read_shipped("schools")}


@cache
def axes():
    return {axis["id"] for axis in read_shipped("axes")}


def gaps(rule):
    yield from (f"no {key}" for key in TEXTS if not (rule[key] and rule[key].get("zh") and rule[key].get("en")))
    yield from (f"no {key}" for key in ("source_refs", "keywords", "dimension_tags", "valence") if not rule[key])
    stances = rule["stances"] or {}
    if len(stances) > 2 or not stances.keys() <= axes() or not set(stances.values()) <= {1, -1}:
        yield "it takes a side, 1 or -1, on at most two of the shipped axes"
    if any(axis.startswith("period_") == (rule.written["scope"] == "base") for axis in stances):
        yield "a period's rule stands on a period's axes, and no other rule does"
    if not {ref["source"] for ref in rule["source_refs"] or ()} <= SOURCES[rule["school"]]:
        yield "it rests on another school's source"
    if re.search(r"限限|年年|在在|宮宮|，，", rule["title"]["zh"]):
        yield "its title doubles a character"


def unsettled_words(rule):
    """A star, brightness, branch or gender that a text names, and the condition does not test."""
    groups = {"six_lucky": StarKind.LUCKY, "_malefics": StarKind.MALEFIC}
    for key in ("title", "interpretation", "short_form"):
        text = f"{rule[key]['zh']} {rule[key]['en']}"
        for star in _STARS:
            pairs = (name for name in ABBREVIATIONS.get(star.zh, "").split() if name not in {"左右", "天空", "日月"})
            names = "|".join([star.zh, rf"\b{star.value.title()}\b", *pairs])
            if found := re.search(names, text):
                in_group = any(group in rule.tested and star.kind is kind for group, kind in groups.items())
                homonym = star.value.partition("_")[0]
                if not (homonym in rule.tested or found[0] in rule.tested or in_group or "patterns" in rule.tested):
                    yield f"its {key} names {found[0]}, which its condition does not test"
                elif key != "title" and star not in rule.condition.stars and homonym not in rule.tested:
                    yield f"its {key} names {found[0]}, which its condition does not settle"
        for words, tests in SETTLED_BY.items():
            if (found := re.search(words, text)) and not re.search(tests, rule.tested):
                yield f"its {key} says {found[0]}, which its condition does not test"
    prose = rule["interpretation"]
    if found := re.search(
        r"(若|如果|倘|一旦|遇|逢|見|會)[^，。；]{0,6}(煞|吉星|化?忌[，。；]|廟|落陷|主星)", prose["zh"]
    ):
        yield f"its interpretation leaves {found[0]} to the reader"


def astrology_in_claim(rule):
    stars = [star for star in Star if star.kind is not StarKind.MINOR]
    chinese = "|".join([*ASTROLOGY_ZH, *(star.zh for star in stars)])
    english = "|".join([ASTROLOGY_EN, *(star.value for star in stars)])
    if found := re.search(chinese, rule["claim"]["zh"]) or re.search(english, rule["claim"]["en"], re.IGNORECASE):
        yield f"its claim says {found[0]}"


def oppose(one, other):
    return any((other["stances"] or {}).get(axis) == -side for axis, side in (one["stances"] or {}).items())


def census_faults(rule):
    preset = presets()[rule["school"]]
    if not (count := rule.count(preset).count):
        yield f"it matches no chart under {preset}"
    elif rule.parent and count == rule.parent.count(preset).count and not rule.condition.is_timing:
        yield "it matches every chart that its parent does"
    if rule.parent and rule["text_mode"] != "replaces" and oppose(rule, rule.parent):
        yield "it continues a text that it opposes"
    for one, other in combinations((Shipped(entry, rule) for entry in rule["refinements"] or ()), 2):
        exclusive = oppose(one, other) or one["text_mode"] == other["text_mode"] == "replaces"
        if exclusive and any(one.count(each, other).count for each in PRESETS):
            yield f"{one['id']} and {other['id']} exclude each other, and some chart matches both"


class Book:
    """The 全書, by section."""

    def __init__(self, folder):
        self.sections = defaultdict(str)
        for file in sorted(folder.glob("quanshu-*.md")):
            path = []
            for line in file.read_text("utf-8").splitlines():
                if heading := re.match(r"(#+) (?:紫微斗數全書 )?(.*)", line):
                    path = [*path[: len(heading[1]) - 1], heading[2].strip()]
                for depth in range(len(path)):
                    self.sections[" / ".join(path[: depth + 1])] += line
        whole = re.sub(r"\W", "", "".join(text for path, text in self.sections.items() if "/" not in path))
        self.runs = {whole[start : start + 10] for start in range(len(whole))}

    def faults(self, rule):
        cited = [ref["locator"] for ref in rule["source_refs"] or () if ref["source"] == "quanshu"]
        yield from (f"the book has no {each}" for each in cited if " / " not in each or each not in self.sections)
        text = "".join(self.sections.get(locator, "") for locator in cited)
        only_book = cited and len(cited) == len(rule["source_refs"])
        for star in parse(_required(rule.written), shipped_patterns()).stars if only_book else ():
            names = f"{star.zh} {ABBREVIATIONS.get(star.zh, '')} {BOOK_NAMES.get(star.zh, '')}"
            if not any(name in text for name in names.split()):
                yield f"the cited section does not name {star.zh}"
        ours = re.sub(r"\W", "", rule["interpretation"]["zh"])
        if any(ours[start : start + 10] in self.runs for start in range(len(ours) - 9)):
            yield "its interpretation copies the book"


def _required(clause):
    """Without what it rules out, which keeps it apart from its siblings and need not be in the book."""
    kept = {key: value for key, value in clause.items() if key not in {"not", "excluded_stars", "stars", "all"}}
    counts = [count for count in clause.get("stars", ()) if count.get("max") != 0]
    parts = [part for each in clause.get("all", ()) if (part := _required(each)).keys() - {"palace", "layer", "stars"}]
    return kept | {"stars": counts or [{"of": ["major"]}]} | ({"all": parts} if parts else {})


def near_copies(rules, key, language, most):
    return sorted(close_pairs({rule["id"]: shingles(rule[key][language], language) for rule in rules}, most))
