"""The site's routes. Apps are included by name, so that nothing here imports them."""

from django.urls import URLPattern, URLResolver, path

from pedro_site.hosting import views as hosting

urlpatterns: list[URLPattern | URLResolver] = [
    path("healthz", hosting.health, name="health"),
    path("robots.txt", hosting.robots, name="robots"),
]
