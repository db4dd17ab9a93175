"""Downloading all that an account holds, and deleting it."""

import json

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse

from apps.accounts.closing import delete_account
from apps.accounts.models import User
from apps.feedback.statistics.recount import count_pending
from apps.practice.account_data import account_tables
from apps.rules.editing import save_rule
from apps.rules.library.records import record_for, record_of
from apps.rules.models import Rule, RuleStatistics, Source
from tests.support.examples import BIRTH_INFO

DELETE = "/accounts/delete/"
_NOT_DOWNLOADED = {
    "belongs to no account": """almanac.DayRuleset auth.Group auth.Permission contenttypes.ContentType
        feedback.StudyTotals rules.Axis rules.CoupleText rules.LibraryEdit rules.LibraryState rules.School""",
    "comes inside each rule's record": "rules.Citation rules.RuleText",
    "comes inside each reading": "rules.Wording",
    "is the experts' shared record": "admin.LogEntry feedback.Exclusion feedback.Review rules.RuleChange",
    "is derived from what is downloaded": """feedback.BlindSample feedback.Concentration feedback.Counter
        feedback.EValue feedback.EventTally feedback.Filing feedback.Pending feedback.Pool
        feedback.Contribution feedback.Share feedback.Supply feedback.Total feedback.TimingFigure
        rules.RuleStatistics""",
    "guards the sign-in": """axes.AccessAttempt axes.AccessAttemptExpiration axes.AccessFailureLog axes.AccessLog
        sessions.Session""",
}


@pytest.fixture
def consult(api):
    """Saves a person, reads their chart, and says that `rule` fits. Returns the chart's and the reading's ids."""

    def run(user, name, rule="rule"):
        caller = api(user)
        chart = caller.post("/api/v1/charts/", {"birth_info": BIRTH_INFO, "name": name}).json()["chart"]["id"]
        reading = caller.post("/api/v1/interpretations/", {"chart_id": chart}).json()["interpretation_id"]
        said = {
            "interpretation_log": {"interpretation_id": reading},
            "verdicts": [{"rule_id": rule, "verdict": "match"}],
        }
        assert caller.post("/api/v1/evaluations/", said).status_code == 202
        count_pending()
        return chart, reading

    return run


def _download(client):
    return json.loads(b"".join(client.get("/accounts/data/").streaming_content))["tables"]


def _everything_stored():
    return str([list(model._base_manager.values()) for model in apps.get_models()])


def test_every_model_is_downloaded_or_has_a_reason_not_to_be(practitioner):
    excused, downloaded = set(" ".join(_NOT_DOWNLOADED.values()).split()), set(account_tables(practitioner))
    assert {model._meta.label for model in apps.get_models()} - excused == downloaded


def test_the_download_has_ones_own_data_and_no_secret(browse, expert, stranger, make_rule, consult):
    make_rule(), make_rule("mine", by=expert, visibility="private")
    consult(expert, "林美"), consult(stranger, "Someone Else")
    tables = _download(browse(expert))
    assert [(row["name"], row["birth_info"]["gender"]) for row in tables["charts.Person"]] == [("林美", "male")]
    assert [(row["version__rule_id"], row["fit"]) for row in tables["feedback.Verdict"]] == [("rule", "match")]
    assert [row["id"] for row in tables["rules.Rule"]] == ["mine"]
    assert len(tables["rules.Reading"]) == len(tables["accounts.ApiToken"]) == 1
    for unwanted in ("Someone Else", "stranger", expert.password, expert.tokens.get().digest):
        assert unwanted not in str(tables)


def test_a_deleted_account_leaves_every_figure_and_table(browse, practitioner, stranger, make_rule, consult, password):
    make_rule()
    consult(practitioner, "林美"), consult(stranger, "Someone Else")
    person, own = practitioner.people.get().pk, browse(practitioner)
    assert "not your password" in own.post(DELETE, {"password": "wrong"}).text
    assert RuleStatistics.objects.get().sample_size == 2
    assert "Your account is deleted" in own.post(DELETE, {"password": password}, follow=True).text
    count_pending()
    assert RuleStatistics.objects.get().sample_size == 1
    assert not [trace for trace in ("林美", str(person)) if trace in _everything_stored()]
    assert list(User.objects.all()) == [stranger]


def test_private_material_is_erased_and_shared_material_stays(expert, admin, stranger, make_rule, consult, api, browse):
    def hidden(id_):
        return Source.objects.create(pk=id_, work_zh="秘傳", full_text="秘傳", visibility="private", owner=expert).pk

    cited = {"source_refs": [{"source": hidden("cited")}]}
    make_rule("shared", by=expert, visibility="members", **cited)
    withdrawn = make_rule("withdrawn", by=expert, visibility="members")
    chart, reading = consult(stranger, "Someone Else", "withdrawn")
    secret = {"visibility": "private", "interpretation": {"zh": "秘傳", "en": ""}}
    save_rule(record_of(withdrawn).as_json() | secret | {"source_refs": [{"source": hidden("uncited")}]}, by=expert)
    make_rule("unseen", by=expert, related_rule_ids=["shared"], **secret)
    consult(expert, "林美", "unseen")

    delete_account(expert)
    count_pending()
    connection.check_constraints()
    assert "秘傳" not in _everything_stored()
    assert set(Rule.objects.values_list("pk", flat=True)) == {"shared", "withdrawn"}
    for viewer in (admin, stranger):
        assert [rule["id"] for rule in api(viewer).get("/api/v1/rules/").json()["results"]] == ["shared"]
        assert api(viewer).get("/api/v1/sources/cited/").status_code == 404
    assert api(stranger).post("/api/v1/interpretations/", {"chart_id": chart}).status_code in (200, 201)
    assert browse(stranger).get(reverse("reading", args=[reading])).status_code == 200
    edit = record_for(Rule.objects.get(pk="shared"), admin).as_json() | {"keywords": ["kept"]}
    assert save_rule(edit, by=admin).keywords == ["kept"]


def test_the_last_admin_cannot_go_by_any_route(browse, admin, expert, password):
    own, page = browse(admin), f"/admin/accounts/user/{admin.pk}/"
    assert "only administrator" in own.post(DELETE, {"password": password}).text
    assert own.post(f"{page}delete/", {"post": "yes"}).status_code == 403
    for change in ({"role": "expert", "is_active": "on"}, {"role": "admin"}):
        assert "only administrator" in own.post(f"{page}change/", {"username": "chief"} | change).text
    expert.role = "admin"
    expert.save()
    own.post(DELETE, {"password": password})
    assert list(User.objects.all()) == [expert]


def test_an_admin_deletes_an_account_without_seeing_its_people(browse, admin, practitioner, make_rule, consult):
    make_rule()
    consult(practitioner, "林美")
    own, route = browse(admin), f"/admin/accounts/user/{practitioner.pk}/delete/"
    asked = own.get(route).text
    assert "All its clients" in asked
    assert not [trace for trace in ("林美", "ZW-", "1985") if trace in asked]
    own.post(route, {"post": "yes"})
    assert list(User.objects.all()) == [admin]
    assert "林美" not in _everything_stored()
