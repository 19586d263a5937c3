"""The puzzles' pages."""

from dataclasses import dataclass, replace
from functools import partial
from http import HTTPStatus

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pedro_site.coach.knowledge import points_at_stake
from pedro_site.coach.solver import secured
from pedro_site.engine import Card, PedroError, Side, Tally, write_record
from pedro_site.engine.cards import PACK, parse_cards, without
from pedro_site.engine.seats import ZERO
from pedro_site.progress.learners import ensure_learner, find_learner
from pedro_site.traffic.rates import wait_for_coach_or_refuse
from pedro_site.ui.cards import Look, Mark, dimmed
from pedro_site.ui.hand_table import table_of
from pedro_site.ui.problems import Problem
from pedro_site.ui.questions import Bar, Feedback, Question, headline
from pedro_site.ui.request import SiteRequest, as_download, read_or_post
from pedro_site.ui.stepper import Link
from pedro_site.ui.table import Meter, Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording.faults import explain
from pedro_site.wording.names import sentences
from pedro_site.wording.tricks import who_wins, why_may_not_play

from ..rounds import new_seed
from . import words
from .finding import LEVELS, PuzzleAddress, find, puzzle_at
from .ideas import Idea
from .puzzle import Try
from .results import level_after, recent_results, record_result
from .today import todays_puzzle


@dataclass(frozen=True)
class PuzzlePage:
    """A try at a puzzle, as the table and the words beside it."""

    address: PuzzleAddress
    attempt: Try
    has_moved_on: bool = False  # From a finished trick, which stays until the learner does.

    @property
    def query(self) -> str:
        played = "-".join(card.code for card in self.attempt.played)
        moved_on = "&on=1" if self.has_moved_on else ""
        return f"?played={played}{moved_on}" if played else ""

    @property
    def url(self) -> str:
        return self.address.url + self.query

    @property
    def is_paused(self) -> bool:
        return self.attempt.is_between_tricks and not (self.has_moved_on and self.attempt.asks)

    @property
    def question(self) -> Question | None:
        attempt, hand = self.attempt, self.attempt.hand
        if self.is_paused or not (attempt.asks and hand.play_choice):
            return None
        choice = hand.play_choice
        barred = dimmed(without(choice.holding, choice.cards))
        turn = _("Tap your card.") if hand.to_act is YOU else _("Now tap a card for North.")
        return Question(
            words.goal(attempt.puzzle, hand),
            self._table(cleared=True).marked(barred),
            choice.holding,
            details=(sentences("" if attempt.played else words.stake(attempt.puzzle), turn),),
            shows_aids=True,
        )

    @property
    def feedback(self) -> Feedback | None:
        attempt, puzzle = self.attempt, self.attempt.puzzle
        if self.question:
            return None
        view, table = attempt.hand.open_view(), self._table(cleared=False)
        trick = view.latest_trick
        assert trick
        won = who_wins(trick)
        if attempt.slip is not None:
            pick = {attempt.played[attempt.slip]: Mark(Look.PICKED, _("your pick"))}
            reasons = (words.what_goes_wrong(attempt), won)
            return Feedback(False, headline(False), reasons, table.marked(pick))
        if attempt.is_solved:
            assert puzzle.idea
            title = _("Solved: %(idea)s") % {"idea": words.IDEA_WORDS[puzzle.idea].name}
            return Feedback(True, title, (words.idea(puzzle),), table)
        title = headline(True) if attempt.chose_in_this_trick else _("Nothing to choose here.")
        return Feedback(True, title, (won,), table)

    @property
    def ways_on(self) -> tuple[Link, ...]:
        """The last is the main button."""
        attempt, rules = self.attempt, self.address.rules.code
        if self.question:
            return ()
        if attempt.is_solved:
            return (Link(_("Next puzzle"), reverse("puzzles:next", args=[rules])),)
        onward = PuzzlePage(self.address, attempt.onward(), has_moved_on=attempt.asks).url
        if attempt.slip is None:
            return (Link(_("Next trick"), onward),)
        before = PuzzlePage(self.address, Try(attempt.puzzle, attempt.played[: attempt.slip]), True)
        again = Link(_("Try again"), before.url)
        return (again,) if attempt.is_lost else (again, Link(_("Play it out"), onward))

    @property
    def lesson(self) -> Link | None:
        """On the last screen only, since it names the idea."""
        attempt, idea = self.attempt, self.attempt.puzzle.idea
        if not (idea and (attempt.is_solved or attempt.is_lost)):
            return None
        label = _("Lesson: %(idea)s") % {"idea": words.IDEA_WORDS[idea].name}
        return Link(label, words.idea_lesson_url(self.address.rules, idea))

    def after(self, card: Card) -> "PuzzlePage":
        return PuzzlePage(self.address, self.attempt.add(card).to_the_end_of_the_trick())

    def _table(self, cleared: bool) -> Table:
        attempt, hand = self.attempt, self.attempt.hand
        view = hand.open_view()
        table = table_of(view, arriving=0 if self.has_moved_on else attempt.unseen, cleared=cleared)
        trumps = hand.trumps
        assert trumps
        assert table.meter
        at_stake = partial(points_at_stake, hand.rules, trumps)
        counted = tuple(card for card in trumps.point_cards if not at_stake(card))
        gained = table.meter.gained
        if gained != ZERO:  # Without a Low that the meter has held from the start.
            last = view.tricks[-1]
            gained = Tally.of(last.winner.side, sum(map(at_stake, last.cards)), 0)
        taken = Tally(*(secured(hand, side) for side in Side))
        meter = Meter(US, attempt.puzzle.goal, taken, gained)
        if hand.rules.plays_only_trumps:
            table = table.marked(dimmed(without(PACK, trumps.ladder)))
        return replace(table, meter=meter, counted=counted, plays_north=True)


