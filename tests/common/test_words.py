import ast
from collections import Counter
from importlib import import_module
from pkgutil import walk_packages

import pytest
from django.conf import settings
from django.utils import translation
from rest_framework import serializers

import apps
from apps.almanac.calendar.cycle import year_pillar
from apps.common.api.messages import DRF_MESSAGES
from apps.common.i18n import word
from apps.common.text.script import fold, simplified
from apps.common.text.terms import Term

GETTEXT = {"_", "gettext", "gettext_lazy", "gettext_noop", "ngettext", "pgettext", "pgettext_lazy", "npgettext"}


def test_no_f_string_hides_a_message_from_makemessages():
    hidden = [
        f"{path}:{call.lineno}"
        for folder in ("apps", "config")
        for path in (settings.BASE_DIR / folder).rglob("*.py")
        for text in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in GETTEXT
    ]
    assert hidden == []


def test_no_two_kinds_of_term_share_a_translation_context():
    for module in walk_packages(apps.__path__, "apps."):
        import_module(module.name)
    names = Counter(kind.__name__ for kind in Term.__subclasses__())
    assert [name for name, count in names.items() if count > 1] == []


def test_only_vietnamese_reads_a_pillar_in_its_own_words():
    for language, name in (("vi", "Giáp Thìn"), ("en", "甲辰"), ("ja", "甲辰")):
        with translation.override(language):
            assert word(year_pillar(2024)) == name


@pytest.mark.parametrize(
    ("written", "converted"),
    [
        ("王亭之著", "王亭之著"),
        ("見王亭之著《中州派》", "见王亭之著《中州派》"),
        ("陸斌兆 著，潘子漁編著", "陆斌兆 著，潘子渔编著"),
        ("陳雪濤著的書", "陈雪涛著的书"),
        ("顯著，显著", "显著，显著"),
        ("跟著走，先撐著，老師著急", "跟着走，先撑着，老师着急"),
        ("坎乾等宮，乾等宮，乾造", "坎乾等宫，乾等宫，乾造"),
        ("乾等著，乾淨，認乾親", "干等着，干净，认干亲"),
        ("什麼，什么，老么", "什么，什么，老幺"),
    ],
)
def test_simplified_keeps_an_authors_mark_and_the_trigram(written, converted):
    assert simplified(written) == converted


@pytest.mark.parametrize("text", ["顯著", "著作", "王亭之著", "接著", "什麼", "坎乾等宮", "乾淨", "老么"])
def test_either_script_finds_the_other(text):
    assert fold(simplified(text)) == fold(text) == fold(fold(text))


@pytest.mark.parametrize("language", ["vi", "ja", "zh-hant", "zh-hans"])
def test_the_errors_of_drfs_fields_are_translated(language):
    kinds = ["", "Boolean", "Char", "Choice", "Date", "DateTime", "Dict", "Float", "Integer", "List", "Regex", "UUID"]
    fields = [serializers.Serializer, *(getattr(serializers, f"{kind}Field") for kind in kinds)]
    with translation.override(None):
        messages = {str(text) for field in fields for text in field.default_error_messages.values()}
    with translation.override(language):
        assert [text for text in {*messages, *DRF_MESSAGES} if translation.gettext(text) == text] == []
