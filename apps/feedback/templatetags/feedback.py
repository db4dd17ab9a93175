"""The state of a reading's controls, in three queries however many statements it has."""

from dataclasses import dataclass
from typing import Any

from django import template
from django.utils.translation import gettext_lazy as _

from apps.feedback.evidence.sampling import Fit
from apps.feedback.forms import RatingForm
from apps.feedback.models import Rating
from apps.feedback.services.answers import Shown, statements_of
from apps.rules.models import Reading

register = template.Library()

BUTTONS = ((Fit.MATCH, _("Fits")), (Fit.MISS, _("Doesn't fit")), (Fit.UNSURE, _("Unsure")))


@dataclass(frozen=True, slots=True)
class _Answers:
    shown: dict[str, Shown]
    fits: dict[int, str]


@register.simple_tag(takes_context=True)
def verdict_state(context: template.Context, reading: Reading, rule_id: str) -> dict[str, Any] | None:
    answers = _answers(context, reading)
    if (shown := answers.shown.get(rule_id)) is None:
        return None
    return {"is_still_to_come": shown.is_still_to_come, "fit": answers.fits.get(shown.version_id), "buttons": BUTTONS}


@register.simple_tag(takes_context=True)
def rating_state(context: template.Context, reading: Reading) -> RatingForm:
    """The form that was just sent, or else one that holds the stored rating."""
    if isinstance(sent := context.get("rating_form"), RatingForm):
        return sent
    return RatingForm(None, _answers(context, reading).shown, Rating.objects.filter(reading=reading).first())


def _answers(context: template.Context, reading: Reading) -> _Answers:
    whole_page: dict[Any, Any] = context.render_context.dicts[0]  # each include gets a scope of its own above this
    if (key := (_Answers, reading.pk)) not in whole_page:
        whole_page[key] = _Answers(statements_of(reading), dict(reading.verdicts.values_list("version", "fit")))
    answers: _Answers = whole_page[key]
    return answers
