from django.urls import URLPattern, path
from django.views.generic import RedirectView

from apps.charts.services.patterns import PatternsFor
from apps.charts.views import births, ninestar, people, places, qimen, qimen_times, ziwei

urlpatterns = [
    path("", ziwei.home, name="home"),
    path("births/understood/", births.understood, name="birth-understood"),
    path("nine-star/", ninestar.nine_star_page, name="nine-star"),
    path("qimen/", qimen.qimen_page, name="qimen"),
    path("qimen/times/", qimen_times.qimen_times_page, name="qimen-times"),
    path("place/", places.choose_place, name="place"),
    path("accounts/home-place/", places.home_place, name="account-home-place"),
    path("charts/corrections/dismiss/", places.dismiss_zone_corrections, name="zone-corrections-dismiss"),
    path("charts/", RedirectView.as_view(pattern_name="clients", query_string=True), name="charts"),
    path("charts/<uuid:pk>/edit/", people.edit, name="chart-edit"),
    path("charts/<uuid:pk>/delete/", people.delete, name="chart-delete"),
]


def routes_with(patterns_for: PatternsFor) -> list[URLPattern]:
    """The pages that show patterns or let a condition name them."""
    given = {"patterns_for": patterns_for}
    return [
        path("ziwei/", ziwei.cast, given, name="cast"),
        path("ziwei/save/", people.save, given, name="chart-save"),
        path("charts/<uuid:pk>/", people.chart, given, name="chart"),
        path("conditions/preview/", ziwei.condition_preview, given, name="condition-preview"),
    ]
