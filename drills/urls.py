"""Included below `/<rules>/drills/`."""

from django.urls import path, register_converter
from django.urls.converters import IntConverter, StringConverter

from . import views


class Number(IntConverter):
    """Short enough to store, and with only one spelling."""

    regex = "0|[1-9][0-9]{0,8}"


class RoundKey(StringConverter):
    regex = rf"[^/.]+\.(?:{Number.regex})"


register_converter(Number, "number")
register_converter(RoundKey, "round")

QUESTION = "<kind>/<slug:aim>/<number:level>-<number:seed>-v<number:version>/"

app_name = "drills"
urlpatterns = [
    path("", views.index, name="index"),
    # Links and stored rounds have this spelling.
    path("practise/", views.practice, name="practice"),
    path("practise/<topic>/", views.practice_topic, name="topic"),
    path("ready/", views.ready, name="ready"),
    path("differences/<other>/", views.differences, name="differences"),
    path("round/<round:round_key>/", views.results, name="results"),
    path("round/<round:round_key>/<number:number>/", views.turn, name="turn"),
    path("<kind>/", views.start, name="start"),
    path(QUESTION, views.question, name="question"),
    path(f"{QUESTION}<round:round_key>/<number:number>/", views.question),
]
