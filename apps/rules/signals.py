"""The signal that this app sends, and what it does when an account closes."""

from typing import Any

from django.db.models import Q
from django.dispatch import Signal, receiver

from apps.accounts.closing import account_closing, account_emptying
from apps.accounts.models import User
from apps.common.database.locks import delete_whole
from apps.rules.library.editing import delete_rules, rules_in_use
from apps.rules.library.refinements import Lineage
from apps.rules.models import (
    Citation,
    ExpertPattern,
    LibraryState,
    Reading,
    Rule,
    RuleChange,
    RuleText,
    Source,
    Wording,
)
from apps.rules.vocabulary import State, Visibility

reading_shown = Signal()  # with `user`, `birth` and `person`; only `reading.services.record_shown` sends it


_READINGS_A_BATCH, _PEOPLE_A_BATCH, _RULES_A_BATCH = 50, 200, 200


@receiver(account_emptying)
def _delete_a_batch(user: User, **_: Any) -> bool:
    """Readings first: one person can have any number, and they count as uses of a rule."""
    readings = Reading.objects.filter(chart__person__owner=user)
    for rows, size in ((readings, _READINGS_A_BATCH), (user.people.all(), _PEOPLE_A_BATCH)):
        if batch := list(rows.order_by().values_list("pk", flat=True)[:size]):
            delete_whole(rows.model._base_manager.filter(pk__in=batch))
            return True
    rules = Rule.objects.filter(owner=user, visibility=Visibility.PRIVATE)
    lineage, unused = Lineage.stored(), set(rules.values_list("pk", flat=True)) - rules_in_use(rules)
    free = sorted((pk for pk in unused if unused.issuperset(lineage.descendants(pk))), key=lineage.depth)
    if free:
        delete_rules(free[-_RULES_A_BATCH:], by=user)
    return bool(free)


@receiver(account_closing)
def _erase_private_material(user: User, **_: Any) -> None:
    """What a teacher shared stays, with no author. A private row that others' records point at is emptied."""
    LibraryState.touch()
    private = Q(owner=user, visibility=Visibility.PRIVATE)

    rules = Rule.objects.filter(private)
    for part in (Citation, RuleChange, RuleText):
        part.objects.filter(rule__in=rules).delete()
    Wording.objects.filter(version__rule__in=rules, version__statements=None).delete()
    rules.update(state=State.RETIRED, titles={}, description="", search_text="", keywords=[])

    sources = Source.objects.filter(private)
    sources.filter(citations=None).delete()
    sources.update(work_zh="", work_en="", author="", year=None, url="", note="", full_text="")
    Source.objects.filter(owner=user, is_text_private=True).update(full_text="", is_text_private=False)

    ExpertPattern.objects.filter(private, released_at=None).delete()
