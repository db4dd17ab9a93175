"""Stored readings share their wordings, and each still gives back exactly what it showed."""

import orjson
import pytest

from apps.accounts.closing import delete_account
from apps.charts.services.people import delete_chart, save_chart
from apps.charts.services.ziwei import cast_stored
from apps.feedback.evidence.rates import Rate
from apps.practice.account_data import account_json
from apps.rules.library.editing import delete_rules
from apps.rules.library.statistics import store_statistics
from apps.rules.models import Reading, Source, Wording
from apps.rules.reading.requests import interpret_request
from tests.support.examples import BIRTH_INFO

_ONLY_IN_THE_REPLY = ("chart_id", "interpretation_id", "generation_time_ms")


@pytest.fixture
def read(db):
    """Returns the stored reading's id, and what it showed."""

    def store(owner, name="Mei", **options):
        chart = save_chart(owner, cast_stored(BIRTH_INFO, {}), name)
        reply = interpret_request({"chart_id": str(chart.pk), "query_text": "2027 事業", "options": options}, owner)
        shown = {key: value for key, value in reply.items() if key not in _ONLY_IN_THE_REPLY}
        return reply["interpretation_id"], orjson.loads(orjson.dumps(shown))

    return store


def stored(pk):
    return Reading.objects.get(pk=pk).result


def test_readings_share_wordings_and_keep_their_words_through_edits(make_rule, read, practitioner):
    make_rule(), make_rule("rival", conflicts_with=["rule"])
    readings = [read(practitioner), read(practitioner, "Lan")]
    assert Wording.objects.count() == 2
    readings.append(read(practitioner, language="en", detailed_mode=True))
    make_rule(title={"zh": "改過", "en": "Retitled"}, conflicts_with=["rival"])
    readings.append(read(practitioner))
    assert Wording.objects.count() == 5
    make_rule(state="retired")
    assert [stored(pk) for pk, _ in readings] == [shown for _, shown in readings]
    assert readings[0][1] != readings[-1][1]


def test_private_words_are_kept_only_inside_the_reading(make_rule, read, expert):
    Source.objects.create(id="notes", work_zh="私人筆記", owner=expert, visibility="private")
    make_rule("secret", by=expert, visibility="private")
    make_rule("open", by=expert, source_refs=[{"source": "notes"}, {"source": "quanshu"}])
    pk, shown = read(expert)
    assert "私人筆記" in str(shown)
    assert "secret" in str(shown)
    assert (stored(pk), Wording.objects.count()) == (shown, 0)


def test_a_wording_goes_with_its_rule(make_rule, read, expert):
    make_rule(by=expert)
    delete_chart(Reading.objects.get(pk=read(expert)[0]).chart)
    delete_rules(["rule"], by=expert)
    assert not Wording.objects.exists()


def test_anothers_reading_outlives_the_rules_author(make_rule, read, expert, practitioner):
    make_rule(by=expert)
    pk, shown = read(practitioner)
    make_rule(by=expert, visibility="private")
    delete_account(expert)
    assert stored(pk) == shown


def test_the_download_writes_a_reading_out_whole(make_rule, read, practitioner):
    make_rule()
    pk, shown = read(practitioner)
    tables = orjson.loads(b"".join(account_json(practitioner)))["tables"]
    assert [(row["id"], row["result"]) for row in tables["rules.Reading"]] == [(pk, shown)]
    assert [row["reading_id"] for row in tables["rules.Statement"]] == [pk]


@pytest.mark.parametrize("interval", [Rate(7, 23).interval, (0.125, 0.5)])
def test_a_record_comes_back_exactly_whether_or_not_it_follows_from_its_counts(interval, make_rule, read, practitioner):
    figures = {"sample_size": 23, "match_count": 7, "match_rate": 7 / 23}
    figures |= dict(zip(("interval_low", "interval_high"), interval, strict=True))
    store_statistics({make_rule().current_id: figures})
    make_rule("rival", conflicts_with=["rule"])
    pk, shown = read(practitioner, min_accuracy_threshold=0)
    assert str(interval[0]) in str(shown)
    assert stored(pk) == shown
