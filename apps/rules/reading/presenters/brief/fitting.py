"""Keeping a text within what an assistant is shown."""

import json
from collections.abc import Iterable

from django.utils.translation import gettext as _

# An MCP result holds its text twice, since some clients forward only the JSON. The two stay under 20,000.
MOST_CHARACTERS = 9_700
MOST_IN_A_CHINESE_BRIEF = 8_000


def fits(text: str, limit: int = MOST_CHARACTERS) -> bool:
    """Counted as JSON holds it, where a line break or a backslash takes two."""
    return len(json.dumps(text, ensure_ascii=False)) <= limit


def fitted(drafts: Iterable[str], limit: int = MOST_CHARACTERS) -> str:
    """The first draft that fits. If none does, the last loses its last lines, and says so."""
    draft = ""
    for draft in drafts:
        if fits(draft, limit):
            return draft
    notice, kept = "\n> " + _("The rest is left out for length. Ask for less at a time.") + "\n", ""
    for line in draft.splitlines(keepends=True):
        if not fits(kept + line + notice, limit):
            break
        kept += line
    return kept + notice
