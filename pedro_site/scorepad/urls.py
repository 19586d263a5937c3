"""A pad's address has no rules code: it keeps its own rules, and changes nobody else's."""

from django.urls import path

from .views import hands, offline, pads, settle, watch

app_name = "scorepad"

urlpatterns = [
    path("pad/<int:pk>/", hands.pad, name="pad"),
    path("pad/<int:pk>/hands/<int:key>/", hands.hand, name="hand"),
    path("pad/<int:pk>/hands/<int:key>/before/", hands.missed_hand, name="missed-hand"),
    path("pad/<int:pk>/rules/", pads.rules, name="rules"),
    path("pad/<int:pk>/players/", pads.players, name="players"),
    path("pad/<int:pk>/rematch/", pads.rematch, name="rematch"),
    path("pad/<int:pk>/scores.csv", pads.download, name="download"),
    path("pad/<int:pk>/delete/", pads.delete, name="delete"),
    path("pad/<int:pk>/share/", watch.share, name="share"),
    path("pad/watch/<slug:key>/", watch.watch, name="watch"),
    path("offline-worker.js", offline.worker, name="worker"),
    path("<rules>/pad/", pads.index, name="index"),
    path("<rules>/settle/", settle.arguments, name="settle"),
    path("<rules>/settle/<slug:slug>/", settle.ruling, name="ruling"),
]
