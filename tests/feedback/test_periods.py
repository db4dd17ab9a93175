"""A verdict is given to a statement in a period, and a rating on a page counts for what the page showed."""

import re
from datetime import UTC, date, datetime

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.template import Context, Template
from django.urls import reverse

from apps.feedback.evidence.sampling import Answer, Fit, Kind, sample_of
from apps.feedback.models import ClientLink, Pending, Review, Verdict
from apps.feedback.services.client_links import create_link
from apps.feedback.services.statements import Statements
from apps.feedback.statistics.reviews import refresh_reviews
from apps.rules.models import Statement
from tests.support.pages import markup

Y2020, Y2021, Y2022, Y2092 = "2020-01-25", "2021-02-12", "2022-02-01", "2092-02-07"  # lunar New Years
BUTTONS = Template('{% include "feedback/parts/verdict.html" %}')


@pytest.fixture
def stating(make_rule, read):
    """`stating(Y2020, Y2021)`: a reading on 2021-08-01 of the natal "rule", and of "timed" for those periods."""

    def store(*periods, scope="annual"):
        make_rule()
        reading = read(target_date="2021-08-01")
        version = make_rule("timed", scope="annual").current
        for period in periods:
            Statement.objects.create(reading=reading, version=version, dimensions=["wealth"], period_start=period)
        segments = [{"rule_id": "timed", "scope": scope, "period": period} for period in periods]
        groups = [*reading.result["interpretations"], {"dimension": "wealth", "segments": segments}]
        reading.result |= {"interpretations": groups}
        reading.save()
        return reading

    return store


@pytest.fixture
def send(api, practitioner):
    def post(reading, *verdicts, **body):
        body |= {"interpretation_log": {"interpretation_id": str(reading.pk)}, "verdicts": verdicts}
        return api(practitioner).post("/api/v1/evaluations/", body)

    return post


def on(period, verdict="match", rule="timed"):
    return {"rule_id": rule, "verdict": verdict, "period": period}


def stored():
    return {str(start): fit for start, fit in Verdict.objects.values_list("statement__period_start", "fit")}


def test_a_rule_is_judged_for_two_years_and_gives_one_sample(stating, send, counts, api, practitioner):
    reading = stating(Y2020, Y2021)
    sent = send(reading, on(Y2021, "miss"), on(Y2020)).json()
    assert (stored(), counts("timed")) == ({Y2020: "match", Y2021: "miss"}, (0, 1))
    assert api(practitioner).get(f"/api/v1/evaluations/{sent['id']}/").json()["rules_updated"] == 1
    send(reading, on(Y2021, "unsure"))
    assert (stored(), counts("timed")) == ({Y2020: "match", Y2021: "unsure"}, (1, 1))
    send(reading, on(Y2020, "unsure"))
    assert counts("timed") == (0, 0)


@pytest.mark.parametrize(
    ("scope", "periods", "meant"),
    [
        ("annual", [Y2020, Y2021, Y2022], Y2021),
        ("annual", [Y2020], Y2020),
        ("annual", [Y2020, Y2022], None),
        ("decade", ["2009-01-26", "2019-02-05"], "2019-02-05"),
        ("decade", ["1999-02-16", "2009-01-26"], None),
        ("monthly", ["2021-06-10", "2021-07-10", "2021-08-08"], "2021-07-10"),
        ("monthly", ["2021-06-10", "2021-08-08"], None),
    ],
)
def test_without_a_period_a_verdict_is_on_the_one_at_the_target_date(stating, send, scope, periods, meant):
    reply = send(stating(*periods, scope=scope), {"rule_id": "timed", "verdict": "match"})
    if meant:
        assert stored() == {meant: "match"}
    else:
        [error] = reply.json()["errors"]
        assert (error["attr"], error["code"], stored()) == ("verdicts.0.period", "ambiguous", {})
        assert all(period in error["detail"] for period in periods)


def test_a_period_that_was_not_stated_refuses_the_whole_submission(stating, send):
    reading = stating(Y2020, Y2021)
    for bad in (on(Y2022), on("2020"), on(Y2020, rule="rule")):
        assert send(reading, on(None, rule="rule"), bad).json()["errors"][0]["attr"] == "verdicts.1.period"
    assert stored() == {}


def test_only_the_period_still_to_come_is_left_uncounted(stating, send):
    assert send(stating(Y2021, Y2092), on(Y2021), on(Y2092, "miss")).status_code == 202
    assert stored() == {Y2021: "match"}


