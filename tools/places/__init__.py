"""Builds the gazetteer and the zones' early histories. `fixtures/places/README.md` says how to run it."""
