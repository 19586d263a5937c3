from django.urls import path

from . import views

app_name = "rulebook"

urlpatterns = [
    path("<rules>/rules/", views.rules_page, name="rules"),
    path("<rules>/house/", views.house, name="house"),
    path("<rules>/house/ask/", views.ask, name="ask"),
    path("<rules>/house/share/", views.share, name="share"),
    path("<rules>/compare/", views.compare, name="compare"),
]
