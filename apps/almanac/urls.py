from django.urls import URLPattern, path

from apps.almanac.services.clients import ClientBook
from apps.almanac.views import days, feeds, finder

urlpatterns = [
    path("", days.day_page, name="almanac"),
    path("month/", days.month_page, name="almanac-month"),
    path("convert/", days.converter_page, name="almanac-converter"),
    path("feeds/", feeds.feeds_page, name="almanac-feeds"),
    path("feeds/<slug:name>.ics", feeds.feed_file, name="almanac-feed"),
]


def routes_with(book: ClientBook) -> list[URLPattern]:
    """The pages on which clients can be picked."""
    return [
        path("almanac/find/", finder.finder_page, {"book": book}, name="almanac-finder"),
        path("almanac/find/clients/", finder.client_choices, {"book": book}, name="almanac-clients"),
    ]
