"""Where the lucky spirits stand on a day, and where the Three Killings (三煞) stand."""

from apps.almanac.calendar.cycle import Branch, Stem
from apps.almanac.calendar.luoshu import DIRECTION_OF_PALACE, PALACE_OF_BRANCH, Direction
from apps.common.text.terms import Term


class LuckySpirit(Term):
    JOY = "xishen", "喜神"
    WEALTH = "caishen", "財神"
    FORTUNE = "fushen", "福神"

    def direction_on(self, day: Stem) -> Direction:
        return _BY_STEM[self][day.order]


_BY_STEM = {
    LuckySpirit.JOY: Direction.row("ne nw sw s se") * 2,
    LuckySpirit.WEALTH: Direction.row("ne ne sw sw n n e e s s"),
    LuckySpirit.FORTUNE: Direction.row("n sw nw se ne") * 2,
}


def three_killings(branch: Branch) -> tuple[Branch, ...]:
    """Of a year's, a month's or a birth year's branch: 申子辰 have 巳午未."""
    return tuple(Branch.at(5 - 3 * branch.order + step) for step in range(3))


def three_killings_direction(branch: Branch) -> Direction:
    return DIRECTION_OF_PALACE[PALACE_OF_BRANCH[three_killings(branch)[1]]]
