"""The engines agree with independent programs, on the cases that tools/make_engine_cases.py recorded."""

import json
from pathlib import Path

import pytest

from apps.almanac.services.rulesets import load_rulesets
from tests.engines import answers

_FOLDER = Path(__file__).with_name("cases")
_ANSWERS = {
    "ziwei": answers.ziwei,
    "qimen": answers.qimen,
    "pillars": answers.pillars,
    "bazi": answers.bazi,
    "almanac-chinese": answers.almanac,
    "almanac-vietnamese": answers.almanac,
    "nine-star": answers.nine_star,
}


@pytest.mark.sqlite
@pytest.mark.parametrize("kind", _ANSWERS)
def test_every_case_gets_the_other_programs_answer(db, api, kind):
    load_rulesets()
    client, faults = api(), []
    cases = [json.loads(line) for line in (_FOLDER / f"{kind}.jsonl").read_text("utf-8").splitlines()]
    for case in cases:
        ours = _ANSWERS[kind](client, case["ask"])
        faults += [
            f"{case['ask']}: {key} is {ours[key]}, and should be {theirs}"
            for key, theirs in case["expect"].items()
            if ours[key] != theirs
        ]
    assert len(cases) > 100
    assert not faults, "\n".join([f"{len(faults)} differences", *faults[:10]])
