"""A form that is sent twice is acted on once."""

import time
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from apps.accounts.authentication import account
from apps.accounts.models import Submission
from apps.common.drafts import FORM_KEY, was_accepted

_View = Callable[..., HttpResponse]
_REMEMBERED_FOR = timedelta(days=1)
_LONGEST_WAIT, _PAUSE = 5.0, 0.05  # seconds


def once(view: _View) -> _View:
    """For a signed-in view that makes something, from a form that holds `{% draft "new" %}`.

    The same copy of the form with the same contents leads to where it led the first time. The view runs outside any
    transaction of this function's, so that a slow one holds no lock.
    """

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not request.POST.get(FORM_KEY):
            return view(request, *args, **kwargs)
        submission, is_first = _claim(request)
        if not is_first:
            if submission.location:
                messages.info(request, _("This form was already saved, so nothing more was made."))
            else:
                messages.warning(request, _("This form is still being saved. Look for it before you send it again."))
            return HttpResponseRedirect(submission.location or request.get_full_path())
        response = None
        try:
            response = view(request, *args, **kwargs)
        finally:
            claim = Submission.objects.filter(pk=submission.pk)
            if response is not None and was_accepted(response):
                claim.update(location=response.get("Location", request.get_full_path()))
            else:
                claim.delete()
        return response

    return guarded


def _claim(request: HttpRequest) -> tuple[Submission, bool]:
    """A second tap waits for the outcome of the first, and takes its place if that was refused."""
    Submission.objects.filter(sent_at__lt=timezone.now() - _REMEMBERED_FOR).delete()
    digest, deadline = _digest(request), time.monotonic() + _LONGEST_WAIT
    while True:
        submission, is_first = Submission.objects.get_or_create(user=account(request), digest=digest)
        if is_first or submission.location or time.monotonic() > deadline:
            return submission, is_first
        time.sleep(_PAUSE)


def _digest(request: HttpRequest) -> str:
    """Admin's Save buttons, whose names begin with an underscore, differ only in where they lead."""
    sent = sorted(each for each in request.POST.lists() if not each[0].startswith(("csrf", "_")))
    return salted_hmac(__name__, ascii((request.get_full_path(), sent)), algorithm="sha256").hexdigest()
