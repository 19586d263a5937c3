from django.urls import path

from . import step_view, views

app_name = "tutorials"
urlpatterns = [
    path("", views.home, name="home"),
    path("<rules>/", views.home, name="home"),
    path("<rules>/learn/", views.course, name="course"),
    path("<rules>/learn/finished/<course>/", views.finished, name="finished"),
    path("<rules>/learn/<lesson>/", step_view.start_lesson, name="lesson"),
    path("<rules>/learn/<lesson>/<step>/", step_view.take_step, name="step"),
]
