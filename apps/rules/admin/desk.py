"""The review desk. Its address may name a `school`, one `text` to search, and the `rule` to show."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST

from apps.accounts.authentication import account
from apps.accounts.models import User
from apps.charts.conditions.vocabulary import Scope
from apps.charts.presenters.ziwei.board import board_context
from apps.charts.presenters.ziwei.words import sentence
from apps.charts.ziwei.conventions import PRESETS
from apps.charts.ziwei.switches import Preset
from apps.charts.ziwei.vocabulary import Layer
from apps.common.forms import show_errors
from apps.common.i18n import say
from apps.common.text.messages import InputError
from apps.rules.admin.base import admin_page
from apps.rules.admin.desk_form import DeskForm
from apps.rules.desk.decisions import Action, decide, is_seen_with, undo
from apps.rules.desk.example import example_of
from apps.rules.desk.queue import progress_by_school, progress_of, standings_for, waiting
from apps.rules.desk.sitting import Sitting
from apps.rules.library.history import history_of
from apps.rules.library.presenters import provenance
from apps.rules.library.records import record_of
from apps.rules.library.statistics import figures_of, statistics_json
from apps.rules.library.validation import parse_condition
from apps.rules.models import Rule, School, Source
from apps.rules.sources.full_text import sources_with_text
from apps.rules.sources.passages import best_passages

_DONE = {
    Action.CONFIRM: gettext_lazy("Confirmed “%(rule)s”."),
    Action.REVISE: gettext_lazy("Revised “%(rule)s”."),
    Action.DISPUTE: gettext_lazy("Disputed “%(rule)s”."),
    Action.RETIRE: gettext_lazy("Retired “%(rule)s”."),
    Action.SKIP: gettext_lazy("Skipped “%(rule)s”."),
}
_LAYERS = {
    Scope.BASE: (Layer.DECADE, Layer.ANNUAL),
    Scope.DECADE: (Layer.DECADE,),
    Scope.ANNUAL: (Layer.DECADE, Layer.ANNUAL),
    Scope.MONTHLY: (Layer.ANNUAL, Layer.MONTHLY),
}


@require_http_methods(["GET", "HEAD", "POST"])
def desk_page(request: HttpRequest) -> HttpResponse:
    expert = account(request)
    readable = Rule.objects.readable_by(expert).whole()
    if request.method == "POST":
        return _decide(request, get_object_or_404(readable, pk=request.GET.get("rule", "")))
    return _page(request, readable.filter(pk=request.GET.get("rule", "")).first())


@require_POST
def undo_last(request: HttpRequest) -> HttpResponse:
    """Only the step that the page offered to undo: another tab may have taken one since."""
    sitting = Sitting(request.session)
    step = sitting.last
    if step is None or request.POST.get("step") != f"{step.rule_id} {step.after}":
        messages.error(request, _("That is no longer your last step, so nothing was undone."))
        return redirect(_address(request))
    try:
        undo(step, by=account(request))
    except InputError as error:
        stale = _("The rule has changed since, so nothing was undone.")
        messages.error(request, stale if error.field == "revision" else say(error.message))
    sitting.took_back(step)
    return redirect(_address(request, rule=step.rule_id))


@require_POST
def unskip(request: HttpRequest) -> HttpResponse:
    Sitting(request.session).forget_skipped()
    return redirect(_address(request))


def _decide(request: HttpRequest, rule: Rule) -> HttpResponse:
    expert, sitting = account(request), Sitting(request.session)
    form = DeskForm(rule, expert, request.POST)
    if not form.is_valid():
        return _page(request, rule, form)
    decision, last = form.decision(), sitting.last
    sent = (decision.action, rule.pk, decision.revision, rule.revision)
    is_second_tap = last and (last.action, last.rule_id, last.before, last.after) == sent and not form.rewritten()
    try:
        if not is_second_tap:
            sitting.took(decide(decision, by=expert))
    except InputError as error:
        if error.field == "revision":
            return _stale_page(request, rule.pk, form)
        show_errors(form, error)
        return _page(request, rule, form)
    return redirect(_address(request))


def _stale_page(request: HttpRequest, pk: str, sent: DeskForm) -> HttpResponse:
    """The rule as it is now, under the edits that were missed. What was typed is kept."""
    expert, given = account(request), sent.cleaned_data
    rule = get_object_or_404(Rule.objects.readable_by(expert).whole(), pk=pk)
    typed = sent.rewritten() | {"note": given["note"], "is_rewording": given["is_rewording"]}
    missed = [entry for entry in history_of(rule, expert) if entry.change.revision > given["revision"]]
    return _page(request, rule, DeskForm(rule, expert, typed=typed), is_stale=True, missed=missed)


def _page(request: HttpRequest, rule: Rule | None, form: DeskForm | None = None, **context: Any) -> HttpResponse:
    expert, sitting, school = account(request), Sitting(request.session), request.GET.get("school", "")
    standings, schools = standings_for(expert), School.objects.in_bulk()
    school = school if school in schools else ""
    left = waiting(standings, school, sitting.skipped)
    if rule is None and left:
        rule = Rule.objects.readable_by(expert).whole().filter(pk=left[0].id).first()
    texts = list(sources_with_text(expert).order_by("pk"))
    searched = [source for source in texts if source.pk == request.GET.get("text")] or texts
    context |= {
        "progress": progress_of(standings),
        "by_school": [(schools[pk], each) for pk, each in progress_by_school(standings).items()],
        "school": school,
        "texts": texts,
        "left": len(left),
        "skipped": len(waiting(standings, school)) - len(left),
        "undo_url": _address(request, "admin:rules_rule_desk_undo"),
        "unskip_url": _address(request, "admin:rules_rule_desk_unskip"),
    }
    if (last := sitting.last) and (done := Rule.objects.readable_by(expert).filter(pk=last.rule_id).first()):
        context |= {"last": last, "last_text": _DONE[last.action] % {"rule": done}}
    if rule:
        context |= _about(rule, expert, searched, request.POST.get("passage")) | {
            "form": form or DeskForm(rule, expert),
            "action_url": _address(request, rule=rule.pk),
            "is_revising": request.POST.get("action") == Action.REVISE or bool(form and form.non_field_errors()),
            "shown": next((each.shown for each in standings if each.id == rule.pk), 0),
        }
    return admin_page(request, "admin/rules/desk/desk.html", _("Review desk"), context)


def _about(rule: Rule, expert: User, texts: Sequence[Source], sent: str | None) -> dict[str, Any]:
    """One key cites the chosen passage, so none is chosen that merely shares words with the rule."""
    condition, citations = parse_condition(rule.condition), rule.citations.all()
    example = example_of(condition, PRESETS[Preset(rule.school.preset)])
    record = record_of(rule)
    passages = best_passages(record, condition, texts, record.source_refs)
    values = [f"{each.source.pk}|{each.locator}" for each in passages]
    fitting = (place for place, each in enumerate(passages, 1) if each.is_cited or each.is_on_subject)
    as_sent = (place for place, value in enumerate(values, 1) if value == sent)
    return {
        "rule": rule,
        "condition": sentence(condition),
        "provenance": provenance(rule),
        "record": statistics_json(figures_of(rule.current), signed_in=True),
        "citations": [each for each in citations if each.source.is_readable_by(expert)],
        "example": example,
        "board": example and board_context(example.casting, layers=_LAYERS[condition.scope]),
        "passages": [
            (each, value, is_seen_with(each.source, rule)) for each, value in zip(passages, values, strict=True)
        ],
        "chosen": next(fitting if sent is None else as_sent, 0),
    }


def _address(request: HttpRequest, name: str = "admin:rules_rule_desk", **more: str) -> str:
    kept = {key: value for key in ("school", "text") if (value := request.GET.get(key))}
    return reverse(name, query=kept | more)
