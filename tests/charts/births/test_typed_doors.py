from io import StringIO
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.core.management import CommandError, call_command

from apps.charts.models import Person
from config.mcp.tools.births import TOOLS

READ = "/api/v1/births/read/"
FORM = {"date": "1985-03-15", "time": "14:30", "gender": "male"}
WENMO = (
    "文墨天机紫微斗数命盘├基本信息│ ├性别 : 女│ ├地理经度 : 121.470│ ├钟表时间 : 1990-2-3 6:05" + "│ ├主星 : 紫微" * 50
)

pytestmark = pytest.mark.django_db


def cast_by(client, **typed):
    reply = client.post("/", FORM | typed)
    assert reply.status_code == 302, reply.context["form"].errors
    return dict(parse_qsl(urlsplit(reply.url).query))


def test_what_the_api_reads_can_be_cast(api):
    read = api().post(READ, {"date": "74/3/15", "time": "下午2:30", "place": "台北"}, format="json").json()
    assert (read["date"], read["hour_branch"], read["timezone"]) == ("1985-03-15", "wei", "Asia/Taipei")
    cast = api().post("/api/v1/ziwei/cast/", {"birth_info": read["birth_info"] | {"gender": "male"}}, format="json")
    assert cast.json()["chart"]["lunar"] == read["lunar"]


def test_the_api_gives_no_birth_for_an_unknown_hour(api):
    read = api().post(READ, {"date": "1985-03-15", "time": "卯或辰"}, format="json").json()
    assert (read["birth_info"], read["hour_branch"], read["hour_range"]) == (None, None, "卯時-辰時")
    assert any("卯或辰" in note for note in read["notes"])


def test_the_api_names_a_questions_choices_and_takes_an_answer(api):
    error = api().post(READ, {"date": "03/04/1985"}, format="json").json()["errors"][0]
    assert (error["code"], error["attr"]) == ("ambiguous", "date")
    assert all(part in error["detail"] for part in ("1985-04-03", "1985-03-04", "order=month_first"))
    answered = api().post(READ, {"date": "03/04/1985", "answers": {"order": "month_first"}}, format="json")
    assert answered.json()["date"] == "1985-03-04"
    assert api().post(READ, {"date": "1985-03-15", "answers": {"odrer": "x"}}, format="json").status_code == 400


def test_the_tool_shows_a_model_the_birth_in_its_text():
    reply = TOOLS[0].call({"date": "昭和60年3月15日", "time": "午後2時", "place": "Tokyo"})
    assert reply.data["date"] == "1985-03-15"
    assert '"timezone":"Asia/Tokyo"' in reply.markdown


def test_the_command_asks_and_takes_an_answer():
    words, out = ["chart", "74/3/15 14:30", "--gender", "male"], StringIO()
    with pytest.raises(CommandError, match="era=minguo"):
        call_command(*words)
    call_command(*words, "--answer", "era=minguo", stdout=out, stderr=StringIO())
    assert "1985-03-15" in out.getvalue()


def test_the_preview_shows_both_calendars_the_hour_and_the_place(client):
    typed = {"date": "74/3/15", "time": "下午2:30", "city": "台北"}
    page = client.post("/births/understood/", typed, headers={"accept-language": "zh-hant"}).text
    assert all(part in page for part in ("1985-03-15", "乙丑年正月廿四", "未時", "Asia/Taipei"))


def test_an_ambiguous_date_offers_buttons_which_settle_it(client):
    assert 'name="answer_order"' in client.post("/", FORM | {"date": "03/04/1985"}).text
    assert cast_by(client, date="03/04/1985", answer_order="month_first")["date"] == "1985-03-04"


def test_a_rough_time_offers_its_hours(client):
    assert 'value="辰時"' in client.post("/", FORM | {"time": "卯或辰"}).text
    assert cast_by(client, time="卯或辰", answer_hour="辰時")["time"] == "辰時"


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ({"city": "紐約", "timezone": "Asia/Shanghai", "longitude": "116.4"}, "America/New_York"),
        ({"city": "Tokyo", "timezone": "Asia/Shanghai", "filled": "|Asia/Shanghai|||"}, "Asia/Tokyo"),
        ({"city": "Tokyo", "timezone": "UTC", "filled": "Tokyo|UTC|||"}, "UTC"),
        ({"city": "Qwxzzy", "timezone": "Asia/Tokyo", "filled": "|Asia/Tokyo|||"}, "Asia/Tokyo"),
    ],
)
def test_a_city_typed_over_a_zone_takes_its_own_but_a_zone_typed_after_it_stays(client, typed, zone):
    assert cast_by(client, **typed)["timezone"] == zone


def test_the_home_place_serves_the_form_but_not_an_address(client, practitioner):
    practitioner.home_place = "Taipei"
    practitioner.save()
    client.force_login(practitioner)
    query = cast_by(client, date="77/7/1")
    assert (query["date"], query["timezone"]) == ("1988-07-01", "Asia/Taipei")
    assert client.get("/ziwei/", FORM).context["casting"].chart.moment.zone.key == "Asia/Shanghai"


def test_an_export_can_be_pasted_for_the_date(client):
    query = cast_by(client, date=WENMO, time="")
    assert [query[name] for name in ("date", "time", "gender", "longitude")] == [
        "1990-02-03",
        "06:05",
        "female",
        "121.47",
    ]


def test_a_client_keeps_an_unknown_place_and_a_rough_time_and_a_future_birth_is_queried(client, practitioner):
    client.force_login(practitioner)
    typed = FORM | {"name": "Lin", "time_source": "recalled", "time": "約8點", "city": "Qwxzzy"}
    assert 'name="answer_future"' in client.post("/clients/new/", typed | {"date": "2085-03-15"}).text
    client.post("/clients/new/", typed)
    person = Person.objects.get()
    assert (person.hour_range, person.birth_info["location"]["city"]) == ("07:30-08:30", "Qwxzzy")
