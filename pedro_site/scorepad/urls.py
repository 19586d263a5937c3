"""A pad's address has no rules code: it keeps its own rules, and changes nobody else's."""

from django.urls import include, path

from . import hand_views, offline, pad_views, settle_views

app_name = "scorepad"

of_one_pad = [
    path("", hand_views.pad, name="pad"),
    path("hands/<int:key>/", hand_views.hand, name="hand"),
    path("hands/<int:key>/before/", hand_views.hand, {"is_missed": True}, name="missed-hand"),
    path("rules/", pad_views.rules, name="rules"),
    path("players/", pad_views.players, name="players"),
    path("rematch/", pad_views.rematch, name="rematch"),
    path("scores.csv", pad_views.download, name="download"),
    path("delete/", pad_views.delete, name="delete"),
    path("share/", pad_views.share, name="share"),
]
urlpatterns = [
    path("pad/<int:pk>/", include(of_one_pad)),
    path("pad/watch/<slug:key>/", pad_views.watch, name="watch"),
    path("offline-worker.js", offline.worker, name="worker"),
    path("<rules>/pad/", pad_views.index, name="index"),
    path("<rules>/settle/", settle_views.arguments, name="settle"),
    path("<rules>/settle/<slug:slug>/", settle_views.ruling, name="ruling"),
]
