import random
import re
from dataclasses import replace
from datetime import date, datetime, time

import pytest

from apps.almanac.calendar.hour_ranges import WHOLE_DAY, HourRange, read_range
from apps.charts.births.given import BirthText, Context
from apps.charts.births.reading import read_typed, with_hints
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.conventions import ZHONGZHOU
from apps.charts.ziwei.switches import LateZi
from apps.charts.ziwei.vocabulary import Gender
from apps.common.text.languages import Language

DAY = date(1985, 3, 15)
DATES = """
    1985-03-15|1985、3、15|19850315|1985315|15031985|１９８５年３月１５号|一九八五年三月十五日|1985년 3월 15일
    74/3/15|074.03.15|740315|0740315|74年3月15日|七十四年三月十五日|民74.3.15|民國740315
    74年次 3月15日|74年次3/15|74年生3月15日|1985/3/15 非農曆|1985/3/15 (not lunar)|1985/1/24 不是國曆|1985/3/15 屬牛
    民國74年(1985)3月15日|ROC 74/3/15|1985乙丑正月廿四|乙丑(1985)年正月念四|1985乙丑年一月二十四日
    昭和60年3月15日|S60.3.15|S600315|㍼60年3月15日|1985年(昭和60年)3月15日(金)|昭和六十年三月十五日生まれ
    74/1/24農|1985/1/24(農)|農1985.1.24|舊曆1985年正月廿四|1985年农历正月24|农历1985乙丑年正月二十四|음력 1985.1.24
    民國74年3月15日(農曆1月24日)|(國)74/3/15 (農)74/1/24|74/3/15國 74/1/24農|74/3/15(農1.24)|1985/3/15 (1/24)
    阳历1985.3.15 阴历正月二十四|農曆1985年正月廿四(國曆3月15日)|15/3/1985 (24/2 ÂL)|24/2/1985 âm lịch
    ngày 15 tháng 3 năm 1985|ngay 15 thang 3 nam 1985|Fri, 15 Mar 1985|March 15th, 1985|15-Mar-85|15 Mac 1985|3/15/85
"""
DATES = re.split(r"\||\n +", DATES.strip())
CLOCKS = {
    "14:30": "1430|14.30|下午2:30|2:30(下午)|下午兩點半|午後2時30分|2.30pm|14h30|2 giờ rưỡi chiều|14:30 未時|未時2點半",
    "22:40": "夜晚22:40|晚上十點四十|11h kém 20 tối|10.40 malam|밤 10시 40분|晚上十點八個字",
    "07:45": "早上七點三刻|差一刻八點|quarter to eight|7g45|0745hrs|AM7:45",
    "19:30": "half seven in the evening|7:30p|暗時七點半|7:30 in the nite",
    "00:30": "凌晨12點半|12:30am|午前0時30分|0点30",
}
DOUBLE_HOURS = {
    20: "（戌时）|戍時|giờ Tuất|一更|戌時(晚上7-9點)",
    10: "已时|巳時生|己巳時|giờ Tỵ|巳の刻",
    16: "15:00-17:00申时|申時(15-17)|15:00-17:00|下午4點多|申",
    23: "夜子時|晚子|子時(23:00-24:00)",
}


def each(table):
    return [(typed, meant) for meant, spellings in table.items() for typed in spellings.split("|")]


def read(day="1985-03-15", hour="", place="Taipei", **context):
    return read_typed(BirthText(day, hour, place), Context(**context))


def asked(birth):
    return {question.id: [choice.id for choice in question.choices] for question in birth.questions}


@pytest.mark.parametrize("typed", [*DATES, 31121, 19850315, DAY, datetime(1985, 3, 15)], ids=str)
def test_a_date_is_read_however_it_is_written(typed):
    birth = read(typed)
    assert (birth.settled().date, birth.is_hour_known, birth.kept) == (DAY, False, ())


@pytest.mark.parametrize(("typed", "clock"), each(CLOCKS))
def test_a_clock_time_is_read_apart_or_after_any_date(typed, clock):
    births = [read(hour=typed), *(read(f"{day} {typed}") for day in random.Random(typed).sample(DATES, 8))]
    assert {(birth.settled().date, f"{birth.when.time:%H:%M}", birth.kept) for birth in births} == {(DAY, clock, ())}


