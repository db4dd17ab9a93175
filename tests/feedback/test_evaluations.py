from uuid import uuid4

import pytest

from apps.feedback.models import Evaluation, LifeEvent, Pending, Rating, Verdict
from apps.feedback.statistics.receipts import Receipt
from apps.feedback.statistics.recount import count_pending

URL = "/api/v1/evaluations/"


def test_the_specifications_example(make_rule, crowd, read, api, practitioner):
    make_rule("career")
    make_rule("wealth", dimension_tags=["wealth"], consensus_label="disputed")
    crowd(career=(37, 45), wealth=(19, 28))
    reading, client = read(), api(practitioner)
    body = {
        "interpretation_log": {
            "interpretation_id": str(reading.pk),
            "chart_id": str(reading.chart_id),
            "generated_at": "2024-01-15T10:00:00Z",
            "rules_used": ["career", "wealth"],
            "dimensions_covered": ["career", "wealth"],
        },
        "user_feedback": {
            "interpretation_id": str(reading.pk),
            "feedback_timestamp": "2024-02-15T10:00:00Z",
            "accuracy_rating": 4,
            "feedback_text": "事業準，財運不準",
            "relevant_to_dimensions": ["career"],
        },
        "life_event_outcomes": [
            {"event_type": "career_change", "date_occurred": "2024-02-01", "dimension": "career", "severity": "major"}
        ],
    }
    accepted = client.post(URL, body)
    assert (accepted.status_code, accepted.json()) == (202, {"id": accepted.json()["id"], "status": "pending"})
    url = f"{URL}{accepted.json()['id']}/"
    assert client.get(url).json() == accepted.json()

    count_pending()
    output = client.get(url).json()
    assert (output["status"], output["interpretation_id"], output["rules_updated"]) == ("success", str(reading.pk), 2)
    keys = ("new_sample_size", "new_match_rate", "delta_sample_size", "delta_match_rate")
    updates = {each["rule_id"]: tuple(each[key] for key in keys) for each in output["statistics_updates"]}
    assert updates == {"career": (46, 0.826, 1, 0.004), "wealth": (29, 0.655, 1, -0.023)}
    (review,) = output["rules_for_review"]
    assert (review["rule_id"], review["reason"], review["priority"]) == ("wealth", "low_accuracy", "high")
    assert review["current_statistics"] == {"sample_size": 29, "match_rate": 0.655, "confidence_level": "medium"}
    assert output["accuracy_summary"] == {
        "average_rating": 4,
        "rules_with_accuracy_> 80": 1,
        "rules_with_accuracy_< 60": 0,
    }


def test_sending_it_again_changes_nothing(make_rule, read, answer):
    make_rule()
    reading, event = read(), {"event_type": "other", "date_occurred": "2020-01-01T08:00:00Z"}
    first, again = (answer(reading, rule="match", events=[event])["statistics_updates"][0] for _ in range(2))
    assert (first["delta_sample_size"], first["delta_match_rate"]) == (1, None)
    assert (again["new_sample_size"], again["delta_sample_size"], again["delta_match_rate"]) == (1, 0, 0)
    assert LifeEvent.objects.count() == 1


def test_each_submission_of_a_burst_reports_its_own_delta(make_rule, read, answer):
    make_rule()
    for verdict in ("match", "match", "miss"):
        answer(read(), rule=verdict, counted=False)
    assert count_pending() == 1
    updates = [Receipt.from_json(each.result).updates[0] for each in Evaluation.objects.order_by("created_at")]
    assert [(each.delta_sample_size, each.delta_match_rate > 0) for each in updates] == [
        (1, True),
        (1, True),
        (1, False),
    ]


def test_a_submission_sampled_before_its_turn_keeps_its_delta(make_rule, read, answer, monkeypatch):
    monkeypatch.setattr("apps.feedback.statistics.recount._ROWS_A_STEP", 1)
    make_rule("first"), make_rule("second")
    reading = read()
    answer(reading, first="match", counted=False)
    assert answer(reading, second="miss")["statistics_updates"][0]["delta_sample_size"] == 1


@pytest.mark.parametrize(
    ("sent", "field"),
    [
        ({"user_feedback": {"accuracy_rating": 6}}, "user_feedback.accuracy_rating"),
        ({"user_feedback": {"feedback_text": "a\0"}}, "user_feedback.feedback_text"),
        ({"user_feedback": {"interpretation_id": str(uuid4())}}, "user_feedback.interpretation_id"),
        ({"interpretation_log": {"rules_used": ["unseen"]}}, "interpretation_log.rules_used"),
        ({"interpretation_log": {"chart_id": "another"}}, "interpretation_log.chart_id"),
        ({"verdicts": [{"rule_id": "unseen", "verdict": "match"}]}, "verdicts.0.rule_id"),
        ({"verdicts": [{"rule_id": "rule", "verdict": "maybe"}]}, "verdicts.0.verdict"),
        *(
            (
                {"life_event_outcomes": [{"event_type": "other", "date_occurred": day}]},
                "life_event_outcomes.0.date_occurred",
            )
            for day in ("1985-03-14", "2100-01-01", "2020-02-30", "soon")
        ),
    ],
)
def test_bad_input_names_its_field_and_stores_nothing(make_rule, read, api, practitioner, sent, field):
    make_rule()
    log = {"interpretation_id": str(read().pk)} | sent.get("interpretation_log", {})
    body = {"verdicts": [{"rule_id": "rule", "verdict": "match"}]} | sent | {"interpretation_log": log}
    reply = api(practitioner).post(URL, body)
    assert (reply.status_code, reply.json()["errors"][0]["attr"]) == (400, field)
    assert not any(model.objects.exists() for model in (Verdict, Rating, Evaluation, Pending))


def test_only_the_owner_rates_a_reading_or_sees_the_result(make_rule, read, answer, api, expert):
    make_rule()
    reading = read()
    body = {"interpretation_log": {"interpretation_id": str(reading.pk)}}
    assert api().post(URL, body).status_code == 401
    assert api(expert).post(URL, body).status_code == 404
    assert api(expert).get(f"{URL}{answer(reading, stars=5)['id']}/").status_code == 404


def test_a_null_leaves_what_was_said_before(make_rule, read, answer, api, practitioner, counts):
    make_rule()
    answer(reading := read(), stars=5, comment="Kept")
    body = {
        "interpretation_log": {"interpretation_id": str(reading.pk), "rules_used": None},
        "user_feedback": {"accuracy_rating": 1, "feedback_text": None, "relevant_to_dimensions": None},
        "verdicts": None,
    }
    assert api(practitioner).post("/api/v1/evaluations/", body).status_code == 202
    assert (counts(), reading.rating.comment) == ((0, 1), "Kept")


def test_the_summary_counts_only_tested_rules(make_rule, crowd, read, answer):
    for pk in ("nine", "ten", "new", "poor"):
        make_rule(pk)
    crowd(nine=(8, 8), ten=(9, 9))
    summary = answer(read(), nine="match", ten="match", new="match", poor="miss")["accuracy_summary"]
    assert (summary["rules_with_accuracy_> 80"], summary["rules_with_accuracy_< 60"]) == (1, 0)
