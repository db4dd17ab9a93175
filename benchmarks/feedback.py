"""What feedback costs at 20,000 verdicts and at 200,000, on SQLite with the shipped rules.

python benchmarks/feedback.py [SMALL LARGE]
"""

import random
import subprocess
import sys
from datetime import timedelta
from statistics import median
from uuid import uuid4

from _measure import ROOT, cpu_seconds, new_installation, report

VERDICTS_A_PERSON = 40
BLIND_TESTED = 0.2
ACCOUNTS = 50
SUBMISSIONS = 21
BURST = 20

# A small process starts the command, because a child's peak memory starts at its parent's.
USAGE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


class Population:
    """People who copy the readings of 60 real charts. Their rows are inserted directly, which is quicker."""

    def __init__(self):
        from rest_framework.test import APIClient

        from apps.accounts.models import User

        self.client = APIClient(SERVER_NAME="localhost")
        self.chance, self.verdicts = random.Random(1), 0
        self.accounts = [User.objects.create(username=f"account{number}") for number in range(ACCOUNTS)]
        self.models = [self.real_reading() for _ in range(60)]

    def real_reading(self):
        from apps.charts.services.people import save_chart
        from apps.charts.services.ziwei import cast_stored
        from apps.rules.models import Reading
        from apps.rules.reading.requests import interpret_request

        pick, owner = self.chance.randint, self.chance.choice(self.accounts)
        when = {"year": pick(1950, 1985), "month": pick(1, 12), "day": pick(1, 28), "hour": pick(4, 22), "minute": 0}
        birth = {"birth_datetime": when, "gender": self.chance.choice(["male", "female"])}
        chart = save_chart(owner, cast_stored(birth, {}), uuid4().hex)
        reading = Reading.objects.get(pk=interpret_request({"chart_id": str(chart.pk)}, owner)["interpretation_id"])
        return reading, list(reading.statements.values_list("version", "version__rule"))[:VERDICTS_A_PERSON]

    def grow_to(self, verdicts):
        from django.db import transaction

        while self.verdicts < verdicts:
            with transaction.atomic():
                self._add_people(min(500, 1 + (verdicts - self.verdicts) // VERDICTS_A_PERSON))

    def _add_people(self, count):
        from django.db import connection
        from django.utils import timezone

        from apps.charts.models import Person, SavedChart
        from apps.feedback.models import BlindTest, Respondent
        from apps.rules.models import Reading

        rows, statements, verdicts, tests = [], [], [], []
        for _ in range(count):
            model, shown = self.chance.choice(self.models)
            at, birth = timezone.now() - timedelta(days=self.chance.randrange(730)), model.birth_info
            person = Person(owner=self.chance.choice(self.accounts), name_key=uuid4().hex, birth_info=birth)
            chart = SavedChart(person=person, birth_info=birth, options={})
            reading = Reading(chart=chart, birth_info=birth, conventions={}, target_date=at.date(), result={})
            rows.append((person, chart, reading, Respondent(person.pk, at)))
            if self.chance.random() < BLIND_TESTED:
                claims = [[version, place % 2 == 0] for place, (version, _) in enumerate(self.chance.sample(shown, 20))]
                fits = self.chance.choices(["match", "miss"], [7, 3], k=20)
                said = {"claims": claims, "fits": fits, "answered_at": at, "was_blind": True, "was_first": True}
                tests.append(BlindTest(chart=chart, **said))
            stamp = connection.ops.adapt_datetimefield_value(at)
            for version, _rule in shown:
                statements.append((reading.number, version))
                fit = "match" if self.chance.random() < 0.7 else "miss"
                verdicts.append((chart.pk.hex, reading.pk.hex, version, fit, stamp))
        for table in zip(*rows, strict=True):
            type(table[0]).objects.bulk_create(table)
        BlindTest.objects.bulk_create(tests)
        with connection.cursor() as cursor:
            cursor.executemany(
                "INSERT INTO rules_statement (reading_number, version_id, dimensions) VALUES (%s, %s, '[]')", statements
            )
            cursor.executemany(
                "INSERT INTO feedback_verdict (chart_id, reading_id, version_id, fit, received_at, conventions)"
                " VALUES (%s, %s, %s, %s, %s, 'zhongzhou_modern')",
                verdicts,
            )
        self.verdicts += len(verdicts)

    def submission(self, model=None):
        """A function that sends a rating and ten verdicts through the API."""
        reading, shown = model or self.chance.choice(self.models)
        self.client.force_authenticate(reading.chart.person.owner)
        body = {
            "interpretation_log": {"interpretation_id": str(reading.pk)},
            "user_feedback": {"accuracy_rating": self.chance.choice([1, 5])},
            "verdicts": [{"rule_id": rule, "verdict": self.chance.choice(["match", "miss"])} for _, rule in shown[:10]],
        }

        def send():
            assert self.client.post("/api/v1/evaluations/", body, format="json").status_code == 202

        return send


def accepting(population):
    from apps.feedback.statistics.recount import count_pending

    seconds = median(cpu_seconds(population.submission()) for _ in range(SUBMISSIONS))
    count_pending()
    return seconds


def counting(population):
    """The worker's seconds for a new person's submission, and for the deletion that withdraws it."""
    from apps.charts.services.people import delete_chart
    from apps.feedback.statistics.recount import count_pending

    added, withdrawn = [], []
    population.chance.seed(2)  # the same people at each size
    for _ in range(SUBMISSIONS):
        model = population.real_reading()
        population.submission(model)()
        added.append(cpu_seconds(count_pending))
        delete_chart(model[0].chart)
        withdrawn.append(cpu_seconds(count_pending))
    return median(added), median(withdrawn)


def drawing_the_dashboard(population):
    population.client.force_login(population.accounts[0])

    def draw():
        assert "<circle" in population.client.get("/evidence/").content.decode()

    return median(cpu_seconds(draw) for _ in range(21))


def rebuilding():
    """The command's CPU seconds and peak megabytes, from no samples."""
    from apps.feedback.models import BlindSample, Contribution, Pool, Share

    for derived in (Contribution, BlindSample, Share, Pool):
        derived.objects.all().delete()
    command = [sys.executable, "-c", USAGE, sys.executable, ROOT / "manage.py", "rebuild_statistics"]
    seconds, peak = map(float, subprocess.check_output(command).split())
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def counting_a_burst(population):
    """The worker's seconds for a burst: counted after each submission, and counted once."""
    from apps.feedback.statistics.recount import count_pending

    one_by_one = 0
    for _ in range(BURST):
        population.submission()()
        one_by_one += cpu_seconds(count_pending)
    for _ in range(BURST):
        population.submission()()
    return one_by_one, cpu_seconds(count_pending)


def main(small=20_000, large=200_000):
    population, (startup, _) = Population(), rebuilding()
    accept, rebuild, dashboard, count, withdraw = {}, {}, {}, {}, {}
    for size in (small, large):
        population.grow_to(size)
        seconds, megabytes = rebuilding()
        accept[size], rebuild[size] = accepting(population), (seconds - startup) / population.verdicts
        dashboard[size] = drawing_the_dashboard(population)
        count[size], withdraw[size] = counting(population)
        print(
            f"{population.verdicts:,} verdicts: a submission takes {accept[size] * 1000:.2f} ms; "
            f"counting it takes {count[size] * 1000:.0f} ms, and its withdrawal {withdraw[size] * 1000:.0f} ms; "
            f"the dashboard takes {dashboard[size] * 1000:.0f} ms; "
            f"a rebuild takes {seconds:.1f} s and {megabytes:.0f} MB",
            flush=True,
        )
        if size == small:
            one_by_one, once = counting_a_burst(population)
            print(f"A burst of {BURST}: {once:.2f} s counted once, {one_by_one:.2f} s one by one", flush=True)
    report(
        {
            "accepting_at_a_tenth_the_size": accept[small] / accept[large],
            "counting_at_a_tenth_the_size": count[small] / count[large],
            "withdrawing_at_a_tenth_the_size": withdraw[small] / withdraw[large],
            "the_dashboard_at_a_tenth_the_size": dashboard[small] / dashboard[large],
            "rebuilding_per_verdict_at_a_tenth_the_size": rebuild[small] / rebuild[large],
            "recounting_each_submission": one_by_one / once,
        }
    )


if __name__ == "__main__":
    with new_installation():
        main(*map(int, sys.argv[1:]))
