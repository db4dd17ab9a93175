"""Does the timing test fool itself? Simulated people give events that cluster by age and by calendar year.

python benchmarks/timing.py

Marking is the slow part, so a stock of charts is marked once, by the product's code and the shipped triggers. A person
in a run is one of those charts, and their decoys are twenty others of its lunar birth year and gender. A further run
reuses nothing: each person is cast afresh, with the product's own decoys, and some also go through the database and
the worker. The last line holds each result over its target: 1 or more is met.
"""

from collections import defaultdict
from random import Random

from _measure import new_installation, report

RUNS, PEOPLE = 1000, 100
BIRTHS = 240  # each brings its decoys into the stock
FRESH, STORED = 2000, 50
TIMES_AS_LIKELY, POWER = 1.5, 0.8


def invented_chart(chance):
    from apps.charts.services.ziwei import cast_stored
    from apps.feedback.demo import invented_birth

    return cast_stored(invented_birth(chance), {}).chart


class Stock:
    """By lunar birth year and gender, each chart's marked topics in every adult year."""

    def __init__(self):
        from apps.feedback.evidence.timing import decoys_of
        from apps.feedback.services.timing import marked_topics
        from apps.feedback.simulated_lives import LAST_YEAR
        from apps.rules.library.cache import current_library
        from apps.rules.library.triggers import trigger_set
        from apps.rules.reading.composer.spans import birth_year
        from apps.rules.reading.composer.timing import ADULT_FROM

        chance, marked, self.lives = Random(0), marked_topics(trigger_set(current_library())), defaultdict(list)
        for _ in range(BIRTHS):
            chart = invented_chart(chance)
            years = range(birth_year(chart) + ADULT_FROM - 1, LAST_YEAR + 1)
            for each in (chart, *decoys_of(chart)):
                self.lives[birth_year(chart), chart.birth.gender].append({year: marked(each, year) for year in years})
        self.kinds = list(self.lives)
        print(f"{sum(map(len, self.lives.values())):,} charts are marked.", flush=True)

    def person(self, chance, times_as_likely=1):
        """Their marked events."""
        from apps.feedback.evidence.timing import DECOYS, MarkedEvent
        from apps.feedback.simulated_lives import invented_events

        kind = chance.choice(self.kinds)
        own, *decoys = chance.sample(self.lives[kind], 1 + DECOYS)
        events = invented_events(kind[0], chance, lambda topic, year: times_as_likely if topic in own[year] else 1)
        return [
            MarkedEvent(topic, year, topic in own[year], sum(topic in decoy[year] for decoy in decoys) / DECOYS)
            for topic, year in events
        ]


def pooled_runs(figures, people):
    """The totals of up to `RUNS` runs of so many people, none of whom is in two."""
    from apps.feedback.evidence.timing import Totals

    for start in range(0, min(RUNS, len(figures) // people) * people, people):
        yield Totals._make(map(sum, zip(*figures[start : start + people], strict=True)))


def intervals(figures, people):
    return (run.interval for run in pooled_runs(figures, people))


def share(held):
    held = list(held)
    return sum(held) / len(held)


def overall(events):
    from apps.feedback.evidence.timing import OVERALL, totals_of

    return totals_of(events)[OVERALL]


def null_runs(stock):
    chance = Random(1)
    figures = [overall(stock.person(chance)) for _ in range(RUNS * PEOPLE)]
    covered = {size: share(low <= 0 <= high for low, high in intervals(figures, size)) for size in (10, 30, PEOPLE)}
    for size, rate in covered.items():
        print(f"No effect, {RUNS:,} runs of {size} people: the interval covers zero in {rate:.1%}.", flush=True)
    return covered[PEOPLE]


def null_topic_runs(stock):
    """One topic has few marks, and Student's interval alone is then too narrow."""
    from apps.feedback.evidence.rates import student
    from apps.feedback.evidence.timing import OVERALL, SCALE, totals_of

    chance, by_topic = Random(4), defaultdict(list)
    for _ in range(RUNS * PEOPLE // 2):
        for group, totals in totals_of(stock.person(chance)).items():
            by_topic[group].append(totals)
    del by_topic[OVERALL]
    for size in (10, 30):
        runs = [run for figures in by_topic.values() for run in pooled_runs(figures, size)]
        plain = (student(run.people, run.difference, run.difference_squared, SCALE) for run in runs)
        shown, alone = (
            share(low <= 0 <= high for low, high in filter(None, each))
            for each in ((run.interval for run in runs), plain)
        )
        print(
            f"No effect, one topic, {len(runs):,} runs of {size}: {shown:.1%}; Student's alone, {alone:.1%}.",
            flush=True,
        )


def planted_runs(stock):
    chance = Random(2)
    people = [stock.person(chance, TIMES_AS_LIKELY) for _ in range(RUNS * PEOPLE // 2)]
    for giving, count, step in (("two to six events", None, 10), ("one event", 1, 25)):
        figures = [overall(events[:count]) for events in people]
        for size in range(step, 1000, step):
            if (found := share(low > 0 for low, _ in intervals(figures, size))) >= POWER:
                break
        print(
            f"{TIMES_AS_LIKELY} times as likely in marked years, {giving} each: {size} people find it in {found:.0%} "
            f"of {min(RUNS, len(figures) // size)} runs. Difference: {share(each.lift for each in figures):+.3f}.",
            flush=True,
        )


def fresh_run():
    """Whether its interval covers zero."""
    from django.db import transaction

    from apps.accounts.models import User
    from apps.charts.services.people import save_chart
    from apps.charts.services.ziwei import Casting
    from apps.feedback.evidence.dates import EventDate
    from apps.feedback.evidence.timing import OVERALL, pooled
    from apps.feedback.services.answers import EventReported, record_events
    from apps.feedback.services.timing import take_timing_test
    from apps.feedback.simulated_lives import invented_events
    from apps.feedback.statistics.recount import count_pending
    from apps.feedback.statistics.timing import timing_pools
    from apps.feedback.vocabulary import EVENT_TYPES, Cohort
    from apps.rules.reading.composer.spans import birth_year

    chance, owner, people = Random(3), User.objects.create(username="account"), []
    with transaction.atomic():
        for number in range(FRESH):
            chart = invented_chart(chance)
            events = invented_events(birth_year(chart), chance, lambda topic, year: 1)
            dated = [(topic, EventDate.of(year)) for topic, year in events]
            people.append(take_timing_test(chart, dated).totals)
            if number < STORED:
                reported = [EventReported(EVENT_TYPES[topic], when.day, topic=topic) for topic, when in dated]
                record_events(save_chart(owner, Casting(chart), str(number)).person_id, reported)
    count_pending()
    assert timing_pools()[Cohort.BLIND] == pooled(people[:STORED])
    totals = pooled(people)[OVERALL]
    low, high = totals.interval
    print(f"No effect, {FRESH:,} fresh people: {totals.lift:+.3f} ({low:+.3f} to {high:+.3f}).", flush=True)
    return low <= 0 <= high


def main():

    is_covered, stock = fresh_run(), Stock()
    covered = null_runs(stock)
    null_topic_runs(stock)
    planted_runs(stock)
    report({"93_percent_of_null_intervals_covering_zero": covered / 0.93, "fresh_run_covering_zero": float(is_covered)})


if __name__ == "__main__":
    with new_installation():
        main()
