from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe


@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """A service worker sees only addresses below its own, so it cannot be under /static/."""
    script = Path(str(finders.find("js/scorepad-worker.js"))).read_bytes()
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")
