from django.urls import URLPattern, path

from apps.almanac.api import days
from apps.almanac.api.days import PillarsView
from apps.almanac.services.clients import ClientBook

urlpatterns = [
    path("calendar/pillars/", PillarsView.as_view(), name="pillars"),
    path("calendar/lunar/", days.ToLunarView.as_view(), name="to-lunar"),
    path("calendar/gregorian/", days.ToGregorianView.as_view(), name="to-gregorian"),
    path("almanac/days/", days.DaysView.as_view(), name="almanac-days"),
    path("almanac/days/<str:date>/", days.DayView.as_view(), name="almanac-day"),
    path("almanac/rulesets/", days.RulesetsView.as_view(), name="almanac-rulesets"),
]


def routes_with(book: ClientBook) -> list[URLPattern]:
    """The route that can name clients."""
    return [path("almanac/find/", days.FinderView.as_view(), {"book": book}, name="almanac-find")]
