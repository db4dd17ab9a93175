"""Stars and boards in the reader's language: what the page and the Markdown both say."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from apps.almanac.calendar.luoshu import Direction
from apps.charts.ninestar.boards import Affliction, Board, KiPeriod
from apps.charts.ninestar.journeys import Journey
from apps.charts.ninestar.natal import KiProfile, Natal, Numbers, profile_note
from apps.charts.services.ninestar import Outlook, PersonOutlook
from apps.common.i18n import label, say, word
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
    return f"{board.start:%Y-%m-%d %H:%M} – {board.end:%Y-%m-%d %H:%M} {board.start.tzinfo}"


def afflicted(board: Board) -> list[tuple[Affliction, Direction]]:
    return [(kind, sector.direction) for kind in Affliction for sector in board.sectors if kind in sector.afflictions]


def listed(directions: tuple[Direction, ...]) -> str:
    return word(directions) or pgettext("directions", "None")


def readings(person: PersonOutlook) -> list[tuple[str, Outlook]]:
    """Headings with their boards, as `answers` has the stars."""
    if not person.sides:
        return [("", person.outlook)]
    return [(heading, side) for (heading, _facts), side in zip(answers(person.natal), person.sides, strict=True)]


def birth_notes(natal: Natal) -> list[str]:
    """The frozen profile's result is not among them, but one who chose it is told the standard result."""
    notes = [say(note) for note in natal.notes if not natal.other or note != profile_note(natal.other)]
    return [*notes, other_result(natal), frozen_explained()] if natal.other and not frozen_result(natal) else notes


def frozen_result(natal: Natal) -> str:
    return other_result(natal) if natal.numbers.profile is KiProfile.STANDARD else ""


def other_result(natal: Natal) -> str:
    if not (other := natal.other):
        return ""
    values = {"profile": label(other.profile), "honmei": label(other.honmei), "getsumei": label(other.getsumei)}
    return _("The “%(profile)s” calculation gives the honmei %(honmei)s and the getsumei %(getsumei)s.") % values


def frozen_explained() -> str:
    return _(
        "“Fixed dates” is a simplified formula, kept to agree with software that uses it. It ignores the instants "
        "of the solar terms, and often departs from printed almanacs."
    )


def barred(outlook: Outlook, board: Board) -> dict[Direction, KiPeriod]:
    """The directions that a board favours but a longer one afflicts, each with the longest that does."""
    longer = outlook.boards[0 if outlook.journey is Journey.MOVE else 1 : board.period.order]
    return {
        direction: each.period
        for each in reversed(longer)
        for direction in board.lucky
        if each.sectors[direction.order].afflictions
    }


def barred_by(period: KiPeriod) -> str:
    return _("Ruled out by the year board") if period is KiPeriod.YEAR else _("Ruled out by the month board")


def caution() -> str:
    return _("Lucky and unlucky directions follow tradition, and have not been tested.")


def _stars(numbers: Numbers) -> Iterator[Fact]:
    yield _("Honmei (year star)"), label(numbers.honmei)
    yield _("Getsumei (month star)"), label(numbers.getsumei)
    if numbers.nichimei:
        yield _("Nichimei (day star)"), label(numbers.nichimei)
    if numbers.keisha:
        yield _("Keisha (inclination)"), _("%(trigram)s palace") % {"trigram": label(numbers.keisha)}
