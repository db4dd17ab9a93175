from dataclasses import replace
from datetime import date

import pytest
from django.template import Context, Template
from scipy import stats

from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.conventions import ZHONGZHOU
from apps.charts.ziwei.switches import YearBoundary
from apps.charts.ziwei.vocabulary import Gender
from apps.common.text.messages import InputError
from apps.feedback.evidence.dates import EventDate
from apps.feedback.evidence.timing import OVERALL, MarkedEvent, Totals, decoys_of, mark_events, pooled, totals_of
from apps.feedback.services.event_dates import check_event_date, read_event_date
from apps.feedback.timing_reports import timing_figures
from apps.rules.vocabulary import Topic

CHART = cast(Birth(1985, 3, 15, 14, 30, Gender.MALE, "Asia/Taipei"))
BY_LICHUN = replace(ZHONGZHOU, year_boundary=YearBoundary.LICHUN)


@pytest.mark.parametrize("conventions", [ZHONGZHOU, BY_LICHUN])
@pytest.mark.parametrize("born", [(1985, 2, 19, 23), (1985, 2, 20, 0), (1992, 2, 4, 9), (1900, 1, 2, 9)])
def test_decoys_share_the_lunar_birth_year_and_gender(born, conventions):
    chart = cast(Birth(*born, 30, Gender.FEMALE, "Asia/Shanghai"), conventions)
    decoys = decoys_of(chart)
    shared = {(each.counted_lunar.year, each.natal.facts.year, each.birth.gender) for each in [chart, *decoys]}
    assert len(shared) == 1
    assert len({each.birth for each in decoys}) > 15
    assert [each.birth for each in decoys] == [each.birth for each in decoys_of(chart)]


def test_decoys_spread_evenly_over_the_year_wherever_the_birth_is_in_it():
    days = [(each.moment.clock.date() - date(1985, 2, 20)).days for each in decoys_of(CHART, 600)]
    assert stats.kstest(days, "uniform", (0, 354)).pvalue > 0.01


def test_a_trigger_of_the_birth_year_alone_makes_no_difference():
    marked = mark_events(CHART, [(Topic.HOME, 2009)], lambda chart, year: [Topic.HOME] * (chart.lunar.year == 1985))
    assert marked == [(Topic.HOME, 2009, True, 1)]
    assert totals_of(marked)[OVERALL].lift == 0


def test_a_person_is_one_figure_and_a_topic_counts_once_a_year():
    home, exams = MarkedEvent(Topic.HOME, 2009, True, 0.25), MarkedEvent(Topic.EXAMS, 2009, False, 0.35)
    totals = totals_of([home, home, exams])
    assert (totals[OVERALL].people, totals[OVERALL].events, totals[OVERALL].lift) == (1, 2, 0.2)
    assert (totals["home"].lift, totals["exams"].lift) == (0.75, -0.35)


def test_the_interval_is_students_and_the_page_shows_it():
    pairs = [(place % 3 == 0, place / 20) for place in range(12)]
    totals = pooled(totals_of([MarkedEvent(Topic.HOME, 2009, *pair)]) for pair in pairs)
    expected = stats.ttest_1samp([own - share for own, share in pairs], 0).confidence_interval()
    assert totals[OVERALL].interval == pytest.approx(tuple(expected))
    assert totals[OVERALL].minus(totals["home"]) == Totals()
    template = Template("{% load timing %}{% timing_cohort figures %}")
    assert f"+{expected.high:.2f}" in template.render(Context({"figures": timing_figures(totals, 5)}))
    assert "Too few" in template.render(Context({"figures": timing_figures(totals, 13)}))


@pytest.mark.parametrize("is_marked", [False, True])
def test_a_run_that_chance_often_gives_is_no_finding(is_marked):
    """Fourteen people all miss a mark of one year in nine about one time in five."""
    shares = [abs(is_marked - share) for share in [0.05, 0.1, 0.15, 0.15] * 3 + [0.1, 0.1]]
    people = [totals_of([MarkedEvent(Topic.HOME, 2009, is_marked, share)]) for share in shares]
    low, high = pooled(people)[OVERALL].interval
    assert low < 0 < high
    low, high = pooled(people * 5)[OVERALL].interval
    assert not low < 0 < high


@pytest.mark.parametrize(
    ("read", "spellings"),
    [
        ("2019", "2019|２０１９年| 2019 年|民國108年|民国108|二〇一九年|令和元年|năm 2019"),
        ("2019-06", "2019-06|2019/6|2019.6|2019年6月|2019年六月份|民國108年6月|6/2019|June 2019|jun. 2019"),
        ("2019-06", "2019 Jun|tháng 6 năm 2019|Tháng 6/2019|農曆2019年五月"),
        ("2019-06-30", "2019-06-30|20190630|2019年6月30日|30 June 2019|2019-06-30T09:00:00+08:00"),
    ],
)
def test_a_year_a_month_or_a_day_is_read_however_it_is_spelled(read, spellings):
    assert {text: str(read_event_date(text, "date")) for text in spellings.split("|")} == dict.fromkeys(
        spellings.split("|"), read
    )


@pytest.mark.parametrize("text", ["", "19", "6/19", "6月", "2019-13", "2019-02-30", "1850", "2018-2019", "x" * 500])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(InputError) as raised:
        read_event_date(text, "when")
    assert raised.value.field == "when"


def test_only_a_day_that_was_lived_stands_for_a_year():
    late = cast(Birth(1985, 11, 20, 14, 30, Gender.MALE))
    assert check_event_date(EventDate.of(1985), late, "when").day == date(1985, 11, 20)
    for when, code in ((EventDate.of(1985, 10), "before_birth"), (EventDate.of(2100), "future")):
        with pytest.raises(InputError) as raised:
            check_event_date(when, late, "when")
        assert raised.value.code == code
