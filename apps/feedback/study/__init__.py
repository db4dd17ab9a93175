"""The open study: the blind test and the timing test for anyone, of which only running totals are kept."""
