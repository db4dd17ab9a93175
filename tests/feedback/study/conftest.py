import pytest
from django.core.cache import cache


@pytest.fixture(autouse=True)
def _open(settings):
    settings.OPEN_STUDY = True
    cache.clear()
    yield
    cache.clear()