@pytest.mark.parametrize(("typed", "hour"), each(DOUBLE_HOURS))
def test_a_double_hour_is_marked_as_one(typed, hour):
    when = read(hour=typed).settled()
    assert (when.time.hour, when.is_hour_branch) == (hour, True)


@pytest.mark.parametrize(
    ("typed", "hours"),
    each(
        {
            "07:30-08:30": "約8點|8点左右|khoảng 8h|8時頃|8ish|8:00?",
            "卯時-辰時": "卯或辰|卯辰之間|卯末辰初|giờ Mão hoặc Thìn",
            "07:00-09:00": "七八點|7點或8點",
            "14:00-16:00": "下午2-4點|2-4pm",
            str(WHOLE_DAY): "忘了|時辰不詳|không rõ|雞啼時",
        }
    ),
)
def test_a_doubtful_hour_is_a_range_and_its_words_are_kept(typed, hours):
    birth = read(hour=typed)
    assert (birth.settled().time, str(birth.hours), birth.kept) == (None, hours, (typed,))


def test_every_stored_range_reads_back_as_itself():
    chance = random.Random(1)
    for _ in range(300):
        start, end = chance.sample(range(0, 1440, 30), 2)
        hours = HourRange(start, end or 1440, is_hour_branch=False)
        assert read_range(str(hours)) == hours


def test_the_lunar_mark_after_a_minguo_date_is_heeded():
    assert read("民國70年2月3日(農)").settled().date == date(1981, 3, 8)


@pytest.mark.parametrize(
    ("day", "hour", "questions"),
    [
        ("03/04/1985", "", {"order": ["day_first", "month_first"]}),
        ("民國74年3月15日(農曆1月25日)", "", {"date": ["1985-03-15", "1985-03-16"]}),
        ("1985-03-15", "1985-03-16 14:30", {"date": ["1985-03-15", "1985-03-16"]}),
        ("甲子年三月十六", "", {"date": ["1924-04-19", "1984-04-16"]}),
        ("1985年三月十五", "", {"date": ["1985-03-15", "1985-05-04"]}),
        ("62115", "", {"date": ["1973-01-15", "1973-11-05"]}),
        ("1985-03-15 星期六", "", {"check": ["yes"]}),
        ("1985年3月15日 甲寅年", "", {"check": ["yes"]}),
        ("1985乙丑年3月15日", "", {"date": ["1985-03-15", "1985-05-04"]}),
        ("1985-03-15 08:00", "14:30", {"time": ["08:00", "14:30", "unknown"]}),
        ("1985-03-15", "14:30 卯時", {"time": ["14:30", "卯時", "unknown"]}),
        ("1985-03-15", "12:00(時辰不詳)", {"time": ["12:00", "unknown"]}),
        ("1985-03-15", "晚上12點", {"time": ["00:00", "00:00+1"]}),
        ("1985-03-15", "凌晨11點半", {"time": ["23:30", "11:30"]}),
        ("1985-03-15", "夜晚十點九分 9點", {"time": ["22:09", "09:00", "unknown"]}),
        ("1985-03-15", "晏晝12點3", {"time": ["12:03", "12:15"]}),
        ("1985-03-15", "giờ sinh 7:30p", {"time": ["19:30", "07:30"]}),
        ("1985-03-15", "晚飯後8點", {"time": ["08:00", "20:00"]}),
        ("1985-03-15", "宵の8時", {"time": ["08:00", "20:00"]}),
        ("1985-03-15", "收完稻4點", {"time": ["04:00", "16:00"]}),
        ("1985-03-15", "3:20 am or pm", {"time": ["03:20", "15:20"]}),
        ("1985-03-15", "3點 不確定上午還下午", {"time": ["03:00", "15:00"]}),
        ("1985-03-15", "seven thirty pm", {"words": ["keep"]}),
        ("mùng 5 tháng 5 năm 1990", "", {"date": ["1990-05-05", "1990-05-28"]}),
        ("74年除夕", "", {"date": ["1985-02-19", "1986-02-08"]}),
        ("1985/3/15 屬虎", "", {"check": ["yes"]}),
        ("1985-03-15", "隔天凌晨1點", {"words": ["keep"]}),
        ("1985-03-15T06:30Z", "", {"zone": ["converted", "as_written"]}),
        ("1979-07-01", "00:30", {"daylight_saving": ["yes", "no"]}),
    ],
)
def test_a_doubt_is_a_question_which_each_of_its_choices_settles(day, hour, questions):
    assert asked(read(day, hour)) == questions
    [(question, choices)] = questions.items()
    births = [read(day, hour, answers={question: choice}) for choice in choices]
    assert len({(birth.settled(), birth.is_daylight_saving) for birth in births}) == len(choices)


