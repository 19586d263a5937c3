"""The pages of any replay: a worked hand, an example or a record that someone brought."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from pedro_site.engine import Hand, RecordError, read_record, write_record
from pedro_site.engine.records import with_its_notes
from pedro_site.practice.views import play_from
from pedro_site.progress.attempts import record_attempt
from pedro_site.progress.learners import ensure_learner
from pedro_site.progress.models import Source
from pedro_site.ui.middleware import rules_in_url
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest, as_download, read_or_post
from pedro_site.ui.stepper import Link, Stepper
from pedro_site.wording.faults import quoted

from .examples import example_hand
from .forms import RecordForm
from .packing import MOST_BYTES, pack, unpack
from .script import Script
from .worked import WORKED_HANDS, script_of, teaching_hand, worked_under, write_example


@dataclass(frozen=True, slots=True)
class Replay:
    hand: Hand
    record: str
    title: str
    url: str  # Its other addresses begin with this one.
    write: Callable[[Script], None] | None = None
    file_name: str = "hand"


Finder = Callable[[str], Replay]


def worked(slug: str) -> Replay:
    if slug not in WORKED_HANDS:
        raise _missing(_('There is no worked hand called "%(name)s".') % {"name": quoted(slug)})
    found = WORKED_HANDS[slug]
    return Replay(found.hand, found.record, str(found.title), found.url, found.write, slug)


def example(code: str) -> Replay:
    rules = rules_in_url(code)
    url = reverse("replay:example", args=[rules.code])
    hand = example_hand(rules)
    return Replay(hand, write_record(hand), _("A whole hand"), url, write_example)


def brought(packed: str) -> Replay:
    with suppress(RecordError):
        record = unpack(packed) or ""
        url = reverse("replay:brought", args=[packed])
        return Replay(read_record(record, stored=True), record, _("Your record"), url)
    raise _missing(_("This link should carry a whole hand, but it was cut short or altered."))


@read_or_post
def index(request: SiteRequest) -> HttpResponse:
    form = RecordForm(request.POST, request.FILES) if request.method == "POST" else RecordForm()
    if form.is_valid():
        return redirect("replay:brought", pack(_for_a_link(request, form)))
    yours = worked_under(request.rules)
    context = {
        "form": form,
        "yours": yours,
        "others": [each for each in WORKED_HANDS.values() if each not in yours],
        "sample": write_record(teaching_hand(request.rules)),
    }
    return render(request, "replays/index.html", context)


@read_or_post
def step(request: SiteRequest, find: Finder, name: str, number: int = 0) -> HttpResponse:
    replay = find(name)
    stepper = _stepper(request, replay, number)
    if request.method != "POST":
        return stepper.page(request, number)
    question = stepper.question(request, number)
    if not question:
        way_on = (_("Back to the hand"), request.path)
        raise Problem(_("Nothing is asked at this point of the hand."), way_on=way_on)
    (answer,) = question.read(request)
    key = stepper.position(number + 1).moment.key
    record_attempt(
        ensure_learner(request),
        question=replay.url + key,
        source=Source.REPLAY,
        rules=replay.hand.rules.code,
        answer=[answer],
        right=answer in stepper.predictions[key].right,
        at=timezone.now(),
        path=request.path,
    )
    return HttpResponseRedirect(stepper.address_of_verdict(request, number, answer))


@require_POST
def play(request: SiteRequest, find: Finder, name: str, number: int) -> HttpResponse:
    """Named by its address, because a page that posted the record would hold the hidden cards."""
    position = _stepper(request, find(name), number).position(number).moment.hand
    return play_from(request, position)


@require_safe
def download(request: SiteRequest, find: Finder, name: str) -> HttpResponse:
    replay = find(name)
    return as_download(replay.record, f"{replay.file_name}.pedro")


def _for_a_link(request: SiteRequest, form: RecordForm) -> str:
    record = with_its_notes(form.text, form.hand)
    if len(record.encode()) <= MOST_BYTES:
        return record
    messages.info(request, _("The comments are too long for a link, so this one leaves them out."))
    return write_record(form.hand)


def _stepper(request: SiteRequest, replay: Replay, number: int) -> Stepper:
    play = Link(_("Play from here"), f"{replay.url}{number}/play/", fields={})
    download = Link(_("Download the record"), f"{replay.url}download/")
    more = Link(_("More hands"), reverse("replay:index"))
    stepper = Stepper(
        replay.hand,
        replay.title,
        url_of=lambda each: f"{replay.url}{each}/",
        exit_url=more.url,
        menu=lambda position: (play, download) if position.to_act else (download,),
        ways_on=(more,),
    )
    if not replay.write:
        return stepper
    script = script_of(replay.hand, replay.write)
    course = Link(_("On with the course"), reverse("tutorials:course", args=[request.rules.code]))
    return replace(
        stepper, notes=script.notes, predictions=script.predictions, ways_on=(course, more)
    )


def _missing(message: str) -> Problem:
    way_on = (_("See the hands"), reverse("replay:index"))
    title = _("There is no hand here")
    return Problem(message, title=title, status=HTTPStatus.NOT_FOUND, way_on=way_on)
