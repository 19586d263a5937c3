"""The Host tab, and what browsers ask for by themselves."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

A_DAY = 24 * 60 * 60


@require_safe
def host(request: HttpRequest) -> HttpResponse:
    return render(request, "ui/host.html")


@require_safe
@cache_control(max_age=A_DAY)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"icons/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    description = {
        "name": "Pedro",
        "description": _("Learn the card game Pedro."),
        "start_url": "/",
        "display": "browser",  # Or an iPhone's icon would have cookies of its own, and no Back.
        "background_color": "#faf6ec",
        "theme_color": "#174a35",
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")


@require_safe
@cache_control(max_age=A_DAY)
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("icons/icon-192.png"))
