from itertools import islice
from random import Random

import pytest
from hypothesis import given

from pedro_site.coach import advise, beginner, choose
from pedro_site.engine import Hand
from pedro_site.wording.advice import details, reason, suggestion
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, any_positions, random_deal

from .positions import finished_by, sample_hand


def coach(view):
    advice = advise(view)
    assert suggestion(view, advice.action).endswith(".")
    assert reason(view, advice).endswith(".")
    assert "None" not in " ".join((reason(view, advice), *details(view, advice)))
    return advice.action


@pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES, ids=str)
def test_four_coaches_finish_a_hand_legally(rules):
    hand = Hand.start(random_deal(rules, Random(rules.code)))
    assert finished_by(hand, choose).outcome


@pytest.mark.parametrize("name", ["first-night", "nicaraguan-set"])
def test_a_computer_seat_does_what_the_hint_would_advise(name):
    for hand in sample_hand(name).positions()[:16]:
        assert choose(hand.view(hand.to_act)) == advise(hand.view(hand.to_act)).action


@given(any_positions)
def test_both_players_act_legally_after_any_earlier_play_however_odd(hand):
    if hand.to_act:
        for player in (coach, beginner):
            assert hand.apply(player(hand.view(hand.to_act))).history[:-1] == hand.history


@pytest.mark.parametrize(
    "name",
    ["62-buried-trumps", "62-stock-runs-out", "62-robber-short", "nicaraguan-low-discarded"],
)
def test_both_players_cope_with_the_rare_forms_of_the_draw(name):
    for hand in islice(sample_hand(name).positions(), 5, 14):
        for player in (coach, beginner):
            assert hand.apply(player(hand.view(hand.to_act))).history[:-1] == hand.history


def test_the_coach_buries_its_weakest_trumps():
    hand = next(
        hand
        for hand in sample_hand("62-buried-trumps").positions()
        if hand.play_choice and hand.play_choice.surplus
    )
    play, choice = coach(hand.view(hand.to_act)), hand.play_choice
    spare = [card for card in hand.trumps.among(choice.buriable) if card != play.card]
    assert set(play.buried) == set(spare[-choice.surplus :])


@pytest.mark.parametrize("player", [advise, choose, beginner])
def test_a_player_refuses_any_view_but_that_of_the_seat_to_act(player):
    hand = sample_hand("first-night").positions()[0]
    for view in (hand.open_view(), hand.view(hand.to_act.left)):
        with pytest.raises(ValueError, match="seat to act"):
            player(view)
