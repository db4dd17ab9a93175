"""The months of the Vietnamese lunar calendar, reckoned at UTC+7."""

from apps.almanac.calendar import _tables

FIRST_YEAR_AT_UTC7 = 1968  # by the North's decree of August 1967; until then it followed China

MonthStart = _tables.MonthStart


def month_starts(year: int) -> list[MonthStart]:
    """The months of a lunar year, from Tết."""
    return _tables.month_starts("vietnamese", year)
