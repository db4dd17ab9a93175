import datetime as dt
import io
import random
from unittest.mock import Mock

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse
from django.utils import timezone

from apps.charts.models import Person, SavedChart
from apps.charts.services import people
from apps.charts.services.ziwei import cast_stored
from apps.common.tables import write_csv, write_xlsx
from apps.feedback.services.answers import EventReported, record_events
from apps.practice import tasks
from apps.practice.births import birth_line
from apps.practice.exporting import client_rows
from apps.practice.files import link
from apps.practice.importing import jobs
from apps.practice.models import ClientImport, ImportRow, Relation

MESSY = """客戶名單;;

序號;姓 名;性別;出生日期（國曆）;時辰;電話
1;陳美;女;民國74年3月15日;下午2:30;0912
2;林志明;男;1982年農曆閏四月初五;未時
;;;
3;王芳;女;１９９０／０７／２１;不詳
4;陈美;F;1985年3月15日;14:30
5;陳美;女;1985.3.15;0.75
6;李安;男;03/04/1985;午時-申時
7;張三;男;農曆閏四月初五;未時
"""


def bring_in(owner, data, **choices):
    job = jobs.start(owner, data.encode() if isinstance(data, str) else data, "list", **choices)
    jobs.finish_stage(job)
    jobs.confirm(job)
    jobs.finish_stage(job)
    return job


def births():
    return sorted((person.name, birth_line(person)) for person in Person.objects.all())


def upload(desk, data, **fields):
    return desk.post(reverse("clients-import"), {"file": SimpleUploadedFile("list.csv", data), **fields}, follow=True)


def test_a_messy_list_is_previewed_asked_about_and_saved(desk):
    preview = upload(desk, MESSY.encode("gb18030"), encoding="gb18030")
    outcomes = [each.row.outcome for each in preview.context["rows"]]
    assert outcomes == ["ready", "ready", "ready", "duplicate", "similar", "ambiguous", "faulty"]
    assert "has no year" in preview.text
    assert not Person.objects.exists()
    job = preview.context["job"].pk
    desk.post(reverse("client-import-answer", args=[job]), {"order": "month_first", "number": 10})
    for _ in range(2):
        assert "Clients imported: 5." in desk.post(reverse("client-import-confirm", args=[job]), follow=True).text
    assert births() == [
        ("李安", "1985-03-04 午時-申時"),
        ("林志明", "1982-05-27 未時"),
        ("王芳", "1990-07-21 hour unknown"),
        ("陳美", "1985-03-15 14:30"),
        ("陳美", "1985-03-15 18:00"),
    ]
    assert SavedChart.objects.count() == 3
    assert Person.objects.filter(file__notes="電話: 0912").count() == 1


def test_a_wrong_encoding_is_named_on_the_form(desk):
    assert "encoding is not UTF-8" in upload(desk, "姓名,生日\n陳美,1985-03-15".encode("big5")).text


