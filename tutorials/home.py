"""The home page, which fits who arrives: a newcomer, someone part way, or someone who is done."""

from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from drills.checks import LatestCheck, latest_check
from drills.puzzles.today import todays_puzzle
from drills.study import weakest_skill
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import GAMES
from pedro_site.practice.listing import open_games
from pedro_site.practice.models import StoredHand
from pedro_site.progress.attempts import load_summary
from pedro_site.progress.learners import find_learner
from pedro_site.progress.models import Learner
from pedro_site.progress.steps import finished_steps
from pedro_site.rulebook.tables import known_tables
from pedro_site.ui.request import SiteRequest
from pedro_site.ui.table import Row, Table

from .courses import BASICS, PLAYING_WELL
from .evenings.listing import recent_evening
from .replays.worked import watch_url
from .routes import tonight_route, whole_route
from .standing import Standing

PICTURE = Table(rows=(Row(parse_cards("AH KH JH 5H 5D"), fan=True),))


class Offer(NamedTuple):
    """Something to do next. With no `url` it is the guided hand, which a form starts."""

    title: str
    line: str
    url: str = ""
    label: str = ""  # On its button, when it is the main thing.
    picture: Table = PICTURE


@require_safe
def home(request: SiteRequest) -> HttpResponse:
    rules, learner = request.rules, find_learner(request)
    context: dict[str, object] = {"picture": PICTURE}
    if learner is None and not request.has_table:
        context["games"] = [each for each in known_tables() if each.rules in GAMES.values()]
        context["tonight_url"] = tonight_route(rules).stops[0].url
        return render(request, "tutorials/which_game.html", context)
    finished, check = finished_steps(learner), latest_check(rules, learner)
    tonight = Standing(tonight_route(rules), finished)
    course = Standing(whole_route(BASICS, rules), finished)
    has_passed = bool(check.verdict and check.verdict.is_passed)
    others = _others(request, check) if learner else []
    context |= {"tonight_url": tonight.next_url, "watch_url": watch_url(rules), "others": others}
    if not (course.done or has_passed):
        return render(request, "tutorials/welcome.html", context)
    main = _for_tonight(tonight, check, learner)
    if not main:
        main = _next_thing(request, course, has_passed)
        others += filter(None, [_next_lesson(course)])
    context |= {
        "main": main,
        "others": [each for each in others if each.title != main.title],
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
    if check.verdict and check.verdict.is_passed:
        if StoredHand.objects.filter(game__learner=learner, result__isnull=False).exists():
            return None
        line = _("You have the basics. Play one hand with the coach, and it will stick.")
        return Offer(_("Now try it for real"), line)
    if tonight.latest is not tonight.route.stops[-1]:
        return Offer(_("Playing tonight"), _how_far(tonight), tonight.next_url, _("Continue"))
    if not check.verdict:
        line = _("One thing is left: a quick check, which ends with your reminder card.")
        return Offer(_("Nearly there"), line, tonight.route.end_url, _("Take the check"))
    if tonight.open_stops:
        url = tonight.open_stops[0].url
        return Offer(_("Not ready yet"), _how_far(tonight), url, _("Do the steps you skipped"))
    line = _("The check found something to look at again. It is on your reminder card.")
    return Offer(_("Not ready yet"), line, tonight.route.end_url, _("Take the check again"))


def _next_thing(request: SiteRequest, course: Standing, has_passed: bool) -> Offer:
    """Today's puzzle for someone who knows the rules, unless they are part way through a course."""
    is_studying = not course.took_tonight and any(
        each.is_latest and each.open_stops for each in (course, _playing_well(course))
    )
    if (has_passed or not course.open_stops) and not is_studying:
        puzzle = todays_puzzle(request)
        if puzzle and not puzzle.is_tried:
            return Offer(_("Today's puzzle"), puzzle.goal, puzzle.url, _("Play it"), puzzle.picture)
    if lesson := _next_lesson(course):
        return lesson
    line = _("You have finished the course. A few questions now and then will keep it fresh.")
    url = reverse("drills:practice", args=[request.rules.code])
    return Offer(_("Keep it fresh"), line, url, _("Practice"))


def _next_lesson(course: Standing) -> Offer | None:
    """None once both courses are finished."""
    playing_well = _playing_well(course)
    for standing in (playing_well, course) if playing_well.is_latest else (course, playing_well):
        if stop := standing.next_stop:
            label = _("Continue") if standing.done else _("Start")
            line = _how_far(standing) if standing.done else str(stop.lesson.summary)
            return Offer(str(stop.lesson.title), line, stop.url, label)
    return None


def _playing_well(course: Standing) -> Standing:
    return Standing(whole_route(PLAYING_WELL, course.route.rules), course.finished)


def _how_far(standing: Standing) -> str:
    facts = {"done": standing.done, "steps": standing.steps}
    return _("You have done %(done)d of %(steps)d steps.") % facts


def _others(request: SiteRequest, check: LatestCheck) -> list[Offer]:
    code = request.rules.code
    offers = [Offer(each.name, each.line, each.url) for each in recent_evening(request)]
    if weakest := weakest_skill(request.rules, load_summary(find_learner(request))):
        skill, lately = weakest
        line = _("Your weakest skill: %(right)d of the last %(asked)d") % lately._asdict()
        offers.append(Offer(skill.name, line, skill.practice_url))
    if games := open_games(request):
        offers.append(Offer(games[0].title, games[0].note, games[0].url))
    else:
        line = _("Against the computer, with a coach at your elbow.")
        offers.append(Offer(_("Play a hand"), line, reverse("practice:index", args=[code])))
    if check.verdict and check.verdict.is_passed and not check.verdict.is_full:
        line = _("Check every rule, and get a reminder card.")
        full_check = reverse("drills:ready", args=[code])
        offers.append(Offer(_("Am I ready for tonight?"), line, full_check))
    if check.card_url:
        line = _("From your last check, to take to the table.")
        offers.append(Offer(_("Your reminder card"), line, check.card_url))
    today = reverse("puzzles:today", args=[code])
    return [*offers, Offer(_("Today's puzzle"), _("A few tricks, with every card face up."), today)]
