"""The home page, which fits who arrives: a newcomer, someone part way, or someone who is done."""

from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from drills.checks import LatestCheck, latest_check
from pedro_site.engine import Rules
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import GAMES
from pedro_site.practice.listing import open_games
from pedro_site.practice.models import StoredHand
from pedro_site.progress.learners import find_learner
from pedro_site.progress.models import Learner
from pedro_site.progress.steps import finished_steps
from pedro_site.rulebook.tables import known_tables
from pedro_site.ui.request import SiteRequest
from pedro_site.ui.table import Row, Table
from pedro_site.wording.aloud import house_rules

from .courses import BASICS, PLAYING_WELL
from .routes import tonight_route, whole_route
from .standing import Standing
from .views import watch_url

PICTURE = Table(rows=(Row(parse_cards("AH KH JH 5H 5D"), fan=True),))


class Offer(NamedTuple):
    """Something to do next. With no `url` it is the guided hand, which a form starts."""

    title: str
    line: str
    url: str = ""
    label: str = ""  # On its button, when it is the main thing.


@require_safe
def home(request: SiteRequest) -> HttpResponse:
    rules, learner = request.rules, find_learner(request)
    context = {"picture": PICTURE, "house_rules": house_rules(rules)}
    if learner is None and not request.has_table:
        games = [each for each in known_tables() if each.rules in GAMES.values()]
        start = {"games": games, "tonight_url": tonight_route(rules).stops[0].url}
        return render(request, "tutorials/which_game.html", context | start)
    finished, check = finished_steps(learner), latest_check(rules, learner)
    tonight = Standing(tonight_route(rules), finished)
    course = Standing(whole_route(BASICS, rules), finished)
    context |= {"tonight_url": tonight.next_url, "watch_url": watch_url(rules)}
    if not course.done and not (check.verdict and check.verdict.is_ready):
        context["others"] = _left_open(request, check)
        return render(request, "tutorials/welcome.html", context)
    main = _for_tonight(tonight, check, learner) or _next_thing(course)
    others = [*_left_open(request, check), *_always(rules)]
    context |= {
        "main": main,
        "others": [each for each in others if each.url != main.url],
        "offers_tonight": course.open_stops and not (tonight.took_tonight or check.verdict),
    }
    return render(request, "tutorials/home.html", context)


def _for_tonight(tonight: Standing, check: LatestCheck, learner: Learner | None) -> Offer | None:
    """The steps, the check and then one hand, until they are done or the learner turns aside."""
    if not (tonight.took_tonight and tonight.is_latest):
        return None
    if check.open_question_url:
        line = _("A few questions are left, and then you get your reminder card.")
        return Offer(_("Nearly there"), line, check.open_question_url, _("Finish the check"))
    if check.verdict and check.verdict.is_ready:
        if StoredHand.objects.filter(game__learner=learner, result__isnull=False).exists():
            return None
        line = _("You passed the check. Play one hand with the coach, and it will stick.")
        return Offer(_("Now try it for real"), line)
    if tonight.latest is not tonight.route.stops[-1]:
        return Offer(_("Ready for tonight"), _how_far(tonight), tonight.next_url, _("Continue"))
    if not check.verdict:
        line = _("One thing is left: a quick check, which ends with your reminder card.")
        return Offer(_("Nearly there"), line, tonight.route.end_url, _("Take the check"))
    if tonight.open_stops:
        url = tonight.open_stops[0].url
        return Offer(_("Not ready yet"), _how_far(tonight), url, _("Do the steps you skipped"))
    line = _("The check found something to look at again. It is on your reminder card.")
    return Offer(_("Not ready yet"), line, tonight.route.end_url, _("Take the check again"))


def _next_thing(course: Standing) -> Offer:
    rules = course.route.rules
    playing_well = Standing(whole_route(PLAYING_WELL, rules), course.finished)
    order = [playing_well, course] if playing_well.is_latest else [course, playing_well]
    for standing in order:
        if stop := standing.next_stop:
            label = _("Continue") if standing.done else _("Start")
            line = _how_far(standing) if standing.done else str(stop.lesson.summary)
            return Offer(str(stop.lesson.title), line, stop.url, label)
    line = _("You have finished the course. A few questions now and then will keep it fresh.")
    url = reverse("drills:practice", args=[rules.code])
    return Offer(_("Keep it fresh"), line, url, _("Practice"))


def _how_far(standing: Standing) -> str:
    facts = {"done": standing.done, "steps": standing.steps}
    return _("You have done %(done)d of %(steps)d steps.") % facts


def _left_open(request: SiteRequest, check: LatestCheck) -> list[Offer]:
    offers = [Offer(each.title, each.note, each.url) for each in open_games(request)[:1]]
    if check.card_url:
        line = _("From your last check, to take to the table.")
        offers.append(Offer(_("Your reminder card"), line, check.card_url))
    return offers


def _always(rules: Rules) -> list[Offer]:
    play = reverse("practice:index", args=[rules.code])
    return [
        Offer(_("Play a hand"), _("Against the computer, with a coach at your elbow."), play),
        Offer(_("Watch a hand"), _("Card by card, as your table plays."), watch_url(rules)),
    ]