@pytest.mark.parametrize(
    ("text", "born"),
    [
        ("Full Name,Sex,Date_of_Birth\nA,M,15 March 1985 2:30 pm", "1985-03-15 14:30"),
        ("Họ và tên\tGiới tính\tNgày sinh\tGiờ sinh\nA\tNữ\t15/03/1985\tgiờ Mùi", "1985-03-15 未時"),
        ("ho ten,gioi tinh,ngay sinh (am lich),gio sinh\nA,nu,24/01/1985,14h30", "1985-02-13 14:30"),
        ("日期,時間,姓名,性別,生日,出生時間\n2026-01-02,10:00,A,男,1985-03-15,", "1985-03-15 hour unknown"),
        ("姓名,性別,出生日,時辰,出生時間\nA,男,1985-03-15,未,14:30", "1985-03-15 14:30"),
        ("姓名,性別,生日,時間\nA,男,31121,0.75", "1985-03-15 18:00"),
        ("姓名,性別,年,生日\nA,男,1985,3/15", "1985-03-15 hour unknown"),
        ("姓名,性別,生日(民國),時辰\nA,男,740315,未", "1985-03-15 未時"),
        ("姓名,性別,民國年,月,日\nA,男,74,3,15", "1985-03-15 hour unknown"),
        ("name;sex;dob;time;city;longitude\nA;m;1985-03-15;2:30 PM;New York;−74,01", "1985-03-15 14:30"),
        ("姓名,性别,出生年,生日,时辰\nA,男,1982,农历闰四月初五,未", "1982-05-27 未時"),
        ("name,sex,dob,time\nA,m,1985-03-15 00:00:00,", "1985-03-15 hour unknown"),
        ("姓名,性別,年,月,日,時,分\nA,男,1985,3,15,14,5", "1985-03-15 14:05"),
        ("姓名,性別,曆法,生日,閏月,時間\nA,男,農曆,1982/4/5,是,930", "1982-05-27 09:30"),
        ("姓名 Name,性別 Gender,國曆生日,農曆生日\nA,女,,1985-01-24", "1985-03-15 hour unknown"),
        ("姓名,性別,農曆生日,國曆生日,時間\nA,女,正月廿四,1985-03-15,上午", "1985-03-15 05:00-12:00"),
        ("姓名,性別,年,月,日,農曆年,農曆月,農曆日\nA,男,1985,3,15,1985,1,24", "1985-03-15 hour unknown"),
        ("姓名,性別,農曆年,農曆月,農曆日,國曆年,國曆月,國曆日\nA,男,1985,1,24,1985,3,15", "1985-03-15 hour unknown"),
        ("姓名,性別,年,月,日,農曆月,農曆日\nA,男,1985,,,正月,廿四", "1985-03-15 hour unknown"),
        ("姓名,性別,農曆年,月,日\nA,男,1985,1,24", "1985-03-15 hour unknown"),
        ("姓名,性別,生日,農曆,時辰\nA,男,1985-01-24,是,未", "1985-03-15 未時"),
        ("姓名,性別,生日,農曆,時辰\nA,男,1985-03-15,否,未", "1985-03-15 未時"),
        ("姓名,性別,生日,陰曆,時辰\nA,男,1985-01-24,✓,未", "1985-03-15 未時"),
        ("姓名,性別,年,月,日,農曆\nA,男,1985,1,24,是", "1985-03-15 hour unknown"),
        ("姓名,性別,生日,農曆生日\nA,男,不詳,1985-01-24", "1985-03-15 hour unknown"),
        ("name,sex,dob,is_lunar,time\nA,m,1985-01-24,TRUE,14:30", "1985-03-15 14:30"),
        ("name,sex,dob,Lunar calendar,time\nA,m,1985-01-24,yes,14:30", "1985-03-15 14:30"),
        ("姓名,性別,出生時間\nA,男,1985年3月15日 下午2:30", "1985-03-15 14:30"),
        ("姓名,性別,農曆出生時間,時辰\nA,男,1985-01-24,未", "1985-03-15 未時"),
        ("姓名,性别,出生日期与时间\nA,男,1985-03-15 14:30", "1985-03-15 14:30"),
        ("Name,M/F,Date & Time of Birth\nA,M,1985-03-15 14:30", "1985-03-15 14:30"),
        ("Họ tên khách hàng,Giới,Ngày và giờ sinh\nA,Nam,15/03/1985 14:30", "1985-03-15 14:30"),
        ("Name,Sex,Date of Birth dd/mm/yyyy,TOB hh:mm\nA,M,15/03/1985,14:30", "1985-03-15 14:30"),
        ("name,sex,year of birth,month of birth,day of birth,hour,min\nA,M,1985,Mar,15,2 PM,30", "1985-03-15 14:30"),
        (
            "name,sex,birth_year,birth_month,birth_day,hour,birth_minute\nA,M,1985.0,3.0,15.0,9.0,5.0",
            "1985-03-15 09:05",
        ),
        ("姓名,性別,出生年,出生月,出生日,出生時,出生分\nA,男,1985年,3月,15日,14時,45分", "1985-03-15 14:45"),
        ("Tên,Giới tính,Ngày sinh,Tháng sinh,Năm sinh,Giờ sinh,Phút sinh\nA,Nam,15,3,1985,14,30", "1985-03-15 14:30"),
        ("姓名,性別,生日,時辰,出生時間\nA,男,1985-03-15,未,不詳", "1985-03-15 未時"),
        ("姓名,性別,生日,時辰,時間\nA,男,1985-03-15,,14:30", "1985-03-15 14:30"),
        ("姓名,性別,生日,時辰,時間\nA,男,1985-03-15,未時(13-15),14:30", "1985-03-15 14:30"),
        ("日期,時間,姓名,性別,生日,時辰\n2026-01-02,10:00,A,男,1985-03-15,未", "1985-03-15 未時"),
        ("姓名,性別,生日,時辰/時間\nA,男,1985-03-15,未時（13:00-15:00）", "1985-03-15 未時"),
        ("姓名,性別,生日,時間\nA,男,1985-03-15,下午2:30（未时）", "1985-03-15 14:30"),
        ("姓名,性別,生日,時間\nA,男,1985-03-15,1985-03-15 14:30", "1985-03-15 14:30"),
    ],
)
def test_headings_and_columns_as_people_keep_them(practitioner, text, born):
    bring_in(practitioner, text)
    assert births() == [("A", born)]


