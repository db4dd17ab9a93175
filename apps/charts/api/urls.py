from django.urls import URLPattern, URLResolver, include, path
from rest_framework.routers import SimpleRouter

from apps.charts.api.births import ReadBirthView
from apps.charts.api.census import CensusView, SearchView
from apps.charts.api.ninestar import NineStarBoardsView, NineStarDirectionsView, NineStarView
from apps.charts.api.people import ChartViewSet
from apps.charts.api.places import PlacesView
from apps.charts.api.qimen import QimenTimesView, QimenView
from apps.charts.api.ziwei import CastView
from apps.charts.services.patterns import PatternsFor

router = SimpleRouter()
router.register("charts", ChartViewSet, basename="chart")

urlpatterns = [
    path("births/read/", ReadBirthView.as_view(), name="birth-read"),
    path("places/", PlacesView.as_view(), name="places"),
    path("qimen/", QimenView.as_view(), name="qimen"),
    path("nine-star/", NineStarView.as_view(), name="nine-star"),
    path("nine-star/boards/", NineStarBoardsView.as_view(), name="nine-star-boards"),
    path("nine-star/directions/", NineStarDirectionsView.as_view(), name="nine-star-directions"),
    path("qimen/times/", QimenTimesView.as_view(), name="qimen-times"),
]


def routes_with(patterns_for: PatternsFor) -> list[URLPattern | URLResolver]:
    """The routes that give patterns or let a condition name them."""
    given = {"patterns_for": patterns_for}
    return [
        path("ziwei/cast/", CastView.as_view(), given, name="cast"),
        path("", include(router.urls), given),
        path("ziwei/census/", CensusView.as_view(), given, name="census"),
        path("ziwei/search/", SearchView.as_view(), given, name="chart-search"),
    ]