@pytest.mark.parametrize("through_link", [False, True])
def test_each_period_has_its_own_buttons(stating, client, practitioner, through_link):
    reading, token = stating(Y2020, Y2021), ""
    if through_link:
        token = create_link(reading.chart)
        ClientLink.objects.get().readings.add(reading)
    else:
        client.force_login(practitioner)

    def buttons(period):
        statement = {"rule_id": "timed", "period": period}
        return markup(BUTTONS.render(Context({"reading": reading, "statement": statement, "feedback_token": token})))

    def tap(period, verdict, **options):
        fields = dict(re.findall(r'name="(\w+)" value="([^"]*)"', buttons(period)))
        return client.post(reverse("verdict", args=[reading.pk]), fields | {"verdict": verdict}, **options)

    assert markup(tap(Y2020, "miss", headers={"HX-Request": "true"}).text).count(f'value="{Y2020}"') == 1
    assert tap(date.fromisoformat(Y2021), "match").url.endswith(f"#verdict-timed-{Y2021}")
    pressed = [re.findall(r'value="(\w+)" aria-pressed="true"', buttons(period)) for period in (Y2020, Y2021)]
    assert pressed == [["miss"], ["match"]]
    unstated = on(Y2022) | {"feedback_token": token}
    assert client.post(reverse("verdict", args=[reading.pk]), unstated).status_code == 400


def test_a_rating_on_a_page_counts_for_the_statements_that_it_showed(stating, send, client, practitioner, counts):
    reading = stating(Y2021, Y2092)
    reading.result |= {"shown": [{"rule_id": "rule", "period": None}, {"rule_id": "timed", "period": Y2092}]}
    reading.save()
    client.force_login(practitioner)
    page = client.post(reverse("rating", args=[reading.pk]), {"stars": 5}, headers={"HX-Request": "true"}).text
    assert ('name="career"' in page, 'name="wealth"' in page) == (True, False)
    send(reading, user_feedback={"feedback_text": "Words alone don't widen it."})
    assert (counts("rule"), counts("timed")) == ((1, 1), (0, 0))
    send(reading, user_feedback={"accuracy_rating": 5})
    assert (counts("rule"), counts("timed")) == ((1, 1), (1, 1))


def test_a_reading_page_has_buttons_for_each_statement_that_it_shows(make_rule, read, client, practitioner):
    make_rule()
    make_rule("timed", scope="annual", condition={"palace": "ming", "palace_branch": "chou"})
    reading = read(target_date="2021-08-01")
    client.force_login(practitioner)
    page = markup(client.get(reading.get_absolute_url()).text)
    posted = re.findall(r'name="rule_id" value="(\w+)">\s*<input type="hidden" name="period" value="([^"]*)"', page)
    statements = Statements(reading)
    judged = [statements.find(rule, date.fromisoformat(period) if period else None) for rule, period in posted]
    assert sorted(each.rule_id for each in judged) == ["rule", "timed"]


def test_a_reading_counts_once_towards_often_shown(stating, monkeypatch):
    stating(Y2020, Y2021)
    for readings, flagged in ((2, False), (1, True)):
        monkeypatch.setattr("apps.feedback.statistics.reviews.OFTEN_SHOWN", readings)
        refresh_reviews()
        assert Review.objects.filter(rule="timed", reason="low_sample_size").exists() is flagged


def test_a_verdict_on_any_period_comes_before_a_later_rating():
    def answer(kind, fit, year, day):
        return Answer(kind, fit, datetime(2025, 1, day, tzinfo=UTC), "", date(year, 2, 1))

    verdict, rating = answer(Kind.VERDICT, Fit.MISS, 2020, 1), answer(Kind.RATING, Fit.MATCH, 2021, 2)
    assert sample_of([verdict, rating]) == verdict
    assert sample_of([verdict, rating, answer(Kind.VERDICT, Fit.UNSURE, 2020, 3)]) == rating


def test_stored_verdicts_are_linked_to_their_statements(make_rule, read, answer):
    make_rule(), make_rule("second")
    first = read()
    answer(first, rule="match", second="miss")
    answer(read(first.chart), rule="unsure")
    answer(read(), second="match")
    linked = set(Verdict.objects.values_list("pk", "statement"))
    Verdict.objects.update(statement=None)
    connection.check_constraints()
    with connection.cursor() as cursor:  # statements then named their reading by its id
        cursor.execute(f"ALTER TABLE rules_statement ADD reading_id {connection.data_types['UUIDField']}")
        cursor.execute(
            "UPDATE rules_statement SET reading_id = (SELECT id FROM rules_reading WHERE number = reading_number)"
        )
    loader = MigrationExecutor(connection).loader
    name = ("feedback", "0006_link_verdicts_to_statements")
    for operation in loader.get_migration(*name).operations:
        operation.code(loader.project_state(name).apps, connection.schema_editor())
    assert set(Verdict.objects.values_list("pk", "statement")) == linked
    assert [row.person_id for row in Pending.objects.all()] == [first.chart.person_id]
