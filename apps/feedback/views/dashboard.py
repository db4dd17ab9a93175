"""The dashboard, and the accuracy report's page and file."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from apps.accounts.authentication import viewer
from apps.feedback.overview import ids_in_order, overview, rows_of
from apps.feedback.reports import accuracy_report, finding, pooled_report, report_csv

_A_PAGE = 50
_ORDERS = {
    "answers": _("Most answers"),
    "lift": _("Best lift"),
    "rate": _("Best match rate"),
    "worst": _("Worst match rate"),
}


@never_cache
@require_safe
def dashboard(request: HttpRequest) -> HttpResponse:
    return render(request, "feedback/evidence/dashboard.html", overview(viewer(request)))


@never_cache
@require_safe
def report(request: HttpRequest) -> HttpResponse:
    found, order = pooled_report(viewer(request)), request.GET.get("order", "")
    order = order if order in _ORDERS else "answers"
    page = Paginator(ids_in_order(viewer(request), order), _A_PAGE).get_page(request.GET.get("page"))
    rules = rows_of(list(page), viewer(request))
    context = {
        "report": found,
        "finding": finding(found["library"]),
        "page": page,
        "rules": rules,
        "order": order,
        "orders": _ORDERS,
    }
    return render(request, "feedback/evidence/report.html", context)


@never_cache
@require_safe
def report_file(request: HttpRequest) -> HttpResponse:
    return csv_response(request)


def csv_response(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="accuracy.csv"'}
    return HttpResponse(report_csv(accuracy_report(viewer(request))), "text/csv; charset=utf-8", headers=headers)