@pytest.mark.parametrize(
    "typed", ["", "1985", "1985年3月", "1985-02-30", "閏四月初五", "農曆國曆1985-03-15", "1" * 101]
)
def test_what_is_no_date_is_a_question_without_choices(typed):
    assert asked(read(typed)) == {"date": []}


def test_a_short_year_is_minguo_in_taiwan_with_a_note_and_elsewhere_one_question_for_the_file():
    assert "Minguo 74" in str(read("74/3/15").notes[0].values["day"])
    assert read("74/3/15", place="", home="Taipei").settled().date == DAY
    [question] = read("74/3/15", place="Shanghai").questions
    assert (question.id, question.is_for_file) == ("era", True)
    assert read("74/3/15", place="Shanghai", answers={"era": "western"}).settled().date == date(1974, 3, 15)
    assert asked(read("60.3.15", place="Tokyo")) == {"era": ["minguo", "western", "showa"]}


@pytest.mark.parametrize(
    ("typed", "day"), [("1985年大年初二", "02-21"), ("民國74年中秋節", "09-29"), ("1985年 端午", "06-22")]
)
def test_a_festival_names_its_day(typed, day):
    birth = read(typed)
    assert (birth.settled().date.isoformat(), birth.kept) == (f"1985-{day}", ())


def test_a_second_day_with_no_year_is_offered_in_both_calendars():
    assert {"1985-03-15", "1985-03-12", "1985-05-01"} <= set(asked(read("1985/3/15 (身分證) 實際3/12"))["date"])


def test_minutes_may_be_in_fives_only_where_cantonese_is_spoken():
    assert asked(read(hour="夜晚十點九", place="香港")) == {"time": ["22:09", "22:45"]}
    assert asked(read(hour="十點十一", place="廣州")) == {"time": ["10:11", "10:55"]}
    for typed, place in (("十點九", "台北"), ("十點零九", "香港"), ("十點九分", "香港"), ("10:09", "香港")):
        assert read(hour=typed, place=place).settled().time == time(10, 9)


@pytest.mark.parametrize("typed", ["媽媽說8:00", "8:00 剖腹", "晚飯後 08:00"])
def test_other_words_beside_an_hour_raise_no_question(typed):
    assert read(hour=typed).settled().time == time(8)


def test_a_place_beside_the_date_is_looked_up_if_none_is_given():
    birth = read("74/3/15 台北8:30", place="")
    assert (birth.settled().date, birth.when.time, birth.timezone, birth.kept) == (DAY, time(8, 30), "Asia/Taipei", ())
    assert read("15 Mar 1985 2:30pm, New York", place="").timezone == "America/New_York"
    birth = read("1985/3/15 14:30 紐約", place="")
    assert (birth.timezone, birth.when.time) == ("America/New_York", time(14, 30))
    assert read(hour="14:30 東京出生", place="").timezone == "Asia/Tokyo"
    assert read("1985-03-15 東京").timezone == "Asia/Taipei"


def test_a_clients_birthday_stamped_in_utc_is_not_taken_for_a_birth_at_greenwich():
    assert asked(read("1985-03-17 16:00Z", place="", home="Taipei", today=date(2020, 1, 1))) == {
        "zone": ["converted", "as_written"]
    }


def test_a_word_that_only_may_be_a_place_is_asked_about():
    assert asked(read("1985-03-15 長子", place="")) == {"birthplace": ["yes", "keep"]}
    assert read("1985-03-15 male", place="", answers={"birthplace": "keep"}).kept == ("male",)
    assert read("1985-03-15 羅東", place="", answers={"birthplace": "yes"}).timezone == "Asia/Taipei"
    assert not read("1985-03-15 剖腹", place="").questions


