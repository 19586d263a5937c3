from django.urls import path

from . import home, progress_views, views

app_name = "tutorials"
urlpatterns = [
    path("", home.home, name="home"),
    path("<rules>/", home.home, name="home"),
    path("<rules>/learn/", views.course, name="course"),
    path("<rules>/learn/finished/<course>/", views.finished, name="finished"),
    path("<rules>/learn/after/<lesson>/", views.lesson_end, name="lesson_end"),
    path("<rules>/learn/<lesson>/", views.start_lesson, name="lesson"),
    path("<rules>/learn/<lesson>/<step>/", views.take_step, name="step"),
    path("<rules>/progress/", progress_views.progress, name="progress"),
    path("<rules>/progress/redo/<lesson>/", progress_views.redo, name="redo"),
    path("<rules>/progress/reset/", progress_views.reset, name="reset"),
]
