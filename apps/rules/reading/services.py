"""Every door to a reading comes through here."""

from collections.abc import Mapping
from time import perf_counter
from typing import Any
from uuid import UUID

from django.utils import translation
from django.utils.translation import gettext as _
from rest_framework.exceptions import NotAuthenticated, NotFound, ValidationError

from apps.accounts.models import User
from apps.almanac.calendar.spellings import read_when
from apps.charts.models import Person, SavedChart
from apps.charts.serializers.ziwei import ConventionsInput
from apps.charts.services.people import charts_of, recast
from apps.charts.services.ziwei import Casting, cast_valid
from apps.charts.ziwei.birth import Birth
from apps.common.api.fields import validated
from apps.common.text.languages import Language
from apps.rules.models import Reading, RulePreference, School
from apps.rules.reading.composer.question import Question
from apps.rules.reading.composer.selection import Wishes
from apps.rules.reading.composer.timing import timing_of
from apps.rules.reading.interpret import Interpretation, interpret
from apps.rules.reading.serializers import ReadingInput, options_of
from apps.rules.reading.storing import store_reading
from apps.rules.signals import reading_shown
from apps.rules.vocabulary import Consensus

_CHART_KEYS = ("birth_info", "birth_chart", "chart_id")
_CONVENTIONS = frozenset(ConventionsInput().fields)


def interpret_request(data: Any, viewer: User | None = None) -> dict[str, Any]:
    """The reply to `POST interpretations/`. The reading of a saved chart is stored."""
    started, valid = perf_counter(), validated(ReadingInput, data)
    if sum(key in valid for key in _CHART_KEYS) != 1:
        field = next((key for key in reversed(_CHART_KEYS) if key in valid), "birth_info")
        raise ValidationError({field: [_("Give exactly one of birth_info, birth_chart and chart_id.")]})
    if "chart_id" in valid:
        saved = saved_chart(valid["chart_id"], viewer)
        casting = _as_saved(saved, options_of(valid))
        reading = store_reading(saved, read_casting(casting, valid, viewer))
        record_shown(viewer, casting.chart.birth, saved.person)
        result = reading.result | {"chart_id": str(saved.pk), "interpretation_id": str(reading.pk)}
    else:
        given = valid.get("birth_chart") or valid
        casting = cast_valid(given["birth_info"], {**given.get("conventions", {}), **options_of(valid)})
        result = read_casting(casting, valid, viewer).result | {"chart_id": _as_chart_id(given.get("id"))}
        named = charts_of(viewer).filter(pk=result["chart_id"]).first() if viewer and result["chart_id"] else None
        record_shown(viewer, casting.chart.birth, named.person if named else None)
    return dict(result, generation_time_ms=round((perf_counter() - started) * 1000, 3))


def read_casting(casting: Casting, valid: Mapping[str, Any], viewer: User | None) -> Interpretation:
    """`valid` is a valid `ReadingInput`, whose chart keys are not looked at. Nothing is stored."""
    options = options_of(valid)
    field, text = ("target_date", valid["target_date"]) if "target_date" in valid else ("options.at", options.get("at"))
    at = read_when(text, field) if text else None
    timing = timing_of(casting.chart, at, valid.get("current_age"), valid.get("life_stage"))
    wishes, language = _wishes(valid, viewer), Language(options.get("language", Language.TRADITIONAL))
    with translation.override(language.value):
        found = interpret(casting, timing, wishes, viewer, detailed=options.get("detailed_mode", False))
    code = "zh" if language is Language.TRADITIONAL else language.value
    found.result.update(language=code, query_text=valid.get("query_text") or None)
    return found


def record_shown(user: User | None, birth: Birth, person: Person | None = None) -> None:
    """Call it whenever a reading is shown: a blind test taken afterwards in that account is not blind.

    `user` is who sees the reading. Without a `person`, it is a reading of everyone of this birth whom they have saved.
    """
    if user is not None:
        reading_shown.send(Reading, user=user, birth=birth, person=person)


def saved_chart(pk: UUID, viewer: User | None) -> SavedChart:
    if viewer is None:
        raise NotAuthenticated
    if saved := charts_of(viewer).filter(pk=pk).first():
        return saved
    raise NotFound({"chart_id": _("You have no chart with this id.")})


def _as_saved(saved: SavedChart, options: Mapping[str, Any]) -> Casting:
    """A convention that the chart was not cast under is refused, not ignored."""
    casting = recast(saved)
    for key in options:
        if key in _CONVENTIONS and recast(saved, **{key: options[key]}).chart.conventions != casting.chart.conventions:
            fault = _("A saved chart is read as it was cast. To use other conventions, save another chart.")
            raise ValidationError({"options": {key: [fault]}})
    return casting


def _as_chart_id(given_id: str | None) -> str | None:
    try:
        return str(UUID(given_id or ""))
    except ValueError:
        return None


def _wishes(valid: Mapping[str, Any], viewer: User | None) -> Wishes:
    options = options_of(valid)
    switches = {Consensus.DISPUTED: "include_disputed", Consensus.MINORITY_VIEW: "include_minority_views"}
    return Wishes(
        Question(valid.get("query_text") or ""),
        valid.get("focus_dimensions") or (),
        {Consensus.CONSENSUS, *(label for label, key in switches.items() if options.get(key, True))},
        options.get("min_accuracy_threshold", 0.5),
        _school(options["preferred_school"]) if "preferred_school" in options else None,
        options.get("reviewed_only", False),
        RulePreference.hidden_by(viewer),
    )


def _school(name: str) -> str:
    if school := School.find(name):
        return school.pk
    known = ", ".join(School.objects.order_by("pk").values_list("pk", flat=True))
    fault = _("“%(text)s” is not one of: %(choices)s.") % {"text": name, "choices": known}
    raise ValidationError({"options": {"preferred_school": [fault]}})
