"""Rewrite the glossaries' tables of names from the terms themselves: `python -m tools.make_glossary`."""

import os
from pathlib import Path

import django
from django.utils import translation
from django.utils.module_loading import import_string

from apps.common.i18n import label
from apps.common.text.markdown import table_head, table_row

_DOCS = Path(__file__).resolve().parents[1] / "docs"
# Each page, and the heading under which everything is generated.
PAGES = {_DOCS / "glossary.md": "## Names\n", _DOCS / "zh-Hant/glossary.md": "## 名稱\n"}
_TABLES = (
    ("Stems", "天干", "almanac.calendar.cycle.Stem"),
    ("Branches", "地支", "almanac.calendar.cycle.Branch"),
    ("Palaces", "十二宮", "charts.ziwei.vocabulary.Palace"),
    ("Transformations", "四化", "charts.ziwei.vocabulary.Transformation"),
    ("Layers", "盤層", "charts.ziwei.vocabulary.Layer"),
    ("Ziwei stars", "紫微星曜", "charts.ziwei.stars.Star"),
    ("Bands", "強弱", "charts.ziwei.weighing.Band"),
    ("Meetings", "交會", "charts.ziwei.meetings.Meeting"),
    ("Topics", "主題", "rules.vocabulary.Topic"),
    ("Dimensions", "面向", "rules.vocabulary.Dimension"),
    ("Ten gods", "十神", "charts.bazi.columns.TenGod"),
    ("Qimen stars", "奇門九星", "charts.qimen.vocabulary.QimenStar"),
    ("Qimen doors", "八門", "charts.qimen.vocabulary.Door"),
    ("Qimen gods", "八神", "charts.qimen.vocabulary.God"),
    ("Solar terms", "節氣", "almanac.calendar.solar_terms.SolarTerm"),
    ("Day deities", "值神", "almanac.days.deities.Deity"),
    ("Day officers", "建除", "almanac.days.vocabulary.Officer"),
    ("Nine Star Ki", "九星氣學", "charts.ninestar.stars.KiStar"),
)


def rewritten(page: Path) -> str:
    written, heading, _ = page.read_text("utf-8").partition(PAGES[page])
    lines = []
    with translation.override("en"):
        for english, chinese, kind in _TABLES:
            lines += ["", f"### {english if heading.isascii() else chinese}", "", *table_head("中文", "English", "id")]
            lines += [table_row(term.zh, label(term), f"`{term}`") for term in import_string(f"apps.{kind}")]
    return written + heading + "\n".join(lines) + "\n"


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    for path in PAGES:
        path.write_text(rewritten(path), "utf-8")
