"""The CPU time of a back-test's pages over 1,000 cases of two to six events.

python benchmarks/back_test.py

The last line holds how many times faster a later page is than the first, which works out every case and its decoys.
"""

from random import Random

from _measure import cpu_seconds, new_installation, report

CASES = 1000


def main():
    from django.db import transaction
    from django.test import Client

    from apps.accounts.users import create_user
    from apps.charts.services.ziwei import cast_stored
    from apps.feedback.demo import invented_birth
    from apps.feedback.simulated_lives import give_invented_cases
    from apps.rules.models import Rule

    chance, expert, client = Random(0), create_user("expert", "expert")[0], Client(headers={"host": "localhost"})
    with transaction.atomic():
        give_invented_cases(expert, (cast_stored(invented_birth(chance), {}).chart for _ in range(CASES)), chance)
    client.force_login(expert)

    def seconds(address):
        def get():
            assert client.get(address).status_code == 200

        return cpu_seconds(get)

    seconds("/cases/topics/home/")  # loads the library and the templates
    rules, ratios = Rule.objects.order_by("pk").values_list("pk", flat=True), {}
    addresses = {
        "annual_rule": f"/rules/{rules.filter(scope='annual', event_type='career_change')[0]}/back-test/",
        "natal_rule": f"/rules/{rules.filter(scope='base', base_rate__gt=0.08)[0]}/back-test/",
        "topic": "/cases/topics/promotion/",
    }
    for name, address in addresses.items():
        first, later = seconds(address), seconds(f"{address}?page=2")
        print(f"{address}: the first page takes {first:.2f} s, and a later one {later:.2f} s.")
        ratios[f"first_page_of_{name}"] = first / later
    report(ratios)


if __name__ == "__main__":
    with new_installation():
        main()