@pytest.mark.parametrize(
    "text",
    [
        "姓名,性別,生日,時間\nA,男,1985-03-15,2:30(未時)",
        "姓名,性別,生日,時間\nA,男,1985-03-15,1985-03-16 14:30",
        "姓名,性別,生日,農曆\nA,男,1985-03-15,x",
        "姓名,性別,生日,時間\nA,男,1985-03-15,未時(15-17)",
        "姓名,性別,生日,是否農曆\nA,男,1985-03-15,也許",
        "姓名,性別,年,月,日,農曆月,農曆日\nA,男,1985,3,,,24",
    ],
)
def test_a_row_that_contradicts_itself_or_lacks_a_part_is_left_out(practitioner, text):
    assert jobs.tally(bring_in(practitioner, text)) in ({"faulty": 1}, {"ambiguous": 1})


def test_a_spreadsheets_own_dates_and_times_are_read(practitioner):
    rows = [
        ["A", "男", dt.datetime(1985, 3, 4), dt.time(14, 30)],
        ["B", "男", dt.datetime(1985, 3, 4, 9, 5)],
        ["C", "男", dt.date(1985, 3, 4)],
        ["D", "男", 19850304, dt.time(0)],
    ]
    bring_in(practitioner, write_xlsx([["名單"], [], ["姓名", "性別", "生日", "時間"], *rows]))
    assert [line[11:] for _, line in births()] == ["14:30", "09:05", "hour unknown", "00:00"]


def test_only_a_clock_time_is_corrected_for_daylight_saving(practitioner):
    bring_in(practitioner, "name,sex,dob,time\nA,m,1988-07-01,13:30\nB,m,1988-07-01,未時", place="北京")
    charts = SavedChart.objects.order_by("person__name")
    assert [people.recast(saved).chart.natal.facts.hour.zh for saved in charts] == ["午", "未"]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_imports_again_whole(desk, make_client, practitioner, stranger, kind):
    chen = make_client(
        name="=陳", notes='@a,"b"\r\nc', tags="-x, y", city="New York", time_source="rectified", dst="true"
    )
    lin = make_client(name="林芳", date="農曆1982年閏四月初五", time="13:00-17:00")
    make_client(name="Lê", date="1985-01-24", calendar="lunar", lunar_calendar="vietnamese", time="晚子時")
    options = {
        "algorithm_version": "common",
        "custom_transformations": {"geng": ["TAIYANG", "WUQU", "TIANFU", "TIANTONG"]},
    }
    people.add_chart(chen, cast_stored(chen.birth_info, options))
    link(chen, lin, Relation.PARENT)
    record_events(lin.pk, [EventReported("other", dt.date(2019, 6, 1), description="搬家")])
    exported = desk.get(reverse("clients-export", args=[kind])).content
    assert jobs.tally(bring_in(practitioner, exported)) == {"duplicate": 3}
    assert jobs.tally(bring_in(stranger, exported)) == {"saved": 3}
    assert sorted(client_rows(stranger)) == sorted(client_rows(practitioner))
    kept = [
        sorted(map(str, people.charts_of(each).values_list("birth_info", "options")))
        for each in (stranger, practitioner)
    ]
    assert kept[0] == kept[1]
    if kind == "xlsx":
        assert "f" not in {
            cell.data_type for row in openpyxl.load_workbook(io.BytesIO(exported)).active for cell in row
        }
    else:
        assert "\n'=陳," in exported.decode()


