"""East deals, and hearts are trump."""

import pytest

from pedro_site.engine import Phase
from pedro_site.engine.errors import Fault

from .table import EAST, NORTH, SOUTH, WEST, after, cards, dealt, refused

USUAL = {
    "south": "AH KH 5H AS KS QS JS 10S 9S",
    "west": "QH JH 5D 9H 8S 7S 6S 5S 4S",
    "north": "10H 8H 7H AC KC QC JC 10C 9C",
    "east": "6H 8C 7C 6C 5C 4C 3C 2C AD",
    "stock": "KD QD JD 2H 10D 9D 8D 7D 6D 4D 3D 2D 3S 2S 4H 3H",
}
# South holds every trump that was dealt, so the others need 18 cards from a stock of 16.
SHORT = {
    "south": "AH KH QH JH 10H 9H 8H 7H 6H",
    "west": "2S 3S 4S 5S 6S 7S 8S 9S 10S",
    "north": "2C 3C 4C 5C 6C 7C 8C 9C 10C",
    "east": "KC KS KD QC JC JS 2D 3D 4D",
    "stock": "5H 5D 4H 3H 2H AS QS AC AD QD JD 10D 9D 8D 7D 6D",
}


def drawn(deal, code="pedro-62", bids="7 pass pass pass"):
    return after(dealt(code, **deal), bids, "hearts")


def test_everyone_but_the_robber_keeps_trumps_and_is_filled_to_six_from_the_dealers_left():
    hand = drawn(USUAL)

    assert set(hand.holdings[WEST]) == cards("QH JH 5D 9H  KD QD")
    assert set(hand.holdings[NORTH]) == cards("10H 8H 7H  JD 2H 10D")
    assert set(hand.holdings[EAST]) == cards("6H  9D 8D 7D 6D 4D")
    assert (hand.phase, hand.to_act) == (Phase.DRAW, SOUTH)


def test_where_the_dealer_robs_the_bidder_is_filled_like_anyone_else():
    hand = drawn(USUAL, "pedro-62,robs=dealer")

    assert set(hand.holdings[SOUTH]) == cards("AH KH 5H  KD QD JD")
    assert hand.to_act is EAST


def test_the_robber_takes_every_trump_and_picks_plain_cards_from_the_stock():
    hand = drawn(USUAL)

    assert {frozenset(keep.cards) for keep in hand.legal_actions()} == {
        frozenset(cards(f"AH KH 5H 4H 3H {plain}")) for plain in ("3D", "2D", "3S", "2S")
    }
    assert after(hand, keeps=["AH KH 5H 4H 3H 2S"]).phase is Phase.TRICKS


@pytest.mark.parametrize(
    ("kept", "fault"),
    [
        ("AH KH 5H 4H 2S 3S", Fault.MUST_KEEP_TRUMPS),
        ("AH KH 5H 4H 3H AS", Fault.CANNOT_KEEP),
        ("AH KH 5H 4H 3H KD", Fault.CANNOT_KEEP),
        ("AH KH 5H 4H 3H", Fault.WRONG_NUMBER_KEPT),
        ("AH KH 5H 4H 3H 2S 3S", Fault.WRONG_NUMBER_KEPT),
        ("AH KH 5H 4H 3H 3H", Fault.CARD_REPEATED),
    ],
)
def test_any_other_holding_is_refused(kept, fault):
    with refused(fault):
        after(drawn(USUAL), keeps=[kept])


def test_when_the_stock_runs_out_a_player_takes_back_their_highest_discards_spades_first():
    assert set(drawn(SHORT).holdings[EAST]) == cards("9D 8D 7D 6D  KS KD")


def test_a_robber_who_cannot_reach_six_picks_freely_from_the_stock_and_their_own_discards():
    hand = drawn(SHORT, "pedro-62,robs=dealer")

    assert set(hand.keep_choice.optional) == cards(SHORT["east"] + " 9D 8D 7D 6D")
    assert after(hand, keeps=["KC KS KD QC JC 9D"]).phase is Phase.TRICKS
    with refused(Fault.CANNOT_KEEP):
        after(hand, keeps=["KC KS KD QC JC 10S"])


def test_a_robber_with_more_than_six_trumps_keeps_them_all():
    [only_choice] = drawn(SHORT).legal_actions()

    assert set(only_choice.cards) == cards(SHORT["south"])


def with_nine_trumps():
    return after(drawn(SHORT), keeps=[SHORT["south"]])


def test_the_surplus_is_buried_under_the_first_card_played():
    hand = after(with_nine_trumps(), plays="6H(KH QH 9H) 2H QS KS")

    assert set(hand.holdings[SOUTH]) == cards("AH JH 10H 8H 7H")
    assert set(hand.buried[SOUTH]) == cards("KH QH 9H")


@pytest.mark.parametrize(
    ("plays", "fault"),
    [
        ("AH", Fault.MUST_BURY),
        ("AH(6H 7H)", Fault.MUST_BURY),
        ("AH(6H 7H 8H 9H)", Fault.MUST_BURY),
        ("AH(6H 7H 10H)", Fault.POINT_CARD_BURIED),
        ("AH(6H 7H 4H)", Fault.CARD_NOT_HELD),
        ("6H(6H 7H 8H)", Fault.CARD_REPEATED),
        ("AH(6H 7H 8H) 4H(3H)", Fault.NOTHING_TO_BURY),
    ],
)
def test_a_wrong_burial_is_refused(plays, fault):
    with refused(fault):
        after(with_nine_trumps(), plays=plays)


def with_seven_trumps_each():
    hand = drawn({"south": "AH JH 10H 5H 5D 2H 3H AS KS", "west": "KH QH 9H 8H 7H 6H 4H"})
    return after(hand, keeps=["AH JH 10H 5H 5D 2H 3H"])


def test_a_point_card_must_be_played_if_too_few_others_would_be_left_to_bury():
    assert set(map(str, with_seven_trumps_each().legal_actions())) == {
        f"{card}(3H)" for card in ("AH", "JH", "10H", "5H", "5D", "2H")
    }


def test_a_player_who_is_not_the_robber_may_also_have_to_bury():
    with refused(Fault.MUST_BURY, seat=WEST, held=7, count=1):
        after(with_seven_trumps_each(), plays="AH(3H) 4H")


def test_a_buried_card_does_not_win_the_trick():
    assert after(with_seven_trumps_each(), plays="5H(3H) 4H(KH)").trick.winner is SOUTH
