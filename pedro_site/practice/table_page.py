"""The practice table as a page. Its template gets the learner's view, and never the record."""

from dataclasses import dataclass, replace
from http import HTTPStatus

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from pedro_site.coach import no_points_left
from pedro_site.engine import Card, Phase, Play, View
from pedro_site.engine.seats import ZERO
from pedro_site.ui.questions import Question
from pedro_site.ui.request import SiteRequest
from pedro_site.ui.stage import Bar
from pedro_site.ui.stepper import Link
from pedro_site.ui.tracker import track_points
from pedro_site.wording.scoring import us_and_them

from .hints import guide_tip, with_advice, word_hint
from .models import Kind, StoredHand
from .moves import RefusedError
from .pauses import pause_at
from .players import hint_for
from .scenes import Scene, Stop, choose_scene, scenes_since_your_move
from .turns import ask


@dataclass(frozen=True, slots=True)
class UnfinishedTurn:
    """How far the learner got with a turn that is now asked again."""

    ticked: tuple[str, ...] = ()
    under: Card | None = None
    wants_hint: bool = False
    refusal: RefusedError | None = None


def table_page(
    request: SiteRequest,
    stored: StoredHand,
    unfinished: UnfinishedTurn | None = None,
    status: int = HTTPStatus.OK,
) -> HttpResponse:
    scenes = scenes_since_your_move(stored.hand)
    key = scenes[-1].key if unfinished else request.GET.get("show")
    at = choose_scene(scenes, key, stored.given_moves)
    scene, last = scenes[at], scenes[-1]
    context = {
        "rules": scene.view.rules,
        "bar": _bar(request, stored, scene),
        "question": None,
        "feedback": None,
        "pk": stored.pk,
        "step": stored.moves,
        "here": _address(stored, scene),
        "back": _link_back(stored, scenes[at - 1]) if at else None,
        "tracker": track_points(scene.view) if _is_in_play(scene) else (),
        "may_finish": scene.stop in (Stop.TRICK, Stop.TURN) and may_finish(last.view),
    }
    if scene.stop is Stop.TURN:
        is_guided = stored.game.kind == Kind.GUIDED
        return render(
            request,
            "practice/turn.html",
            context | _turn(scene, unfinished, is_guided),
            status=status,
        )
    context["pause"] = pause_at(scene)
    if scene.stop is Stop.COUNT:
        context |= {"outcome": scene.view.outcome, "review": stored.review, "again": _again(stored)}
        return render(request, "practice/count.html", context)
    context["onward"] = Link(_onward_label(scene, scenes[at + 1]), _address(stored, scenes[at + 1]))
    return render(request, "practice/pause.html", context)


def may_finish(view: View) -> bool:
    return view.phase is Phase.TRICKS and len(view.holding) > 1 and no_points_left(view)


def _turn(scene: Scene, unfinished: UnfinishedTurn | None, is_guided: bool) -> dict[str, object]:
    view, so_far = scene.view, unfinished or UnfinishedTurn()
    question = ask(view, 0 if unfinished else scene.new_moves, so_far.under)
    question = replace(question, chosen=so_far.ticked or question.chosen)
    hint = None
    if so_far.wants_hint or is_guided:
        advice = hint_for(view)
        # The cards to bury under another card than the learner's would only mislead.
        if not (isinstance(advice.action, Play) and so_far.under not in (None, advice.action.card)):
            question = with_advice(question, advice)
        hint = None if so_far.refusal else word_hint(view, advice)
    return {
        "question": question,
        "under": so_far.under,
        "refusal": so_far.refusal,
        "hint": hint,
        "is_guided": is_guided,
        "tip": guide_tip(view) if is_guided and not so_far.under else "",
        "send": _send_label(question, so_far),
    }


def _send_label(question: Question, unfinished: UnfinishedTurn) -> str:
    if unfinished.under:
        return _("Bury and play")
    return _("Keep these") if question.cards else _("Take the trumps")


def _again(stored: StoredHand) -> Link:
    """The way on from a finished hand."""
    game = stored.game
    assert stored.result
    if game.kind == Kind.GAME and not stored.result["winner"]:
        return Link(_("Next hand"), reverse("practice:next_hand", args=[stored.pk]), {})
    if game.kind == Kind.GAME:
        label, kind = _("Play again"), Kind.GAME
    else:
        label, kind = _("Now on your own") if game.kind == Kind.GUIDED else _("New hand"), Kind.HAND
    fields = {"kind": kind, "opponents": game.opponents}
    return Link(label, reverse("practice:index", args=[game.rules]), fields)


def _is_in_play(scene: Scene) -> bool:
    is_choosing = scene.stop is Stop.TURN and scene.view.play_choice is not None
    return is_choosing or scene.stop is Stop.TRICK


def _bar(request: SiteRequest, stored: StoredHand, scene: Scene) -> Bar:
    view, game = scene.view, stored.game
    title, note = str(Kind(game.kind).label), ""
    if game.kind == Kind.GAME:
        facts = {"number": stored.number, "target": view.rules.target}
        title = _("Hand %(number)d, playing to %(target)d") % facts
    if game.kind == Kind.GAME or view.totals != ZERO:
        totals = view.outcome.totals if scene.stop is Stop.COUNT and view.outcome else view.totals
        note = us_and_them(totals)
    exit_url = reverse("practice:index", args=[request.rules.code])
    return Bar(title, exit_url, note, len(view.tricks), view.rules.trick_count)


def _address(stored: StoredHand, scene: Scene) -> str:
    return f"{stored.get_absolute_url()}?show={scene.key}"


def _link_back(stored: StoredHand, scene: Scene) -> Link:
    labels = {Stop.AUCTION: _("The bids"), Stop.DRAW: _("The draw"), Stop.TRICK: _("Last trick")}
    return Link(labels[scene.stop], _address(stored, scene))


def _onward_label(scene: Scene, following: Scene) -> str:
    if following.stop is Stop.COUNT:
        return _("Count the points")
    if scene.stop is Stop.TRICK:
        return _("Next trick")
    is_drawing = following.stop is Stop.DRAW or following.view.phase is Phase.DRAW
    return _("On to the draw") if is_drawing else _("Start play")
