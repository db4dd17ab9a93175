"""Qimen Dunjia: the ju, the plates, their patterns and layers, questions, and the search for a time."""
