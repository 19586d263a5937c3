from django.urls import path

from . import views

app_name = "replay"
urlpatterns = [
    path("", views.index, name="index"),
    path("record/<packed>/", views.brought, name="brought"),
    path("record/<packed>/<int:number>/", views.brought, name="brought"),
    path("record/<packed>/download/", views.download, name="download"),
    # Not `<rules>`, which would make them the learner's own.
    path("example/<code>/", views.example, name="example"),
    path("example/<code>/<int:number>/", views.example, name="example"),
    path("<slug>/", views.worked, name="worked"),
    path("<slug>/<int:number>/", views.worked, name="worked"),
]
