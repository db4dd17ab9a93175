"""Tests that were not drawn by family, in which a refinement could be put to someone whom its parent did not match."""

from apps.charts.services.people import recast
from apps.feedback.models import BlindTest
from apps.rules.library.validation import parse_condition
from apps.rules.models import RuleVersion


def controls_outside_parents(test: BlindTest) -> set[int]:
    """The refinements among its controls whose parent, as it then was, is not known to have matched the person.

    Such an answer would lend the refinement its parent's lift. The pools keep it, as they need both halves whole.
    """
    if test.is_by_family:
        return set()
    controls = RuleVersion.objects.filter(pk__in=[claim.version_id for claim in test.drawn if not claim.is_own])
    parents = dict(controls.exclude(rule__refines=None).values_list("pk", "rule__refines"))
    if not (parents and test.is_of_this_chart):
        return set(parents)
    earlier = RuleVersion.objects.filter(rule__in=parents.values(), created_at__lte=test.created_at)
    conditions, natal = (
        dict(earlier.order_by("number").values_list("rule", "condition")),
        recast(test.chart).chart.natal,
    )
    matching = {parent for parent, condition in conditions.items() if parse_condition(condition).matches(natal)}
    return {version for version, parent in parents.items() if parent not in matching}
