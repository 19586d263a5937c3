import pytest

from pedro_site.engine import Contract, Phase, Tally
from pedro_site.engine.errors import Fault

from .table import EAST, NORTH, SOUTH, WEST, after, dealt, refused


@pytest.mark.parametrize(
    ("code", "bids", "allowed"),
    [
        ("kitchen-table", "", "pass 6 7 8 9 10 11 12 13 14"),
        ("pedro-62", "pass", "pass 7 8 9 10 11 12 13 14"),
        ("kitchen-table", "6 12 pass", "pass 13 14"),
        ("kitchen-table", "14", "pass"),
        ("kitchen-table", "pass pass pass", "pass 6 7 8 9 10 11 12 13 14"),
        ("pedro-62", "pass pass pass", "7 8 9 10 11 12 13 14"),
        ("nicaraguan", "pass pass pass", "6 7 8 9 10 11 12 13 14"),
        ("kitchen-table,all-pass=7", "pass pass pass", "7 8 9 10 11 12 13 14"),
        ("pedro-62", "13 pass pass", "pass 14"),
    ],
)
def test_what_may_be_bid(code, bids, allowed):
    assert " ".join(map(str, after(dealt(code), bids).legal_actions())) == allowed


def test_there_is_one_round_from_the_dealers_left_and_the_highest_bidder_names_trump():
    hand = after(dealt("kitchen-table", dealer=WEST), "6 9 pass pass")

    assert [seat for seat, _ in hand.history] == [NORTH, EAST, SOUTH, WEST]
    assert (hand.contract, hand.to_act) == (Contract(EAST, 9), EAST)
    assert list(map(str, hand.legal_actions())) == ["spades", "hearts", "diamonds", "clubs"]


def test_there_is_no_contract_until_all_four_have_spoken():
    assert after(dealt("kitchen-table"), "14 pass pass").contract is None


@pytest.mark.parametrize(
    ("code", "bids", "fault"),
    [
        ("kitchen-table", "5", Fault.BID_OUT_OF_RANGE),
        ("kitchen-table", "15", Fault.BID_OUT_OF_RANGE),
        ("kitchen-table", "14 15", Fault.BID_OUT_OF_RANGE),
        ("nicaraguan", "pass pass 6", Fault.BID_OUT_OF_RANGE),
        ("kitchen-table", "8 8", Fault.BID_NOT_HIGHER),
        ("pedro-62", "8 pass pass 8", Fault.BID_NOT_HIGHER),
        ("pedro-62", "pass pass pass pass", Fault.DEALER_MUST_BID),
        ("pedro-62", "pass pass pass 6", Fault.DEALER_MUST_BID),
        ("kitchen-table", "6 7 8 9 10", Fault.TRUMP_EXPECTED),
    ],
)
def test_a_bad_bid_is_refused_with_its_reason(code, bids, fault):
    with refused(fault):
        after(dealt(code), bids)


def test_four_passes_throw_the_hand_in():
    hand = after(dealt("kitchen-table"), "pass pass pass pass")

    assert (hand.phase, hand.to_act, list(hand.legal_actions())) == (Phase.OVER, None, [])
    assert (hand.outcome.made, hand.outcome.score) == (None, Tally(0, 0))
    with refused(Fault.HAND_WAS_THROWN_IN):
        after(hand, trump="hearts")


def test_nothing_is_done_out_of_turn():
    hand = dealt("nicaraguan", south="AH")

    with refused(Fault.BID_EXPECTED, seat=SOUTH):
        after(hand, trump="hearts")
    with refused(Fault.TRUMP_EXPECTED, seat=WEST):
        after(hand, "7 8 pass pass", plays="AH")
    with refused(Fault.KEEP_EXPECTED, seat=SOUTH):
        after(hand, "7 8 pass pass", "hearts", plays="AH")
    with refused(Fault.PLAY_EXPECTED, seat=SOUTH):
        after(dealt("kitchen-table"), "7 8 pass pass", "hearts", ["none"])
