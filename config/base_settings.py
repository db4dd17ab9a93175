"""The settings that casting needs: where the shipped files are, and the languages. `xuanji chart` has no others."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
BASE_DIR = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
SHIPPED_DIR = BASE_DIR / "fixtures"
INSTALLED_APPS = ["rest_framework"]  # for the translations of its messages

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("zh-hant", "繁體中文"),
    ("zh-hans", "简体中文"),
    ("en", "English"),
    ("vi", "Tiếng Việt"),
    ("ja", "日本語"),
]
LOCALE_PATHS = [BASE_DIR / "locale"]
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
TIME_ZONE = "UTC"
