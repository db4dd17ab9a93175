"""A match rate, its interval and its confidence level."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from apps.rules.vocabulary import TESTED_FROM, Confidence

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Rate:
    matches: int = 0
    size: int = 0

    @property
    def value(self) -> float | None:
        return self.matches / self.size if self.size else None

    @property
    def interval(self) -> tuple[float, float] | None:
        return wilson(self.matches, self.size) if self.size else None

    @property
    def confidence(self) -> Confidence:
        rate = self.value or 0
        if rate >= 0.8 and self.size >= 30:
            return Confidence.HIGH
        return Confidence.MEDIUM if rate >= 0.6 and self.size >= TESTED_FROM else Confidence.LOW

    def __add__(self, other: "Rate") -> "Rate":
        return Rate(self.matches + other.matches, self.size + other.size)

    def __sub__(self, other: "Rate") -> "Rate":
        return Rate(self.matches - other.matches, self.size - other.size)


def wilson(matches: float, size: float) -> tuple[float, float]:
    """The 95% Wilson score interval, without continuity correction. A pool's effective size is not a whole number."""
    centre = (matches + _Z**2 / 2) / (size + _Z**2)
    reach = _Z * sqrt(matches * (size - matches) / size + _Z**2 / 4) / (size + _Z**2)
    return centre - reach if matches else 0.0, centre + reach if matches < size else 1.0


def student(count: int, total: int, squares: int, scale: int, least_error: float = 0) -> tuple[float, float] | None:
    """Student's 95% interval for the mean of differences from −1 to 1, each kept times `scale`.

    There is none until they vary. Its standard error is at least `least_error`.
    """
    if not (spread := count * squares - total**2):
        return None
    from scipy.special import stdtrit  # slow to import

    mean = total / (scale * count)
    error = max(least_error, sqrt(spread / (count - 1)) / (scale * count))
    reach = float(stdtrit(count - 1, 0.975)) * error
    return max(-1, mean - reach), min(1, mean + reach)
