"""Published names, kept for the programs that import them. Xuanji itself uses `rules.reading.services`."""

from apps.rules.reading.services import interpret_request

__all__ = ["interpret_request"]
