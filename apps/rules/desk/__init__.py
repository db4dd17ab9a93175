"""The review desk: which rule is next, what is shown beside it, and what an expert decides."""