def test_five_digits_are_no_spreadsheet_day_if_that_is_still_to_come():
    assert read(62315).settled().date == read("62315").settled().date == date(1973, 3, 15)


def test_a_birth_that_is_still_to_come_is_queried():
    assert asked(read(today=date(1985, 3, 14))) == {"future": ["yes"]}
    assert not read(today=DAY).questions


def test_in_vietnamese_the_day_comes_first_and_the_lunar_calendar_is_vietnams():
    assert read("03/04/1985", language=Language.VIETNAMESE).settled().date == date(1985, 4, 3)
    assert read("農曆1985-01-20", place="Hà Nội").settled().date == date(1985, 2, 9)


def test_one_row_shows_a_files_order_and_era():
    rows = [BirthText(day, place="London") for day in ("03/04/1985", "3/25/1985", "74/3/15", "101/5/20")]
    context = with_hints(Context(), rows)
    assert [read_typed(row, context).settled().date for row in rows[::2]] == [date(1985, 3, 4), DAY]
    assert read_typed(rows[0], with_hints(Context(), [*rows, BirthText("25/3/1985")])).questions


def test_a_lunar_column_is_checked_against_the_date():
    assert not read_typed(BirthText("1985-03-15", lunar_date="正月廿四")).questions
    assert read_typed(BirthText("1985-03-15", lunar_date="1985/1/25")).questions


def test_a_programs_midnight_yields_to_the_time_beside_it():
    assert read("1985-03-15 00:00:00", "14:30").settled().time == time(14, 30)


def test_a_range_on_a_summer_clock_is_not_taken_for_one_double_hour():
    assert not read("1988-07-01", "15:00-17:00", "Shanghai").is_hour_known


def test_the_leap_month_note_names_the_month_of_the_stars():
    birth = read("農曆1990年閏五月二十", "23:30").birth(Gender.MALE)
    chart = cast(birth, replace(ZHONGZHOU, late_zi=LateZi.NEXT_DAY))
    months = {note.values["month"] for note in chart.notes() if "month" in note.values}
    assert months == {chart.natal.facts.month + 1} == {6}


def _outcome(birth):
    return birth.when and birth.when.date, birth.when and birth.when.time, birth.hours


def _somewhere_in(text, piece, chance):
    at = chance.randint(0, len(text))
    return text[:at] + piece + text[at:]


def _typed_births(seed, count):
    chance, hours = random.Random(seed), [typed for table in (CLOCKS, DOUBLE_HOURS) for typed, _ in each(table)]
    for _ in range(count):
        yield chance, [chance.choice(DATES), chance.choice([*hours, "約8點", "卯或辰", "忘了", ""])]


def test_no_word_is_dropped_wherever_it_is_typed():
    for chance, cells in _typed_births("words", 600):
        word, field = (
            chance.choice(["剖腹", "媽媽說", "xyzzy", "双胞胎", "ふたご", "🙂", "Ω", "#"]),
            chance.randrange(2),
        )
        cells[field] = _somewhere_in(cells[field], word, chance)
        birth = read(*cells)
        assert birth.questions or word in " ".join(birth.kept), cells


def test_no_number_is_dropped_wherever_it_is_typed():
    for chance, cells in _typed_births("numbers", 600):
        clean, number, field = read(*cells), str(chance.randint(32, 999)), chance.randrange(2)
        cells[field] = _somewhere_in(cells[field], chance.choice([number, f" {number} "]), chance)
        birth = read(*cells)
        assert birth.questions or _outcome(birth) != _outcome(clean) or number in " ".join(birth.kept), cells


def test_scrambled_text_never_crashes_the_reader():
    pieces = [
        *"0123456789-/:.()~ 年月日閏初廿十百點時未子農或約多前²٣\0",
        "1985",
        "民國",
        "pm",
        "mar",
        "+08",
        "z",
        "晚上",
        "七八",
    ]
    for chance, cells in _typed_births("scrambled", 800):
        for _ in range(chance.randint(1, 4)):
            field = chance.randrange(2)
            cells[field] = _somewhere_in(cells[field], chance.choice(pieces), chance)
        birth = read(*cells, needs_hour=chance.random() < 0.5)
        assert birth.questions or 1900 <= birth.moment().clock.year <= 2100, cells
