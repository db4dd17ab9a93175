from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from apps.charts.services.people import delete_chart
from apps.feedback.services.client_links import create_link
from apps.practice.consulting.finding import consultations_of
from apps.practice.consulting.records import read_record, record_of
from apps.practice.consulting.sheet import sheet_context
from apps.practice.models import Report
from apps.rules.models import LibraryState, Rule, RulePreference, Source
from tests.practice.consulting import post, result_fields


def page(desk, held):
    return desk.get(reverse("consultation-report", args=[held.pk])).text


def opened(desk, held):
    """The form as a browser would send it back untouched."""
    form = desk.get(reverse("consultation-compose", args=[held.pk])).context["form"]
    sent = {field.name: field.value() for field in form if field.value() is not False}
    return sent | {"opened_reportform": form.opened().split('value="')[1].split('"')[0]}


def edit(desk, held, changes):
    return post(desk, "consultation-compose", held, opened(desk, held) | changes)


def link_of(desk, held):
    return post(desk, "report-share", held).context["address"]


def keys(held):
    return [each["key"] for each in held.paragraphs if not each.get("is_dropped")]


@pytest.fixture
def drafted(desk, hold, make_rule):
    make_rule("work", dimension_tags=["career"])
    make_rule("passed", dimension_tags=["health"])
    Rule.objects.update(model_written=True)
    held = hold()
    post(desk, "consultation-read", held)
    return held


def test_the_draft_answers_the_question_and_states_provenance_once(desk, drafted):
    relevant = "answer own_words board career decade-2017 annual-2024 years months".split()
    assert [key for key in keys(drafted) if key != "headlines"] == relevant
    text = page(desk, drafted)
    for printed in ("a change of job", "Short work", "2026 丙午", "February 10 – March 9", "An offer by", "卷二"):
        assert printed in text
    assert (text.count("language model"), text.count("Model-written")) == (1, 0)
    assert "Private worry" not in text


def test_the_board_is_of_the_year_asked_about_and_the_topics_palace_comes_first(desk, hold, make_rule):
    make_rule("kin", dimension_tags=["family"])
    held = hold(question="Will I have a child in 2028?")
    post(desk, "consultation-read", held)
    sheet = sheet_context(held)
    assert [period.stem.zh for period in sheet["board"].periods if period.layer == "annual"] == ["戊"]
    assert next(each for each in sheet["paragraphs"] if each.key == "family").text.startswith("The Children palace")
    text = Client().get(link_of(desk, held)).text
    assert all(each in text for each in ("The board shows 2028", "▼ strain is high", "The text from Xuanji"))
    assert "陳美 · 2024-" in text.split("</title>")[0]


def test_paragraphs_are_reworded_moved_dropped_and_added(desk, drafted):
    edit(desk, drafted, {})
    assert not any("text" in each for each in drafted.paragraphs)
    changes = {"text-career": "<b>Mine</b>", "place-months": -1, "keep-board": "", "add": ["rule:passed", "unknown"]}
    text = edit(desk, drafted, changes | {"signature": "Mei", "contact": "0912"}).text
    assert (keys(drafted)[0], keys(drafted)[-2:]) == ("months", ["rule:passed", "years"])
    for printed in ('own">&lt;b&gt;Mine', "In your practitioner’s words", "Text of passed.", "Mei", "0912"):
        assert printed in text
    assert 'class="board"' not in text
    assert "In your practitioner’s words" not in edit(desk, drafted, {"text-career": ""}).text


def test_a_fault_keeps_what_was_typed_and_an_old_tab_overwrites_nothing(desk, drafted):
    reply = edit(desk, drafted, {"text-career": "x" * 20_001, "text-answer": "Stay put"})
    assert (list(reply.context["form"].errors), "Stay put" in reply.text) == (["text-career"], True)
    old_tab = opened(desk, drafted)
    edit(desk, drafted, {"text-career": "Newer", "add": "rule:passed"})
    text = post(desk, "consultation-compose", drafted, old_tab | {"text-answer": "Stay put"}).text
    assert all(each in text for each in ("Newer", "Text of passed.", "Stay put"))


