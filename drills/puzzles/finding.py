"""Looking for a puzzle worth asking, and opening one again from its address."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random

from pedro_site.coach import beginner
from pedro_site.coach.advice import NEAR_EQUAL
from pedro_site.coach.choosing import compare
from pedro_site.coach.solver import Solver, TooHardError
from pedro_site.engine import Deal, Hand, Play, Rules
from pedro_site.viewpoint import YOU

from .ideas import Idea
from .puzzle import Puzzle, beginners_card, only_card, puzzle_in

LEVELS = (1, 2, 3)
_STEPS_TO_SIEVE = 600
# Some ideas hardly arise under some rules. After this many deals, any idea will do.
MOST_DEALS_FOR_AN_IDEA = 120
_DEALS_FROM_SOUTHS_VIEW = 64


@dataclass(frozen=True, slots=True)
class Address:
    """The deal that was found, so that opening a link repeats no search."""

    rules: Rules
    seed: int
    actions: int  # How far into the hand.


@lru_cache(maxsize=64)
def puzzle_at(address: Address) -> Puzzle | None:
    found = (
        hand
        for hand in _positions(address.rules, address.seed)
        if len(hand.history) == address.actions
    )
    puzzle = next(map(puzzle_in, found), None)
    return puzzle if puzzle and puzzle.level and puzzle.idea else None


def find(rules: Rules, start: int, level: int | None = None, idea: Idea | None = None) -> Address:
    """The first puzzle of this level and idea, in the deals that follow from `start`."""
    seeds, deals = Random(f"{rules}/{start}"), 0
    while True:
        seed, deals = int(seeds.random() * 10**9), deals + 1
        ideas = (idea,) if idea and deals <= MOST_DEALS_FOR_AN_IDEA else tuple(Idea)
        for position in _promising(rules, seed, level):
            puzzle = puzzle_in(position)
            fits = (
                puzzle and puzzle.idea in ideas and puzzle.level in ([level] if level else LEVELS)
            )
            if puzzle and fits and _needs_no_peek(puzzle):
                return Address(rules, seed, len(position.history))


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
    positions = list(_positions(rules, seed))
    solver = Solver(positions[0]) if positions else None
    with suppress(TooHardError):
        for hand in reversed(positions):
            assert solver
            assert hand.to_act
            solver.steps_left, side = _STEPS_TO_SIEVE, hand.to_act.side
            if not (most := solver.most(hand, side)):
                continue
            is_easy = solver.keeps(hand, beginners_card(hand), most, side)
            if (level is None or is_easy == (level == 1)) and only_card(hand, solver, most):
                yield hand


def _needs_no_peek(puzzle: Puzzle) -> bool:
    """Whether the key card is also sound from South's own view."""
    others = [Play(run[0]) for run in puzzle.solver.choices(puzzle.hand)]
    options = compare(puzzle.hand.view(YOU), Play(puzzle.key), others, _DEALS_FROM_SOUTHS_VIEW)
    return all(option.loss > -NEAR_EQUAL for option in options)
