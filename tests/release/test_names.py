"""The release's tasks, pages and Python names are still there. For its routes, flags and tools, see tests/interface."""

import inspect
import re
from dataclasses import dataclass
from enum import Enum
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.urls import Resolver404, resolve

from tests.release import names
from tests.release.name_breaks import breaks
from tests.release.sample import NAMES

_EXAMPLES = {"uuid": "3fa85f64-5717-4562-b3fc-2c963f66afa6", "int": "7", "slug": "an-id", "path": "an-id", "str": "csv"}


@pytest.mark.parametrize("name", NAMES["tasks"])
def test_a_message_that_waited_through_the_upgrade_finds_its_task(name):
    inspect.signature(names.tasks()[name].run).bind()


def _has_a_page(route):
    """Admin resolves any address, as an object's id or as a last resort; that is not the page."""
    try:
        found = resolve(re.sub(r"<(\w+)>", lambda part: _EXAMPLES[part[1]], route))
    except Resolver404:
        return False
    return {str(value) for value in found.captured_kwargs.values()} <= set(_EXAMPLES.values())


def test_every_page_still_has_its_address():
    assert [route for route in NAMES["pages"] if not _has_a_page(route)] == []


@pytest.mark.parametrize("route", ["/gone/", "/rules/gone/", "/admin/gone/", "/admin/rules/rule/<path>/gone/"])
def test_a_page_that_is_gone_is_noticed(route):
    assert not _has_a_page(route)


@pytest.mark.parametrize("module", NAMES["python"])
def test_no_python_name_is_removed_or_narrowed(module):
    assert list(breaks(NAMES["python"][module], import_module(module))) == []


@pytest.mark.parametrize(
    ("function", "faults"),
    [
        (lambda day, zone=None, *, exact=False: 0, []),
        (lambda day=1, zone=None, exact=False, *, more=1: 0, []),
        (lambda day, *, zone=None, exact=False: 0, ["cast: its arguments no longer begin with day, zone"]),
        (lambda day, /, zone=None, *, exact=False: 0, ["cast: no longer takes day"]),
        (lambda day, zone=None: 0, ["cast: no longer takes exact"]),
        (lambda day, zone, *, exact=False: 0, ["cast: zone is now required"]),
        (lambda day, zone=None, *, exact=False, more: 0, ["cast: more is now required"]),
        (lambda day, zone=None, *, exact=True: 0, ["cast: the default of exact changed"]),
    ],
)
def test_a_function_may_only_widen(function, faults):
    assert list(breaks({"cast": "(day, zone=None, *, exact=False)"}, SimpleNamespace(cast=function))) == faults


def test_a_class_keeps_its_members_fields_and_methods():
    @dataclass
    class Birth:
        year: int

    snapshot = {
        "Birth": {"call": "(year)", "values": ["year", "age"], "methods": {"as_json": "(self)"}},
        "Star": {"members": {"SUN": "sun", "MOON": "moon", "WOLF": "wolf"}},
        "STARS": names.VALUE,
    }
    module = SimpleNamespace(Birth=Birth, Star=Enum("Star", {"SUN": "sun", "MOON": "luna", "NEW": "new"}))
    assert list(breaks(snapshot, module)) == [
        "Birth.age: removed",
        "Birth.as_json: removed",
        "Star.MOON: no longer 'moon'",
        "Star.WOLF: no longer 'wolf'",
        "STARS: removed",
    ]