@require_safe
def index(request: SiteRequest) -> HttpResponse:
    results = recent_results(find_learner(request))
    solved = sum(result.solved for result in results)
    context = {"level": level_after(results), "tried": len(results), "solved": solved}
    return render(request, "puzzles/index.html", context)


@require_safe
def today(request: SiteRequest) -> HttpResponse:
    _wait_to_search(request)
    found = todays_puzzle(request)
    assert found
    return redirect(found.url)


@require_safe
def fresh(request: SiteRequest, level: int | None = None, idea: str | None = None) -> HttpResponse:
    """Of this level or this idea, or else of the learner's own level."""
    if level not in (None, *LEVELS) or idea not in (None, *Idea):
        raise Http404
    if not (level or idea):
        level = level_after(recent_results(find_learner(request)))
    _wait_to_search(request)
    return redirect(find(request.rules, new_seed(), level, Idea(idea) if idea else None).url)


@read_or_post
def puzzle(request: SiteRequest, seed: int, actions: int) -> HttpResponse:
    page, refusal = _page(request, seed, actions), ""
    choice = page.attempt.hand.play_choice
    if request.method == "POST" and page.question and choice:
        card = Card.parse(*page.question.read(request))
        if card in choice.cards:
            return _answered(request, page.after(card))
        refusal = why_may_not_play(choice, card)
    level = _("Level %(level)d") % {"level": page.attempt.puzzle.level}
    context = {
        "bar": Bar(_("Puzzle"), _index_url(request), level),
        "page": page,
        "question": page.question,
        "feedback": page.feedback,
        "refusal": refusal,
    }
    return render(request, "puzzles/puzzle.html", context)


@require_safe
def record(request: SiteRequest, seed: int, actions: int) -> HttpResponse:
    attempt = _page(request, seed, actions).attempt
    hand = attempt.puzzle.played_out(attempt.hand) if attempt.is_solved else attempt.hand
    return as_download(write_record(hand), "puzzle.pedro")


def _answered(request: SiteRequest, page: PuzzlePage) -> HttpResponse:
    if page.attempt.slip is not None or not page.attempt.to_the_next_choice().asks:
        record_result(ensure_learner(request), page.address, page.attempt)
    return redirect(page.url)


def _page(request: SiteRequest, seed: int, actions: int) -> PuzzlePage:
    address = PuzzleAddress(request.rules, seed, actions)
    found, way_on = puzzle_at(address), (_("See the puzzles"), _index_url(request))
    if found is None:
        message = _("There is no puzzle at this address under these rules.")
        raise Problem(message, status=HTTPStatus.NOT_FOUND, way_on=way_on)
    try:
        attempt = Try(found, parse_cards(request.GET.get("played", "").replace("-", " ")))
        return PuzzlePage(address, attempt.to_the_end_of_the_trick(), "on" in request.GET)
    except PedroError as error:
        raise Problem(explain(error), way_on=(_("Start again"), address.url)) from error


def _wait_to_search(request: SiteRequest) -> None:
    wait_for_coach_or_refuse(request, (_("See the puzzles"), _index_url(request)))


def _index_url(request: SiteRequest) -> str:
    return reverse("puzzles:index", args=[request.rules.code])
