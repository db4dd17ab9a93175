import re

import pytest

from apps.accounts.models import User
from apps.charts.services.people import delete_chart, edit_chart
from apps.charts.services.ziwei import cast_stored
from apps.feedback.models import BlindSample, Exclusion, Pool, Share
from apps.feedback.statistics.recount import rebuild
from tests.support.examples import BIRTH_INFO

CORRECTED = BIRTH_INFO | {"birth_datetime": BIRTH_INFO["birth_datetime"] | {"minute": 40}}


def start(client, saved):
    return client.post("/api/v1/blind-tests/", {"chart_id": str(saved.pk)})


def send(client, test, answers=None):
    if answers is None:
        answers = [{"id": s["id"], "verdict": "match" if "own" in s["text"] else "miss"} for s in test["statements"]]
    return client.post(f"/api/v1/blind-tests/{test['id']}/answers/", {"answers": answers})


def test_a_test_hides_its_halves_until_its_final_answers(pair, chart, api, practitioner, figures):
    pair()
    client, saved = api(practitioner), chart()
    test = start(client, saved).json()
    assert set(test) == {"id", "statements"}
    assert [set(statement) for statement in test["statements"]] == [{"id", "text"}] * 2
    assert start(client, saved).json() == test
    result = send(client, test).json()
    assert (result["difference"], result["counts_towards_lift"]) == (1, True)
    assert {s["rule_id"]: s["is_control"] for s in result["statements"]} == {"own": False, "other": True}
    assert send(client, test).json()["errors"][0]["code"] == "final"
    found = figures()
    assert (found["rules"]["own"]["sample_size"], found["rules"]["other"]["sample_size"]) == (1, 0)
    assert found["library"]["lift"]["value"] == 1


def test_bad_answers_name_their_field_and_spend_nothing(pair, chart, api, practitioner, stranger):
    pair()
    client, saved = api(practitioner), chart()
    test = start(client, saved).json()
    good = {"id": test["statements"][0]["id"], "verdict": "match"}
    for answers, field in [
        ([], "answers"),
        ([good, good], "answers.1.id"),
        ([good | {"id": "nothing"}], "answers.0.id"),
        ([good | {"verdict": "yes"}], "answers.0.verdict"),
    ]:
        assert send(client, test, answers).json()["errors"][0]["attr"] == field
    assert start(api(stranger), saved).status_code == send(api(stranger), test).status_code == 404
    assert start(api(), saved).status_code == 401
    assert send(client, test, [good]).json()["difference"] is None


def test_only_active_natal_rules_that_the_reader_may_read_are_drawn(pair, chart, api, practitioner, expert):
    pair("_private", by=expert, visibility="private")
    pair("_draft", by=expert, state="draft")
    assert start(api(practitioner), chart()).json()["errors"][0]["code"] == "too_few_claims"
    texts = {statement["text"] for statement in start(api(expert), chart(expert)).json()["statements"]}
    assert texts == {"Claim of own_private.", "Claim of other_private."}


def test_a_second_test_stays_out_of_lift(pair, chart, take, figures):
    pair()
    saved = chart()
    take(saved)
    assert not take(saved, own="miss", control="match").was_first
    assert (figures()["library"]["people_tested"], figures()["library"]["lift"]["value"]) == (1, 1)


def test_a_reading_opened_before_the_answers_leaves_only_match_samples(pair, chart, api, practitioner, figures):
    pair()
    client, saved = api(practitioner), chart()
    test = start(client, saved).json()
    client.post("/api/v1/interpretations/", {"chart_id": str(saved.pk)})
    assert send(client, test).json()["blind"] is False
    assert (figures()["library"]["lift"], figures()["library"]["sample_size"]) == (None, 1)


def test_a_reading_seen_before_the_chart_was_saved_is_remembered(pair, chart, client, practitioner):
    pair()
    client.force_login(practitioner)
    asked = {"date": "1985-03-15", "time": "14:30", "gender": "male", "city": "Beijing"}
    assert client.get("/ziwei/reading/", asked).status_code == 200
    assert "not blind" in client.get(f"/charts/{chart().pk}/blind-test/").text


