from collections import Counter
from datetime import date, timedelta

import pytest
from django.utils import translation
from lunar_python.util import LunarUtil

from apps.almanac.calendar.cycle import PILLARS
from apps.almanac.days.activities import PURPOSES, Activity
from apps.almanac.days.advice import advice_on
from apps.almanac.days.purposes import EVERYDAY, AmbiguousPurposeError
from apps.almanac.days.verdicts import _SECOND_ENTRIES, Stance, agreement_of, verdicts_on
from apps.almanac.serializers import purpose_named
from apps.common.i18n import label, say
from apps.common.text.languages import Language
from apps.common.text.messages import InputError
from apps.common.text.script import simplified

YEAR = [date(2027, 1, 1) + timedelta(days=step) for step in range(365)]
WORDS = {
    "jiaqu": "婚嫁|結婚|结婚|領證|领证|cưới hỏi|結婚式|入籍|wedding|婚姻届|入籍日|我想结婚|xem ngày cưới|wedding day",
    "jiehunyin": "訂婚|订婚|ăn hỏi|結納|engagement",
    "ruzhai": "入宅|入伙|喬遷|乔迁|nhập trạch|入居|moving in",
    "banyi": "搬家|chuyển nhà|引っ越し|moving",
    "kaishi": "開業|开业|khai trương|開店|opening|mở tiệm|开业吉日",
    "kaizhang": "開張|开张",
    "dongtu": "動土|动土|động thổ|地鎮祭|着工|groundbreaking| ĐỘNG  THỔ |dong tho|xây nhà|làm nhà",
    "xiuzao": "裝修|装修|sửa nhà|リフォーム|ﾘﾌｫｰﾑ|renovation",
    "liquanjiaoyi": "簽約|签约|ký hợp đồng|契約|contract",
    "maifang": "買房|买房|mua nhà|住宅購入|Home-Purchase",
    "tiche": "提車|提车|mua xe|納車|new car",
    "chuxing": "旅遊|旅游|xuất hành|旅行|travel",
    "shangguan": "入職|入职|nhậm chức|入社|new job",
    "anzang": "下葬|an táng|埋葬|burial",
    "titou": "理发|剪头发",
    "jisi": "上坟|扫墓",
    "shuzhushangliang": "đổ mái|上棟式",
}


@pytest.mark.parametrize(("purpose", "words"), WORDS.items())
def test_everyday_words_are_understood(purpose, words):
    assert {purpose_named(word) for word in words.split("|")} == {purpose}


@pytest.mark.parametrize("language", Language)
def test_what_the_menu_calls_a_purpose_is_that_purpose(language):
    with translation.override(language.value):
        labels = {label(purpose): purpose for purpose in PURPOSES}
    assert {name: purpose_named(name) for name in labels} == labels


@pytest.mark.parametrize("word", ["開工", "开工"])
def test_starting_work_is_asked_about(word):
    with pytest.raises(AmbiguousPurposeError) as asked:
        purpose_named(word)
    assert asked.value.meanings == ("kaishi", "dongtu", "xiuzao")


@pytest.mark.parametrize("word", ["挖土", "破圡", "potuu", "!", "不结婚", "吉日"])
def test_an_unknown_word_is_offered_the_usual_purposes_and_no_near_spelling(word):
    with pytest.raises(InputError) as refused:
        purpose_named(word)
    offered = say(refused.value.message).partition("”")[2]
    assert all(f"({purpose})" in offered for purpose in EVERYDAY)
    assert "potu" not in offered


def _tally(purpose):
    """Suitable in cnlunar, in lunar-python, in both, and in one while the other bans it by name."""
    days = [verdicts_on(day, purpose) for day in YEAR]
    suitable = Counter(verdict.source for day in days for verdict in day if verdict.stance is Stance.SUITABLE)
    named = Counter(agreement_of(day) for day in days if not any(verdict.is_blanket for verdict in day))
    return suitable["cnlunar 0.2.5"], suitable["lunar-python 1.4.8"], named["both"], named["disputed"]


@pytest.mark.parametrize(
    ("purpose", "counts"), [("嫁娶", (63, 130, 39, 51)), ("入宅", (89, 96, 52, 30)), ("開市", (78, 81, 51, 28))]
)
def test_how_far_the_almanacs_agree_in_2027(purpose, counts):
    assert _tally(Activity.find(purpose)) == counts


def test_breaking_ground_is_renovation_but_for_twelve_days_of_earth_taboos():
    renovating = {day for day in YEAR if advice_on(day).favours(Activity.XIUZAO)}
    digging = {day for day in YEAR if advice_on(day).favours(Activity.DONGTU)}
    second = {day for day in YEAR if verdicts_on(day, Activity.DONGTU)[1].stance is Stance.SUITABLE}
    assert (len(renovating), len(second), len(renovating & second), len(renovating - digging)) == (80, 119, 48, 12)
    assert digging < renovating


def test_a_ban_on_everything_else_counts_against_a_purpose_that_is_not_listed():
    bans = {verdict for day in YEAR for verdict in verdicts_on(day, Activity.JIAQU) if verdict.is_blanket}
    assert {(ban.entry, ban.stance) for ban in bans} == {("諸事不宜", "avoid"), ("餘事勿取", "avoid")}


@pytest.mark.parametrize(
    ("purpose", "marks"), [("買房", [True, False]), ("提車", [True, True]), ("動土", [False, False])]
)
def test_an_analogy_is_marked(purpose, marks):
    assert [verdict.is_analogy for verdict in verdicts_on(YEAR[0], Activity.find(purpose))] == marks


def test_every_entry_that_is_asked_of_lunar_python_is_one_that_it_uses():
    lists = (LunarUtil.getDayYi, LunarUtil.getDayJi)
    used = {entry for month in PILLARS[:12] for day in PILLARS for get in lists for entry in get(month.zh, day.zh)}
    assert {simplified(entry) for entries in _SECOND_ENTRIES.values() for entry in entries.split()} <= used
