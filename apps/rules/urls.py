from django.urls import path

from apps.rules.views import briefs, readings, rules, texts, timelines

urlpatterns = [
    path("charts/<uuid:pk>/reading/", readings.chart_reading, name="chart-reading"),
    path("charts/<uuid:pk>/timeline/", timelines.chart_timeline, name="chart-timeline"),
    path("readings/<uuid:pk>/", readings.reading, name="reading"),
    path("readings/<uuid:pk>/brief/", briefs.reading_brief, name="reading-brief"),
    path("rules/", rules.rules, name="rules"),
    path("rules/<slug:pk>/", rules.rule, name="rule"),
    path("rules/<slug:pk>/flag/", rules.flag, name="rule-flag"),
    path("rules/<slug:pk>/preference/", rules.prefer, name="rule-preference"),
    path("sources/<slug:pk>/text/", texts.source_text, name="source-text"),
    path("sources/<slug:pk>/text/<int:number>/", texts.source_text, name="source-section"),
    path("ziwei/brief/", briefs.guest_brief, name="guest-brief"),
    path("ziwei/reading/", readings.guest_reading, name="guest-reading"),
    path("ziwei/timeline/", timelines.guest_timeline, name="guest-timeline"),
]
