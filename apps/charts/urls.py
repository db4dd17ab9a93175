from django.urls import path
from django.views.generic import RedirectView

from apps.charts.forms.builder.preview import condition_preview
from apps.charts.views import ninestar, people, qimen, qimen_times, ziwei

urlpatterns = [
    path("", ziwei.home, name="home"),
    path("ziwei/", ziwei.cast, name="cast"),
    path("conditions/preview/", condition_preview, name="condition-preview"),
    path("ziwei/save/", people.save, name="chart-save"),
    path("nine-star/", ninestar.nine_star_page, name="nine-star"),
    path("qimen/", qimen.qimen_page, name="qimen"),
    path("qimen/times/", qimen_times.qimen_times_page, name="qimen-times"),
    path("charts/", RedirectView.as_view(pattern_name="clients", query_string=True), name="charts"),
    path("charts/<uuid:pk>/", people.chart, name="chart"),
    path("charts/<uuid:pk>/edit/", people.edit, name="chart-edit"),
    path("charts/<uuid:pk>/delete/", people.delete, name="chart-delete"),
]
