"""The review desk on the shipped library: how well it finds passages, and the server's time for a step.

Give it the 全書 as Markdown files, in order: `python benchmarks/desk.py juan1.md juan2.md juan3.md`. A rule that
cites the 全書 is a hit if a section that it cites is among the passages, which are found without its citations.
The weights were chosen on half of the rules' families, so the other half is the one to trust.
The last line gives the 15 seconds that a rule may take over the server's mean time for a step.
"""

import os
import sys
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import process_time
from zlib import crc32

from _measure import report, start_django

folder = TemporaryDirectory()
os.environ["DATABASE_URL"] = f"sqlite:///{folder.name}/desk.sqlite3"
start_django()

from django.core.management import call_command
from django.test import Client
from django.test.utils import setup_test_environment

from apps.accounts.models import User
from apps.accounts.users import create_user
from apps.rules.desk.queue import standings_for
from apps.rules.library.base_rates import count_some
from apps.rules.library.records import record_of
from apps.rules.library.refinements import Lineage
from apps.rules.library.shipped import load_library
from apps.rules.library.validation import parse_condition
from apps.rules.models import Rule, Source
from apps.rules.sources.full_text import attach_text, outline_of
from apps.rules.sources.passages import best_passages

STEPS, SECONDS_A_RULE = 60, 15
ACTIONS = ("confirm", "confirm", "confirm", "dispute", "retire")


def measure_matching(source: Source) -> None:
    outline, lineage = outline_of(source.full_text), Lineage.stored()
    hits: dict[str, list[list[bool]]] = {"tuned on": [], "held out": []}
    chosen: list[bool] = []
    for rule in Rule.objects.filter(citations__source=source).distinct().whole():
        cited = {outline.locate(each.locator)[0] for each in rule.citations.all() if each.source_id == source.pk}
        found = best_passages(record_of(rule), parse_condition(rule.condition), [source])
        family = [rule.pk, *lineage.ancestors(rule.pk)][-1]
        hits["held out" if crc32(family.encode()) % 2 else "tuned on"].append([each.section in cited for each in found])
        chosen += [each.section in cited for each in found if each.is_on_subject][:1]
    print(f"a passage is chosen for {len(chosen)} rules, and is of a cited section for {mean(chosen):.1%} of them")
    for half, rules in hits.items():
        first, among = mean(any(each[:1]) for each in rules), mean(map(any, rules))
        print(
            f"{half}: of {len(rules)} rules, a cited section is first for {first:.1%}, in the top three for {among:.1%}"
        )


def measure_steps(expert: User) -> float:
    """A step is the decision and the next rule's page."""
    client = Client()
    client.force_login(expert, "apps.accounts.backends.RoleBackend")
    page, seconds = client.get("/admin/rules/rule/desk/").context, []
    for step in range(STEPS):
        sent = {"action": ACTIONS[step % len(ACTIONS)], "revision": page["rule"].revision}
        started = process_time()
        reply = client.post(page["action_url"], sent | {"passage": page["passages"][0][1]}, follow=True)
        seconds.append(process_time() - started)
        assert reply.redirect_chain
        page = reply.context
    print(f"a step: median {median(seconds):.2f} s, mean {mean(seconds):.2f} s, slowest {max(seconds):.2f} s")
    return mean(seconds)


def main() -> None:
    call_command("migrate", verbosity=0)
    load_library()
    while count_some():
        pass
    expert, source = create_user("expert", "expert")[0], Source.objects.get(pk="quanshu")
    attach_text(source, (Path(name).read_bytes() for name in sys.argv[1:]))
    shown = [each.shown for each in standings_for(expert)]
    for count in (20, 200):
        print(f"the first {count} of {len(shown)} rules are {sum(shown[:count]) / sum(shown):.0%} of a typical reading")
    measure_matching(source)
    setup_test_environment()
    report({"allowed_over_server_time": SECONDS_A_RULE / measure_steps(expert)})


if __name__ == "__main__":
    main() if sys.argv[1:] else sys.exit(__doc__)
