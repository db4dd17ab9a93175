"""Published names, kept for the programs that import them. Xuanji itself uses `rules.library.editing`."""

from apps.rules.library.editing import (
    Edit,
    RecordErrors,
    delete_rules,
    flag_for_review,
    is_in_use,
    mark_reviewed,
    plan_edits,
    recount_school,
    save_rule,
    save_rules,
)

__all__ = [
    "Edit",
    "RecordErrors",
    "delete_rules",
    "flag_for_review",
    "is_in_use",
    "mark_reviewed",
    "plan_edits",
    "recount_school",
    "save_rule",
    "save_rules",
]
