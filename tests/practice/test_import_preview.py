"""What can be done with a list between uploading it and having its clients."""

import random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import translation

from apps.charts.models import Person
from apps.common.text.languages import Language
from apps.practice.births import birth_line, birth_of
from apps.practice.files import notes_of
from apps.practice.importing import jobs
from apps.practice.importing.preview import left_out_table
from apps.practice.models import ClientImport
from apps.practice.search import find_clients
from tests.support.workbook import BIRTHS, taiwanese_workbook

HTMX = {"HX-Request": "true"}


class Preview:
    def __init__(self, desk, data, name="list.csv", **fields):
        file = SimpleUploadedFile(name, data.encode() if isinstance(data, str) else data)
        self.desk, self.address = desk, desk.post(reverse("clients-import"), {"file": file, **fields}).url
        self.job = ClientImport.objects.latest("touched_at")

    @property
    def text(self):
        return self.desk.get(self.address).text

    @property
    def outcomes(self):
        return list(self.job.rows.order_by("number").values_list("outcome", flat=True))

    def post(self, to, headers=None, **fields):
        return self.desk.post(f"{self.address}{to}/", fields, headers=headers, follow=True).text

    def confirm(self):
        return self.post("confirm")


def births():
    return sorted((person.name, birth_line(person)) for person in Person.objects.all())


def zones():
    return {person.name: birth_of(person).timezone for person in Person.objects.all()}


def test_a_taiwanese_workbook_is_read_whole(desk, practitioner):
    preview = Preview(desk, taiwanese_workbook(), "客戶.xlsx")
    assert "formula whose result was not saved" in preview.text
    preview.post("answer", number=7, time="00:00+1")
    closing = preview.confirm()
    assert births() == sorted(BIRTHS)
    assert set(zones().values()) == {"Asia/Taipei"}
    assert all(words in closing for words in ("imported: 5.", "file: 1.", "Rows left out: 1."))
    assert "忘了" in notes_of(Person.objects.get(name="吳淑芬"))
    for number in ("0912345678", "+886 987 654 321", "345-678"):
        assert "陳美" in [person.name for person in find_clients(practitioner, number)]
    assert not find_clients(practitioner, "0912345679")


def test_a_row_is_corrected_in_place_and_can_gain_a_column(desk):
    preview = Preview(desk, "姓名,性別,生日\n陳美,女,1985-02-30")
    assert 'value="1985-02-30"' in desk.get(f"{preview.address}rows/2/", headers=HTMX).text
    changes = preview.post("rows/2", HTMX, cell_0="陳美", cell_1="女", cell_2="1985-03-15", time="未時", city="台北")
    assert "Import the clients (1)" in changes
    preview.confirm()
    assert (births(), zones()) == ([("陳美", "1985-03-15 未時")], {"陳美": "Asia/Taipei"})
    assert "already imported" in preview.post("rows/2", cell_2="1990-01-01")


def test_unticking_a_row_lets_its_duplicate_in(desk):
    preview = Preview(desk, "name,sex,dob,notes\nA,m,1985-03-15,old\nA,m,1985-03-15,new\nB,m,1985-03-15,")
    assert 'id="row-3"' in preview.post("rows/2/tick", HTMX)
    for ticked in ({}, {}, {"is_ticked": "on"}):
        preview.post("rows/4/tick", **ticked)
    assert preview.outcomes == ["unticked", "ready", "ready"]
    assert "Rows left out: 1." in preview.confirm()
    assert notes_of(Person.objects.get(name="A")) == "new"


def test_a_row_with_no_gender_is_kept_and_asked_even_after_the_rest_are_saved(desk):
    preview = Preview(desk, "name,sex,dob\nA,m,1985-03-15\nB,,1991-04-23")
    preview.confirm()
    assert preview.outcomes == ["saved", "ungendered"]
    assert preview.address in desk.get(reverse("clients-import")).text
    preview.post("answer", number=3, gender="female")
    assert "Clients imported: 2." in preview.confirm()
    assert birth_of(Person.objects.get(name="B")).gender == "female"


@pytest.mark.parametrize("language", Language)
def test_the_rows_left_out_download_as_a_list_that_imports(desk, practitioner, language):
    preview = Preview(desk, "name,dob,phone\nA,1985-03-15,1\nB,1985-02-30,=2,spare")
    for number in (2, 3):
        preview.post("answer", number=number, gender="male")
    preview.post("rows/3", gender="male", time="14:30", city="Taipei", timezone="Asia/Taipei")
    preview.confirm()
    file = desk.get(f"{preview.address}left-out.csv", headers={"Accept-Language": language.value}).content
    Preview(desk, file.replace(b",1985-02-30,", b",1985-02-28,")).confirm()
    assert births() == [("A", "1985-03-15 hour unknown"), ("B", "1985-02-28 14:30")]
    assert notes_of(Person.objects.get(name="B")) == "phone: =2\nspare"
    with translation.override("en"):
        assert "[Cannot be read] dob:" in list(left_out_table(preview.job))[1][0]


def test_a_duplicates_other_details_are_shown_and_merged_once(desk, make_client):
    client = make_client(notes="old", tags="VIP", city="Taipei")
    text = "姓名,性別,生日,時間,出生地,標籤,電話\n陈美,男,1985-03-15,14:30,New York,vip、新客,0912"
    preview = Preview(desk, text)
    assert "To be added to their file: 電話: 0912 · 出生地: New York · 新客" in preview.text
    preview.confirm()
    assert Preview(desk, text).outcomes == ["duplicate"]
    client = Person.objects.get()
    assert notes_of(client) == "old\n電話: 0912\n出生地: New York"
    assert ([tag.name for tag in client.tags.all()], birth_of(client).city) == (["VIP", "新客"], "Taipei")


