"""A form that was opened before another save overwrites nothing unseen."""

import re

from django.urls import reverse

from apps.charts.models import Person
from apps.practice.births import birth_line
from apps.practice.files import notes_of, write_notes
from apps.rules.models import Rule, School
from tests.practice.consulting import result_fields
from tests.support.admin_forms import form_data, submit

CHOSEN = {"gender": "male", "calendar": "gregorian", "time_source": "recalled"}


def test_correcting_a_birth_keeps_the_notes_saved_meanwhile(desk, make_client):
    person = make_client(notes="First\nnotes")
    url = reverse("client-edit", args=[person.pk])
    opened = form_data(desk.get(url)) | CHOSEN
    write_notes(person, "Newer", ["vip"])
    assert desk.post(url, opened | {"time": "16:10"}).status_code == 302
    person = Person.objects.get()
    assert (birth_line(person), notes_of(person), person.tags.get().name) == ("1985-03-15 16:10", "Newer", "vip")


def test_a_field_changed_on_both_sides_shows_both_and_is_then_replaced(desk, make_client):
    person = make_client()
    url, opened = reverse("client-notes", args=[person.pk]), form_data(desk.get(person.get_absolute_url()))
    write_notes(person, "From the phone", [])
    refused = desk.post(url, opened | {"notes": "From the desk"})
    assert "saved as “From the phone”" in refused.text
    assert notes_of(Person.objects.get()) == "From the phone"
    desk.post(url, form_data(refused))
    assert notes_of(Person.objects.get()) == "From the desk"


def test_a_birth_is_kept_whole_or_questioned_but_never_mixed(desk, make_client):
    person = make_client()
    for url, day in [
        (reverse("client-edit", args=[person.pk]), 16),
        (reverse("chart-edit", args=[person.charts.get().pk]), 17),
    ]:
        opened = form_data(desk.get(url)) | CHOSEN
        desk.post(url, opened | {"date": f"1985-03-{day}"})
        assert f"saved as “1985-03-{day}”" in desk.post(url, opened | {"time": "09:00"}).text
        desk.post(url, opened | {"name": f"Renamed {day}"})
        person.refresh_from_db()
        assert (person.name, birth_line(person)) == (f"Renamed {day}", f"1985-03-{day} 14:30")


def with_ticks(response):
    """`form_data` sends every radio button, and a browser only those that are ticked."""
    ticked = re.findall(r'name="(fit_\w+)" value="(\w+)"[^>]* checked', response.text)
    return {name: value for name, value in form_data(response).items() if not name.startswith("fit_")} | dict(ticked)


def test_results_are_not_given_to_predictions_that_have_moved(desk, make_client):
    person = make_client()
    record = submit(desk, reverse("consultation-new", args=[person.pk]), predictions="A move\nA child").url
    opened, (move, _) = with_ticks(desk.get(record)), result_fields(person.consultations.get())
    submit(desk, reverse("consultation-edit", args=[person.consultations.get().pk]), predictions="A child\nA move")
    refused = desk.post(record, opened | {move: "match"})
    assert "This page changed" in refused.text
    assert [each["fit"] for each in person.consultations.get().predictions] == ["", ""]
    desk.post(record, with_ticks(refused))
    assert [each["fit"] for each in person.consultations.get().predictions] == ["", "match"]

    opened = with_ticks(desk.get(record))
    editing = reverse("consultation-edit", args=[person.consultations.get().pk])
    submit(desk, editing, predictions="A move abroad\nA child\nA child")
    desk.post(record, with_ticks(desk.post(record, opened | {"outcome": "Moved"})))
    assert [each["fit"] for each in person.consultations.get().predictions] == ["match", "", ""]


def test_a_clash_is_not_called_a_mistake(desk, make_client):
    person = make_client()
    submit(desk, reverse("consultation-new", args=[person.pk]), question="First")
    url = reverse("consultation-edit", args=[person.consultations.get().pk])
    opened = form_data(desk.get(url))
    submit(desk, url, question="Second")
    assert "Nothing is saved yet: see the notes" in desk.post(url, opened | {"question": "Third"}).text


def test_a_review_mark_is_only_for_the_text_that_was_seen(client, expert, make_rule):
    make_rule()
    client.force_login(expert)
    listing, page = reverse("admin:rules_rule_changelist"), reverse("admin:rules_rule_change", args=["rule"])
    for number, (shown, url) in enumerate(
        [(page, reverse("admin:rules_rule_review", args=["rule"])), (listing, listing)]
    ):
        chosen = {"action": "review_selected", "_selected_action": "rule", "index": 0}
        seen = {"seen_at": form_data(client.get(shown))["seen_at"]}
        make_rule(claim={"zh": f"新{number}", "en": f"New {number}."})
        assert "changed after you opened" in client.post(url, chosen | seen, follow=True).text
        assert Rule.objects.get().reviewed_at is None
        client.post(url, chosen | {"seen_at": form_data(client.get(shown))["seen_at"]})
        assert Rule.objects.get().reviewed_by == "expert"


def test_the_workbenchs_other_forms_keep_newer_edits(client, expert, make_rule):
    client.force_login(expert)
    url = reverse("admin:rules_school_change", args=["classical"])
    opened = form_data(client.get(url))
    submit(client, url, name_zh="新名")
    assert client.post(url, opened | {"name_en": "Renamed"}).status_code == 302
    assert School.objects.values_list("name_zh", "name_en").get(pk="classical") == ("新名", "Renamed")
