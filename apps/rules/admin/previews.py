"""The builder's preview in admin: under the school's preset, and beside the rest of the library."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from django.contrib.admin.utils import quote
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from apps.accounts.authentication import account
from apps.charts.conditions.census import Census
from apps.charts.conditions.condition import Condition, parse
from apps.charts.conditions.patterns import Pattern
from apps.charts.forms.builder.preview import preview_response
from apps.charts.ziwei.switches import Preset
from apps.rules.library.base_rates import rules_with_same_charts
from apps.rules.library.patterns import patterns_for
from apps.rules.library.records import Json
from apps.rules.library.validation import parse_refined
from apps.rules.models import Rule, School
from apps.rules.serializers import id_of

_MAX_TWINS_SHOWN = 5


@require_POST
def rule_preview(request: HttpRequest) -> HttpResponse:
    expert = account(request)
    patterns = patterns_for(expert)
    parent = Rule.objects.readable_by(expert).filter(pk=id_of(request.POST, "refines")).first()
    read = partial(_refined, parent, patterns) if parent else None
    return preview_response(request, _preset(request), patterns, read=read, notices=partial(_twins, request))


@require_POST
def pattern_preview(request: HttpRequest) -> HttpResponse:
    return preview_response(request, _preset(request), patterns_for(account(request)), is_pattern=True)


def _refined(parent: Rule, patterns: Mapping[str, Pattern], clause: Any) -> tuple[Json, Condition]:
    """A refinement's own clause, and the whole condition that is counted. Until it adds something, its parent's."""
    own = {key: value for key, value in clause.items() if key != "scope"} if isinstance(clause, dict) else clause
    whole = parse_refined(parent.condition, own, patterns)
    return whole.as_json()["all"][-1], whole if own else parse(parent.condition, patterns)


def _preset(request: HttpRequest) -> Preset:
    return Preset((School.find(request.POST.get("school", "")[:60] or "-") or School()).preset)


def _twins(request: HttpRequest, condition: Condition, counted: Census) -> Iterator[str]:
    edited = request.GET.get("rule", "").replace("\0", "")
    twins = rules_with_same_charts(condition, counted, account(request)).exclude(pk=edited)[:_MAX_TWINS_SHOWN]
    links = [(reverse("admin:rules_rule_change", args=[quote(rule.pk)]), rule) for rule in twins]
    if links:
        text = (
            _("It meets the same sampled lives as:") if counted.is_estimate else _("It meets the very same charts as:")
        )
        yield format_html("{} {}", text, format_html_join(" · ", '<a href="{}" target="_blank">{}</a>', links))
