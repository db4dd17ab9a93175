import json
from urllib.parse import parse_qsl

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from apps.charts.forms.ziwei import casting_from_query
from apps.charts.ziwei.conventions import Conventions
from apps.practice.births import birth_of, set_birth

IN_WEI = {"palace": "ming", "palace_branch": "wei"}
MARCH = {"among": "dates", "start": "1985-03-01", "end": "1985年3月31日", "gender": "female"}


def search(desk, condition=IN_WEI, **query):
    return desk.get(reverse("clients-search"), {"among": "clients", "condition": json.dumps(condition)} | query)


def found(reply):
    return [saved.person.name for saved, _ in reply.context["clients"]]


def test_own_clients_are_searched_each_under_their_charts_conventions(desk, make_client, stranger):
    make_client(name="heaven")
    make_client(name="other hour", time="05:30")
    make_client(name="no hour", time="")
    make_client(stranger, name="not mine")
    moved = make_client(name="earth")
    chart = set_birth(moved, birth_of(moved), Conventions.from_json({"plate": "earth"}))
    reply = search(desk)
    assert (found(reply), reply.context["searched"], reply.context["chartless"]) == (["heaven"], 3, 1)
    reply = search(desk, IN_WEI | {"palace_branch": "you"})
    assert found(reply) == ["earth"]
    assert chart.get_absolute_url() in reply.text


def test_a_timing_condition_is_asked_on_a_date_of_those_born_by_then(desk, make_client):
    make_client()
    make_client(name="unborn", date="2020-01-01")
    goat_year = IN_WEI | {"scope": "annual"}
    assert found(search(desk, goat_year, at="2015-06-01")) == ["陳美"]
    assert found(search(desk, goat_year, at="2016-06-01")) == []


def test_queries_do_not_grow_with_the_clients(desk, make_client):
    def queries(more):
        for name in more:
            make_client(name=name)
        search(desk)
        with CaptureQueriesContext(connection) as captured:
            assert search(desk).status_code == 200
        return len(captured)

    assert queries("a") == queries("bcdefgh")


@pytest.mark.parametrize("choice", [{}, {"preset": "common", "plate": "human"}])
def test_each_date_links_to_a_chart_that_has_the_configuration(desk, choice):
    hits = search(desk, **MARCH, **choice).context["dates"]
    charts = [casting_from_query(dict(parse_qsl(hit["query"]))).chart for hit in hits]
    assert len(charts) == 31
    assert {(chart.natal.life, chart.birth.gender) for chart in charts} == {("wei", "female")}
    assert charts[0].conventions.plate == choice.get("plate", "heaven")


@pytest.mark.parametrize(
    ("field", "query"),
    [
        ("condition", {"condition": {"palace": "nowhere"}}),
        ("condition", {"condition": {}}),
        ("condition", MARCH | {"condition": IN_WEI | {"scope": "annual"}}),
        ("at", {"at": "3000-01-01"}),
        ("start", MARCH | {"start": ""}),
        ("end", MARCH | {"end": "1980-01-01"}),
        ("gender", MARCH | {"gender": "\0"}),
    ],
)
def test_a_fault_is_shown_at_its_field(desk, field, query):
    assert list(search(desk, **query).context["form"].errors) == [field]
