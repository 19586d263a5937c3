"""Looking for a puzzle worth asking, and opening one again from its address."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from math import inf
from random import Random

from django.urls import reverse

from pedro_site.coach import beginner
from pedro_site.coach.advice import NEAR_EQUAL
from pedro_site.coach.choosing import compare
from pedro_site.coach.solver import Solver, TooHardError, secured
from pedro_site.engine import Card, Deal, Hand, Play, Rules
from pedro_site.engine.trumps import Role
from pedro_site.viewpoint import US, YOU

from ..questions.materials import turned_to_you
from .ideas import Idea
from .puzzle import Puzzle, Stake, beginners_card

LEVELS = (1, 2, 3)
_MOST_RAISED = 4
# A position that takes more steps to prove is no puzzle, which keeps every move quick.
_MOST_STEPS = 3000
_STEPS_TO_SIEVE = 600
# Some ideas hardly arise under some rules. After this many deals, any idea will do.
MOST_DEALS_FOR_AN_IDEA = 120
_DEALS_FROM_SOUTHS_VIEW = 64


@dataclass(frozen=True, slots=True)
class PuzzleAddress:
    """The deal that was found, so that opening a link repeats no search."""

    rules: Rules
    seed: int
    actions: int  # How far into the hand.

    @property
    def key(self) -> str:
        """What a result is stored under."""
        return f"{self.rules}/puzzles/{self.seed}-{self.actions}"

    @property
    def url(self) -> str:
        return reverse("puzzles:puzzle", args=[self.rules.code, self.seed, self.actions])


@lru_cache(maxsize=64)
def puzzle_at(address: PuzzleAddress) -> Puzzle | None:
    hands = _positions(address.rules, address.seed)
    found = (_puzzle_in(hand) for hand in hands if len(hand.history) == address.actions)
    puzzle = next(found, None)
    return puzzle if puzzle and puzzle.level and puzzle.idea else None


def find(
    rules: Rules, start: int, level: int | None = None, idea: Idea | None = None
) -> PuzzleAddress:
    """The first puzzle of this level and idea, in the deals that follow from `start`."""
    seeds, deals, levels = Random(f"{rules}/{start}"), 0, (level,) if level else LEVELS
    while True:
        seed, deals = int(seeds.random() * 10**9), deals + 1
        ideas = (idea,) if idea and deals <= MOST_DEALS_FOR_AN_IDEA else tuple(Idea)
        for position in _promising(rules, seed, level):
            puzzle = _puzzle_in(position)
            fits = puzzle and puzzle.idea in ideas and puzzle.level in levels
            if puzzle and fits and _needs_no_peek(puzzle):
                return PuzzleAddress(rules, seed, len(position.history))


def _puzzle_in(position: Hand) -> Puzzle | None:
    """The puzzle for the seat to act, now South, if one card alone reaches a goal that matters.

    Beginners bid as little as they can and play the same whatever was bid, so the bid is raised to
    the one that this card decides, where that is a bid that a player might have made.
    """
    hand = turned_to_you(position)
    solver = Solver(hand)
    solver.steps_left = _MOST_STEPS
    try:
        most = solver.most(hand)
        key = _only_card(hand, solver, most)
    except TooHardError:
        return None
    solver.steps_left = inf
    if key is None:
        return None
    assert hand.contract
    assert hand.trumps
    goal, theirs = secured(hand) + most, secured(hand, US.other) + solver.points_left(hand) - most
    stake, bid = (Stake.MAKE, goal) if hand.contract.bidder.side is US else (Stake.SET, theirs + 1)
    if 0 <= bid - hand.contract.bid <= _MOST_RAISED and bid < hand.rules.max_bid:
        return Puzzle(turned_to_you(hand, bid), goal, stake, key, solver)
    if _only_card(hand, solver, most - hand.rules.points(Role.PEDRO) + 1):
        return Puzzle(hand, goal, Stake.PEDRO, key, solver)
    return None


def _only_card(hand: Hand, solver: Solver, points: int) -> Card | None:
    """The card that wins this many for the seat to act, unless a different one does too."""
    assert hand.to_act
    cards, side = [run[0] for run in solver.choices(hand)], hand.to_act.side
    good = (card for card in cards if solver.keeps(hand, card, points, side))
    first = next(good, None)
    return first if len(cards) > 1 and not next(good, None) else None


def _positions(rules: Rules, seed: int) -> Iterator[Hand]:
    """The late choices of a deal as beginners play it. They never change, so nor does a link."""
    hand = Hand.start(Deal.shuffle(rules, YOU, Random(seed)))
    while hand.to_act:
        if _is_late_choice(hand):
            yield hand
        if hand.trick and len(hand.holdings[hand.to_act]) < 3:
            return
        first, *others = islice(hand.legal_actions(), 2)
        hand = hand.apply(beginner(hand.view(hand.to_act)) if others else first)


def _is_late_choice(hand: Hand) -> bool:
    """Three cards to choose from, in the last three to five tricks, and nothing left to bury."""
    choice, rules = hand.play_choice, hand.rules
    if choice is None or len(choice.cards) < 3:
        return False
    if rules.plays_only_trumps:  # Fewer of the cards count, so there are choices only early on.
        return max(map(len, hand.holdings.values)) <= rules.trick_count
    return len(choice.holding) <= 5


def _promising(rules: Rules, seed: int, level: int | None) -> Iterator[Hand]:
    """A quick sieve. It works back from the end, so that one solver's memory serves them all."""
    if not (positions := list(_positions(rules, seed))):
        return
    solver = Solver(positions[0])
    with suppress(TooHardError):
        for hand in reversed(positions):
            assert hand.to_act
            solver.steps_left, side = _STEPS_TO_SIEVE, hand.to_act.side
            if not (most := solver.most(hand, side)):
                continue
            is_easy = solver.keeps(hand, beginners_card(hand), most, side)
            if (level is None or is_easy == (level == 1)) and _only_card(hand, solver, most):
                yield hand


def _needs_no_peek(puzzle: Puzzle) -> bool:
    """Whether the key card is also sound from South's own view."""
    others = [Play(run[0]) for run in puzzle.solver.choices(puzzle.hand)]
    options = compare(puzzle.hand.view(YOU), Play(puzzle.key), others, _DEALS_FROM_SOUTHS_VIEW)
    return all(option.loss > -NEAR_EQUAL for option in options)
