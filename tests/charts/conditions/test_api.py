import pytest

CENSUS, SEARCH = "/api/v1/ziwei/census/", "/api/v1/ziwei/search/"
ZIFU = {"palace": "ming", "required_stars": ["紫微", "天府"]}
QUERY = {"condition": ZIFU, "start": "1985-01-01", "end": "1985-12-31", "gender": "male"}


def refusal(response):
    assert response.status_code == 400
    return response.json()["errors"][0]


def test_a_guest_counts_a_condition(api, db):
    counted = api().post(CENSUS, {"condition": {"palace": "ming", "palace_branch": "午"}}).json()
    assert counted == {"count": 43_200, "total": 518_400, "base_rate": 1 / 12, "is_estimate": False}


def test_the_count_follows_the_preset(api, db):
    body = {"condition": {"stars": [{"of": "左輔", "transformed": "ke"}]}}
    assert api().post(CENSUS, body).json()["count"] == 0
    assert api().post(CENSUS, body | {"options": {"algorithm_version": "common"}}).json()["count"] == 51_840


def test_only_a_member_counts_under_their_own_switches(api, practitioner):
    body = {"condition": ZIFU, "options": {"late_zi": "next_day"}}
    assert refusal(api().post(CENSUS, body))["attr"] == "options"
    assert api(practitioner).post(CENSUS, body).status_code == 200


@pytest.mark.parametrize("condition", [None, [], "ming", 7, {"palace": "\0"}, {"required_stars": ["紫薇"]}, {"": 1}])
def test_a_bad_condition_is_refused_by_name(api, db, condition):
    assert refusal(api().post(CENSUS, {"condition": condition}))["attr"] == "condition"


def test_a_guest_cannot_search(api, db):
    assert api().post(SEARCH, QUERY).status_code == 401


def test_each_hit_casts_to_a_chart_that_meets_the_condition(api, practitioner):
    client = api(practitioner)
    found = client.post(SEARCH, QUERY).json()
    assert found["count"] == len(found["results"]) > 0
    hit = found["results"][0]
    hour = 2 * "zi chou yin mao chen si wu wei shen you xu hai".split().index(hit["hour_branch"])
    when = dict(zip(("year", "month", "day"), map(int, hit["date"].split("-")), strict=True), hour=hour)
    chart = client.post("/api/v1/ziwei/cast/", {"birth_info": {"birth_datetime": when, "gender": "male"}}).json()
    assert [star["name"] for star in chart["chart"]["base_chart"]["palaces"][0]["stars"][:2]] == ["紫微", "天府"]


def test_pages_follow_on_without_gaps(api, practitioner):
    client, url, seen = api(practitioner), f"{SEARCH}?page_size=25", []
    while url:
        page = client.post(url, QUERY).json()
        seen, url = seen + page["results"], page["next"]
    assert len(seen) > 25
    assert seen == client.post(SEARCH, QUERY).json()["results"]


@pytest.mark.parametrize(
    ("start", "end", "days"), [("1900-01-01", "1999-12-31", 36_524), ("2001-01-01", "2100-12-31", 36_524)]
)
@pytest.mark.slow
def test_a_century_is_searched_and_its_reply_is_bounded(api, practitioner, start, end, days):
    found = api(practitioner).post(SEARCH, QUERY | {"condition": {}, "start": start, "end": end}).json()
    assert (found["count"], len(found["results"])) == (12 * days, 5000)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"start": "1899-12-31"}, "start"),
        ({"start": "1985-02-30"}, "start"),
        ({"end": "1984-12-31"}, "end"),
        ({"start": "1900-01-01", "end": "2020-01-02"}, "end"),
        ({"gender": "x"}, "gender"),
        ({"condition": {"scope": "annual", "required_transformations": ["ji"]}}, "condition"),
    ],
)
def test_a_bad_search_names_its_field(api, practitioner, change, field):
    assert refusal(api(practitioner).post(SEARCH, QUERY | change))["attr"] == field
