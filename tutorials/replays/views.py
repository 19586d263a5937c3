"""The list of hands, and a replay of a worked hand, an example or a record."""

from dataclasses import replace
from http import HTTPStatus

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from pedro_site.engine import Hand, write_record
from pedro_site.progress.attempts import record_attempt
from pedro_site.progress.learners import ensure_learner
from pedro_site.progress.models import Source
from pedro_site.ui.middleware import rules_in_url
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest
from pedro_site.ui.stepper import Link, Stepper
from pedro_site.wording.faults import quoted

from .examples import example_hand
from .forms import RecordForm
from .packing import pack, unpack
from .script import Script
from .worked import WORKED_HANDS, script_of, worked_under, write_example

shows_and_takes = require_http_methods(["GET", "HEAD", "POST"])


@shows_and_takes
def index(request: SiteRequest) -> HttpResponse:
    form = RecordForm(request.POST, request.FILES) if request.method == "POST" else RecordForm()
    if form.is_valid():
        return redirect("replay:brought", pack(form.hand))
    yours = worked_under(request.rules)
    context = {
        "form": form,
        "yours": yours,
        "others": [each for each in WORKED_HANDS.values() if each not in yours],
        "sample": write_record(yours[0].hand if yours else example_hand(request.rules)),
    }
    return render(request, "replays/index.html", context)


@shows_and_takes
def worked(request: SiteRequest, slug: str, number: int = 0) -> HttpResponse:
    if slug not in WORKED_HANDS:
        raise _missing(_('There is no worked hand called "%(name)s".') % {"name": quoted(slug)})
    found = WORKED_HANDS[slug]
    stepper = _stepper(request, found.hand, str(found.title), "replay:worked", slug)
    script = script_of(found.hand, found.write, get_language())
    return _teach(request, stepper, script, slug, number)


@shows_and_takes
def example(request: SiteRequest, code: str, number: int = 0) -> HttpResponse:
    rules = rules_in_url(code)
    hand = example_hand(rules)
    stepper = _stepper(request, hand, _("A whole hand"), "replay:example", rules.code)
    script = script_of(hand, write_example, get_language())
    return _teach(request, stepper, script, f"example/{rules.code}", number)


@require_safe
def brought(request: SiteRequest, packed: str, number: int = 0) -> HttpResponse:
    stepper = _stepper(request, _unpacked(packed), _("Your record"), "replay:brought", packed)
    return stepper.page(request, number)


@require_safe
def download(request: SiteRequest, packed: str) -> HttpResponse:
    hand = _unpacked(packed)
    name = next((slug for slug, each in WORKED_HANDS.items() if each.hand == hand), "hand")
    response = HttpResponse(write_record(hand), content_type="text/plain; charset=utf-8")
    response["Content-Disposition"] = str(content_disposition_header(True, f"{name}.pedro"))
    return response


def _stepper(request: SiteRequest, hand: Hand, title: str, route: str, name: str) -> Stepper:
    first = reverse(route, args=[name])
    download = Link(_("Download the record"), reverse("replay:download", args=[pack(hand)]))

    def menu(position: Hand) -> list[Link]:
        if not position.to_act:
            return [download]
        record = {"record": write_record(position)}
        return [Link(_("Play from here"), reverse("practice:from_position"), record), download]

    return Stepper(
        hand,
        title,
        url_of=lambda number: f"{first}{number}/",
        exit_url=reverse("replay:index"),
        menu=menu,
        ways_on=(Link(_("More hands"), reverse("replay:index")),),
    )


def _teach(
    request: SiteRequest, stepper: Stepper, script: Script, name: str, number: int
) -> HttpResponse:
    course = Link(_("On with the course"), reverse("tutorials:course", args=[request.rules.code]))
    stepper = replace(
        stepper,
        notes=script.notes,
        predictions=script.predictions,
        ways_on=(course, *stepper.ways_on),
    )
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
        question=f"replay/{name}/{key}",
        source=Source.REPLAY,
        rules=stepper.hand.rules.code,
        answer=[answer],
        right=answer in script.predictions[key].right,
        at=timezone.now(),
        path=request.path,
    )
    return HttpResponseRedirect(stepper.address_of_verdict(request, number, answer))


def _unpacked(packed: str) -> Hand:
    if hand := unpack(packed):
        return hand
    raise _missing(_("This link should carry a whole hand, but it was cut short or altered."))


def _missing(message: str) -> Problem:
    way_on = (_("See the hands"), reverse("replay:index"))
    title = _("There is no hand here")
    return Problem(message, title=title, status=HTTPStatus.NOT_FOUND, way_on=way_on)
