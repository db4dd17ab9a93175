"""Births as people list them in a spreadsheet, for client lists and case records alike."""
