"""Where the reader is; an account's home place, and its notice of corrected time zones."""

from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from apps.accounts.authentication import account
from apps.almanac.here import here_of, remember
from apps.charts.births.places import Hints
from apps.charts.forms.places import HomePlaceForm, PlaceForm
from apps.charts.services.births import set_home
from apps.charts.services.people import people_of


@never_cache
def choose_place(request: HttpRequest) -> HttpResponse:
    form = PlaceForm(request.POST if request.method == "POST" else None)
    follows_device = "device" in request.POST
    if not (follows_device or form.is_valid()):
        return render(request, "charts/place.html", {"form": form, "here": here_of(request)})
    response = HttpResponseRedirect(_without_place(request.POST.get("next", "")))
    remember(response, None if follows_device else form.cleaned_data["place"])
    return response


def _without_place(address: str) -> str:
    """The page to go back to, less the zone that would win over the new choice."""
    if not url_has_allowed_host_and_scheme(address, allowed_hosts=None):
        return reverse("place")
    parts = urlsplit(address)
    query = QueryDict(parts.query, mutable=True)
    for key in ("timezone", "longitude"):
        query.pop(key, None)
    return parts._replace(query=query.urlencode()).geturl()


@never_cache
@login_required
def home_place(request: HttpRequest) -> HttpResponse:
    user = account(request)
    data = request.POST if request.method == "POST" else None
    form = HomePlaceForm(data, initial={"place": user.home_place}, hints=Hints(language=get_language() or ""))
    if not form.is_valid():
        return render(request, "charts/home_place.html", {"form": form})
    if home := set_home(user, form.cleaned_data["place"]):
        saved = _("Your home place is %(place)s (%(zone)s).")
        messages.success(request, saved % {"place": home.label, "zone": home.timezone})
    else:
        messages.success(request, _("You now have no home place."))
    return redirect("account")


@require_POST
@login_required
def dismiss_zone_corrections(request: HttpRequest) -> HttpResponse:
    people_of(account(request)).filter(zone_correction__isnull=False).update(zone_correction=None)
    return redirect("clients")