def test_reading_again_keeps_the_practitioners_work_and_drafts_the_rest_anew(desk, drafted):
    english = drafted.reading
    edit(desk, drafted, {"text-answer": "Stay put", "keep-months": "", "add": "rule:work"})
    assert 'role="alert"' in post(desk, "consultation-read", drafted, {"day": "1900-02-02"}).text
    post(desk, "consultation-read", drafted, {"day": "2025-06-01", "language": "zh-hant", "topic": "health"})
    assert {"health", "career", "months"} & set(keys(drafted)) == {"health"}
    desk.post(reverse("client-hour-adopt", args=[drafted.person_id]), {"hour": "031502-heaven"})
    text = page(desk, drafted)
    assert all(each in text for each in ("解讀 work", "Stay put", "14:30", "has changed since", "Print or save as PDF"))
    desk.post(reverse("consultation-reading", args=[drafted.pk, english.pk]))
    assert "Text of work." in page(desk, drafted)


def test_a_report_outlives_its_chart(desk, drafted):
    edit(desk, drafted, {"add": "rule:passed"})
    before = edit(desk, drafted, {"remark-rule:passed": "Heed this"}).context["sheet"]
    delete_chart(drafted.reading.chart)
    assert edit(desk, drafted, {}).context["sheet"] == before
    assert all(each in before for each in ('class="board"', "Text of passed.", "Heed this"))


def test_a_client_with_no_chart_gets_a_report(desk, hold, make_client):
    held = hold(make_client(time=""))
    assert "has no chart yet" in post(desk, "consultation-read", held).text
    text = edit(desk, held, {"text-own_words": "Be patient"}).text
    assert all(each in text for each in ("qm-board", "Be patient"))


def test_a_link_opens_the_report_until_it_is_revoked_or_expires(desk, drafted):
    create_link(drafted.reading.chart)
    address, guest = link_of(desk, drafted), Client()
    assert link_of(desk, drafted) == address
    reply = guest.get(address)
    assert ("Short work" in reply.text, "Private worry" in reply.text) == (True, False)
    assert drafted.reading.chart.links.get().reading_shown_at
    post(desk, "report-revoke", drafted)
    second = link_of(desk, drafted)
    assert (guest.get(address).status_code, guest.get(second).status_code) == (404, 200)
    Report.objects.update(link_expires_at=timezone.now() - timedelta(seconds=1))
    assert guest.get(second).status_code == 404


def test_a_link_shows_private_material_only_by_its_authors_choice(desk, drafted, practitioner):
    edit(desk, drafted, {"add": ["rule:work", "rule:passed"]})
    edit(desk, drafted, {"text-rule:passed": "Text of passed, reworded."})
    address = link_of(desk, drafted)
    Rule.objects.update(visibility="private", owner=practitioner)
    Source.objects.filter(pk="quanshu").update(visibility="private", owner=practitioner)
    LibraryState.touch()
    secrets = ("Short work", "Text of work", "Text of passed", "Quanshu")
    assert [each for each in secrets if each in Client().get(address).text] == []
    assert all(each in page(desk, drafted) for each in (*secrets, "The link leaves out"))
    for rule in Rule.objects.all():
        RulePreference.objects.create(user=practitioner, rule=rule, on_client_links=True)
    assert [each for each in secrets if each in Client().get(address).text] == list(secrets[:3])
    Rule.objects.update(visibility="public", state="retired")
    LibraryState.touch()
    assert [each for each in secrets if each in Client().get(address).text] == ["Text of passed"]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_gives_consultations_back(desk, drafted, stranger, tmp_path, kind):
    edit(desk, drafted, {"text-career": "慢", "text-own_words": "一\r\n二", "contact": "0912"})
    post(desk, "consultation", drafted, {result_fields(drafted)[0]: "match", "outcome": "Hired"})
    (path := tmp_path / f"list.{kind}").write_bytes(desk.get(reverse("clients-export", args=[kind])).getvalue())
    call_command("import_clients", str(path), "--user", "stranger")
    restored = consultations_of(stranger).get()
    assert record_of(restored) == record_of(drafted)
    desk.force_login(stranger)
    assert "慢" in page(desk, restored)


def test_the_ticked_statements_of_an_older_export_become_paragraphs():
    record = {"held_at": "2024-05-01", "timezone": "UTC", "statements": [{"rule_id": "work", "remark": "Heed"}]}
    assert read_record(record)["paragraphs"][-1] == {"key": "rule:work", "remark": "Heed"}
