"""Published names, kept for the programs that import them. Xuanji itself uses `charts.presenters.qimen.board`."""

from apps.charts.presenters.qimen.board import board_context_at

__all__ = ["board_context_at"]
