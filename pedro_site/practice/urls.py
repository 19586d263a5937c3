"""A hand has rules of its own, so only the pages that start one name any."""

from django.urls import path

from . import views

app_name = "practice"
urlpatterns = [
    path("play/from/", views.from_position, name="from_position"),
    path("play/hands/", views.history, name="history"),
    path("play/games/<int:pk>/delete/", views.delete, name="delete"),
    path("play/<int:pk>/", views.table, name="table"),
    path("play/<int:pk>/next/", views.next_hand, name="next_hand"),
    path("play/<int:pk>/review/", views.review, name="review"),
    path("play/<int:pk>/review/<int:number>/", views.step, name="step"),
    path("play/<int:pk>/retry/<int:number>/", views.retry, name="retry"),
    path("play/<int:pk>/record/", views.record, name="record"),
    path("<rules>/play/", views.index, name="index"),
    path("<rules>/play/holding/", views.holding, name="holding"),
]
