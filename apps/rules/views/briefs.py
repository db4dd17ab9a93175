"""A reading page's brief for an assistant, as plain text. Its button copies it."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.accounts.authentication import account, viewer
from apps.charts.forms.ziwei import BadBirthQueryError
from apps.charts.services.ziwei import cast_stored
from apps.rules.reading.forms import ReadingForm
from apps.rules.reading.presenters.brief.consultation import brief_text
from apps.rules.reading.presenters.json import question_of
from apps.rules.reading.services import Interpretation, record_shown
from apps.rules.reading.storing import asked_of, readings_of
from apps.rules.views.readings import unsaved_casting


@never_cache
@require_safe
def guest_brief(request: HttpRequest) -> HttpResponse:
    try:
        casting = unsaved_casting(request)
    except BadBirthQueryError as error:
        return render(request, "charts/home.html", {"form": error.form}, status=400)
    return _as_text(request, ReadingForm(request.GET).read(casting, viewer(request)))


@never_cache
@login_required
@require_safe
def reading_brief(request: HttpRequest, pk: UUID) -> HttpResponse:
    """For a stored reading's chart, date and question, with today's rules."""
    owner = account(request)
    stored = get_object_or_404(readings_of(owner), pk=pk)
    casting = cast_stored(stored.birth_info, stored.conventions)
    record_shown(owner, casting.chart.birth, stored.chart.person)
    # The years as they were understood: "next year" has already moved the date, and must not move it again.
    years = ",".join(map(str, question_of(stored.result).years))
    form = ReadingForm(asked_of(stored) | {"at": stored.target_date.isoformat(), "years": years})
    return _as_text(request, form.read(casting, owner))


def _as_text(request: HttpRequest, found: Interpretation) -> HttpResponse:
    text = brief_text(found, hides_birth=bool(request.GET.get("hide")))
    return HttpResponse(text, content_type="text/plain; charset=utf-8")
