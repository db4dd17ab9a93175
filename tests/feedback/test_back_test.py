import datetime as dt

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile

from apps.accounts.users import create_user
from apps.almanac.calendar.spellings import DateOrder
from apps.common.tables import write_xlsx
from apps.common.text.messages import InputError
from apps.feedback.backtest import editing, running
from apps.feedback.backtest.importing import import_cases
from apps.feedback.backtest.running import back_test
from apps.feedback.backtest.subjects import rule_subject
from apps.feedback.models import Case, CaseVerdict, Contribution, Pending, Verdict

HEADER = "name,gender,birth date,birth time,traits,event date,event type,valence,event\n"
FIRST = "甲,male,1985-03-15,14:30,quiet,"
CASES = f"""{HEADER}{FIRST}2008,career,good,promoted
,,,,,2010-05,career,good,
乙,female,1990-07-01,子時,loud,,,,
{FIRST}2021-02-01,career,bad,
"""
RAT_YEARS = {"scope": "annual", "palace": "ming", "palace_branch": "zi"}


@pytest.fixture
def cases(client, expert):
    client.force_login(expert)
    assert client.post("/cases/", {"file": SimpleUploadedFile("a.csv", CASES.encode())}).status_code == 302
    return list(expert.cases.all())


def test_rows_gather_into_cases_with_their_events_and_traits(cases, client):
    assert [(case.name, case.traits, len(case.events)) for case in cases] == [("甲", "quiet", 3), ("乙", "loud", 0)]
    assert [event["when"] for event in cases[0].events] == ["2008", "2010-05", "2021-02-01"]
    page = client.get("/cases/")
    assert "promoted" in page.text
    assert client.get(page.context["rows"][0]["chart_url"]).status_code == 200


def test_the_example_file_and_a_workbook_of_real_dates_read_alike(expert):
    text = (settings.BASE_DIR / "static/samples/cases.csv").read_text("utf-8-sig")
    header, first, second = (line.split(",") for line in text.splitlines())
    first[2:4], first[5], second[5] = (dt.date(1985, 3, 15), dt.time(14, 30)), 2012, dt.date(2018, 6, 2)
    files = ((text.encode("big5"), "cp950"), (write_xlsx([["命例"], header, first, second]), "utf-8"))
    from_csv, from_xlsx = (import_cases(expert, data, encoding=encoding).cases[0] for data, encoding in files)
    assert (from_csv.birth_info, from_csv.events) == (from_xlsx.birth_info, from_xlsx.events)
    assert [(event["type"], event["valence"]) for event in from_csv.events] == [
        ("career_change", "favourable"),
        ("health_event", "unfavourable"),
    ]
    assert Case.objects.count() == 1


@pytest.mark.parametrize(
    ("row", "column"),
    [
        ("丙,male,1985-03-15,,,,,,", "birth time"),
        ("丙,,1985-03-15,14:30,,,,,", "gender"),
        ("丙,male,03/04/1985,14:30,,,,,", "birth date"),
        ("丙,male,,,,2012,career,,", "birth date"),
        (",,,,,1984,career,,", "event date"),
        (",,,,,1985-01,career,,", "event date"),
        (",,,,,0000,career,,", "event date"),
        (",,,,,2099,career,,", "event date"),
        (",,,,,2010-13,career,,", "event date"),
        (",,,,,03/04/2010,career,,", "event date"),
        (",,,,,,career,,", "event date"),
        (",,,,,2012,lottery,,", "event type"),
        (",,,,,2012,career,maybe,", "valence"),
    ],
)
def test_a_bad_row_is_named_with_its_column_and_nothing_is_saved(expert, row, column):
    faults = import_cases(expert, f"{HEADER}{FIRST},,,\n{row}\n".encode()).faults
    assert [(fault.number, fault.field) for fault in faults] == [(3, column)]
    assert not Case.objects.exists()


def test_a_stated_order_settles_births_and_events(expert):
    data = f"{HEADER},male,03/04/1985,14:30,,05/06/2010,other,,\n,,,,,1985,other,,".encode()
    case = import_cases(expert, data, order=DateOrder.DAY_FIRST).cases[0]
    assert (case.name, [event["when"] for event in case.events]) == ("1985-04-03", ["1985", "2010-06-05"])


def test_the_limit_counts_the_cases_already_kept(cases, expert, monkeypatch):
    monkeypatch.setattr(editing, "MAX_CASES", 2)
    with pytest.raises(InputError, match="at most 2"):
        import_cases(expert, f"{HEADER}丙,male,1970-01-01,12:00".encode())
    assert Case.objects.count() == 2


def test_a_draft_is_run_against_the_cases(cases, make_rule, expert):
    result = back_test(rule_subject(make_rule(state="draft")), expert)
    assert ([case.name for case, _ in result.listed], result.counted) == (["甲"], 0)
    assert 0 < result.matched_on_decoys < 1


