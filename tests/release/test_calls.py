"""A program written against the functions that the release's docs name, calling them as it did then.

Its inputs are spelt out here, not shared with other tests, so that they stay as they were.
"""

import json
from datetime import UTC, date, datetime

import pytest
from django.template.loader import render_to_string
from rest_framework.exceptions import NotAuthenticated, NotFound, ValidationError

from apps.charts.casting import cast_request
from apps.charts.qimen_service.board import board_context_at
from apps.charts.ziwei.chart import Chart
from apps.feedback import evaluating
from apps.rules import editing
from apps.rules.reading.requests import interpret_request
from tests.release import names
from tests.release.visits import losses
from tests.support.admin_forms import submit

pytestmark = pytest.mark.django_db

WHEN = {"year": 1985, "month": 3, "day": 15, "hour": 14, "minute": 30}
BIRTH = {"birth_datetime": WHEN, "location": {"timezone": "Asia/Shanghai"}, "gender": "male"}
NO_SUCH_DAY = BIRTH | {"birth_datetime": WHEN | {"month": 2, "day": 30}}
UNKNOWN_ID = "3fa85f64-5717-4562-b3fc-2c963f66afa6"
RECORD = {
    "id": "late",
    "title": {"zh": "命坐未宮", "en": "Life in Wei"},
    "condition": {"palace": "ming", "palace_branch": "wei"},
    "interpretation": {"zh": "大器晚成。", "en": "You come into your own late."},
    "short_form": {"zh": "晚成", "en": "A late bloomer"},
    "claim": {"zh": "你三十歲後才站穩。", "en": "You found your feet after thirty."},
    "dimension_tags": ["career"],
    "school": "riverside",
    "source_refs": [{"source": "notes", "locator": "卷上"}],
    "state": "active",
    "visibility": "public",
}


@pytest.fixture
def rule(client, api, expert):
    client.force_login(expert)
    submit(client, "/admin/rules/school/add/", id="riverside", name_zh="河畔派")
    api(expert).post("/api/v1/sources/", {"id": "notes", "work": "河畔筆記", "visibility": "public"})
    return editing.save_rule(RECORD, by=expert, reason="First words")


@pytest.fixture
def shown(api, expert):
    """`shown("late")` is that rule in the API."""
    return lambda rule_id: api(expert).get(f"/api/v1/rules/{rule_id}/").json()


@pytest.fixture
def reading(rule, api, practitioner):
    chart = api(practitioner).post("/api/v1/charts/", {"name": "Lin", "birth_info": BIRTH}).json()["chart"]
    return interpret_request({"chart_id": chart["id"]}, practitioner)


def _refusal(kind, function, *args, **options):
    with pytest.raises(kind) as raised:
        function(*args, **options)
    return raised.value


def _input_error(function, *args):
    """Its field and code. The class lived in a module that was not offered, so it is known as a `ValueError`."""
    error = _refusal(ValueError, function, *args)
    assert (type(error).__name__, bool(str(error.message))) == ("InputError", True)
    return error.field, error.code


def test_cast_request_gives_a_casting():
    casting = cast_request({"birth_info": BIRTH})
    assert isinstance(casting.chart, Chart)
    assert casting.chart.moment.pillars.zh == "乙丑 己卯 癸丑 己未"
    assert (dict(casting.options), casting.at, casting.luck, casting.notes()) == ({}, None, None, [])


def test_a_casting_keeps_its_options_and_the_periods_asked_for():
    options = {"at": "2020-06-01", "algorithm_version": "zhongzhou_1952", "include_markdown": True}
    casting = cast_request(data={"birth_info": BIRTH, "options": options})
    assert (dict(casting.options), casting.at) == (options, date(2020, 6, 1))
    assert casting.luck.annual.branch == "zi"
    assert ["zhongzhou_1952" in note for note in casting.notes()] == [True]


def test_cast_request_raises_what_it_raised():
    error = _refusal(ValidationError, cast_request, {"birth_info": {"birth_datetime": WHEN}})
    assert error.get_codes() == {"birth_info": {"gender": ["required"]}}
    assert _input_error(cast_request, {"birth_info": NO_SUCH_DAY})[0] == "birth_info.birth_datetime.day"
    assert _input_error(cast_request, {"birth_info": BIRTH, "options": {"at": "soon"}})[0] == "options.at"


def test_interpret_request_gives_the_reply_as_a_dict(rule):
    asked = {"birth_info": BIRTH, "target_date": "2020-06-01", "options": {"language": "en", "detailed_mode": True}}
    reply = interpret_request(asked)
    segment = {"rule_id": "late", "version": 1, "interpretation_text": RECORD["interpretation"]["en"]}
    then = {"status": "success", "language": "en", "chart_id": None, "target_date": "2020-06-01", "age": 36}
    then |= {"interpretations": [{"dimension": "career", "segments": [segment]}], "consensus_count": 1}
    assert losses(then, reply) == losses(then, json.loads(json.dumps(reply))) == []
    assert reply["generation_time_ms"] >= 0


def test_interpret_request_stores_the_reading_of_a_saved_chart(reading, client, practitioner):
    client.force_login(practitioner)
    assert "晚成" in client.get(f"/readings/{reading['interpretation_id']}/").text


def test_interpret_request_raises_what_it_raised(practitioner):
    assert list(_refusal(ValidationError, interpret_request, {}).detail) == ["birth_info"]
    assert _input_error(interpret_request, {"birth_info": NO_SUCH_DAY})[0] == "birth_info.birth_datetime.day"
    _refusal(NotAuthenticated, interpret_request, {"chart_id": UNKNOWN_ID})
    assert "chart_id" in _refusal(NotFound, interpret_request, {"chart_id": UNKNOWN_ID}, viewer=practitioner).detail


