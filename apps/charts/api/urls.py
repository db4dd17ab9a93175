from django.urls import path
from rest_framework.routers import SimpleRouter

from apps.charts.api.census import CensusView, SearchView
from apps.charts.api.ninestar import NineStarBoardsView, NineStarView
from apps.charts.api.people import ChartViewSet
from apps.charts.api.places import PlacesView
from apps.charts.api.qimen import QimenTimesView, QimenView
from apps.charts.api.ziwei import CastView

router = SimpleRouter()
router.register("charts", ChartViewSet, basename="chart")

urlpatterns = [
    path("ziwei/cast/", CastView.as_view(), name="cast"),
    *router.urls,
    path("places/", PlacesView.as_view(), name="places"),
    path("ziwei/census/", CensusView.as_view(), name="census"),
    path("ziwei/search/", SearchView.as_view(), name="chart-search"),
    path("qimen/", QimenView.as_view(), name="qimen"),
    path("nine-star/", NineStarView.as_view(), name="nine-star"),
    path("nine-star/boards/", NineStarBoardsView.as_view(), name="nine-star-boards"),
    path("qimen/times/", QimenTimesView.as_view(), name="qimen-times"),
]
