"""With 10,000 rules: the first reading after each kind of edit against a warm one, and a guest's dashboard.

python benchmarks/library.py [RULES]

The shipped library is made up to the number with its own rules, moved on by one palace, then two, and so on.
"""

import sys
from itertools import count, islice
from statistics import median

from _measure import cpu_seconds, new_installation, report

ROUNDS = 9
BIRTH = {"birth_datetime": {"year": 1985, "month": 3, "day": 15, "hour": 14}, "gender": "male"}


def grow_library(size: int) -> None:
    from apps.rules.editing import save_rules
    from apps.rules.library.records import record_of
    from apps.rules.models import Rule

    models = [record_of(rule).as_json() for rule in Rule.objects.filter(refines=None, state="active").whole()]
    unlinked = {"related_rule_ids": [], "conflicts_with": [], "supersedes": []}
    copies = (
        each
        | unlinked
        | {"id": f"{each['id'][:60]}-{steps}"}
        | {"condition": each["condition"] | {"offset": (each["condition"].get("offset", 0) + steps) % 12}}
        for steps in count(1)
        for each in models
    )
    save_rules(list(islice(copies, size - Rule.objects.count())), by=None)


def drawing_the_dashboard(client) -> float:
    """Every rule is given samples first, so that all must be ranked."""
    from apps.rules.library.statistics import store_statistics
    from apps.rules.models import Rule, RuleStatistics

    rate = {"match_rate": 0.5, "interval_low": 0.3, "interval_high": 0.7}
    versions = Rule.objects.values_list("current", flat=True)
    store_statistics({pk: {"sample_size": 20 + 2 * (pk % 9), "match_count": 10 + pk % 9, **rate} for pk in versions})
    assert "<circle" in client.get("/evidence/").content.decode()
    seconds = median(cpu_seconds(lambda: client.get("/evidence/")) for _ in range(ROUNDS))
    print(f"a guest's dashboard with {versions.count():,} rules: {seconds * 1000:.0f} ms")
    RuleStatistics.objects.all().delete()
    return seconds


def edits():
    """By name, functions that each make one more edit of that kind. The rules that are rewritten are in the reading."""
    from apps.accounts.models import User
    from apps.rules.editing import save_rule
    from apps.rules.library.base_rates import count_natal_rules
    from apps.rules.library.editing import flag_for_review
    from apps.rules.library.records import record_of
    from apps.rules.library.validation import parse_condition
    from apps.rules.models import Rule
    from apps.rules.reading.presenters.segments import segments_of
    from apps.rules.reading.requests import interpret_request

    expert = User.objects.create(username="expert", is_staff=True)
    shown = [each["rule_id"] for each in segments_of(interpret_request({"birth_info": BIRTH}))]
    rules = iter(Rule.objects.filter(pk__in=shown, scope="base", refines=None, refinements=None).order_by("pk"))

    natal = Rule.objects.filter(base_rate=None, scope="base").values_list("pk", "condition")
    uncounted = iter([pk for pk, condition in natal if not parse_condition(condition).is_timing])

    def rewrite(**changes):
        save_rule(record_of(next(rules)).as_json() | changes, by=None)

    def count_a_batch():
        batch = Rule.objects.filter(pk__in=list(islice(uncounted, 200)))
        count_natal_rules(batch)
        assert batch.exclude(base_rate=None).count() == 200

    return {
        "a flag": lambda: flag_for_review(next(rules), by=expert, reason="Odd"),
        "a new text": lambda: rewrite(interpretation={"zh": "改過的解讀。", "en": "Another text."}),
        "a new condition": lambda: rewrite(condition={"palace": "ming", "palace_branch": "wei"}),
        "a retirement": lambda: rewrite(state="retired"),
        "200 base rates": count_a_batch,
    }


def main(size: int = 10_000) -> None:
    from rest_framework.test import APIClient

    client = APIClient(SERVER_NAME="localhost")

    def read():
        assert client.post("/api/v1/interpretations/", {"birth_info": BIRTH}, format="json").status_code == 200

    shipped = drawing_the_dashboard(client)
    grow_library(size)
    ratios = {"the dashboard of the shipped library": shipped / drawing_the_dashboard(client)}
    print(f"a process's first reading, which loads the library: {cpu_seconds(read):.1f} s")
    for name, edit in edits().items():
        warm, after = [], []
        for _ in range(ROUNDS):
            warm.append(cpu_seconds(read))
            edit()
            after.append(cpu_seconds(read))
        print(f"after {name}: {median(after) * 1000:.0f} ms, against {median(warm) * 1000:.0f} ms warm")
        ratios[f"a warm reading, after {name}"] = median(warm) / median(after)
    report(ratios)


if __name__ == "__main__":
    with new_installation():
        main(*map(int, sys.argv[1:]))
