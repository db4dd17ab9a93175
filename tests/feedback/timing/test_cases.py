"""Testing a whole topic on cases, and editing and exporting them."""

from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from apps.accounts.users import create_user
from apps.almanac.calendar.cycle import Branch
from apps.charts.services.ziwei import cast_stored
from apps.feedback.backtest.events import events_of
from apps.feedback.backtest.importing import import_cases
from apps.feedback.models import CaseVerdict
from apps.feedback.simulated_lives import give_invented_cases
from tests.support.examples import BIRTH_INFO

CASES = """name,gender,birth date,birth time,city,traits,event date,topic,event type,valence,event
=甲,male,1985-03-15,14:30,,"+quiet
exact",2015,升職,,good,@promoted
,,,,,,2003-06,job change,,bad,laid off
,,,,,,2015,,career,good,no topic
,,,,,,2016,promotion,,,
乙,female,農曆1990年閏五月初三,晚子時,台北,,,,,,
丙,female,1987-07-04,01:30,"Vancouver, Canada",,2010-02-03,income,,,-5
"""
BIRTH = {"name": "=甲", "gender": "male", "date": "1985-03-15", "time": "14:30", "traits": "kind"}


@pytest.fixture
def case(marking, client, expert):
    client.force_login(expert)
    done = import_cases(expert, CASES.encode())
    assert not done.faults
    client.post(f"/cases/{done.cases[0].pk}/verdict/{marking.current_id}/", {"verdict": "miss"})
    return expert.cases.first()


def whole(owner):
    return [
        (each.name, each.birth_info, each.traits, each.events, list(each.verdicts.values_list("version", "fit")))
        for each in owner.cases.all()
    ]


@pytest.mark.parametrize("page", ["/cases/topics/promotion/", "/rules/trigger/back-test/"])
def test_a_topic_or_its_trigger_counts_only_events_that_name_a_topic(case, client, page):
    context = client.get(page).context
    judged = [(each.bearing, each.holds) for _, each in context["rows"][0]["events"]]
    assert judged == [("contrary", True), ("predicted", True), ("unrelated", True), ("predicted", False)]
    predicted = context["tallies"][0]
    assert (predicted["inside"], predicted["events"], context["left_out"]) == (1, 2, 2)
    assert predicted["lift"]["value"] == pytest.approx((1 - predicted["expected"]) / 2)
    assert client.get("/cases/topics/lottery/").status_code == 404


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_imports_again_whole(case, client, expert, kind):
    give_invented_cases(expert, [cast_stored(BIRTH_INFO, {}).chart], Random(1))
    data, other = client.get(f"/cases/export.{kind}").content, create_user("other", "expert")[0]
    other.home_place = "Tokyo"
    if kind == "csv":
        assert all(text in data.decode() for text in ("'=甲", "'+quiet", "'@promoted", "'-5"))
    before = whole(expert)
    for owner in (other, expert):
        assert import_cases(owner, data).faults == []
        assert whole(owner) == before


def test_a_verdict_on_a_version_that_is_not_here_is_left_out_aloud(case, client, expert):
    data = client.get("/cases/export.csv").content.replace(b"trigger ", b"gone ")
    page = client.post("/cases/", {"file": SimpleUploadedFile("a.csv", data)}, follow=True)
    assert "lacks that rule or version: 1" in page.text
    assert [each.field for each in import_cases(expert, data.replace(b" miss", b"")).faults] == ["saved verdicts"]


def test_a_month_stored_by_its_first_day_is_not_doubled_by_an_import(case, client, expert):
    case.events[0]["day"] = "2003-06-01"
    case.save()
    import_cases(expert, client.get("/cases/export.csv").content)
    assert len(expert.cases.first().events) == 4


def test_editing_keeps_verdicts_until_the_birth_changes(case, client, expert):
    address = f"/cases/{case.pk}/edit/"
    assert client.post(address, BIRTH | {"name": "丁"}).status_code == 302
    assert (expert.cases.first().name, expert.cases.first().traits) == ("丁", "kind")
    assert "before that birth" in client.post(address, BIRTH | {"date": "2005-01-01"}).text
    assert client.post(address, BIRTH | {"time": ""}).context["form"].errors.keys() == {"time"}
    assert CaseVerdict.objects.exists()
    client.post(address, BIRTH | {"time": "酉時"})
    assert not CaseVerdict.objects.exists()
    assert "already have a case" in client.post("/cases/new/", BIRTH | {"time": "酉時"}).text
    assert client.post("/cases/new/", BIRTH).status_code == 302
    assert expert.cases.count() == 4


def test_an_event_is_added_edited_and_deleted(case, client, expert):
    def held():
        return {str(event.when): event for event in events_of(expert.cases.first())}

    address, sent = f"/cases/{case.pk}/", {"date_occurred": "民國109年", "topic": "home", "valence": "neutral"}
    client.post(address, sent), client.post(address, sent)
    editing = f"{address}?event={held()['2020'].key}"
    assert client.get(editing).context["form"]["topic"].value() == "home"
    assert "before the birth" in client.post(editing, sent | {"date_occurred": "1980"}).text
    client.post(editing, sent | {"date_occurred": "2021-03"})
    client.post(f"{address}events/delete/", {"event": held()["2016"].key})
    assert list(held()) == ["2003-06", "2015", "2021-03"]


def test_an_import_says_what_it_adds_to_stored_cases(case, client):
    def upload(text):
        return client.post("/cases/", {"file": SimpleUploadedFile("a.csv", text.encode())}, follow=True).text

    assert "Events added" not in upload(CASES)
    assert "Events added to cases that you already had: 1." in upload(CASES.replace("2016", "2017"))


def test_a_rule_that_decoys_always_share_is_said_to_be_untested(case, client, make_rule):
    assert "Nothing was tested" not in client.get("/rules/trigger/back-test/").text
    every_year = {"scope": "annual", "palace": "ming", "palace_branch": [branch.value for branch in Branch]}
    make_rule("always", condition=every_year, topics={"promotion": 1})
    assert "Nothing was tested" in client.get("/rules/always/back-test/").text
