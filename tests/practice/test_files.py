import pytest
from django.urls import reverse

from apps.almanac.calendar.hour_ranges import double_hour_name, find_range
from apps.charts.models import Person
from apps.charts.services import people
from apps.charts.ziwei.conventions import ZHONGZHOU
from apps.practice.births import possible_births, possible_pillars, set_birth
from apps.practice.forms import typed_fields
from apps.practice.search import find_clients
from apps.rules.models import Reading
from tests.support.pages import markup


def correct(desk, person, **changes):
    typed = {name: value for name, value in typed_fields(person).items() if value not in (None, False)}
    return desk.post(reverse("client-edit", args=[person.pk]), typed | changes)


def read(desk, person):
    return desk.get(reverse("chart-reading", args=[person.charts.get().pk]), follow=True)


def test_a_file_shows_the_board_the_pillars_and_nine_star(desk):
    typed = {"name": "陳美", "gender": "male", "date": "民國74年3月15日", "time": "下午2:30", "time_source": "recorded"}
    page = desk.post(reverse("client-new"), typed | {"tags": "VIP、vip, 老客", "notes": "<b>"}, follow=True).text
    assert [part for part in ("己未", "data-star", "ki-board", "&lt;b&gt;", "VIP, 老客") if part not in page] == []
    assert "already have" in desk.post(reverse("client-new"), typed).text


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ({"time": "13:00-17:00"}, "未 申"),
        ({"time": "下午２～４點"}, "未 申"),
        ({"time": "2-4pm"}, "未 申"),
        ({"time": "午時至申時"}, "午 未 申"),
        ({"time": "亥-子"}, "亥 晚子"),
        ({"time": "22:00-02:00"}, "早子 丑 亥 晚子"),
        ({"time": "晚上"}, "酉 戌 亥 晚子"),
        ({"time": "13:00-15:00", "date": "1988-07-01"}, "午 未"),  # China kept daylight saving
        ({"time": "01:00-04:00", "date": "1988-04-17"}, "丑"),  # and skipped an hour that night
        ({"time": "不詳"}, "早子 丑 寅 卯 辰 巳 午 未 申 酉 戌 亥 晚子"),
    ],
)
def test_a_range_gives_its_hours_and_no_chart(make_client, typed, hours):
    person = make_client(**typed)
    assert [double_hour_name(birth.hour)[:-1] for birth in possible_births(person)] == hours.split()
    assert not person.charts.exists()
    assert find_range(person.hour_range) == find_range(typed["time"])


def test_with_no_hour_there_are_three_pillars_and_both_where_the_hour_decides(desk, make_client):
    person = make_client(time="", date="1985-02-04")
    assert [[pillar.zh for pillar in each] for each in possible_pillars(person)] == [
        ["甲子", "乙丑"],
        ["丁丑", "戊寅"],
        ["甲戌"],
    ]
    page = desk.get(person.get_absolute_url()).text
    assert "ki-board" in page
    assert "data-star" not in page


def test_adopting_an_hour_saves_one_chart_and_keeps_the_range(make_client):
    person = make_client(time="13:00-17:00")
    for birth in possible_births(person):
        saved = set_birth(person, birth, ZHONGZHOU, "rectified")
    person.refresh_from_db()
    assert (person.charts.get(), person.is_hour_known, person.hour_range) == (saved, True, "13:00-17:00")
    assert people.recast(saved).chart.natal.facts.hour == "shen"


def test_a_correction_recasts_the_chart_and_leaves_readings_as_they_were(desk, make_client, make_rule):
    make_rule()
    person = make_client(city="臺北")
    read(desk, person)
    before = Reading.objects.values().get()
    correct(desk, person, name="陳小美")
    assert Person.objects.get().birth_changed_at is None
    correct(desk, person, time="16:30")
    assert Person.objects.get().birth_changed_at
    assert person.charts.get().birth_info["birth_datetime"]["hour"] == 16
    assert "must keep a time" in correct(desk, person, time="").text
    assert Reading.objects.values().get() == before
    assert "Earlier birth data" in desk.get(person.get_absolute_url()).text


def test_an_hour_that_was_never_read_can_be_withdrawn(desk, make_client):
    person = make_client()
    correct(desk, person, time="")
    assert (Person.objects.get().is_hour_known, person.charts.count()) == (False, 0)


def test_notes_outlive_the_last_chart(desk, make_client):
    person = make_client(notes="Asked about moving")
    assert "Asked about moving" in desk.post(reverse("chart-delete", args=[person.charts.get().pk]), follow=True).text
    desk.post(reverse("client-delete", args=[person.pk]))
    assert not Person.objects.exists()


