"""An expert's cases as a table that the import reads back, and the verdicts that travel in it."""

from collections.abc import Iterator, Mapping
from hashlib import sha256

import orjson

from apps.accounts.models import User
from apps.charts.births.lists.entries import typed_birth
from apps.charts.births.lists.headings import BIRTH_HEADINGS
from apps.charts.ziwei.birth import Birth
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.feedback.backtest.events import events_of
from apps.feedback.evidence.sampling import Fit
from apps.feedback.models import Case, CaseVerdict
from apps.rules.models import Rule, RuleVersion

# The first heading of each is the one that an export writes.
HEADINGS = BIRTH_HEADINGS | {
    "name": f"{BIRTH_HEADINGS['name']}|case|命例|案例",
    "notes": f"traits|{BIRTH_HEADINGS['notes']}|known traits|特徵|特質|已知特徵|性格",
    "event_date": "event date|event year|date occurred|事件日期|事件時間|事件年份|發生日期|發生時間|發生年份|應期",
    "topic": "event topic|topic|事件主題|主題",
    "event_type": "event type|事件類型|事件類別|類型",
    "valence": "valence|吉凶|順逆",
    "event": "event|events|event description|事件|事件描述|事件說明|經過",
    "verdicts": "saved verdicts",
}
_COLUMNS = (
    "name gender date time calendar leap lunar_calendar city country timezone longitude latitude dst notes "
    "event_date topic event_type valence event verdicts"
).split()

Verdicts = dict[tuple[str, str], Fit]  # by a rule's id and the fingerprint of one of its versions


def case_rows(owner: User) -> Iterator[list[object]]:
    """The header, then a row for each case, and below it a row for each further event."""
    yield [HEADINGS[column].partition("|")[0] for column in _COLUMNS]
    verdicts: dict[int, list[str]] = {}
    given = CaseVerdict.objects.filter(case__owner=owner, version__rule__in=Rule.objects.readable_by(owner))
    for each in given.select_related("version").order_by("version"):
        verdicts.setdefault(each.case_id, []).append(f"{each.version.rule_id} {_fingerprint(each.version)} {each.fit}")
    for case in owner.cases.all():
        birth = typed_birth(Birth.from_json(case.birth_info))
        own = {"name": case.name, "notes": case.traits, "verdicts": "; ".join(verdicts.get(case.pk, ()))}
        first, *further = [event.cells() for event in events_of(case)] or [{}]
        for cells in (birth | own | first | {"leap": "yes" if birth["leap"] else ""}, *further):
            yield ["" if cells.get(column) is None else cells[column] for column in _COLUMNS]


def read_verdicts(cell: str) -> Verdicts:
    """Raises `InputError`."""
    try:
        entries = (entry.split() for entry in cell.split(";") if entry.strip())
        return {(rule, fingerprint): Fit(fit) for rule, fingerprint, fit in entries}
    except ValueError as error:
        text = gettext_noop("This column must be as an export wrote it. Give it another heading to keep it as notes.")
        raise InputError("verdicts", Message(text)) from error


def restore_verdicts(owner: User, verdicts: Mapping[Case, Verdicts]) -> int:
    """One that is stored already stands. Returns how many are on a version that the owner's library lacks."""
    named = {rule for given in verdicts.values() for rule, _ in given}
    readable = [pk for pk in Rule.objects.readable_by(owner).values_list("pk", flat=True) if pk in named]
    versions = {(each.rule_id, _fingerprint(each)): each for each in RuleVersion.objects.filter(rule__in=readable)}
    rows = [
        CaseVerdict(case=case, version=versions[key], fit=fit)
        for case, given in verdicts.items()
        for key, fit in given.items()
        if key in versions
    ]
    CaseVerdict.objects.bulk_create(rows, batch_size=1000, ignore_conflicts=True)
    return sum(map(len, verdicts.values())) - len(rows)


def _fingerprint(version: RuleVersion) -> str:
    """Of its condition and first wording. Its number may mean another version in another installation."""
    tested = orjson.dumps([version.condition, version.wordings[:1]], option=orjson.OPT_SORT_KEYS)
    return sha256(tested).hexdigest()[:12]
