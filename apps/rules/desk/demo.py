"""A text for the demo's expert, so that the desk has passages to show."""

from apps.accounts.models import User
from apps.rules.desk.queue import standings_for
from apps.rules.models import Rule, Source
from apps.rules.sources.editing import Work, save_source
from apps.rules.sources.full_text import attach_text
from apps.rules.vocabulary import Dimension, Visibility

_RULES = 300
_WORK = Work(
    id="demonstration",
    work="示範文本（並非真實書籍）",
    work_en="Demonstration text (not a real book)",
    note="Made from the shipped rules' own model-written words, so it confirms nothing.",
    visibility=Visibility.PRIVATE,
)


def attach_demo_text(expert: User) -> Source:
    """A section for each of the rules that the desk shows first, under its dimension."""
    first = [each.id for each in standings_for(expert)[:_RULES]]
    rules = Rule.objects.filter(pk__in=first).prefetch_related("texts").order_by("pk")
    chapters: dict[str, list[str]] = {}
    for rule in rules:
        section = f"## {rule.title_zh}\n\n{rule.interpretation_zh}\n\n{rule.interpretation_en}"
        chapters.setdefault(Dimension(rule.dimension_tags[0]).zh, []).append(section)
    source = save_source(_WORK, by=expert)
    attach_text(source, ("\n\n".join([f"# {name}", *sections]).encode() for name, sections in chapters.items()))
    return source
