"""Texts for AI assistants, which miscount palaces and are shown only the start of a long result."""
