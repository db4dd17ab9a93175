"""The zones that IANA's main data merges with another's before 1970, from Debian's build, which keeps them apart."""

from importlib.resources import files
from pathlib import Path

from apps.almanac.calendar.zones import zone_names


def backzone(sources: Path) -> dict[str, bytes]:
    """TZif files by zone name."""
    folder = sources / "usr/share/zoneinfo"
    ours, theirs = _links(files("tzdata.zoneinfo").joinpath("tzdata.zi").read_text("utf-8")), _links_in(folder)
    # CET and its like are left out: they name no place, and differ after 1970 too.
    apart = [name for name in sorted(zone_names().values()) if name in ours and theirs.get(name) != ours[name]]
    return {name: (folder / name).read_bytes() for name in apart if "/" in theirs.get(name, name)}


def _links_in(folder: Path) -> dict[str, str]:
    return _links((folder / "tzdata.zi").read_text("utf-8"))


def _links(source: str) -> dict[str, str]:
    """Each link's target."""
    rows = (line.split() for line in source.splitlines() if line.startswith("L "))
    return {name: target for _, target, name in rows}
