"""The patterns that ship with Xuanji.

Experts add more in the rules app, which this app cannot import. So services and presenters take the patterns as an
argument, and `config.urls` gives the views a `PatternsFor`.
"""

from collections.abc import Callable, Mapping
from functools import cache
from types import MappingProxyType
from typing import TYPE_CHECKING

import yaml
from django.conf import settings

from apps.charts.conditions.patterns import Pattern, parse_patterns

if TYPE_CHECKING:  # `xuanji chart` loads no models
    from apps.accounts.models import User

PatternsFor = Callable[["User | None"], Mapping[str, Pattern]]  # all that a reader may see; None is a guest


@cache
def shipped_patterns() -> Mapping[str, Pattern]:
    """By id."""
    paths = sorted((settings.SHIPPED_DIR / "patterns").glob("*.yaml"))
    rows = (row for path in paths for row in yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader))
    return MappingProxyType(parse_patterns(rows))
