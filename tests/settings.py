"""The real settings, in a scratch data folder and without what only slows the tests."""

import gc
import os
import tempfile

_scratch = tempfile.TemporaryDirectory(prefix="xuanji-tests-")
os.environ.update(XUANJI_DATA_DIR=_scratch.name, XUANJI_THROTTLE="off", DATABASE_URL="", REDIS_URL="")

from config.settings import *  # noqa: E402, F403

gc.set_threshold(20_000)  # as config/asgi.py does

WHITENOISE_AUTOREFRESH = True  # or every new test client would first list all the static files
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
SHIPPED_LOADERS = []  # every command would load the whole library; tests that need it ask for `shipped_library`