def test_details_that_a_full_file_cannot_take_are_shown(desk, make_client):
    make_client(notes="x" * 20_000)
    preview = Preview(desk, "姓名,性別,生日,時間,電話\n陳美,男,1985-03-15,14:30,0912")
    assert preview.outcomes == ["duplicate"]
    assert "Not in their file: 電話: 0912" in preview.text


@pytest.mark.parametrize("written", ["1985-03-15,不詳", "1985-03-15,午時-申時", "1985-03-15,09:00", "1985-03-14,23:50"])
def test_a_client_whose_hour_was_rectified_is_recognised(desk, make_client, written):
    make_client(time_source="rectified")
    preview = Preview(desk, f"姓名,性別,生日,時間\n陳美,男,{written}")
    assert "since rectified" in preview.text
    preview.confirm()
    assert births() == [("陳美", "1985-03-15 14:30")]


def test_a_short_year_outside_taiwan_is_one_question_for_the_file(desk):
    preview = Preview(desk, "name,sex,dob,city\nA,m,74/3/15,London\nB,m,69/12/25,London\nC,m,1990-01-02,London")
    assert preview.outcomes == ["ambiguous", "ambiguous", "ready"]
    assert preview.text.count("One answer serves all such rows (2).") == 1
    preview.post("answer", era="western")
    preview.confirm()
    assert [line[:10] for _, line in births()] == ["1974-03-15", "1969-12-25", "1990-01-02"]


@pytest.mark.parametrize(
    ("home", "zone", "in_summer"),
    [("台北", "Asia/Taipei", "ready"), ("上海", "Asia/Shanghai", "doubtful"), ("", None, "doubtful")],
)
def test_the_home_place_serves_rows_with_none_and_a_changed_hour_is_flagged(desk, practitioner, home, zone, in_summer):
    practitioner.home_place = home
    practitioner.save()
    preview = Preview(
        desk, "姓名,性別,生日,時間\n甲,男,1988-07-01,13:30\n乙,男,1988-07-01,14:30\n丙,男,1988-07-01,未時"
    )
    assert preview.outcomes == [in_summer, "ready", "ready"]
    preview.confirm()
    assert zones() == dict.fromkeys("甲乙丙", zone)


def test_one_answer_about_a_place_serves_its_other_rows(desk):
    preview = Preview(desk, "name,sex,dob,time,city\nA,m,1985-07-15,13:30,Xqzville\nB,m,1986-07-15,13:30,Xqzville")
    assert preview.outcomes == ["ambiguous"] * 2
    preview.post("answer", number=2, place="Xqzville Europe/London")
    preview.confirm()
    assert [(birth_of(each).city, birth_of(each).timezone) for each in Person.objects.all()] == [
        ("Xqzville", "Europe/London")
    ] * 2


def test_an_export_is_not_moved_to_the_home_place(desk, make_client, practitioner):
    before = birth_of(make_client(date="1988-07-01")).moment().instant
    exported = desk.get(reverse("clients-export", args=["csv"])).content
    Person.objects.all().delete()
    practitioner.home_place = "台北"
    practitioner.save()
    Preview(desk, exported).confirm()
    assert birth_of(Person.objects.get()).moment().instant == before


def test_an_unknown_place_never_costs_a_client(desk):
    Preview(desk, "姓名,性別,生日,時間,出生地\n甲,男,1985-03-15,14:30,外婆家\n乙,男,1985-03-15,未時,外婆家").confirm()
    assert [birth_of(person).city for person in Person.objects.all()] == ["外婆家"] * 2


def test_a_birth_in_the_future_is_queried(desk):
    preview = Preview(desk, "name,sex,dob\nA,m,2095-03-15")
    assert preview.outcomes == ["ambiguous"]
    preview.post("answer", number=2, future="yes")
    assert preview.outcomes == ["ready"]


def test_no_word_of_a_row_is_dropped(practitioner):
    """A stray word, in whatever cell, stops its row or is in the client's file."""
    draw = random.Random(4)
    header = "姓名,姓,性別,國曆生日,農曆生日,年,時辰,出生時間,分,曆法,閏月,出生地,國家,時區,經度,標籤,備註,電話,"
    good = "陳美,陳,女,1985-03-15,1985年正月廿四,,未,14:30,,,,台北,,,,,,,"
    rows = [good.split(",") for _ in range(200)]
    for number, row in enumerate(rows):
        place = draw.randrange(len(row))
        row[0] += str(number)
        row[place] = draw.choice(["{}鼴", "鼴{}", "{}(鼴)", "{} 鼴", "鼴"]).format(row[place])
    job = jobs.start(practitioner, "\n".join([header, *map(",".join, rows)]).encode(), "list")
    jobs.finish_stage(job)
    jobs.confirm(job)
    jobs.finish_stage(job)
    files = [
        f"{each.name} {each.birth_info} {notes_of(each)} {[tag.name for tag in each.tags.all()]}"
        for each in Person.objects.all()
    ]
    assert len(files) > 50
    assert [file for file in files if "鼴" not in file] == []
