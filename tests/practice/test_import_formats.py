"""Address books and other programs' exports, written here as those programs write them."""

import quopri

import pytest

from apps.charts.births.lists.wenmo import read_wenmo
from apps.common.text.messages import InputError
from apps.practice.importing import jobs
from apps.practice.importing.preview import all_in_words

WENMO = """文墨天機紫微斗數命盤
│
├API 版本 : 1.1.1
├基本信息
│ │
│ ├性別 : 男
│ ├地理經度 : 121.500
│ ├鐘錶時間 : 1985-3-15 14:5
│ ├真太陽時 : 1985-3-15 14:02
│ └身主:天相; 命主:武曲
├命盤十二宮
│ └命　宮[甲申]
│   └主星 : 天同[旺]
└[備註: 無]
"""


def read(owner, text, name="list"):
    job = jobs.start(owner, text.encode(), name)
    jobs.finish_stage(job)
    return list(all_in_words(job))


def card(*lines, version="3.0"):
    return "\r\n".join(["BEGIN:VCARD", f"VERSION:{version}", *lines, "END:VCARD", ""])


def test_a_vcard_gives_a_client_with_all_its_details(practitioner):
    lines = ["N:陳;美;;;", "FN:美 陳", "GENDER:F;she", "BDAY:19850315T1430", "BIRTHPLACE:Taipei", "CATEGORIES:VIP,老客"]
    lines += ["item1.TEL;type=CELL:0912 345", " 678", r"NOTE:one\, two\nthree\; four", "PHOTO;ENCODING=b:AAAA"]
    (row,) = read(practitioner, card(*lines, version="4.0"))
    details = row.read.details
    assert (details.name, details.tags) == ("陳美", ("VIP", "老客"))
    assert details.notes == "TEL: 0912 345678\none, two\nthree; four"
    assert row.birth.startswith("Female · 1985-03-15 14:30")
    assert row.birth.endswith("Asia/Taipei")


def test_the_name_behind_a_nickname_is_kept(practitioner):
    (row,) = read(practitioner, card("FN:阿姨", "N:陳;美", "GENDER:F", "BDAY:19850315"))
    assert (row.read.details.name, row.read.details.notes) == ("阿姨", "N: 陳美")


def test_an_old_phones_vcard_is_decoded(practitioner):
    name = quopri.encodestring(("歐陽小美" * 3).encode()).decode()
    assert "=\n" in name
    lines = [f"FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:{name}", "TEL;CELL:1", "X-GENDER:Male", "BDAY:1985-03-15"]
    assert read(practitioner, card(*lines, version="2.1"))[0].read.details.name == "歐陽小美" * 3


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("BDAY:--0315", "has no year"),
        ("BDAY;X-APPLE-OMIT-YEAR=1604:1604-03-15", "has no year"),
        ("TEL:1", "Give the date"),
        ("BDAY;value=date:1985-03-15T00:00:00Z", "Give the gender"),
    ],
)
def test_a_card_that_lacks_something_says_what_and_spares_the_others(practitioner, line, problem):
    first, second = read(practitioner, card("FN:A", line) + card("N:Lee;Ann", "GENDER:F", "BDAY:19900102"))
    assert problem in first.problems()[0]
    assert second.read.details.name == "Ann Lee"


def test_a_damaged_vcard_names_its_line(practitioner):
    with pytest.raises(InputError, match="Line 4"):
        read(practitioner, card("FN:A", "no colon here"))


@pytest.mark.parametrize(
    "header",
    [
        "First Name,Middle Name,Last Name,Name Prefix,Birthday,Gender,Location,Labels,Phone 1 - Value",
        "Given Name,Additional Name,Family Name,Name Prefix,Birthday,Gender,Location,Group Membership,Phone 1 - Value",
    ],
)
def test_google_contacts_have_one_name_and_no_birthplace(practitioner, header):
    rows = [
        "美,,陳,,1985-03-15,female,London,老客 ::: * myContacts,0912",
        "Ann,B,Lee,,1990-01-02,female,,,",
        "C,,,,1991-04-23",
    ]
    chen, lee, third = read(practitioner, "\n".join([header, *rows]))
    details = chen.read.details
    assert (details.name, details.tags, lee.read.details.name) == ("陳美", ("老客",), "Ann B Lee")
    assert (details.notes, details.casting.chart.birth.city) == (
        "Current location: London\nPhone 1 - Value: 0912",
        None,
    )
    assert third.row.outcome == "ungendered"


def test_a_wenmo_export_is_named_after_its_file(practitioner):
    (row,) = read(practitioner, WENMO, "林志明.txt")
    details = row.read.details
    assert (details.name, details.casting.chart.birth.longitude) == ("林志明", 121.5)
    assert row.birth.startswith("Male · 1985-03-15 14:05")
    assert details.notes == "真太陽時: 1985-3-15 14:02"


@pytest.mark.parametrize("line_break", ["\n", "\r\n", " ", ""])
def test_wenmo_charts_are_found_however_they_were_pasted(line_break):
    text = "請分析：\n" + WENMO + WENMO.replace("男", "女").replace("鐘錶時間 :", "钟表时间：")
    births = read_wenmo(text.replace("\n", line_break))
    assert [(each.gender, each.date, each.time) for each in births] == [(each, "1985-3-15", "14:05") for each in "男女"]
    assert read_wenmo("1985-03-15 14:30") == []
