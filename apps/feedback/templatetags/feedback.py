"""The state of a reading's controls, in a few queries however many statements it has."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeVar

from django import template

from apps.charts.models import SavedChart
from apps.common.text.messages import InputError
from apps.feedback.evidence.sampling import Fit
from apps.feedback.forms import VERDICT_CHOICES, RatingForm, verdict_anchor
from apps.feedback.services.marks import Marks, marks_of, rating_of, subject_key
from apps.feedback.services.statements import Statements
from apps.rules.models import Reading
from apps.rules.reading.composer.statements import Statement

register = template.Library()
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class VerdictButtons:
    anchor: str
    period: str
    is_still_to_come: bool
    pressed: str | None
    choices = VERDICT_CHOICES


@register.simple_tag(takes_context=True)
def verdict_buttons(
    context: template.Context, reading: Reading, rule_id: str, period: date | str | None
) -> VerdictButtons | None:
    """None for a statement that the reading didn't make."""
    start = date.fromisoformat(str(period)) if period else None
    try:
        stated = _statements(context, reading).find(rule_id, start)
    except InputError:
        return None
    return VerdictButtons(
        anchor=verdict_anchor(rule_id, start),
        period=str(start or ""),
        is_still_to_come=stated.is_still_to_come,
        pressed=_marks(context, reading.chart).get((stated.version_id, stated.period_start)),
    )


@register.simple_tag(takes_context=True)
def rating_state(context: template.Context, reading: Reading) -> RatingForm:
    """The form that was just sent, or else one that holds the stored rating."""
    if isinstance(sent := context.get("rating_form"), RatingForm):
        return sent
    return RatingForm(None, _statements(context, reading).on_page(), rating_of(reading))


@register.simple_tag(takes_context=True)
def draft_name(context: template.Context, form: str, reading: Reading | None) -> str:
    """Each language has its own copy of a reading, and they share their drafts. A client link's are its own."""
    return f"{form}:{subject_key(reading)}:{context.get('feedback_token') or ''}" if reading else ""


@register.simple_tag(takes_context=True)
def mark_on(context: template.Context, chart: SavedChart | None, statement: Statement) -> Fit | None:
    """For a page that tells a statement and stores no reading. An unsaved chart has no marks."""
    entry = statement.entry
    return (
        _marks(context, chart).get((entry.version.pk, statement.timing.judged_from(entry.condition))) if chart else None
    )


def _statements(context: template.Context, reading: Reading) -> Statements:
    return _once_a_page(context, (Statements, reading.pk), lambda: Statements(reading))


def _marks(context: template.Context, chart: SavedChart) -> Marks:
    return _once_a_page(context, (marks_of, chart.person_id), lambda: marks_of(chart.person_id))


def _once_a_page(context: template.Context, key: Hashable, fetch: Callable[[], _T]) -> _T:
    """Each include has its own scope of `render_context`, so this uses the outermost."""
    whole_page: dict[Any, Any] = context.render_context.dicts[0]
    if key not in whole_page:
        whole_page[key] = fetch()
    found: _T = whole_page[key]
    return found
