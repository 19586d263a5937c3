"""The read-only page that the rest of the table follows."""

from http import HTTPStatus

from django.core.validators import slug_re
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django_htmx.http import HTMX_STOP_POLLING, HttpResponseClientRedirect

from pedro_site.progress.learners import owned_or_404
from pedro_site.scorepad.following import game_in_play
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
    """A page that was moved on to a rematch names the game that it came `from`, to go back to."""
    is_poll = bool(request.htmx) and "revision" in request.GET
    if not (pad := _shared_as(key)):
        if earlier := _shared_as(request.GET.get("from", "")):
            address = _address(game_in_play(earlier))
            return HttpResponseClientRedirect(address) if is_poll else redirect(address)
        if is_poll:
            return render(request, "scorepad/watch_ended.html", status=HTMX_STOP_POLLING)
        raise Http404
    if is_poll and request.GET["revision"] == str(pad.revision):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    in_play = game_in_play(pad)
    onward = "" if in_play == pad else _address(in_play, {"from": key})
    # A page that was opened after the table had moved on is there to show this game.
    if is_poll and onward and "stays" not in request.GET:
        return HttpResponseClientRedirect(onward)
    context = scoreboard(Sheet(pad)) | {
        "onward": onward,
        "game_before": pad.game_before and Sheet(pad.game_before),
    }
    template = "scorepad/watch_update.html" if is_poll else "scorepad/watch.html"
    return render(request, template, context)


def _shared_as(key: str) -> Pad | None:
    return Pad.objects.filter(watch_key=key).first() if slug_re.match(key) else None


def _address(pad: Pad, query: dict[str, str] | None = None) -> str:
    return reverse("scorepad:watch", args=[pad.watch_key], query=query)
