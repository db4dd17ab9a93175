import pytest

from apps.almanac.calendar.cycle import Branch
from apps.charts.forms.ziwei import casting_from_query
from apps.charts.ziwei.flying import ji_turns
from apps.charts.ziwei.periods import minor_at_age

BIRTH = {"date": "1992-08-17", "time": "09:40", "gender": "female", "timezone": "Asia/Taipei"}

pytestmark = pytest.mark.django_db


@pytest.fixture
def shown(client):
    def palaces(**view):
        board = client.get("/ziwei/", BIRTH | view).context["board"]
        return {cell.house.branch.zh: cell.in_mode for cell in board.cells}

    return palaces


def landings(flights):
    return " ".join(each.flight.star.zh + each.to.palace.zh for each in flights)


def test_flights_are_named_by_the_layer_or_from_the_taiji(shown):
    year = {"mode": "flying", "at": "2027-07-01"}
    assert landings(shown(**year, by="natal")["未"].flights.four) == "太陰子女 天同子女 天機父母 巨門兄弟"
    assert landings(shown(**year)["未"].flights.four) == "太陰僕役 天同僕役 天機子女 巨門疾厄"
    assert landings(shown(**year, taiji="chou")["未"].flights.four) == "太陰兄弟 天同兄弟 天機田宅 巨門父母"


def test_the_ji_is_followed_on_request_until_it_comes_back(shown):
    assert shown(mode="sihua")["未"].flights.chains == []
    assert [landings(chain) for chain in shown(mode="sihua", follow="1")["未"].flights.chains] == [
        "太陰子女 武曲夫妻 貪狼夫妻",
        "巨門兄弟 武曲夫妻 貪狼夫妻",
    ]
    natal = casting_from_query(BIRTH).chart.natal
    for branch in Branch:
        *passed, last = [branch, *(turn.destination for turn in ji_turns(natal, branch))]
        assert len(set(passed)) == len(passed)
        assert last in passed


def test_ages_are_those_at_which_the_periods_stand_there(shown):
    chart = casting_from_query(BIRTH).chart
    palaces = shown(mode="stacked")
    for year in range(1993, 2005):
        luck = chart.luck(chart.moment.clock.replace(year=year))
        assert luck.age in palaces[luck.annual.life.zh].annual_ages
        assert luck.age in palaces[minor_at_age(chart.natal, luck.age).life.zh].minor_ages


def test_bands_are_the_chosen_layers_and_their_items_add_up(shown):
    natal = shown(mode="stacked", at="2027-07-01", by="natal")["丑"]
    annual = shown(mode="stacked", at="2027-07-01", minor="1")["巳"]
    assert [each.points for each in (*natal.sums, *annual.sums)] == [11, 5, 23, 7]
    assert all(sum(item.points for item in each.items) == each.points for each in annual.sums)
    assert shown(mode="stacked", at="2027-07-01", layer="hourly")["子"].weighing.layer == "monthly"


def test_the_address_outranks_the_remembered_mode_and_nonsense_is_ignored(client):
    def modes(**view):
        return client.get("/ziwei/", BIRTH | view).context["modes"]

    assert modes().mode == modes(mode="?").mode == "plain"
    client.cookies["board_mode"] = "sihua"
    assert (modes().mode, modes(mode="plain").mode) == ("sihua", "plain")
    assert modes(mode="plain", taiji="zi").taiji is None
    odd = modes(by="annual", taiji="?")
    assert (odd.layer, odd.taiji) == ("natal", None)


def test_the_picture_is_named_for_its_mode_and_year(client):
    assert "xuanji-chart.png" in client.get("/ziwei/", BIRTH).text
    assert "xuanji-chart-sihua-2027.png" in client.get("/ziwei/", BIRTH | {"mode": "sihua", "at": "2027-07-01"}).text
