"""The shipped rules' base rates, counted ahead by `tools/count_base_rates.py` so that a first start takes no census.

A figure is found by a digest of what was counted, so a rule that has changed since finds none and is counted afresh.
"""

from hashlib import sha256
from typing import NamedTuple, Self

import orjson
from django.conf import settings

from apps.charts.conditions.census import Census
from apps.rules.library.records import Json

RATES_FILE = settings.SHIPPED_DIR / "base-rates.tsv"


class Figures(NamedTuple):
    """What a census leaves in a rule, by the names of its fields."""

    base_rate: float
    base_rate_is_estimate: bool
    census_fingerprint: str

    @classmethod
    def of(cls, counted: Census) -> Self:
        return cls(counted.base_rate, counted.is_estimate, counted.fingerprint)


def digest_of(condition: Json, patterns: Json, preset: str) -> str:
    """Of a whole condition, the clauses of the patterns that it tests, and the preset of its school."""
    return sha256(orjson.dumps([condition, patterns, preset], option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]


def shipped_figures() -> dict[str, Figures]:
    """By digest."""
    rows = (line.split("\t") for line in RATES_FILE.read_text("utf-8").splitlines() if not line.startswith("#"))
    return {
        digest: Figures(int(count) / int(total), kind == "estimate", fingerprint)
        for _rule, digest, kind, count, total, fingerprint in rows
    }
