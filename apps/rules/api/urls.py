from django.urls import path
from rest_framework.routers import SimpleRouter

from apps.rules.api.interpretations import BriefView, InterpretationView, TimelineView
from apps.rules.api.library import AxisViewSet, RuleViewSet, SourceViewSet

router = SimpleRouter()
router.register("rules", RuleViewSet, basename="rule")
router.register("sources", SourceViewSet, basename="source")
router.register("axes", AxisViewSet, basename="axis")

urlpatterns = [
    *router.urls,
    path("interpretations/", InterpretationView.as_view(), name="interpretations"),
    path("ziwei/brief/", BriefView.as_view(), name="brief"),
    path("ziwei/timeline/", TimelineView.as_view(), name="timeline"),
]
