from django.urls import path

from apps.almanac.views import days, feeds

urlpatterns = [
    path("", days.day_page, name="almanac"),
    path("month/", days.month_page, name="almanac-month"),
    path("convert/", days.converter_page, name="almanac-converter"),
    path("find/", days.finder_page, name="almanac-finder"),
    path("feeds/", feeds.feeds_page, name="almanac-feeds"),
    path("feeds/<slug:name>.ics", feeds.feed_file, name="almanac-feed"),
]