def test_a_test_of_a_birth_since_corrected_is_refused(pair, chart, api, practitioner):
    pair()
    client, saved = api(practitioner), chart()
    test = start(client, saved).json()
    edit_chart(saved, cast_stored(CORRECTED, {}))
    assert send(client, test).json()["errors"][0]["code"] == "outdated"
    assert send(client, start(client, saved).json()).json()["counts_towards_lift"]


@pytest.mark.parametrize(
    "change",
    [
        delete_chart,
        lambda saved: saved.person.owner.delete(),
        lambda saved: Exclusion.objects.create(account=saved.person.owner),
        lambda saved: edit_chart(saved, cast_stored(CORRECTED, {})),
        lambda saved: edit_chart(saved, cast_stored(BIRTH_INFO, {}), time_source="rectified"),
    ],
    ids=["chart deleted", "account deleted", "excluded", "birth changed", "rectified"],
)
def test_a_person_who_no_longer_counts_leaves_every_figure(change, pair, chart, take, figures, stranger):
    pair()
    before, saved = figures(), chart(stranger)
    take(saved)
    assert figures() != before
    change(saved)
    assert figures() == before
    assert not any(model.objects.exists() for model in (BlindSample, Share, Pool))


def test_a_rule_is_supported_only_while_five_accounts_stand_behind_it(pair, chart, take, figures):
    pair()
    accounts = [User.objects.create(username=f"account{number}") for number in range(5)]
    elsewhere = cast_stored(BIRTH_INFO | {"birth_datetime": BIRTH_INFO["birth_datetime"] | {"hour": 4}}, {})
    for account in accounts * 2:
        take(chart(account))
        take(edit_chart(chart(account), elsewhere))
    found = figures()
    lift = found["rules"]["own"]["lift"]
    assert (lift["own_answers"], lift["control_answers"], lift["value"], lift["supported"]) == (10, 10, 1, True)
    Pool.objects.update(sums=[1] * 10)
    BlindSample.objects.filter(is_own=True).delete()
    rebuild()
    assert figures() == found
    Exclusion.objects.create(account=accounts[0])
    assert not figures()["rules"]["own"]["lift"]["supported"]


def test_a_rule_that_a_test_has_drawn_cannot_be_deleted(pair, take, api, expert, figures):
    pair(by=expert)
    take()
    assert api(expert).delete("/api/v1/rules/other/").status_code == 400
    assert figures()["rules"]["other"]["blind_answers_needed"] > 0


def test_sending_the_saved_chart_whole_opens_its_reading_too(pair, chart, take, api, practitioner, stranger):
    pair()
    for reader, is_blind in ((stranger, True), (practitioner, False)):
        saved = chart()
        whole = api(practitioner).get(f"/api/v1/charts/{saved.pk}/").json()["chart"]
        assert api(reader).post("/api/v1/interpretations/", {"birth_chart": whole}).status_code == 200
        assert take(saved).was_blind is is_blind


def test_a_reading_by_birth_info_counts_as_shown_for_the_callers_own_people(
    pair, chart, take, api, practitioner, stranger
):
    pair()
    in_utc = BIRTH_INFO | {
        "birth_datetime": BIRTH_INFO["birth_datetime"] | {"hour": 6},
        "location": {"timezone": "UTC"},
    }
    for reader, birth, is_blind in [
        (None, BIRTH_INFO, True),
        (stranger, BIRTH_INFO, True),
        (practitioner, CORRECTED, True),
        (practitioner, BIRTH_INFO, False),
        (practitioner, in_utc, False),
    ]:
        saved = chart()
        assert api(reader).post("/api/v1/interpretations/", {"birth_info": birth}).status_code == 200
        assert take(saved).was_blind is is_blind


def test_a_clients_file_shows_their_first_test_once_it_is_answered(pair, chart, take, client, practitioner, api):
    pair()
    client.force_login(practitioner)
    saved = chart()
    start(api(practitioner), saved)
    waiting = client.get(saved.person.get_absolute_url()).text
    assert "Not taken yet" in waiting
    assert "Claim of" not in waiting
    take(saved)
    take(saved, own="miss", control="match")
    page = client.get(saved.person.get_absolute_url()).text
    assert re.findall(r"<b>(\d / \d)</b>", page) == ["1 / 1", "0 / 1"]
    assert "This test counts towards" in page
