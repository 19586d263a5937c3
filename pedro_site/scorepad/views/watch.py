"""The read-only page that the rest of the table follows."""

from http import HTTPStatus

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import HTMX_STOP_POLLING, HttpResponseClientRedirect

from pedro_site.progress.learners import owned_or_404
from pedro_site.scorepad.models import Pad
from pedro_site.scorepad.scoreboard import scoreboard
from pedro_site.scorepad.sheet import Sheet
from pedro_site.ui.request import SiteRequest


@require_safe
def share(request: SiteRequest, pk: int) -> HttpResponse:
    pad = owned_or_404(request, Pad, pk=pk)
    return render(request, "scorepad/share.html", {"pad": pad, "rules": pad.rules})


@require_safe
def watch(request: SiteRequest, key: str) -> HttpResponse:
    pad = Pad.objects.filter(watch_key=key).first()
    is_poll = bool(request.htmx) and "revision" in request.GET
    if not is_poll:
        if not pad:
            raise Http404
        return render(request, "scorepad/watch.html", _board(pad))
    if not pad:
        return render(request, "scorepad/watch_ended.html", status=HTMX_STOP_POLLING)
    if request.GET["revision"] == str(pad.revision):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    # A page that knows of a rematch does not poll, so this one was watching when it began.
    if rematch := pad.last_rematch:
        return HttpResponseClientRedirect(reverse("scorepad:watch", args=[rematch.watch_key]))
    return render(request, "scorepad/watch_update.html", _board(pad))


def _board(pad: Pad) -> dict[str, object]:
    return scoreboard(Sheet(pad)) | {"rematch": pad.last_rematch}
