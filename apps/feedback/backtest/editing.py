"""Writing a case, and its events, by hand."""

from collections.abc import Iterable
from dataclasses import replace

from django.db import transaction

from apps.accounts.models import User
from apps.charts.services.people import birth_key, name_key
from apps.charts.ziwei.chart import Chart
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.feedback.backtest.events import CaseEvent, events_of
from apps.feedback.models import Case
from apps.feedback.services.event_dates import check_event_date

MAX_CASES, MAX_EVENTS = 1000, 100
LONGEST_NAME, LONGEST_TRAITS, LONGEST_EVENT = 100, 8000, 1000


@transaction.atomic
def save_case(owner: User, name: str, chart: Chart, traits: str, case: Case | None = None) -> Case:
    """Add a case or correct one. Verdicts were on the old chart, so a new birth removes them. Raises `InputError`."""
    User.objects.select_for_update(no_key=True).get(pk=owner.pk)
    case = _locked(case) if case else Case(owner=owner)
    keys = {"name_key": name_key(name), "birth_key": birth_key(chart)}
    if owner.cases.filter(**keys).exclude(pk=case.pk).exists():
        raise InputError("name", Message(gettext_noop("You already have a case of this name and birth.")), "duplicate")
    if case.pk is None:
        check_count(owner.cases.count() + 1)
    elif case.birth_key != keys["birth_key"]:
        case.verdicts.all().delete()
    try:
        set_events(
            case, [replace(event, when=check_event_date(event.when, chart, "date")) for event in events_of(case)]
        )
    except InputError as error:
        fault = gettext_noop("One of this case’s events is before that birth. Correct or delete the event first.")
        raise InputError("date", Message(fault), error.code) from error
    case.name, case.name_key, case.birth_key = name, keys["name_key"], keys["birth_key"]
    case.birth_info, case.traits = chart.birth.as_json(), joined_traits([traits])
    case.save()
    return case


@transaction.atomic
def replace_event(case: Case, old_key: str, new: CaseEvent | None) -> None:
    """With no `old_key` it adds, and with no `new` it deletes. Raises `InputError`."""
    case = _locked(case)
    kept = [event for event in events_of(case) if event.key != old_key]
    set_events(case, [*kept, new] if new else kept)
    case.save(update_fields=["events"])


def set_events(case: Case, events: Iterable[CaseEvent]) -> None:
    """Raises `InputError`."""
    case.events = []
    for event in events:
        add_event(case, event)


def add_event(case: Case, event: CaseEvent) -> None:
    """In its place by date, unless the case has it. Raises `InputError`."""
    if (stored := event.as_json()) not in case.events:
        if len(case.events) >= MAX_EVENTS:
            fault = gettext_noop("A case has at most %(limit)s events.")
            raise InputError("event_date", Message(fault, limit=MAX_EVENTS))
        case.events = sorted([*case.events, stored], key=lambda each: each["day"])


def joined_traits(texts: Iterable[str]) -> str:
    """Each line once."""
    return "\n".join(dict.fromkeys("\n".join(texts).strip().splitlines()))


def check_count(count: int) -> None:
    if count > MAX_CASES:
        raise InputError("file", Message(gettext_noop("An account keeps at most %(limit)s cases."), limit=MAX_CASES))


def _locked(case: Case) -> Case:
    return Case.objects.select_for_update().get(pk=case.pk)