def test_save_rule_creates_and_replaces(rule, expert, shown):
    assert (rule.pk, rule.revision, rule.owner, rule.current.number) == ("late", 1, expert, 1)
    again = editing.save_rule(RECORD | {"claim": {"zh": "你四十歲後才站穩。"}, "revision": 1}, by=expert)
    assert (again.revision, again.current.number) == (2, 2)
    then = {"title": "命坐未宮", "interpretation": RECORD["interpretation"], "claim": {"zh": "你四十歲後才站穩。"}}
    assert losses(then, shown("late")) == []
    stale = _refusal(ValidationError, editing.save_rule, RECORD | {"revision": 1}, by=expert)
    assert stale.get_codes() == {"revision": ["stale"]}


def test_save_rules_saves_all_or_none(rule, expert, shown):
    timing = {"scope": "annual", "predicts": {"event_type": "career_change", "valence": "favourable"}}
    first, second = RECORD | {"id": "first", "supersedes": ["second"]}, RECORD | timing | {"id": "second"}
    batch = _refusal(editing.RecordErrors, editing.save_rules, [second, first | {"school": "none"}], by=expert)
    assert {place: list(error.detail) for place, error in batch.errors.items()} == {1: ["school"]}
    assert "errors" in shown("second")
    assert [each.pk for each in editing.save_rules([first, second], by=None, reason="Two")] == ["first", "second"]
    assert losses(timing, shown("second")) == []


def test_plan_edits_writes_nothing(rule, expert, shown):
    changed, new = editing.plan_edits([RECORD | {"keywords": ["晚"]}, RECORD | {"id": "new"}], by=expert)
    assert isinstance(changed, editing.Edit)
    assert (changed.rule, changed.changed_keys, changed.condition.scope) == (rule, ["keywords"], "base")
    assert (changed.was["keywords"], changed.record["keywords"], new.was) == ([], ["晚"], None)
    assert (changed.was["claim"], new.record["title"]) == (RECORD["claim"], RECORD["title"])
    assert (shown("late")["keywords"], "errors" in shown("new")) == ([], True)


def test_a_rule_is_flagged_and_reviewed(rule, expert, practitioner, shown):
    editing.flag_for_review(rule, by=practitioner, reason="Too vague")
    assert shown("late")["requires_human_review"]
    editing.mark_reviewed(["late"], by=expert)
    assert (shown("late")["requires_human_review"], bool(shown("late")["reviewed_at"])) == (False, True)


def test_only_an_unused_rule_is_deleted(rule, reading, expert, shown):
    unused = editing.save_rule(RECORD | {"id": "unused"}, by=expert)
    assert [editing.is_in_use(row) for row in (rule, rule.school, unused)] == [True, True, False]
    assert list(_refusal(ValidationError, editing.delete_rules, ["late", "unused"], by=expert).detail) == ["id"]
    editing.delete_rules(["unused"], by=expert)
    assert (shown("late")["id"], "errors" in shown("unused")) == ("late", True)


def test_recount_school_has_its_base_rates_counted_again(rule, shown):
    editing.recount_school(rule.school)
    assert shown("late")["base_rate"] is None
    names.tasks()["rules.count_base_rates"]()
    assert shown("late")["base_rate"] == pytest.approx(1 / 12)


def test_an_evaluation_is_submitted_listed_and_reported(reading, practitioner, stranger):
    said = {"verdicts": [{"rule_id": "late", "verdict": "match"}], "user_feedback": {"accuracy_rating": 4}}
    log = {"interpretation_id": reading["interpretation_id"]}
    evaluation = evaluating.submit_evaluation({"interpretation_log": log} | said, practitioner)
    assert evaluating.evaluation_json(evaluation, practitioner) == {"id": str(evaluation.pk), "status": "pending"}
    assert not evaluating.evaluations_of(stranger).exists()
    names.tasks()["feedback.recount"]()
    counted = evaluating.evaluation_json(evaluating.evaluations_of(practitioner).get(pk=evaluation.pk), practitioner)
    updates = [{"rule_id": "late", "new_match_rate": 1.0}]
    then = {"status": "success", "statistics_updates": updates, "accuracy_summary": {"average_rating": 4}}
    assert losses(then | log, counted) == []


def test_submit_evaluation_raises_what_it_raised(reading, practitioner, stranger):
    asked = {"interpretation_log": {"interpretation_id": reading["interpretation_id"]}}
    assert list(_refusal(ValidationError, evaluating.submit_evaluation, {}, practitioner).detail) == list(asked)
    _refusal(NotFound, evaluating.submit_evaluation, asked, owner=stranger)
    unshown = asked | {"verdicts": [{"rule_id": "other", "verdict": "miss"}]}
    assert _input_error(evaluating.submit_evaluation, unshown, practitioner) == ("verdicts.0.rule_id", "not_shown")


def test_board_context_at_fills_the_template_that_its_docs_name():
    instant = datetime(2024, 2, 10, 1, 30, tzinfo=UTC)
    context = board_context_at(instant, {"timezone": "Asia/Tokyo", "method": "zhirun"})
    assert list(context) == ["qimen"]
    board = render_to_string("qimen/board.html", context)
    assert [words for words in ("2024-02-10 10:30", "Asia/Tokyo", "己巳", "天蓬") if words not in board] == []
    assert context["qimen"]["chart"].ju.method == "zhirun"
    assert board_context_at(instant)["qimen"]["chart"].moment.zone.key == "Asia/Shanghai"
