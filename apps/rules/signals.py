"""The signal that this app sends, and what it does when an account closes."""

from typing import Any

from django.db.models import Q
from django.dispatch import Signal, receiver

from apps.accounts.closing import account_closing
from apps.accounts.models import User
from apps.rules.library.editing import delete_rules, is_in_use
from apps.rules.library.refinements import Lineage
from apps.rules.models import Citation, ExpertPattern, LibraryState, Rule, RuleChange, RuleText, Source
from apps.rules.vocabulary import State, Visibility

reading_shown = Signal()  # with `user`, `birth` and `person`; only `reading.services.record_shown` sends it


@receiver(account_closing)
def _erase_private_material(user: User, **_: Any) -> None:
    """What a teacher shared stays, with no author. A private row that others' records point at is emptied."""
    LibraryState.touch()
    user.people.all().delete()  # their readings would count as uses
    private = Q(owner=user, visibility=Visibility.PRIVATE)

    rules = Rule.objects.filter(private)
    lineage, unused = Lineage.stored(), {rule.pk for rule in rules if not is_in_use(rule)}
    delete_rules([pk for pk in unused if unused.issuperset(lineage.descendants(pk))], by=user)
    for part in (Citation, RuleChange, RuleText):
        part.objects.filter(rule__in=rules).delete()
    rules.update(state=State.RETIRED, titles={}, description="", search_text="", keywords=[])

    sources = Source.objects.filter(private)
    sources.filter(citations=None).delete()
    sources.update(work_zh="", work_en="", author="", year=None, url="", note="", full_text="")

    ExpertPattern.objects.filter(private, released_at=None).delete()
