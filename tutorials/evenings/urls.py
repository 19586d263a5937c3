from django.urls import path

from . import views

app_name = "evenings"
urlpatterns = [
    path("evening/<int:pk>/", views.host, name="host"),
    path("evening/<int:pk>/change/", views.change, name="change"),
    path("evening/<int:pk>/delete/", views.delete, name="delete"),
    path("evening/<int:pk>/guests/<int:number>/delete/", views.remove_guest, name="remove"),
    path("evening/at/<slug:key>/", views.guest, name="guest"),
    path("evening/at/<slug:key>/leave/", views.leave, name="leave"),
    path("evening/at/<slug:key>/pad/", views.keep_score, name="pad"),
    path("evening/at/<slug:key>/pad/<int:number>/", views.add_pad, name="add-pad"),
    path("evening/at/<slug:key>/board/", views.board, name="board"),
    path("evening/at/<slug:key>/board/<int:number>/delete/", views.take_off, name="take-off"),
    path("evening/at/<slug:key>/room/", views.room, name="room"),
    path("evening/at/<slug:key>/room/<int:number>/", views.room, name="room"),
    path("<rules>/evening/", views.index, name="index"),
]