def test_someone_with_no_hour_has_events(desk, make_client):
    address = reverse("client-event", args=[make_client(time="").pk])
    event = {"event_type": "other", "valence": "neutral", "severity": "major", "dimension": "general"}
    assert "before the birth" in desk.post(address, event | {"date_occurred": "1980-01-01"}).text
    assert "2019-06-01" in desk.post(address, event | {"date_occurred": "2019年6月1日"}, follow=True).text


def test_a_family_link_shows_from_both_ends(desk, make_client):
    child, mother = make_client(), make_client(name="林芳", date="1960-01-02")
    desk.post(reverse("client-link", args=[child.pk]), {"relative": mother.pk, "relation": "parent"})
    assert (child.family.get().relation, mother.family.get().relation) == ("parent", "child")
    desk.post(reverse("client-unlink", args=[mother.pk, child.pk]))
    assert not child.family.exists()


def test_search_finds_names_tags_and_dates_as_they_are_typed(make_client, practitioner, stranger):
    make_client(tags="貴賓")
    make_client(name="Nguyễn Đức", date="1990-04-03", time="")
    make_client(owner=stranger, tags="貴賓")
    expected = dict.fromkeys(("陈", "贵宾", "1985", "1985-03", "農曆1985年正月廿四", "民國74年3月15日"), ("陳美",))
    expected |= dict.fromkeys(("NGUYEN duc", "Đức", "04/03/1990"), ("Nguyễn Đức",))
    expected |= dict.fromkeys(("(", "%", "\0x", "1985-99", "01/02/0001", "[a-z]"), ())
    assert {text: tuple(each.name for each in find_clients(practitioner, text)) for text in expected} == expected


def test_the_list_takes_the_same_queries_however_long(desk, make_client, django_assert_max_num_queries):
    counts = set()
    for size in (1, 9):
        for number in range(size):
            person = make_client(name=f"陳{size}{number}", tags="a, b")
            held = {"held_at": "2020-01-01T00:00Z", "timezone": ("Asia/Taipei", "UTC")[number % 2]}
            person.consultations.create(follow_up_on="2020-02-01", **held)
        with django_assert_max_num_queries(9) as queries:  # three of them for the follow-ups that are due
            assert f"陳{size}0" in desk.get(reverse("clients"), {"q": "陈", "tag": "A"}).text
        counts.add(len(queries))
    assert len(counts) == 1


def test_a_range_beside_a_known_time_is_kept_through_a_correction(desk, make_client):
    person = make_client(hour_range="13:00-17:00")
    assert (person.is_hour_known, person.hour_range) == (True, "13:00-17:00")
    address = reverse("client-edit", args=[person.pk])
    typed = {name: value for name, value in desk.get(address).context["form"].initial.items() if value}
    assert '<option value="Asia/Taipei">' in desk.get(address).text
    desk.post(address, typed | {"name": "陳麗"})
    person.refresh_from_db()
    assert (person.name, person.is_hour_known, person.hour_range) == ("陳麗", True, "13:00-17:00")


def test_a_strangers_client_is_not_found(desk, make_client, stranger):
    mine, theirs = make_client().pk, make_client(owner=stranger).pk
    replies = [desk.get(reverse(name, args=[theirs])) for name in ("client", "client-edit", "client-choose")]
    replies += [desk.post(reverse(name, args=[theirs])) for name in ("client-delete", "client-notes", "client-event")]
    replies += [desk.get(reverse("client-pair", args=[mine, theirs]))]
    replies += [desk.post(reverse("client-link", args=[mine]), {"relative": theirs, "relation": "spouse"})]
    assert {reply.status_code for reply in replies} == {404}


def test_each_persons_year_flies_into_the_others_palaces(desk, make_client):
    chen, lin = make_client(), make_client(name="林芳", date="1984-06-01", time="")
    reply = desk.get(reverse("client-pair", args=[chen.pk, lin.pk]))
    into_chen, into_lin = reply.context["sides"]
    (gift,) = into_chen["gifts"]
    assert [each.star.zh for each in gift.landings] == ["廉貞", "破軍", "武曲", "太陽"]  # 甲's
    assert [each.house.branch.zh for each in gift.landings] == ["丑", "巳", "巳", "午"]  # 武曲 and 破軍 share 巳
    assert markup(reply.text).count("<i>⇢</i>") == 4
    assert "gifts" not in into_lin


def test_a_long_list_of_readings_is_paged(desk, make_client, make_rule, monkeypatch):
    monkeypatch.setattr("apps.practice.views.file._READINGS_A_PAGE", 2)
    make_rule()
    person = make_client()
    for number in range(3):
        desk.get(f"/charts/{person.charts.get().pk}/reading/", {"query_text": f"Question {number}"})
    first, second = (desk.get(person.get_absolute_url(), {"page": page}).text for page in (1, 2))
    assert [[f"Question {number}" in page for number in range(3)] for page in (first, second)] == [
        [False, True, True],
        [True, False, False],
    ]
    assert f'href="{person.get_absolute_url()}?page=2#readings"' in first
