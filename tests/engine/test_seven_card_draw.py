"""East deals, West bids, and hearts are trump."""

import pytest

from pedro_site.engine import Phase
from pedro_site.engine.errors import Fault

from .table import EAST, NORTH, SOUTH, WEST, after, cards, dealt, refused

DEAL = {
    "south": "AH 2H AS KS QS JS 10S",
    "west": "KH QH 9S 8S 7S 6S 5S",
    "north": "JH AC KC QC JC 10C 9C",
    "east": "10H 8C 7C 6C 5C 4C 3C",
    "stock": "AD KD QD JD 10D 9D 8D 7D 6D 5D 4D 3D 2D 9H 8H 7H 6H 5H",
}
BEFORE_THE_ROBBER = ["AH AS KS QS JS", "none", DEAL["north"]]


def keeping(*keeps, code="nicaraguan"):
    return after(dealt(code, **DEAL), "pass 7 pass pass", "hearts", keeps)


def test_each_player_keeps_any_cards_and_is_refilled_from_the_top():
    hand = keeping(*BEFORE_THE_ROBBER)

    assert set(hand.holdings[SOUTH]) == cards("AH AS KS QS JS  AD KD")
    assert set(hand.holdings[WEST]) == cards("QD JD 10D 9D 8D 7D 6D")
    assert set(hand.holdings[NORTH]) == cards(DEAL["north"])


def test_every_part_of_a_holding_may_be_kept():
    assert len(set(keeping().legal_actions())) == 2**7


@pytest.mark.parametrize(
    ("robs", "order"),
    [("dealer", (SOUTH, WEST, NORTH, EAST)), ("bidder", (SOUTH, NORTH, EAST, WEST))],
)
def test_the_draw_goes_from_the_dealers_left_and_the_robber_comes_last(robs, order):
    assert keeping(code=f"nicaraguan,robs={robs}").view(SOUTH).still_to_draw == order


def test_the_robber_keeps_any_seven_of_their_own_cards_the_stock_and_the_discards():
    hand = keeping(*BEFORE_THE_ROBBER, "10H 3C  5H 5D  KH QH 2H")
    robber = hand.view(EAST).players[EAST]

    assert set(robber.from_stock.cards) == cards("5H 5D")
    assert set(robber.from_discards.cards) == cards("KH QH 2H")
    assert (hand.phase, hand.to_act) == (Phase.TRICKS, WEST)


def test_the_robber_need_not_keep_a_trump():
    assert keeping(*BEFORE_THE_ROBBER, "8C 7C 6C 5C 4C 3C 2D").phase is Phase.TRICKS


@pytest.mark.parametrize(
    ("keeps", "fault"),
    [
        (["AH AD"], Fault.CANNOT_KEEP),
        (["AH", "2H"], Fault.CANNOT_KEEP),
        (["AH AH"], Fault.CARD_REPEATED),
        ([*BEFORE_THE_ROBBER, "10H 5H 5D KH QH 2H AH"], Fault.CANNOT_KEEP),
        ([*BEFORE_THE_ROBBER, "10H 5H 5D KH QH 2H"], Fault.WRONG_NUMBER_KEPT),
        ([*BEFORE_THE_ROBBER, "10H 5H 5D KH QH 2H 9H 8H"], Fault.WRONG_NUMBER_KEPT),
    ],
)
def test_a_wrong_choice_is_refused(keeps, fault):
    with refused(fault):
        keeping(*keeps)
