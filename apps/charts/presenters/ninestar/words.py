"""Stars and boards in the reader's language: what the page and the Markdown both say."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.almanac.calendar.luoshu import Direction
from apps.charts.ninestar.boards import Affliction, Board, KiPeriod, lucky_on_all
from apps.charts.ninestar.natal import Natal, Numbers
from apps.charts.services.ninestar import Outlook
from apps.common.i18n import label, word
from apps.common.text.markdown import Fact


def birth_line(natal: Natal) -> str:
    clock = f" {natal.clock:%H:%M}" if natal.clock else ""
    return f"{natal.day}{clock} {natal.zone.key} · {label(natal.numbers.profile)}"


def answers(natal: Natal) -> list[tuple[str, list[Fact]]]:
    """Headings with their stars: one set with no heading, or two if the unknown time of birth decides."""
    if not (boundary := natal.boundary):
        return [("", list(_stars(natal.numbers)))]
    values = {"time": f"{boundary.instant:%H:%M:%S}"}
    return [
        (_("Born before %(time)s") % values, list(_stars(boundary.before))),
        (_("Born at or after %(time)s") % values, list(_stars(boundary.after))),
    ]


def span(board: Board) -> str:
    if board.period is KiPeriod.DAY:
        return board.start.date().isoformat()
    return f"{board.start:%Y-%m-%d %H:%M} – {board.end:%Y-%m-%d %H:%M}"


def afflicted(board: Board) -> list[tuple[Affliction, Direction]]:
    return [(kind, sector.direction) for kind in Affliction for sector in board.sectors if kind in sector.afflictions]


def listed(directions: tuple[Direction, ...]) -> str:
    return word(directions) or pgettext("directions", "None")


def summary(outlook: Outlook) -> str:
    if not outlook.honmei:
        return _("Give a date of birth to see a person's lucky directions.")
    values = {"star": label(outlook.honmei), "directions": listed(lucky_on_all(outlook.boards))}
    return _("Lucky for %(star)s on all three boards: %(directions)s") % values


def caution() -> str:
    return _("Lucky and unlucky directions follow tradition, and have not been tested.")


def _stars(numbers: Numbers) -> Iterator[Fact]:
    yield _("Honmei (year star)"), label(numbers.honmei)
    yield _("Getsumei (month star)"), label(numbers.getsumei)
    if numbers.nichimei:
        yield _("Nichimei (day star)"), label(numbers.nichimei)
    if numbers.keisha:
        yield _("Keisha (inclination)"), _("%(trigram)s palace") % {"trigram": label(numbers.keisha)}
