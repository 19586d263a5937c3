"""The solver agrees with trying every card through the engine."""

import pytest

from pedro_site.coach.solver import Solver, secured
from pedro_site.engine import Side
from tests.engine.table import sample
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, random_hand


def by_brute_force(hand):
    """What North-South end the hand with."""
    if not hand.to_act:
        return hand.outcome.taken.ns
    best = max if hand.to_act.side is Side.NS else min
    return best(by_brute_force(hand.apply(action)) for action in hand.legal_actions())


@pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES, ids=str)
def test_it_finds_the_exact_result_from_any_late_position(rules):
    hands = [hand for seed in range(4) if (hand := random_hand(rules, seed)).contract]
    late = [each for hand in hands for each in hand.positions()[-11:-5] if each.tricks]

    assert late
    for position in late:
        solver = Solver(position)
        ours, theirs = (solver.most(position, side) for side in Side)
        assert secured(position) + ours == by_brute_force(position)
        assert ours + theirs == solver.points_left(position)


def test_cards_that_no_other_card_comes_between_are_one_choice():
    hand = sample("first-night")
    sixth_trick = next(each for each in hand.positions() if len(each.tricks) == 5)

    choices = [" ".join(map(str, run)) for run in Solver(sixth_trick).choices(sixth_trick)]

    assert choices == ["6C", "8C", "KC AC"]  # The 7C and 9C are in other hands.
