"""Cases worked out from the rules for the switches that these two games bring."""

import pytest

from pedro_site.engine import PASS, Bid, Contract, Rules, Side, Tally, score_hand
from pedro_site.engine.auction import Auction
from pedro_site.engine.errors import Fault
from pedro_site.engine.rules import CALIFORNIA, PIDRO

from .table import EAST, NORTH, SOUTH, WEST, after, refused, sample


def test_a_player_is_known_to_be_out_only_once_their_turn_has_come():
    views = [hand.view(SOUTH) for hand in sample("pidro-lead-passes").positions()]
    out_after = {str(view.played[-1]): view.out for view in views if view.played}

    assert out_after["2S"] == out_after["JS"] == set()  # The 2S was North's last trump.
    assert out_after["7S"] == {NORTH}
    assert out_after["10S"] == {NORTH, SOUTH}


def test_the_lead_passes_left_from_a_winner_who_is_out():
    *_, fourth, last = sample("pidro-lead-passes").tricks

    assert (fourth.winner, last.leader, last.seats) == (EAST, WEST, (WEST,))


def test_a_plain_card_is_never_played_in_pidro():
    first_lead = next(hand for hand in sample("pidro-lead-passes").positions() if hand.trick)

    plain = next(card for card in first_lead.holdings[EAST] if card not in first_lead.trumps)

    with refused(Fault.MUST_PLAY_TRUMP, seat=EAST):
        after(first_lead, plays=plain.code)


@pytest.mark.parametrize(
    ("rules", "bids", "legal"),
    [
        (PIDRO, [14, None, None], (PASS, Bid(14))),
        (PIDRO, [None, 14, None], (PASS, Bid(14))),
        (PIDRO, [13, None, None], (PASS, Bid(14))),
        (PIDRO, [14, None], (PASS,)),
        (CALIFORNIA, [14, None, None], (PASS, Bid(15), Bid(16))),
        (CALIFORNIA, [16, None, None], (PASS,)),
    ],
)
def test_only_the_dealer_may_tie_and_only_the_top_bid(rules, bids, legal):
    assert Auction(rules, SOUTH, tuple(map(Bid, bids))).legal_bids == legal


@pytest.mark.parametrize(
    ("code", "bid", "taken", "score"),
    [
        ("california", 16, (16, 0), (32, 0)),
        ("california", 16, (15, 1), (-32, 1)),
        ("california,set=taken", 16, (13, 3), (-32, 3)),
        ("california", 15, (16, 0), (16, 0)),
        ("kitchen-table,top-bid=double", 14, (15, 0), (28, 0)),
    ],
)
def test_only_the_top_bid_is_doubled(code, bid, taken, score):
    assert score_hand(Rules.parse(code), Contract(SOUTH, bid), Tally(*taken)).score == Tally(*score)


@pytest.mark.parametrize(
    ("totals", "took", "winner"),
    [((44, 60), 8, Side.NS), ((43, 60), 8, None), ((70, 50), 7, None), ((10, 50), 8, None)],
)
def test_only_makers_who_make_their_bid_can_win(totals, took, winner):
    outcome = score_hand(CALIFORNIA, Contract(SOUTH, 8), Tally(took, 16 - took), Tally(*totals))

    assert outcome.winner is winner
