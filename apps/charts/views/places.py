"""An account's home place, and its notice of corrected time zones."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from apps.accounts.authentication import account
from apps.charts.births.places import Hints
from apps.charts.forms.places import HomePlaceForm
from apps.charts.services.births import set_home
from apps.charts.services.people import people_of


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
