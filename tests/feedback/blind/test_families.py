"""A refinement is tested against its parent, not against everyone."""

from collections import Counter, defaultdict
from importlib import import_module
from random import Random
from types import SimpleNamespace

from django.apps import apps

from apps.feedback.evidence import drawing
from apps.feedback.evidence.drawing import draw
from apps.feedback.evidence.lift import Arms
from apps.feedback.evidence.rates import Rate
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import BlindTest
from apps.feedback.services.blind_tests import BlindAnswer, answer_test, open_test, statement_ids
from apps.feedback.statistics.recount import rebuild
from apps.rules.models import RuleStatistics

PARENT, IDLE, TELLING, GRANDCHILD = range(4)
ANCESTORS = {IDLE: [PARENT], TELLING: [PARENT], GRANDCHILD: [IDLE, PARENT]}


def invented(chance):
    """A chart that is only the rules that it matches. Each holds for half of those whom its parent matches."""
    natal = set()
    for version in range(16):
        if natal.issuperset(ANCESTORS.get(version, ())) and chance.random() < 0.5:
            natal.add(version)
    return SimpleNamespace(natal=natal)


def simulated_tests(monkeypatch, people, ancestors):
    monkeypatch.setattr(drawing, "decoy_of", lambda chart, chance: invented(chance))
    chance = Random(1)
    for _ in range(people):
        chart = invented(chance)
        yield chart.natal, draw(chart, lambda natal: {each: str(each) for each in natal}, chance, ancestors)


def simulated_arms(monkeypatch, ancestors):
    """The parent adds 0.4 to every claim of its family. Only one refinement adds anything of its own."""
    chance, arms = Random(2), defaultdict(Arms)
    for natal, claims in simulated_tests(monkeypatch, 12_000, ancestors):
        for version, is_own in claims:
            odds = 0.3 + 0.4 * (version <= GRANDCHILD and PARENT in natal) + 0.2 * (version == TELLING and is_own)
            rate = Rate(int(chance.random() < odds), 1)
            arms[version] += Arms(own=rate) if is_own else Arms(control=rate)
    return arms


def test_a_refinement_with_no_effect_of_its_own_does_not_borrow_its_parents_lift(monkeypatch):
    assert simulated_arms(monkeypatch, None)[IDLE].interval[0] > 0.15  # as it would, drawn like any other rule
    arms = simulated_arms(monkeypatch, ANCESTORS)
    for version, effect in {PARENT: 0.4, IDLE: 0, TELLING: 0.2, GRANDCHILD: 0}.items():
        low, high = arms[version].interval
        assert low < effect < high < low + 0.35


def test_a_half_holds_at_most_one_claim_of_a_family(monkeypatch):
    asked = Counter()
    for natal, claims in simulated_tests(monkeypatch, 1000, ANCESTORS):
        halves = Counter(is_own for version, is_own in claims if version <= GRANDCHILD)
        assert all(size == 1 for size in halves.values())
        assert all(natal.issuperset(ANCESTORS.get(version, ())) for version, _ in claims)
        asked.update(claims)
    assert all(asked[version, is_own] for version in ANCESTORS for is_own in (True, False))


def family(pair, make_rule):
    """The example birth matches "own" and not "other", and neither's refinement."""
    own, other = pair()
    clause = {"required_stars": ["ZIWEI"]}
    inside, outside = (make_rule(f"{id_}_more", refines=id_, own_condition=clause) for id_ in ("own", "other"))
    return own, other, inside, outside


def test_a_refinement_is_not_drawn_against_a_chart_that_its_parent_does_not_match(pair, make_rule, chart):
    own, other, *_ = family(pair, make_rule)
    make_rule("own_always", refines="own", own_condition={"required_stars": ["武曲"]})
    for seed in range(8):
        assert sorted(open_test(chart(), Random(seed)).drawn) == [(other.current_id, False), (own.current_id, True)]


def controls_of(rule):
    return RuleStatistics.objects.get(pk=rule.current_id).control_answers


def test_an_early_test_keeps_its_pooled_lift_and_lends_a_refinement_none(pair, make_rule, chart, figures):
    own, _, inside, outside = family(pair, make_rule)
    test = open_test(chart(), Random(1))
    test.claims = [[own.current_id, True], [inside.current_id, False], [outside.current_id, False]]
    test.save()
    said = zip(statement_ids(test), [Fit.MATCH, Fit.MATCH, Fit.MISS], strict=True)
    answer_test(test, [BlindAnswer(*each) for each in said])
    figures()
    assert controls_of(inside) == controls_of(outside) == 1  # as they were once counted

    BlindTest.objects.update(is_by_family=False)
    import_module("apps.feedback.migrations.0011_tests_by_family").count_refinements_again(apps, None)
    found = figures()
    assert (controls_of(inside), controls_of(outside)) == (1, 0)
    assert found["library"]["lift"]["value"] == 0.5
    rebuild()
    assert figures() == found
