"""The state of a reading's controls, in three queries however many statements it has."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from django import template

from apps.common.text.messages import InputError
from apps.feedback.forms import VERDICT_CHOICES, RatingForm, verdict_anchor
from apps.feedback.models import Rating
from apps.feedback.services.statements import Statements
from apps.rules.models import Reading

register = template.Library()


@dataclass(frozen=True, slots=True)
class VerdictButtons:
    anchor: str
    period: str
    is_still_to_come: bool
    pressed: str | None
    choices = VERDICT_CHOICES


@dataclass(frozen=True, slots=True)
class _Answers:
    statements: Statements
    fits: dict[int | None, str]  # by statement id


@register.simple_tag(takes_context=True)
def verdict_buttons(
    context: template.Context, reading: Reading, rule_id: str, period: date | str | None
) -> VerdictButtons | None:
    """None for a statement that the reading didn't make."""
    answers = _answers(context, reading)
    start = date.fromisoformat(str(period)) if period else None
    try:
        stated = answers.statements.find(rule_id, start)
    except InputError:
        return None
    return VerdictButtons(
        anchor=verdict_anchor(rule_id, start),
        period=str(start or ""),
        is_still_to_come=stated.is_still_to_come,
        pressed=answers.fits.get(stated.pk),
    )


@register.simple_tag(takes_context=True)
def rating_state(context: template.Context, reading: Reading) -> RatingForm:
    """The form that was just sent, or else one that holds the stored rating."""
    if isinstance(sent := context.get("rating_form"), RatingForm):
        return sent
    shown = _answers(context, reading).statements.on_page()
    return RatingForm(None, shown, Rating.objects.filter(reading=reading).first())


def _answers(context: template.Context, reading: Reading) -> _Answers:
    """Fetched once a page. Each include has its own scope of `render_context`, so this uses the outermost."""
    whole_page: dict[Any, Any] = context.render_context.dicts[0]
    if (key := (_Answers, reading.pk)) not in whole_page:
        whole_page[key] = _Answers(Statements(reading), dict(reading.verdicts.values_list("statement", "fit")))
    answers: _Answers = whole_page[key]
    return answers
