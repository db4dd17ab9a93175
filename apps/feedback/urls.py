from django.urls import path

from apps.feedback.views import answers, blind_tests, cases, client_links, dashboard, events, study

urlpatterns = [
    path("readings/<uuid:pk>/verdict/", answers.verdict, name="verdict"),
    path("readings/<uuid:pk>/rating/", answers.rating, name="rating"),
    path("charts/<uuid:pk>/events/", events.events, name="events"),
    path("charts/<uuid:pk>/events/<uuid:event_id>/delete/", events.delete, name="event-delete"),
    path("charts/<uuid:pk>/blind-test/", blind_tests.blind_test, name="blind-test"),
    path("charts/<uuid:pk>/links/", client_links.links, name="links"),
    path("charts/<uuid:pk>/links/<uuid:link_id>/revoke/", client_links.revoke, name="link-revoke"),
    path("cases/", cases.cases, name="cases"),
    path("cases/delete/", cases.delete, name="cases-delete"),
    path("cases/<int:pk>/delete/", cases.delete, name="case-delete"),
    path("cases/<int:pk>/verdict/<int:version_id>/", cases.verdict, name="case-verdict"),
    path("rules/<slug:pk>/back-test/", cases.run, name="back-test"),
    path("link/<slug:token>/", client_links.start, name="link"),
    path("link/<slug:token>/reading/", client_links.reading, name="link-reading"),
    path("link/<slug:token>/events/", client_links.events, name="link-events"),
    path("link/<slug:token>/language/", client_links.language, name="link-language"),
    path("study/", study.start, name="study"),
    path("study/test/", study.test, name="study-test"),
    path("study/result/", study.result, name="study-result"),
    path("study/reading/", study.reading, name="study-reading"),
    path("study/forget/", study.forget, name="study-forget"),
    path("evidence/study/", study.totals, name="study-totals"),
    path("evidence/", dashboard.dashboard, name="evidence"),
    path("reports/accuracy/", dashboard.report, name="accuracy"),
    path("reports/accuracy.csv", dashboard.report_file, name="accuracy-csv"),
]
