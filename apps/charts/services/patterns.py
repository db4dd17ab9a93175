"""The patterns that ship with Xuanji, and those that a reader has besides."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

import yaml
from django.conf import settings
from django.utils.module_loading import import_string

from apps.accounts.models import User
from apps.charts.conditions.patterns import Pattern, parse_patterns


@cache
def shipped_patterns() -> Mapping[str, Pattern]:
    """By id."""
    paths = sorted((settings.SHIPPED_DIR / "patterns").glob("*.yaml"))
    rows = (row for path in paths for row in yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader))
    return MappingProxyType(parse_patterns(rows))


def patterns_for(viewer: User | None) -> Mapping[str, Pattern]:
    """The patterns that this reader's boards show and conditions may name: those that ship, and experts'."""
    added = import_string(settings.EXPERT_PATTERNS)(viewer)
    return {**shipped_patterns(), **added} if added else shipped_patterns()
