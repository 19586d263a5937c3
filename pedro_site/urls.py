"""The site's routes. Apps are included by name, so that nothing here imports them."""

from django.urls import URLPattern, URLResolver, include, path

from pedro_site.hosting import views as hosting
from pedro_site.ui import problems
from pedro_site.ui import views as ui

urlpatterns: list[URLPattern | URLResolver] = [
    path("healthz", hosting.health, name="health"),
    path("too-big", hosting.too_big),
    path("robots.txt", hosting.robots, name="robots"),
    path("manifest.webmanifest", ui.manifest, name="manifest"),
    path("favicon.ico", ui.favicon),
    path("account/", include("pedro_site.accounts.urls")),
    path("", include("pedro_site.practice.urls")),
    path("<rules>/drills/", include("drills.urls")),
    path("<rules>/puzzles/", include("drills.puzzles.urls")),
    path("", include("pedro_site.rulebook.urls")),
    path("", include("pedro_site.scorepad.urls")),
    path("<rules>/host/", ui.host, name="host"),
    path("", include("tutorials.evenings.urls")),
    path("replay/", include("tutorials.replays.urls")),
    # Last, because it takes any first word of an address for a rules code.
    path("", include("tutorials.urls")),
]

handler400 = problems.bad_request
handler403 = problems.forbidden
handler404 = problems.not_found
handler500 = problems.server_error
