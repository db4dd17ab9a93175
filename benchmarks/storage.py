"""How much the SQLite file grows for a chart that is saved, read in detail and rated; and a long client file.

python benchmarks/storage.py [CHARTS]

Births are scattered, half the readings are in English and half ask a question. Indexes, and the wordings and
figures that later charts share, are all counted.
"""

import sys
from random import Random
from statistics import median

from _measure import cpu_seconds, new_installation, report

TARGET_BYTES = 30_000
QUESTIONS = {"zh": "明年適合換工作嗎", "en": "When will I marry?"}


def file_bytes() -> int:
    from django.db import connection

    with connection.cursor() as cursor:
        return cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]


def visit(client, chance: Random, number: int) -> None:
    parts = {"year": (1940, 2005), "month": (1, 12), "day": (1, 28), "hour": (0, 23), "minute": (0, 59)}
    birth = {
        "birth_datetime": {part: chance.randint(*bounds) for part, bounds in parts.items()},
        "location": {"timezone": "Etc/GMT-8"},
        "gender": chance.choice(["male", "female"]),
    }

    def post(route, body):
        reply = client.post(f"/api/v1/{route}/", body, format="json")
        assert reply.status_code < 300, reply.content
        return reply.data

    language = chance.choice(list(QUESTIONS))
    asked = {
        "chart_id": post("charts", {"birth_info": birth, "name": f"Client {number}"})["chart"]["id"],
        "query_text": chance.choice(["", QUESTIONS[language]]),
        "options": {"language": language, "detailed_mode": True},
    }
    log = {"interpretation_id": post("interpretations", asked)["interpretation_id"]}
    post("evaluations", {"interpretation_log": log, "user_feedback": {"accuracy_rating": chance.choice([2, 4, 5, 5])}})


def growth(client, charts: int) -> float:
    from apps.feedback.statistics.recount import count_pending

    chance, sizes = Random(1), [file_bytes()]
    for number in range(1, charts + 1):
        visit(client, chance, number)
        if number % 10 == 0 or number == charts:
            count_pending()
        if number in (charts // 2, charts):
            sizes.append(file_bytes())
    each, later = (sizes[2] - sizes[0]) / charts, (sizes[2] - sizes[1]) / (charts - charts // 2)
    print(f"{charts} charts: {each / 1000:.1f} KB each, and {later / 1000:.1f} KB in the second half")
    return each


def long_file(client) -> float:
    """The page of a client with 100 readings, against the same with 1,000."""
    from apps.rules.models import Reading, Statement

    model, seconds = Reading.objects.first(), {}
    person, statements = model.chart.person, list(model.statements.values("version_id", "dimensions", "period_start"))
    copied = ("chart", "birth_info", "conventions", "target_date", "about", "segments", "prose")
    for size in (100, 1000):
        for _ in range(size - model.chart.readings.count()):
            reading = Reading.objects.create(**{name: getattr(model, name) for name in copied})
            Statement.objects.bulk_create(Statement(reading=reading, **each) for each in statements)
        assert client.get(person.get_absolute_url()).status_code == 200
        seconds[size] = median(cpu_seconds(lambda: client.get(person.get_absolute_url())) for _ in range(15))
        print(f"the file of a client with {size:,} readings: {seconds[size] * 1000:.0f} ms")
    return seconds[100] / seconds[1000]


def main(charts: int = 400) -> None:
    from rest_framework.test import APIClient

    from apps.accounts.models import User

    client, user = APIClient(SERVER_NAME="localhost"), User.objects.create(username="practitioner")
    client.force_authenticate(user)
    each = growth(client, charts)
    client.force_login(user)
    report({"30 KB a chart": TARGET_BYTES / each, "a client's file with a tenth the readings": long_file(client)})


if __name__ == "__main__":
    with new_installation():
        main(*map(int, sys.argv[1:]))
