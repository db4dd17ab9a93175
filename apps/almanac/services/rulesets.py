"""Finding a ruleset. Those that ship are read from their files, so they need no database."""

import re
from collections.abc import Mapping
from functools import cache

import yaml
from django.conf import settings
from django.utils import timezone
from django.utils.translation import get_language

from apps.almanac.days.ruleset import Ruleset, read_ruleset
from apps.almanac.models import RULESET_ID, DayRuleset
from apps.common.text.messages import InputError, Message, gettext_noop
from apps.common.text.script import fold

FROZEN = "vn_baseline_v1"  # kept for those who must agree with the software that uses it
_CHINESE, _VIETNAMESE = DEFAULTS = ("cn_xieji_v1", "vn_classical_v1")


@cache
def shipped_rulesets() -> Mapping[str, Ruleset]:
    files = sorted((settings.SHIPPED_DIR / "almanac").glob("*.yaml"))
    rulesets = (read_ruleset(yaml.safe_load(file.read_bytes())) for file in files)
    return {ruleset.id: ruleset for ruleset in rulesets}


def released_rulesets() -> list[Ruleset]:
    shipped = shipped_rulesets()
    own = DayRuleset.objects.filter(released_at__isnull=False).exclude(pk__in=shipped)
    return [*shipped.values(), *(row.ruleset for row in own)]


def offered_rulesets(chosen: str = "") -> list[Ruleset]:
    """Those on the menus, and the chosen one even if it was taken off them."""
    withdrawn = withdrawn_ids() - {chosen}
    return [ruleset for ruleset in released_rulesets() if ruleset.id not in withdrawn]


def withdrawn_ids() -> set[str]:
    return set(DayRuleset.objects.filter(is_offered=False).values_list("pk", flat=True))


def find_draft(id_: str) -> Ruleset | None:
    if id_ in shipped_rulesets() or not re.match(RULESET_ID, id_):
        return None
    row = DayRuleset.objects.filter(pk=id_, released_at=None).first()
    return row.ruleset if row else None


def find_ruleset(name: str | None = None) -> Ruleset:
    """A released ruleset. With no name, the default for the active language."""
    id_ = fold(name or "") or (_VIETNAMESE if get_language() == "vi" else _CHINESE)
    if shipped := shipped_rulesets().get(id_):
        return shipped
    if re.match(RULESET_ID, id_) and (row := DayRuleset.objects.filter(pk=id_, released_at__isnull=False).first()):
        return row.ruleset
    choices = ", ".join(ruleset.id for ruleset in released_rulesets())
    text = gettext_noop("“%(text)s” is not one of: %(choices)s.")
    raise InputError("ruleset", Message(text, text=id_[:60], choices=choices), "invalid_choice")


def release(draft: DayRuleset) -> None:
    draft.released_at = timezone.now()
    draft.save()


def offer(row: DayRuleset, *, is_offered: bool) -> bool:
    """Put a released ruleset on the menus, or take it off; addresses that name it still answer. False if it can't."""
    rows = DayRuleset.objects.filter(pk=row.pk, released_at__isnull=False)
    return bool((rows if is_offered else rows.exclude(pk__in=DEFAULTS)).update(is_offered=is_offered))


def load_rulesets() -> None:
    """List the shipped rulesets in admin, where experts copy them."""
    stored = set(DayRuleset.objects.values_list("pk", flat=True))
    for id_, ruleset in shipped_rulesets().items():
        if id_ not in stored:
            release(DayRuleset(id=id_, definition=ruleset.as_json()))
