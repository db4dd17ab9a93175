"""Dates and times found in typed text, with every reading that the words allow. Nothing here chooses among them."""
