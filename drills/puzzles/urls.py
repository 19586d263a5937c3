"""Included below `/<rules>/puzzles/`, after the drills, which define `number`."""

from django.urls import path

from . import views

app_name = "puzzles"
urlpatterns = [
    path("", views.index, name="index"),
    path("today/", views.today, name="today"),
    path("next/", views.fresh, name="next"),
    path("level/<number:level>/", views.fresh, name="level"),
    path("idea/<slug:idea>/", views.fresh, name="idea"),
    path("<number:seed>-<number:actions>/", views.puzzle, name="puzzle"),
    path("<number:seed>-<number:actions>/record/", views.record, name="record"),
]
