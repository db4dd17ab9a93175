"""What a list says of a birth outside its date and time cells: in headings, other columns, notes and rows above."""

import pytest

from apps.charts.births.questions import Doubt
from apps.practice.importing import jobs, revising
from apps.practice.importing.preview import all_in_words


def start(owner, *lines):
    job = jobs.start(owner, "\n".join(lines).encode(), "list")
    jobs.finish_stage(job)
    return job


def outcomes(job):
    """For each row, its clock, or else the choices of its questions."""
    return [
        f"{row.read.details.casting.chart.moment.clock:%Y-%m-%d %H:%M}"
        if row.read.details
        else {each.id: [choice for choice, _ in each.choices] for each in row.questions} or row.problems()
        for row in all_in_words(job)
    ]


@pytest.mark.parametrize("heading", ["上/下午", "AM/PM", "時段", "上午/下午"])
def test_a_column_gives_the_half_of_the_day(practitioner, heading):
    cells = ["下午,3,20", "PM,11,40", "晚上,8,", "AM,12,10", "下,15,20", ",3,20"]
    rows = [f"乙{number},女,1985/3/15,{each},台北" for number, each in enumerate(cells)]
    job = start(practitioner, f"姓名,性別,生日,{heading},時,分,出生地", *rows)
    assert [each[-5:] for each in outcomes(job)] == ["15:20", "23:40", "20:00", "00:10", "15:20", "03:20"]


@pytest.mark.parametrize(
    ("headings", "cells", "day"),
    [
        ("Ngày sinh (ÂL)", "20/1/1985", "1985-02-09"),
        ("Ngày sinh DL", "20/1/1985", "1985-01-20"),
        ("生日(農)", "1985/3/15", "1985-05-04"),
        ("生日,國/農", "1985/3/15,農", "1985-05-04"),
        ("Ngày sinh,ÂL/DL", "20/1/1985,ÂL", "1985-02-09"),
        ("生日,是否農曆", "1985/3/15,○", "1985-05-04"),
        ("DOB (dd/mm/yy)", "07/08/01", "2001-08-07"),
        ("DOB MM/DD/YYYY", "07/08/2001", "2001-07-08"),
    ],
)
def test_a_heading_gives_the_calendar_or_the_order(practitioner, headings, cells, day):
    job = start(practitioner, f"name,sex,time,city,{headings}", f"An,F,14:30,London,{cells}")
    assert outcomes(job) == [f"{day} 14:30"]


LUNAR = {"calendar": ["1984-10-05", "1984-10-28"]}


@pytest.mark.parametrize(
    ("row", "outcome"),
    [
        ("甲,14:30,農曆,,", LUNAR),
        ("甲,14:30,老客戶。生日是農曆的,,", LUNAR),
        ("甲(農),14:30,,,", LUNAR),
        ("甲,14:30,,農曆,", LUNAR),
        ("甲,14:30,,,陰", LUNAR),
        ("甲,14:30,閏月,,", {"calendar": ["1984-10-05", "1984-10-28", "1984-11-27"]}),
        ("甲,03:20,下午,,", {"noted_time": ["as_given", "15:20"]}),
        ("甲,3:20,,,pm", {"noted_time": ["as_given", "15:20"]}),
        ("甲,,下午3:20 台北出生,,", {"noted_time": ["unknown", "15:20"]}),
        ("甲,14:30,媽媽說是卯時生的,,", {"noted_time": ["as_given", "卯時"]}),
        ("甲,14:30,農曆九月十一,,", "1984-10-05 14:30"),
        ("甲,14:30,國曆,,下午", "1984-10-05 14:30"),
        ("陳農,8:30,務農；晚上8點來電,農會,", "1984-10-05 08:30"),
        ("甲,上午8:30,晚上,,", "1984-10-05 08:30"),
    ],
)
def test_words_elsewhere_in_the_row_are_asked_about_if_they_would_move_the_birth(practitioner, row, outcome):
    job = start(practitioner, "性別,生日,出生地,姓名,時間,備註,類別,其他", f"女,73/10/5,台北,{row}")
    assert outcomes(job) == [outcome]


def test_an_answer_takes_what_the_notes_say(practitioner):
    job = start(practitioner, "姓名,性別,生日,時間,出生地,備註", "甲,女,73/10/5,3:20,台北,閏月；下午")
    revising.answer_row(job, 2, Doubt.CALENDAR, "1984-11-27")
    revising.answer_row(job, 2, Doubt.NOTED_TIME, "15:20")
    assert outcomes(job) == ["1984-11-27 15:20"]


def test_a_later_header_or_a_divider_holds_for_the_rows_below_it(practitioner):
    first = "姓名,性別,生日,時間,出生地"
    lines = [first, "甲,女,70/2/3,6:00,台北", "以下為農曆", "乙,女,70/2/3,6:00,台北"]
    lines += ["性別,姓名,時間,農曆生日,電話,出生地", "女,丙,6:00,70/2/4,0912,台北", first, "丁,女,70/2/3,6:00,台北"]
    job = start(practitioner, *lines)
    assert [each[:10] for each in outcomes(job)] == ["1981-02-03", "1981-03-08", "1981-03-09", "1981-02-03"]
    assert [row.read.details.notes for row in all_in_words(job)] == ["", "", "電話: 0912", ""]


def test_a_ditto_mark_repeats_the_cell_above(practitioner):
    job = start(practitioner, "姓名,性別,生日,時間,出生地", "甲,女,74/3/15,6:00,台北", "乙,〃,同上,6:05,〃")
    assert outcomes(job) == ["1985-03-15 06:00", "1985-03-15 06:05"]


def test_ticks_give_the_gender_and_a_home_town_the_place(practitioner):
    lines = ["Họ và tên,Nam,Nữ,Ngày sinh,Quê quán", "An,x,,20/1/1985,Huế", "Chi,,x,20/1/1985,Huế", "Lê,x,x,20/1/1985,"]
    an, chi, both = all_in_words(start(practitioner, *lines))
    assert (an.birth[:4], chi.birth[:6], both.read.lacks_gender) == ("Male", "Female", True)
    assert an.birth.endswith("Asia/Ho_Chi_Minh")


def test_a_state_settles_a_city_unless_it_is_where_they_live(practitioner):
    (ann,) = all_in_words(start(practitioner, "Name,Sex,DOB,City,State", "Ann,F,1985-03-15,Portland,Maine"))
    (mei,) = all_in_words(start(practitioner, "姓名,性別,生日,出生地,縣市", "美,女,1985-03-15,東京,台北"))
    assert (ann.birth.split()[-1], mei.birth.split()[-1]) == ("America/New_York", "Asia/Tokyo")


def test_the_files_order_also_settles_a_date_that_could_begin_with_its_year(practitioner):
    job = start(practitioner, "name,sex,dob,time,city", "A,F,03/04/1985,9:00,London", "B,F,07/08/01,9:00,London")
    revising.answer_all(job, Doubt.ORDER, "day_first")
    assert outcomes(job) == ["1985-04-03 09:00", "2001-08-07 09:00"]


@pytest.mark.parametrize("more", [[], ["BDAY:1985-03-15"]])
def test_an_iphones_lunar_birthday_is_read(practitioner, more):
    lines = ["BEGIN:VCARD", "FN:丙", "GENDER:M", "X-ALTBDAY;CALSCALE=chinese:007800020124", *more, "END:VCARD"]
    assert outcomes(start(practitioner, *lines))[0].startswith("1985-03-15")
