from django.urls import path
from rest_framework.routers import SimpleRouter

from apps.rules.api.interpretations import InterpretationView, TimelineView
from apps.rules.api.rules import RuleViewSet
from apps.rules.api.sources import SourceViewSet

router = SimpleRouter()
router.register("rules", RuleViewSet, basename="rule")
router.register("sources", SourceViewSet, basename="source")

urlpatterns = [
    *router.urls,
    path("interpretations/", InterpretationView.as_view(), name="interpretations"),
    path("ziwei/timeline/", TimelineView.as_view(), name="timeline"),
]
