import os
import re
import shutil
import subprocess
import sys

import polib
import pytest

from tests.support.live import ROOT

pytestmark = pytest.mark.slow

LANGUAGES = ("zh_Hant", "zh_Hans", "en", "vi", "ja")


@pytest.fixture(scope="module")
def strings(tmp_path_factory):
    """Every string that the code has now, extracted in a copy."""
    if not shutil.which("xgettext"):
        pytest.skip("gettext is not installed")
    copy = tmp_path_factory.mktemp("strings")
    for folder in ("apps", "config", "templates", "fixtures"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    (copy / "locale").mkdir()
    command = [sys.executable, "-m", "django", "makemessages", "--locale", "vi", "--keep-pot"]
    subprocess.run(command, cwd=copy, env=os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings"}, check=True)
    return polib.pofile(str(copy / "locale/django.pot"))


def catalogue(language):
    entries = polib.pofile(str(ROOT / "locale" / language / "LC_MESSAGES/django.po")).translated_entries()
    return {(entry.msgctxt, entry.msgid): entry.msgstr or entry.msgstr_plural[0] for entry in entries}


def is_term(entry):
    """A term's source is its Chinese name, and its context is its class."""
    return bool(entry.msgctxt and entry.msgctxt.isidentifier() and not entry.msgid.isascii())


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_string_is_missing(strings, language):
    translated = catalogue(language)
    needed = [entry for entry in strings if not language.startswith("zh" if is_term(entry) else "en")]
    assert len(needed) > 500
    assert [entry.msgid for entry in needed if (entry.msgctxt, entry.msgid) not in translated] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_translations_keep_their_placeholders(strings, language):
    translated, holes = catalogue(language), re.compile(r"%\(\w+\)[sd]").findall
    for entry in strings:
        if text := translated.get((entry.msgctxt, entry.msgid)):
            assert set(holes(text)) == set(holes(entry.msgid_plural or entry.msgid)), entry.msgid


def test_simplified_chinese_has_none_of_taiwans_computing_words():
    words = re.compile("网路|位址|记忆体|软体|帐号|伺服器|程式|登入|汇入|汇出|连结|列印|萤幕|栏位")
    assert [text for text in catalogue("zh_Hans").values() if words.search(text)] == []
