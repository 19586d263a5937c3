from django.urls import URLPattern, path

from . import views


def _routes(start: str, find: views.Finder, name: str) -> list[URLPattern]:
    return [
        path(start, views.step, {"find": find}, name=name),
        path(f"{start}<int:number>/", views.step, {"find": find}),
        path(f"{start}<int:number>/play/", views.play, {"find": find}),
        path(f"{start}download/", views.download, {"find": find}),
    ]


app_name = "replay"
urlpatterns = [
    path("", views.index, name="index"),
    *_routes("record/<name>/", views.brought, "brought"),
    # Its name is a rules code, but not `<rules>`, which would make them the learner's own.
    *_routes("example/<name>/", views.example, "example"),
    *_routes("<name>/", views.worked, "worked"),
]