def test_hits_are_told_from_contrary_and_unrelated_events_and_set_beside_decoys(cases, make_rule, expert, client):
    import_cases(expert, f"{HEADER}{FIRST}1996,health,bad,\n,,,,,2008-09,career,good,again".encode())
    make_rule(condition=RAT_YEARS, predicts={"event_type": "career_change", "valence": "favourable"})
    page = client.get("/rules/rule/back-test/")
    first, second = page.context["rows"]
    assert first["years"] == ["1996", "2008", "2020"]
    assert [
        (str(event.when), judged.bearing, judged.holds, judged.decoy_share) for event, judged in first["events"]
    ] == [
        ("1996", "unrelated", True, None),
        ("2008", "predicted", True, 1),  # the rule asks only for the year, so it holds for every decoy too
        ("2008-09", "predicted", True, 1),
        ("2010-05", "predicted", False, 0),
        ("2021-02-01", "contrary", True, 1),  # before lunar New Year
    ]
    counts = [
        (each["inside"], each["expected"], each["events"], each["lift"]["value"]) for each in page.context["tallies"]
    ]
    assert counts == [(1, 1, 2, 0), (1, 1, 1, 0)]
    assert (page.text.count("badge good"), page.text.count("badge bad")) == (2, 1)
    assert not second["outcome"].is_counted
    assert "Cases counted: 1" in page.text


def test_a_monthly_rule_is_asked_about_the_month_of_each_event_that_has_one(cases, make_rule, client):
    make_rule(condition={"scope": "monthly", "time_context": {"min_age": 30}}, predicts={"event_type": "career_change"})
    (row,) = client.get("/rules/rule/back-test/").context["rows"]
    assert [(judged.holds, judged.decoy_share) for _, judged in row["events"]] == [(False, None), (False, 0), (True, 1)]


def test_another_page_works_out_only_what_has_changed(cases, make_rule, expert, monkeypatch):
    worked_out, outcome = [], running._outcome
    monkeypatch.setattr(
        running, "_outcome", lambda subject, case: worked_out.append(case.name) or outcome(subject, case)
    )
    running._recent.clear()
    subject = rule_subject(make_rule(condition=RAT_YEARS))
    back_test(subject, expert), back_test(subject, expert)
    import_cases(expert, f"{HEADER}{FIRST}2015,health,bad,".encode())
    back_test(subject, expert)
    back_test(rule_subject(make_rule(condition=RAT_YEARS | {"palace_branch": "wu"})), expert)
    assert worked_out == ["甲", "乙", "甲", "甲", "乙"]


def test_a_verdict_replaces_the_last_belongs_to_its_version_and_is_no_live_feedback(cases, make_rule, client, expert):
    address, waiting = f"/cases/{cases[0].pk}/verdict/{make_rule().current_id}/", Pending.objects.count()
    client.post(address, {"verdict": "miss"})
    assert "It fits 1 of 1" in client.post(address, {"verdict": "match"}, headers={"HX-Request": "true"}).text
    assert client.post(address, {"verdict": "x"}).status_code == 400
    import_cases(expert, CASES.encode())
    assert client.get("/rules/rule/back-test/").context["rows"][0]["fit"] == "match"
    assert (Verdict.objects.count(), Contribution.objects.count(), Pending.objects.count()) == (0, 0, waiting)
    make_rule(claim={"zh": "另一句"})
    assert client.get("/rules/rule/back-test/").context["rate"].size == 0
    client.post(f"/cases/{cases[0].pk}/delete/")
    assert (CaseVerdict.objects.count(), Case.objects.count()) == (0, 1)


def test_cases_are_their_importers_alone(cases, make_rule, client, expert, practitioner):
    version = make_rule().current_id
    make_rule("secret", by=expert, visibility="private")
    client.force_login(create_user("other", "admin")[0])
    assert not any("quiet<" in client.get(page).text for page in ("/cases/", "/rules/rule/back-test/"))
    assert client.get("/rules/secret/back-test/").status_code == 404
    for action in (f"verdict/{version}", "delete"):
        assert client.post(f"/cases/{cases[0].pk}/{action}/", {"verdict": "match"}).status_code == 404
    client.post("/cases/delete/")
    assert Case.objects.count() == 2
    client.force_login(practitioner)
    assert {client.get(page).status_code for page in ("/cases/", "/rules/rule/back-test/")} == {403}


def test_importing_a_case_again_erases_its_events_only_when_asked(cases, client, expert):
    again = f"{HEADER}甲,male,1985-03-15,14:30,kind,2008,career,bad,promoted\n".encode()
    for asked, traits, count in [({}, "quiet\nkind", 3), ({"replaces": "on"}, "kind", 1)]:
        client.post("/cases/", {"file": SimpleUploadedFile("a.csv", again), **asked})
        case = expert.cases.get(name="甲")
        assert (case.traits, len(case.events), case.events[0]["valence"]) == (traits, count, "unfavourable")
