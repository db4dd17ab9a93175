"""What the study keeps and shows."""

from random import Random

import pytest
from scipy.stats import ttest_1samp

from apps.feedback.evidence.drawing import Claim
from apps.feedback.evidence.sampling import Fit
from apps.feedback.evidence.timing import MarkedEvent, totals_of
from apps.feedback.models import StudyTotals
from apps.feedback.reports import accuracy_report
from apps.feedback.statistics.recount import rebuild
from apps.feedback.study import totals
from apps.feedback.study.reports import study_report
from apps.feedback.study.totals import add_visitor
from apps.rules.vocabulary import Topic


@pytest.fixture
def visit(make_rule):
    """`visit()` accepts the rule "first" as their own, and refuses "second" as a control; `swapped`, the reverse."""
    versions = [make_rule(id_).current_id for id_ in ("first", "second")]

    def add(own=Fit.MATCH, control=Fit.MISS, topic=Topic.HOME, *, swapped=False):
        claims = Claim(versions[swapped], True), Claim(versions[not swapped], False)
        add_visitor(zip(claims, (own, control), strict=True), totals_of([MarkedEvent(topic, 2015, True, 0.25)]))

    return add


def test_the_figure_is_the_mean_of_one_difference_a_person(visit):
    chance, differences = Random(1), []
    for _ in range(20):
        own, control = chance.choices([Fit.MATCH, Fit.MISS], k=2)
        differences.append((own is Fit.MATCH) - (control is Fit.MATCH))
        visit(own, control)
    visit(control=Fit.UNSURE)
    report = study_report()
    assert (report["people"], report["blind"]["people_tested"]) == (21, 20)
    assert report["blind"]["lift"]["interval"] == pytest.approx(ttest_1samp(differences, 0).confidence_interval())
    assert report["timing"]["overall"]["lift"]["value"] == 0.75


def test_no_figure_that_is_shown_moves_with_fewer_than_ten_people(visit):
    moved, last = [], study_report(by_rule=True)
    for number in range(1, 26):
        visit(topic=Topic.HEALTH if number == 14 else Topic.HOME, swapped=number % 2)
        report = study_report(by_rule=True) | {"people": 0}
        moved += [number] * (report != last)
        last = report
    assert moved == [10, 20, 21]  # the twenty-first visitor was the twentieth to name a home
    assert [topic["id"] for topic in last["timing"]["topics"]] == ["home"]
    assert [(rule["id"], rule["lift"]["own_answers"]) for rule in last["rules"]] == [("first", 10), ("second", 10)]


def test_the_rules_that_were_asked_reach_the_database_ten_people_at_a_time(visit):
    stored = []
    for _ in range(12):
        visit()
        stored.append(sum(sums[0] for name, sums in StudyTotals.objects.get().running.items() if "own" in name))
    assert stored == [0] * 9 + [10] * 3


def test_the_planned_figure_stays_whatever_comes_after(visit, monkeypatch, client):
    monkeypatch.setattr(totals, "PLANNED_PEOPLE", 10)
    for number in range(20):
        visit(own=Fit.MATCH if number < 9 else Fit.MISS)
    report = study_report()
    assert (report["planned"]["blind"]["lift"]["value"], report["blind"]["lift"]["value"]) == (0.9, 0.45)
    assert "The hypothesis passed." in client.get("/evidence/study/").text


def test_the_cohort_supports_no_rule_and_outlasts_a_rebuild(visit, client):
    before = accuracy_report(None)
    for number in range(40):
        visit(swapped=number % 2)
    report = study_report(by_rule=True)
    assert all(rule["lift"]["interval"][0] > 0.7 for rule in report["rules"])
    rebuild()
    assert (study_report(by_rule=True), accuracy_report(None)) == (report, before)
    assert len(client.get("/api/v1/reports/accuracy/").json()["study"]["rules"]) == 2
    assert 'href="/rules/second/"' in client.get("/evidence/study/").text
