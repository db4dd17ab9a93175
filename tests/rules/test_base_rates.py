from threading import Event

import pytest

from apps.charts.conditions.census import census
from apps.rules.library import base_rates
from apps.rules.library.base_rates import count_shipped_natal_rules, count_some
from apps.rules.library.shipped import load_rules, read_shipped
from apps.rules.library.shipped_rates import RATES_FILE
from apps.rules.models import LibraryState, Rule, School
from apps.rules.tasks import count_base_rates
from tests.support.admin_forms import submit
from tests.support.examples import rule_record
from tools.count_base_rates import table

ANNUAL = {"scope": "annual", "palace": "ming", "required_stars": ["紫微"]}


def count_all():
    while count_some():
        pass


def test_natal_rules_are_counted_and_timing_rules_estimated(make_rule):
    make_rule("natal")
    make_rule("timing", condition=ANNUAL)
    stamp = LibraryState.current_stamp()
    count_all()
    natal, timing = Rule.objects.order_by("pk")
    assert (natal.base_rate, natal.base_rate_is_estimate, natal.revision) == (1 / 12, False, 1)
    assert timing.base_rate_is_estimate
    assert 0.07 < timing.base_rate < 0.1
    assert LibraryState.current_stamp() != stamp


def test_a_sweep_with_nothing_to_count_leaves_every_cache_alone(make_rule):
    make_rule()
    count_all()
    stamp = LibraryState.current_stamp()
    count_base_rates()
    assert LibraryState.current_stamp() == stamp


def test_only_an_edit_that_changes_the_count_nudges_the_worker(make_rule, django_capture_on_commit_callbacks):
    make_rule()
    count_all()
    with django_capture_on_commit_callbacks() as nudges:
        assert make_rule(description="Edited").base_rate == 1 / 12
        assert make_rule(condition={"palace": "fuqi"}).base_rate is None
    assert len(nudges) == 1


def test_a_schools_new_preset_recounts_its_rules(make_rule, client, expert):
    make_rule(condition={"required_stars": ["截空"]})
    count_all()
    assert Rule.objects.get().base_rate == 0
    client.force_login(expert)
    submit(client, "/admin/rules/school/classical/change/", preset="zhongzhou_modern")
    count_all()
    assert Rule.objects.get().base_rate == 1


def test_a_slow_census_does_not_hold_the_worker(make_rule, monkeypatch):
    make_rule()
    finish = Event()
    monkeypatch.setattr(base_rates, "census", lambda *given: finish.wait(30) and census(*given))
    assert count_some(seconds=0)
    assert Rule.objects.get().base_rate is None
    finish.set()
    count_all()
    assert Rule.objects.get().base_rate == 1 / 12


def test_a_count_of_a_condition_that_was_edited_meanwhile_is_dropped(make_rule, monkeypatch):
    make_rule()
    parse = base_rates.parse_condition
    monkeypatch.setattr(base_rates, "parse_condition", lambda data: make_rule(condition=ANNUAL) and parse(data))
    count_some(seconds=30)
    assert Rule.objects.get().base_rate is None


def test_start_up_counts_shipped_natal_rules_and_leaves_estimates(make_rule):
    load_rules([rule_record("natal"), rule_record("timing", condition=ANNUAL)])
    count_shipped_natal_rules()
    assert dict(Rule.objects.values_list("pk", "base_rate")) == {"natal": 1 / 12, "timing": None}


@pytest.mark.slow
def test_the_shipped_base_rates_are_what_the_census_counts_now():
    assert RATES_FILE.read_text("utf-8").splitlines() == table(), "Run: python -m tools.count_base_rates"


def test_a_shipped_rule_is_not_counted_again_unless_its_condition_or_preset_has_changed(make_rule, monkeypatch):
    entry = next(each for each in read_shipped("rules") if each.get("scope") == "annual")
    shipped = {key: entry[key] for key in ("scope", "condition", "school")}
    narrowed = {"condition": {"all": [entry["condition"], {"excluded_stars": ["天刑"]}]}}
    other = School.objects.exclude(preset=School.objects.get(pk=entry["school"]).preset).first()
    changes = {"same": {}, "narrowed": narrowed, "other_preset": {"school": other.pk}}
    load_rules([rule_record(pk, **shipped | change) for pk, change in changes.items()])
    monkeypatch.delattr(base_rates, "census")
    count_shipped_natal_rules()
    assert list(Rule.objects.filter(base_rate__gt=0, base_rate_is_estimate=True).values_list("pk")) == [("same",)]


def test_an_experts_active_natal_rule_has_its_base_rate_at_once(make_rule, expert):
    assert make_rule(by=expert).base_rate == 1 / 12
