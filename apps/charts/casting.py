"""Published names, kept for the programs that import them. Xuanji itself uses `charts.services.ziwei`."""

from apps.charts.services.ziwei import cast_request

__all__ = ["cast_request"]
