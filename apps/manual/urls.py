from django.urls import path, re_path

from apps.manual import views

urlpatterns = [
    path("", views.contents, name="help"),
    re_path(r"^pictures/(?P<name>[a-z-]{1,40})\.png$", views.picture, name="guide-picture"),
    path("<slug:name>/", views.guide, name="guide"),
]
