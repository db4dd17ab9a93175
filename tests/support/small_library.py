"""Settings under which a sample of the shipped rules is loaded, for tests of the machinery around the library."""

from config.settings import *  # noqa: F403
from config.settings import SHIPPED_LOADERS

SHIPPED_LOADERS = [f"{__name__}.load" if name.endswith(".load_library") else name for name in SHIPPED_LOADERS]
_ALWAYS = ("dispute_", "learning_")  # some rules that conflict, and some that every chart matches


def load():
    """Every sixth rule with its refinements, and its links to the others that are loaded."""

    from apps.rules.library.shipped import load_couple_texts, load_rules, load_schools_and_sources, read_shipped
    from apps.rules.models import LibraryState, Rule

    if Rule.objects.exists():
        return
    entries = [each for n, each in enumerate(read_shipped("rules")) if n % 6 == 0 or each["id"].startswith(_ALWAYS)]
    rules = list(_with_refinements(entries))
    ids = {rule["id"] for rule in rules}
    for rule in rules:
        for link in rule.keys() & {"supersedes", "conflicts_with", "related_rule_ids"}:
            rule[link] = [pk for pk in rule[link] if pk in ids]
    LibraryState.touch()
    load_schools_and_sources()
    load_rules(entries)
    load_couple_texts()


def _with_refinements(entries):
    for entry in entries:
        yield entry
        yield from _with_refinements(entry.get("refinements", ()))
