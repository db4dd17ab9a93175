"""Weighing, choosing and ordering what a reading says. Plain Python: the words are added by the presenters."""
