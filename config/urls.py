from django.contrib import admin
from django.urls import include, path
from django.views.i18n import set_language

from apps.almanac import urls as almanac_pages
from apps.almanac.api import urls as almanac_api
from apps.charts import urls as chart_pages
from apps.charts.api import urls as chart_api
from apps.practice.client_book import CLIENT_BOOK
from apps.rules.library.patterns import patterns_for
from config.health import healthz
from config.openapi import DocsView, SchemaView

api = [
    *chart_api.routes_with(patterns_for),
    path("", include(chart_api)),
    path("", include("apps.rules.api.urls")),
    path("", include("apps.feedback.api.urls")),
    *almanac_api.routes_with(CLIENT_BOOK),
    path("", include(almanac_api)),
]

urlpatterns = [
    path("api/v1/", include((api, "api"))),  # routes are tried in order, and programs ask most often
    *chart_pages.routes_with(patterns_for),
    path("", include(chart_pages)),
    path("", include("apps.rules.urls")),
    path("", include("apps.feedback.urls")),
    path("", include("apps.practice.urls")),
    path("accounts/", include("apps.accounts.urls")),
    path("admin/", admin.site.urls),
    *almanac_pages.routes_with(CLIENT_BOOK),
    path("almanac/", include(almanac_pages)),
    path("api/docs/", DocsView.as_view(), name="api-docs"),
    path("api/schema/", SchemaView.as_view(), name="schema"),
    path("healthz", healthz, name="healthz"),
    path("help/", include("apps.manual.urls")),
    path("language/", set_language, name="set_language"),
]

handler404 = "apps.common.api.errors.not_found"
handler500 = "apps.common.api.errors.failed"
