import csv

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.rules.library.statistics import store_statistics
from apps.rules.models import LibraryState, Rule, Source

PAGES = ["/evidence/", "/reports/accuracy/", "/reports/accuracy.csv", "/api/v1/reports/accuracy/"]


def test_an_empty_dashboard_says_what_to_do(db, client):
    assert "take its blind test" in client.get("/evidence/").text
    assert client.get("/api/v1/reports/accuracy/").json()["library"]["match_rate"] is None


def test_guests_see_a_figure_once_five_people_are_in_it(pair, take, figures):
    pair(), pair("2")
    for _ in range(4):
        take()
    hidden = figures(None)
    for group in (hidden["library"], *(hidden[kind][0] for kind in ("schools", "dimensions", "sources", "months"))):
        assert (group["sample_size"], group["match_rate"], group["interval"], group["lift"]) == (8, None, None, None)
    assert figures()["library"]["lift"]["value"] == 1
    take(own="miss")
    assert figures(None)["sources"][0]["lift"]["value"] == figures(None)["library"]["match_rate"] == 0.8
    assert figures(None)["rules"]["own"]["samples_needed"] == 5


def test_what_someone_may_not_read_stays_out_of_their_pools(pair, chart, take, figures, expert, practitioner):
    pair()
    pair("_members", visibility="members")
    pair("_private", by=expert, visibility="private")
    take(chart(expert))

    def samples():
        return [figures(viewer)["library"]["sample_size"] for viewer in (None, practitioner, expert)]

    assert samples() == [1, 2, 3]
    assert set(figures(None)["rules"]) == {"own", "other"}
    Rule.objects.filter(pk="own").update(state="retired")
    LibraryState.touch()
    assert samples() == [0, 1, 3]
    assert figures(None)["schools"] == []
    Source.objects.update(visibility="private", owner=expert)
    assert (len(figures()["sources"]), len(figures(expert)["sources"])) == (0, 1)


def test_pages_plot_the_figures_and_read_no_feedback(pair, take, figures, client, practitioner):
    own, other = pair()
    own.conflicts_with.add(other)
    take(), take(control="match")
    assert figures()["rivals"] == [["other", "own"]]
    client.force_login(practitioner)
    with CaptureQueriesContext(connection) as queries:
        dashboard, *_ = [client.get(url).text for url in PAGES]
        for order in ("lift", "rate", "worst", "\0"):
            assert "Title of own" in client.get(PAGES[1], {"order": order, "page": "x"}).text
    assert not [q for q in queries if any(f"feedback_{t}" in q["sql"] for t in ("verdict", "sample", "blind", "share"))]
    for words in (
        "+0.50",
        "By school",
        "By dimension",
        "By source",
        "Over time",
        "Rival rules",
        "<circle",
        "needed: 8",
    ):
        assert words in dashboard


def test_the_csv_holds_the_reports_figures_and_no_formula(pair, take, figures, api, practitioner):
    pair(title={"zh": "=1+1", "en": "=1+1"})
    take(), take(control="match")
    figures()
    reply = api(practitioner).get("/api/v1/reports/accuracy.csv", headers={"Accept": "text/csv"})
    rows = {row["id"]: row for row in csv.DictReader(reply.content.decode("utf-8-sig").splitlines())}
    assert (rows["library"]["lift"], rows["library"]["people_tested"]) == ("0.5", "2")
    assert (rows["own"]["name"], rows["own"]["samples"], rows["other"]["match_rate"]) == ("'=1+1", "2", "")


def test_a_simulated_site_says_so_everywhere(client, expert, settings):
    client.force_login(expert)
    pages = ["/", "/api/docs/", "/evidence/", "/admin/", "/nowhere/", "/link/mistyped/"]
    assert not any('class="simulated"' in client.get(url).text for url in pages)
    settings.SIMULATED = True
    assert all('class="simulated"' in client.get(url).text for url in pages)
    assert client.get(PAGES[3]).json()["simulated"] is True


def test_the_demo_refuses_a_real_database():
    with pytest.raises(CommandError, match="xuanji demo"):
        call_command("demo")


def test_the_report_ranks_by_figures_that_its_reader_may_see(make_rule, client, practitioner):
    make_rule("blank")
    for pk, size, low, high in (("few", 3, 0.44, 1), ("good", 20, 0.4, 0.8), ("poor", 30, 0.1, 0.3)):
        figures = {"sample_size": size, "match_rate": (low + high) / 2, "interval_low": low, "interval_high": high}
        store_statistics({make_rule(pk).current_id: figures})

    def ranked(order):
        return [rule["id"] for rule in client.get("/reports/accuracy/", {"order": order}).context["rules"]]

    assert ranked("answers") == ["poor", "good", "few", "blank"]
    assert (ranked("rate"), ranked("worst")) == (["good", "poor", "blank", "few"], ["poor", "good", "blank", "few"])
    client.force_login(practitioner)
    assert ranked("rate") == ["few", "good", "poor", "blank"]
