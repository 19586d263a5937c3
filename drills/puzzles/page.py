"""A try at a puzzle, as the table and the words beside it."""

from dataclasses import dataclass, replace
from functools import partial

from django.urls import reverse
from django.utils.translation import gettext as _

from pedro_site.coach.knowledge import points_at_stake
from pedro_site.coach.solver import secured
from pedro_site.engine import Card, Side, Tally
from pedro_site.engine.cards import PACK, without
from pedro_site.engine.seats import ZERO
from pedro_site.ui.cards import Look, Mark, dimmed
from pedro_site.ui.hand_table import table_of
from pedro_site.ui.questions import Feedback, Question, headline
from pedro_site.ui.stepper import Link
from pedro_site.ui.table import Meter, Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording.names import sentences
from pedro_site.wording.tricks import who_wins

from . import words
from .finding import PuzzleAddress
from .puzzle import Try


@dataclass(frozen=True)
class PuzzlePage:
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
