from datetime import date
from hashlib import sha256

import orjson
import pytest

from apps.almanac.calendar.cycle import BRANCHES, Branch
from apps.almanac.days.day import days_between
from apps.almanac.days.deities import Deity
from apps.almanac.days.ruleset import lunar_month_branch, read_ruleset
from apps.almanac.services.rulesets import shipped_rulesets
from apps.common.text.messages import InputError

# A released ruleset never changes. If this fails, restore the file and ship the change under a new id.
RELEASED = {
    "cn_xieji_v1": "78c6fcf18b8e15014f5975537c4e57128437fab215ec882afa20c71eb2a5d634",
    "vn_baseline_v1": "1ea7a6def802d5dc6216c7937743f96962fe12bc34daa4e64fcd33c78204c043",
    "vn_classical_v1": "ca05d315b095049722cbb4896f8b61b8190b2c9b6d89b569e404f44d12626aaf",
}


@pytest.fixture
def baseline():
    return shipped_rulesets()["vn_baseline_v1"]


def test_released_rulesets_are_pinned():
    digests = {id_: sha256(orjson.dumps(ruleset.as_json())).hexdigest() for id_, ruleset in shipped_rulesets().items()}
    assert digests == RELEASED


@pytest.mark.parametrize(
    ("month", "day", "name", "classification"),
    [(1, "zi", "Thanh Long", "hoang_dao"), (2, "zi", "Thiên Hình", "hac_dao"), (9, "xu", "Thiên Hình", "hac_dao")],
)
def test_the_baseline_gives_its_worked_examples(baseline, month, day, name, classification):
    slot = baseline.day_deity(lunar_month_branch(month), Branch(day))
    assert (slot.name, slot.classification) == (name, classification)


def test_month_numbers_wrap():
    assert [lunar_month_branch(month) for month in (1, 12, 13)] == ["yin", "chou", "yin"]


def test_the_baseline_agrees_with_the_classical_table_in_four_months(baseline):
    classical = shipped_rulesets()["vn_classical_v1"]

    def row(ruleset, month):
        return [ruleset.day_deity(lunar_month_branch(month), day) for day in BRANCHES]

    assert [month for month in range(1, 13) if row(baseline, month) == row(classical, month)] == [1, 4, 7, 10]


def test_a_leap_month_uses_the_month_that_it_repeats(baseline):
    days = list(days_between(date(1985, 3, 21), date(1985, 4, 19), baseline))
    assert {(day.lunar.month, day.lunar.leap) for day in days} == {(2, True)}
    assert all(day.deity == baseline.day_deity(Branch.MAO, day.pillar.branch) for day in days)


def test_a_variant_label_names_the_same_deity(baseline):
    data = baseline.as_json()
    data["day_deity_rule_set"]["cycle"][5] = {"name": "Bảo Quang", "classification": "hoang_dao"}
    slot = read_ruleset(data).cycle[5]
    assert (slot.deity, slot.name) == (Deity.TIANDE, "Bảo Quang")
    assert "Kim Đường" in slot.variants


@pytest.mark.parametrize(
    ("spoil", "field"),
    [
        (lambda cycle, starts: cycle.pop(), "cycle"),
        (lambda cycle, starts: cycle.append(cycle[0]), "cycle"),
        (lambda cycle, starts: cycle[1].update(cycle[0]), "cycle"),
        (lambda cycle, starts: cycle[3].update(classification="lucky"), "cycle.3.classification"),
        (lambda cycle, starts: cycle[3].update(name="Thanh Long"), "cycle.3.name"),
        (lambda cycle, starts: starts.pop("Dần"), "month_group_start_by_chi"),
        (lambda cycle, starts: starts.update(Cat=1), "month_group_start_by_chi"),
        (lambda cycle, starts: starts.update(Dần=12), "month_group_start_by_chi.Dần"),
        (lambda cycle, starts: starts.update(Dần=-1), "month_group_start_by_chi.Dần"),
        (lambda cycle, starts: starts.update(Dần=True), "month_group_start_by_chi.Dần"),
    ],
)
def test_the_loader_names_the_key_at_fault(baseline, spoil, field):
    data = baseline.as_json()
    spoil(*data["day_deity_rule_set"].values())
    with pytest.raises(InputError) as refused:
        read_ruleset(data)
    assert refused.value.field == f"day_deity_rule_set.{field}"
