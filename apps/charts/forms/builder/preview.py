"""What the builder shows while a condition is edited: its sentence, census, examples and warnings."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import urlencode

import orjson
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from apps.charts.conditions.census import Census, census, is_impossible
from apps.charts.conditions.condition import Condition, parse
from apps.charts.conditions.patterns import Pattern
from apps.charts.conditions.vocabulary import Scope
from apps.charts.forms.builder.fields import read_json
from apps.charts.presenters.ziwei.words import sentence
from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.conventions import PRESETS
from apps.charts.ziwei.switches import Preset
from apps.charts.ziwei.vocabulary import Palace
from apps.common.i18n import label, say
from apps.common.text.messages import InputError

NEARLY_ALL = 0.9
_EXAMPLES = 4


def preview_response(
    request: HttpRequest,
    preset: Preset,
    patterns: Mapping[str, Pattern],
    *,
    is_pattern: bool = False,
    read: Callable[[Any], tuple[dict[str, Any], Condition]] | None = None,
    notices: Callable[[Condition, Census], Iterable[str]] = lambda _condition, _counted: (),
) -> HttpResponse:
    """For the posted `condition`. `notices` adds the caller's own warnings.

    For a clause that is part of a larger condition, `read` gives its canonical form and the whole.
    """
    try:
        posted = read_json(request.POST.get("condition", "").strip())
        if read:
            canonical, condition = read(posted)
        else:
            condition = parse(posted, patterns)
            canonical = condition.as_json()
        if is_pattern:  # it is counted where it forms in the Life palace, not in any palace
            condition = parse({"palace": Palace.MING.value, **canonical, "scope": Scope.BASE.value}, patterns)
    except InputError as error:
        fault = {"error": say(error.message), "place": error.message.values.get("place", "")}
        return render(request, "builder/preview.html", fault)
    counted = census(condition, PRESETS[preset])
    context = {
        "canonical": orjson.dumps(canonical).decode(),
        "sentence": sentence(condition),
        "census": counted,
        "share": share_text(counted.base_rate),
        "preset": preset,
        "warnings": [*_warnings(condition, counted, preset), *notices(condition, counted)],
        "examples": [_example(birth, preset) for birth in counted.example_births(_EXAMPLES)],
    }
    return render(request, "builder/preview.html", context)


def share_text(share: float) -> str:
    """With enough digits that a few charts never read as none, nor nearly all as all."""
    return f"{share:.4%}" if 0 < min(share, 1 - share) < 0.001 else f"{share:.1%}"


def _warnings(condition: Condition, counted: Census, preset: Preset) -> Iterator[str]:
    if counted.base_rate >= NEARLY_ALL:
        yield _("It meets nearly every chart, so it says little about anyone.")
    elif not counted.count and counted.is_estimate:
        yield _("None of the sampled lives meets it. It is very rare, or impossible.")
    elif not counted.count and is_impossible(condition):
        yield _("No chart meets it under either preset, so it can never apply.")
    elif not counted.count:
        yield _("No chart meets it under %(preset)s, but some do under the other preset.") % {"preset": label(preset)}


def _example(birth: Birth, preset: Preset) -> dict[str, Any]:
    day, time = f"{birth.year}-{birth.month:02}-{birth.day:02}", f"{birth.hour:02}:{birth.minute:02}"
    query = {"date": day, "time": time, "gender": birth.gender, "timezone": birth.timezone, "algorithm_version": preset}
    return {"when": f"{day} {time}", "gender": birth.gender, "url": f"{reverse('cast')}?{urlencode(query)}"}
