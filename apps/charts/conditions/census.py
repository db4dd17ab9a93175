"""How many charts meet a condition, and which."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from hashlib import blake2b
from random import Random
from typing import Any

from apps.charts.conditions._populations import SAMPLE_SIZE, every_chart, facts_at, index_of, sampled_lives
from apps.charts.conditions.condition import Condition
from apps.charts.conditions.dates import Hits, birth_for, hits_between
from apps.charts.conditions.matching import set_bits
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.conventions import PRESETS, ZHONGZHOU, Conventions
from apps.charts.ziwei.facts import CHART_COUNT, NatalFacts
from apps.charts.ziwei.switches import Preset
from apps.charts.ziwei.vocabulary import Gender
from apps.common.text.messages import InputError, Message, gettext_noop

_FEW = 5000  # below this it is quicker to list the matching charts than to draw until one matches


@dataclass(frozen=True)
class Census:
    """Exact over all natal charts or, for a timing condition, an estimate over a fixed sample of lives."""

    count: int
    total: int
    is_estimate: bool
    conventions: Conventions = field(repr=False)
    _bits: int = field(repr=False)

    @property
    def base_rate(self) -> float:
        return self.count / self.total

    @cached_property
    def _bytes(self) -> bytes:
        return self._bits.to_bytes(self.total // 8, "little")

    @property
    def fingerprint(self) -> str:
        """Equal for conditions that meet the very same charts (or, for estimates, the same samples)."""
        return blake2b(self._bytes, digest_size=16).hexdigest()

    def __contains__(self, facts: NatalFacts) -> bool:
        self._require_exact()
        return self._has(index_of(facts))

    def _has(self, index: int) -> bool:
        byte, bit = divmod(index, 8)
        return bool(self._bytes[byte] & (1 << bit))

    def examples(self, limit: int = 5) -> list[NatalFacts]:
        """The same few matching charts every time. An estimate has none."""
        if self.is_estimate:
            return []
        random, wanted = Random(0), min(limit, self.count)
        if self.count < max(_FEW, 2 * limit):
            return list(map(facts_at, random.sample(list(set_bits(self._bits)), wanted)))
        chosen: dict[int, None] = {}
        while len(chosen) < wanted:
            if self._has(index := random.randrange(self.total)):
                chosen[index] = None
        return list(map(facts_at, chosen))

    def example_births(self, limit: int = 5) -> list[Birth]:
        """Real births that match. Some charts, of a 30th day, fall on no date from 1900 to 2100."""
        births = (birth_for(facts, self.conventions) for facts in self.examples(limit * 4))
        return [birth for birth in births if birth][:limit]

    def search(self, start: date, end: date, gender: Gender) -> Hits:
        """The days, both ends included, and double hours that match."""
        self._require_exact()
        return hits_between(self._bytes, self.conventions, start, end, gender)

    def as_json(self) -> dict[str, Any]:
        return {"count": self.count, "total": self.total, "base_rate": self.base_rate, "is_estimate": self.is_estimate}

    def _require_exact(self) -> None:
        if self.is_estimate:
            raise _needs_a_date()


def _needs_a_date() -> InputError:
    text = gettext_noop("This condition depends on a target date, so a birth alone cannot meet it.")
    return InputError("condition", Message(text), "timing")


def natal_census(condition: Condition, conventions: Conventions = ZHONGZHOU) -> Census:
    """An exact census. A timing condition is refused before any work is done."""
    if condition.is_timing:
        raise _needs_a_date()
    return census(condition, conventions)


def census(condition: Condition, conventions: Conventions = ZHONGZHOU) -> Census:
    timing = condition.is_timing
    bits = condition.expression.evaluate(sampled_lives(conventions) if timing else every_chart(conventions))
    return Census(bits.bit_count(), SAMPLE_SIZE if timing else CHART_COUNT, timing, conventions, bits)


def is_impossible(condition: Condition, likeliest: Preset = Preset.COMMON) -> bool:
    """Whether its exact count is zero under both presets. An estimate proves nothing."""
    presets = sorted(PRESETS, key=lambda preset: preset != likeliest)
    return not condition.is_timing and not any(census(condition, PRESETS[preset]).count for preset in presets)
