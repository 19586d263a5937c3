"""The host's pages go by the evening's number, and all others by the key in its link."""

from django.urls import path

from . import guest_views, host_views, screen_views

app_name = "evenings"
urlpatterns = [
    path("evening/<int:pk>/", host_views.host, name="host"),
    path("evening/<int:pk>/change/", host_views.change, name="change"),
    path("evening/<int:pk>/delete/", host_views.delete, name="delete"),
    path("evening/<int:pk>/guests/<int:number>/delete/", host_views.remove_guest, name="remove"),
    path("evening/at/<slug:key>/", guest_views.guest, name="guest"),
    path("evening/at/<slug:key>/leave/", guest_views.leave, name="leave"),
    path("evening/at/<slug:key>/pad/", guest_views.keep_score, name="pad"),
    path("evening/at/<slug:key>/pad/<int:number>/", guest_views.add_pad, name="add-pad"),
    path("evening/at/<slug:key>/board/", screen_views.board, name="board"),
    path("evening/at/<slug:key>/board/<int:number>/delete/", guest_views.take_off, name="take-off"),
    path("evening/at/<slug:key>/room/", screen_views.room, name="room"),
    path("evening/at/<slug:key>/room/<int:number>/", screen_views.room, name="room"),
    path("<rules>/evening/", host_views.index, name="index"),
]