def test_a_long_list_shows_progress_and_survives_a_lost_nudge(desk, monkeypatch):
    monkeypatch.setattr(jobs, "BATCH", 2)
    monkeypatch.setattr(tasks.advance_imports, "delay", Mock())
    rows = "".join(f"C{number % 4},m,1985-03-15,14:30\n" for number in range(5))
    page = upload(desk, f"name,sex,dob,time\n{rows}".encode())
    assert 'value="2" max="5"' in page.text
    for _ in range(2):
        ClientImport.objects.update(touched_at=timezone.now() - dt.timedelta(minutes=1))
        tasks.sweep_imports()
    job = ClientImport.objects.get()
    assert jobs.tally(job) == {"duplicate": 1, "ready": 4}
    assert desk.get(job.get_absolute_url(), headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    ClientImport.objects.update(touched_at=timezone.now() - dt.timedelta(days=2))
    tasks.sweep_imports()
    assert not ImportRow.objects.exists()


def test_a_strangers_import_is_not_found(desk, stranger):
    job = jobs.start(stranger, MESSY.encode(), "list")
    assert desk.get(job.get_absolute_url()).status_code == 404
    assert desk.post(reverse("client-import-confirm", args=[job.pk])).status_code == 404


def test_the_command_prints_rows_and_never_guesses_a_date(practitioner, tmp_path, capsys):
    path = tmp_path / "list.csv"
    path.write_bytes("姓名,性別,生日,時間\n陳美,女,03/04/1985,未時".encode("big5"))
    command = ("import_clients", path, "--user", "Practitioner", "--encoding", "big5")
    with pytest.raises(CommandError, match="--day-first"):
        call_command(*command)
    call_command(*command, "--day-first", "--dry-run")
    assert "1985-04-03 未時" in capsys.readouterr().out
    assert not Person.objects.exists()
    call_command(*command, "--month-first")
    assert (births(), SavedChart.objects.count()) == ([("陳美", "1985-03-04 未時")], 1)
    assert not ImportRow.objects.exists()


def test_the_command_names_rows_that_may_repeat_a_client(make_client, tmp_path, capsys):
    make_client()
    path = tmp_path / "list.csv"
    path.write_text("姓名,性別,生日,時間\n陈美,男,1985-03-15,14:30\n陳美,男,1985-03-15,申時", "utf-8")
    for _ in range(2):
        call_command("import_clients", path, "--user", "practitioner")
    assert capsys.readouterr().out.count("same name and date: 3\n") == 1
    assert births() == [("陳美", "1985-03-15 14:30"), ("陳美", "1985-03-15 申時")]


def test_no_mixture_of_cells_stops_an_import(practitioner):
    draw = random.Random(9)
    header, good = next(client_rows(practitioner)), ["A", "m", "1985-03-15", "14:30"]
    odd = [
        "\0",
        "9" * 300,
        "-1",
        "nan",
        "1e999",
        "[{}]",
        '{"a":1}',
        "24:00-24:00",
        "子-子",
        "2100-12-31",
        "1900-01-01",
        "0.25",
    ]
    rows = [[*good, *[""] * (len(header) - len(good))] for _ in range(300)]
    for row in rows:
        for place in draw.sample(range(len(header)), 2):
            row[place] = draw.choice(odd)
    counts = jobs.tally(bring_in(practitioner, write_csv([header, *rows])))
    assert counts.keys() == {"faulty", "ambiguous", "ungendered", "duplicate", "merged", "saved"}
    assert (sum(counts.values()), counts["saved"]) == (len(rows), Person.objects.count())


@pytest.mark.parametrize(
    "typed", [{"date": "1900-01-01"}, {"date": "2100-12-31"}, {"date": "1988-04-17", "time": "丑時"}]
)
def test_a_file_opens_at_the_edges_of_the_calendar(desk, make_client, typed):
    person = make_client(**{"time": ""} | typed)
    assert "ki-board" in desk.get(person.get_absolute_url()).text
