from argparse import ArgumentParser
from random import Random
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.urls import reverse

from apps.accounts.models import Role, User
from apps.accounts.users import create_user
from apps.feedback.demo import add_cases, invented_chart, populate
from apps.feedback.services.client_links import create_link
from apps.rules.desk.demo import attach_demo_text
from config.management.commands import serve

_OTHER_ACCOUNTS = 7


class Command(serve.Command):
    help = "Serve a temporary database of simulated people. It never touches your own data."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8001, help="0 takes any free port (default: 8001)")
        parser.add_argument("--people", type=int, default=300, help="how many to simulate (default: 300)")

    def execute(self, *args: Any, **options: Any) -> str | None:
        if not settings.SIMULATED:  # only `config.cli` sets up the temporary folder
            raise CommandError("Start the demo as `xuanji demo`.")
        if not 0 <= options["people"] <= 100_000:
            raise CommandError("--people must be from 0 to 100,000.")
        self.stdout.write(f"Simulating {options['people']:,} people in a temporary database…")
        self.stdout.flush()
        return super().execute(*args, **options)

    def handle(self, *args: Any, **options: Any) -> None:
        chance, accounts = Random(1), []
        for role in Role:
            user, password = create_user(role.value, role)
            accounts.append(user)
            self.stdout.write(f"Sign in as {role.value}: {user.username} / {password}")
        accounts += [User.objects.create_user(f"simulated{number + 1}") for number in range(_OTHER_ACCOUNTS)]
        populate(accounts, options["people"], chance)
        expert = User.objects.get(username=Role.EXPERT.value)
        add_cases(expert, options["people"], chance)
        attach_demo_text(expert)
        link = reverse("link", args=[create_link(invented_chart(accounts[0], "Simulated client", chance))])
        self.stdout.write(f"The dashboard is at {reverse('evidence')}, and a client link at {link}")
        self.stdout.write(f"The open study is at {reverse('study')}")
        desk = reverse("admin:rules_rule_desk")
        self.stdout.write(f"The expert has cases to back-test at {reverse('cases')}, and the review desk at {desk}")
        defaults = vars(serve.Command().create_parser("xuanji", "serve").parse_args([]))
        super().handle(**defaults | {"port": options["port"]})
