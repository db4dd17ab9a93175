from datetime import date

import pytest
from scipy.stats import binomtest

from apps.charts.services.ziwei import cast_stored
from apps.feedback.evidence.events import Event, EventFigure, Prediction, Predictions
from apps.feedback.evidence.rates import Rate, wilson
from apps.feedback.evidence.reviews import Standing, recommendations
from apps.rules.library.validation import parse_condition
from tests.support.examples import BIRTH_INFO


# The worked examples of Newcombe (1998), Statistics in Medicine 17:857, method 3, as other projects quote them.
@pytest.mark.parametrize(
    ("matches", "size", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson_agrees_with_published_examples(matches, size, interval):
    assert wilson(matches, size) == pytest.approx(interval, abs=5e-5)


def test_no_samples_is_no_rate():
    assert (Rate().value, Rate().interval, Rate().confidence) == (None, None, "low")


@pytest.mark.parametrize(
    ("matches", "size", "level"),
    [(24, 30, "high"), (29, 29, "medium"), (23, 30, "medium"), (6, 10, "medium"), (9, 9, "low"), (59, 100, "low")],
)
def test_confidence_needs_both_rate_and_samples(matches, size, level):
    assert Rate(matches, size).confidence == level


@pytest.mark.parametrize(
    ("standing", "expected"),
    [
        (Standing(Rate(0, 9)), {}),
        (Standing(Rate(7, 10)), {}),
        (Standing(Rate(6, 10)), {"low_accuracy": "low"}),
        (Standing(Rate(4, 10)), {"low_accuracy": "medium"}),
        (Standing(Rate(3, 10)), {"low_accuracy": "high"}),
        (Standing(Rate(6, 10), "disputed"), {"low_accuracy": "high"}),
        (Standing(Rate(15, 29)), {"low_accuracy": "medium"}),
        (Standing(Rate(18, 30)), {"low_accuracy": "low", "conflicting_feedback": "medium"}),
        (Standing(Rate(2, 10)), {"low_accuracy": "high", "disputed_consensus": "medium"}),
        (Standing(Rate(10, 10), "disputed", (Rate(1, 10),)), {"disputed_consensus": "medium"}),
        (Standing(Rate(10, 10), "disputed", (Rate(6, 10), Rate(0, 9))), {}),
        (Standing(Rate(), "minority_view"), {}),
        (Standing(Rate(), "minority_view", has_feedback=True), {"minority_view": "low"}),
        (Standing(Rate(9, 10), "minority_view"), {"minority_view": "low"}),
        (Standing(Rate(10, 10), "minority_view"), {"minority_view": "medium"}),
        (Standing(Rate(9, 9), often_shown=True), {"low_sample_size": "low"}),
        (Standing(Rate(10, 10), often_shown=True), {}),
    ],
)
def test_review_reasons_and_priorities(standing, expected):
    assert recommendations(standing) == expected


def test_an_event_figure_compares_matched_years_with_the_others():
    rat_years = parse_condition({"scope": "annual", "palace": "ming", "palace_branch": "zi"})  # 1996, 2008, 2020
    predictions = Predictions(
        {
            "any": Prediction(rat_years, "career_change"),
            "good": Prediction(rat_years, "career_change", "favourable"),
            "unreported": Prediction(rat_years, "health_event"),
        }
    )
    events = [
        Event("career_change", "favourable", date(2008, 5, 1)),
        Event("career_change", "favourable", date(2008, 9, 1)),  # the same year
        Event("career_change", "favourable", date(2012, 5, 1)),
        Event("career_change", "unfavourable", date(2021, 1, 20)),  # before the lunar new year, so in 2020
    ]
    figures = predictions.figures(cast_stored(BIRTH_INFO, {}).chart, events)
    assert figures == {"any": EventFigure(1, 3, 2, 33, 1), "good": EventFigure(1, 3, 1, 33, 1)}
    assert sum(figures.values(), EventFigure()) == EventFigure(2, 6, 3, 66, 2)


def test_wilson_agrees_with_scipy():
    for size in (1, 2, 9, 30, 1000):
        for matches in {0, 1, size // 3, size - 1, size}:
            theirs = binomtest(matches, size).proportion_ci(method="wilson")
            assert wilson(matches, size) == pytest.approx((theirs.low, theirs.high), abs=1e-12)
