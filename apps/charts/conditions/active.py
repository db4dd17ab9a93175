"""The patterns of a chart's periods. A cast asks about dozens of them, so all are worked out together."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from apps.charts.conditions._compiler import Context, compile_break, compile_clause
from apps.charts.conditions._logic import Expression, is_timed
from apps.charts.conditions._variables import SEATS
from apps.charts.conditions._wheel import LAYER, Tables, Wheel, bit_of
from apps.charts.conditions.patterns import ActivePattern, Pattern, find_patterns
from apps.charts.ziwei.conventions import Conventions
from apps.charts.ziwei.natal import NatalChart
from apps.charts.ziwei.periods import Period
from apps.charts.ziwei.vocabulary import Layer

Spread = list[tuple[Pattern, int, int]]  # a pattern, the periods in which it forms, and those in which it is broken


def _compiled(pattern: Pattern, layer: Layer) -> tuple[Expression, Expression]:
    context = Context.on(layer, SEATS[pattern.follows] if pattern.follows else None)
    return compile_clause(pattern.condition, context), compile_break(pattern, context)


class _Library:
    """Patterns compiled for the wheel.

    The wheel does not know whether a period is a decade or a year. So a pattern that names a layer, such as
    `annual.擎羊`, is kept in `apart` and looked for period by period.
    """

    def __init__(self, patterns: tuple[Pattern, ...], conventions: Conventions) -> None:
        self.apart = {p.id: p for p in patterns if any(map(is_timed, _compiled(p, Layer.NATAL)))}
        self._tables = Tables()  # true only under these conventions, which are part of the cache's key
        self._forms: list[tuple[Pattern, Expression, int]] = []
        breaks: dict[Expression, int] = {}  # many patterns share one
        for pattern in patterns:
            if pattern.id not in self.apart:
                form, broken = _compiled(pattern, LAYER)
                self._forms.append((pattern, form, breaks.setdefault(broken, len(breaks))))
        self._breaks = list(breaks)

    def spread(self, natal: NatalChart, periods: int) -> Spread:
        """Each pattern that forms in one of these periods, with the periods in which it forms and is broken."""
        wheel = Wheel(natal, self._tables, periods)
        formed = [(pattern, bits, index) for pattern, form, index in self._forms if (bits := form.evaluate(wheel))]
        broken = {index: self._breaks[index].evaluate(wheel) for index in {index for *_, index in formed}}
        return [(pattern, bits, broken[index]) for pattern, bits, index in formed]


_library = lru_cache(maxsize=16)(_Library)


def active_in_periods(
    natal: NatalChart, patterns: Mapping[str, Pattern], periods: Sequence[Period]
) -> list[list[ActivePattern]]:
    """What `find_patterns` finds on each period's 命宮, without naming the stars. Many cost little more than one."""
    library, bits = _library(tuple(patterns.values()), natal.conventions), list(map(bit_of, periods))
    lives = {bit: period.life for bit, period in zip(bits, periods, strict=True)}
    found: dict[int, list[ActivePattern]] = {bit: [] for bit in lives}
    for pattern, formed, broken in library.spread(natal, sum(lives)):
        seat = natal.positions[pattern.follows] if pattern.follows else None
        for bit, life in lives.items():
            if formed & bit:
                found[bit].append(ActivePattern(pattern, seat or life, bool(broken & bit)))

    def found_apart(period: Period) -> list[ActivePattern]:
        each = find_patterns(natal, library.apart, period) if library.apart else ()
        return [ActivePattern(one.pattern, one.branch, one.is_broken) for one in each]

    return [found[bit] + found_apart(period) for bit, period in zip(bits, periods, strict=True)]
