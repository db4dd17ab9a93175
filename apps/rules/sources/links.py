"""Where on the web a citation can be read."""

from urllib.parse import quote

from apps.common.text.script import simplified

_QUANSHU = "https://zh.wikisource.org/wiki/紫微斗數全書"
_VOLUMES = ("卷一", "卷二", "卷三")
# An anchor is a heading as Wikisource has it: Traditional in 卷一, Simplified in the others, but for these.
_HEADINGS = {"一命宮": "一_命宫", "諸星問答論": "诸星問答論"}


def section_url(source_id: str, locator: str) -> str:
    """The 卷 and section of the 全書 on Wikisource, or "" for any other citation."""
    volume, *path = (part.strip() for part in locator.split("/"))
    if source_id != "quanshu" or volume not in _VOLUMES:
        return ""
    page = quote(f"{_QUANSHU}/{volume}", safe=":/")
    if not path:
        return page
    # Only 諸星問答論 has headings of its own for its parts.
    heading = path[-1] if path[0] == "諸星問答論" else path[0]
    anchor = _HEADINGS.get(heading) or (heading if volume == "卷一" else simplified(heading))
    return f"{page}#{quote(anchor)}"
