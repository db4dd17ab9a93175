"""Finding texts that share much of their wording, without comparing every pair."""

import re
from collections import Counter, defaultdict


def shingles(text, language):
    """Its runs of three Chinese characters, or of two words."""
    units = re.findall(r"\w" if language == "zh" else r"\w+", text.lower())
    size = 3 if language == "zh" else 2
    return {tuple(units[start : start + size]) for start in range(len(units) - size + 1)}


def near_copies(sets, most):
    """The pairs of keys whose sets have more than the share `most` of their union in common.

    Such a pair shares more than `most` of each set. So it is still found when each set is listed without that share
    of its commonest items, which are the ones that would make nearly every pair a candidate.
    """
    frequency = Counter(item for items in sets.values() for item in items)
    holders, pairs = defaultdict(list), set()
    for key, items in sets.items():
        listed = sorted(items, key=lambda item: (-frequency[item], item))[int(most * len(items)) :]
        for other in {other for item in listed for other in holders[item]}:
            if len(items & sets[other]) > most * len(items | sets[other]):
                pairs.add((other, key))
        for item in listed:
            holders[item].append(key)
    return pairs
