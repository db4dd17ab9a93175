"""Asks independent programs for the cases in tests/engines/. Nothing here imports Xuanji."""
