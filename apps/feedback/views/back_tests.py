"""A rule's or a topic's back-test on an expert's cases, and their verdicts."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from apps.charts.presenters.ziwei.words import sentence
from apps.common.middleware import HtmxRequest
from apps.feedback.backtest.presenters import summary, tested_row
from apps.feedback.backtest.running import back_test, give_verdict, rate_of, verdicts_on
from apps.feedback.backtest.subjects import Subject, rule_subject, topic_subject
from apps.feedback.evidence.sampling import Fit
from apps.feedback.evidence.timing import DECOYS
from apps.feedback.models import Case
from apps.feedback.views.cases import PAGE_SIZE, expert_of
from apps.rules.library.cache import current_library
from apps.rules.library.triggers import trigger_set
from apps.rules.library.validation import parse_condition
from apps.rules.models import Rule, RuleVersion
from apps.rules.vocabulary import Topic


@never_cache
@login_required
@require_safe
def of_rule(request: HttpRequest, pk: str) -> HttpResponse:
    expert = expert_of(request)
    rule = get_object_or_404(Rule.objects.readable_by(expert).select_related("school", "current"), pk=pk)
    context, verdicts = _context(request, rule_subject(rule)), verdicts_on(rule.current_id, expert)
    context |= {
        "rule": rule,
        "version": rule.current,
        "condition": sentence(parse_condition(rule.condition)),
        "sides": [(Topic(topic), side) for topic, side in rule.topics.items()],
        "rows": [row | {"fit": verdicts.get(row["case"].pk)} for row in context["rows"]],
        "fits": list(Fit),
        "rate": rate_of(verdicts),
    }
    return render(request, "feedback/cases/rule_test.html", context)


@never_cache
@login_required
@require_safe
def of_topic(request: HttpRequest, name: str) -> HttpResponse:
    expert_of(request)
    if (topic := Topic.find(name[:40])) is None:
        raise Http404
    triggers = trigger_set(current_library()).only(topic)
    context = {
        "topic": topic,
        "topics": list(Topic),
        "trigger_set": triggers.name,
        "needed": triggers.topics[topic].needed,
        "triggers": [entry.rule for entry in triggers.entries if entry.topics.get(topic, 0) > 0],
    }
    return render(request, "feedback/cases/topic_test.html", context | _context(request, topic_subject(topic)))


@login_required
@require_POST
def verdict(request: HtmxRequest, pk: int, version_id: int) -> HttpResponse:
    """On the version that the page showed, even if the rule has moved on."""
    expert = expert_of(request)
    case: Case = get_object_or_404(expert.cases, pk=pk)
    version = get_object_or_404(RuleVersion, pk=version_id, rule__in=Rule.objects.readable_by(expert))
    fit = Fit.find(request.POST.get("verdict", "")[:20])
    if fit is None:
        raise BadRequest
    give_verdict(case, version, fit)
    if not request.htmx:
        return redirect("back-test", version.rule_id)
    context = {"row": {"case": case, "fit": fit}, "version": version, "fits": list(Fit), "is_reply": True}
    return render(request, "feedback/cases/verdict.html", context | {"rate": rate_of(verdicts_on(version.pk, expert))})


def _context(request: HttpRequest, subject: Subject) -> dict[str, Any]:
    result = back_test(subject, expert_of(request))
    page = Paginator(result.listed, PAGE_SIZE).get_page(request.GET.get("page"))
    rows = [tested_row(subject, case, outcome) for case, outcome in page]
    shown = {"subject": subject, "result": result, "page": page, "rows": rows, "decoys": DECOYS}
    return shown | {"speaks_of_events": subject.bearing is not None} | summary(result)
