"""South bids, so every pair of numbers has the makers first."""

import pytest

from pedro_site.engine import Contract, Rules, Side, Tally, score_hand
from pedro_site.engine.errors import Fault
from pedro_site.engine.scoring import Ending, bidder_goes_out, points_to_go

from .table import SOUTH, WEST, refused


def scored(code, bid, taken, totals=(0, 0), **options):
    rules = Rules.parse(code)
    return score_hand(rules, Contract(SOUTH, bid), Tally(*taken), Tally(*totals), **options)


@pytest.mark.parametrize(
    ("code", "bid", "taken", "made", "score"),
    [
        ("kitchen-table", 8, (8, 6), True, (8, 6)),
        ("kitchen-table", 6, (12, 2), True, (12, 2)),
        ("kitchen-table", 9, (6, 8), False, (-9, 8)),
        ("kitchen-table", 14, (3, 0), False, (-14, 0)),
        ("kitchen-table", 7, (15, 0), True, (15, 0)),
        ("pedro-62", 8, (7, 7), False, (-8, 7)),
        ("nicaraguan", 9, (6, 8), False, (-6, 8)),
        ("nicaraguan", 9, (0, 14), False, (0, 14)),
        ("nicaraguan,set=bid", 9, (6, 8), False, (-9, 8)),
    ],
)
def test_makers_score_all_they_took_or_are_set(code, bid, taken, made, score):
    outcome = scored(code, bid, taken, totals=(3, 4))

    assert (outcome.made, outcome.score) == (made, Tally(*score))
    assert outcome.totals == Tally(3 + score[0], 4 + score[1])


def test_east_and_west_are_scored_alike():
    outcome = score_hand(Rules.parse("kitchen-table"), Contract(WEST, 9), Tally(ns=8, ew=6))

    assert outcome.score == Tally(ns=8, ew=-9)


def test_cinching_it_takes_every_point_in_the_pack():
    assert scored("kitchen-table", 7, (15, 0)).cinched_by is Side.NS
    assert scored("kitchen-table", 7, (14, 0)).cinched_by is None
    assert scored("pedro-62", 7, (0, 14)).cinched_by is Side.EW


@pytest.mark.parametrize(
    ("code", "totals", "bid", "taken", "winner", "ending"),
    [
        ("kitchen-table", (42, 44), 8, (8, 6), None, Ending.PLAY_ON),
        ("kitchen-table", (43, 44), 8, (8, 6), Side.NS, Ending.REACHED_TARGET),
        ("kitchen-table", (42, 45), 8, (8, 6), Side.EW, Ending.REACHED_TARGET),
        ("kitchen-table", (50, 45), 9, (8, 6), Side.EW, Ending.REACHED_TARGET),
        ("kitchen-table", (43, 50), 8, (8, 6), Side.NS, Ending.BOTH_REACHED_MAKERS_WIN),
        ("nicaraguan", (43, 0), 8, (8, 6), None, Ending.PLAY_ON),
        ("nicaraguan", (44, 51), 8, (8, 6), Side.NS, Ending.BOTH_REACHED_MAKERS_WIN),
        ("kitchen-table,target=21", (13, 0), 8, (8, 6), Side.NS, Ending.REACHED_TARGET),
        ("pedro-62", (55, 61), 7, (7, 7), Side.NS, Ending.BIDDER_GOES_OUT),
        ("pedro-62", (54, 61), 8, (8, 6), None, Ending.BOTH_REACHED_PLAY_ON),
        ("pedro-62", (61, 54), 7, (7, 7), Side.NS, Ending.REACHED_TARGET),
        ("pedro-62", (54, 61), 7, (7, 7), Side.EW, Ending.REACHED_TARGET),
        ("pedro-62", (55, 55), 9, (8, 6), None, Ending.PLAY_ON),
        ("pedro-62", (55, 56), 9, (8, 6), Side.EW, Ending.REACHED_TARGET),
        ("pedro-62", (62, 67), 7, (7, 7), Side.NS, Ending.BIDDER_GOES_OUT),
        ("pedro-62", (70, 62), 8, (7, 7), None, Ending.BOTH_REACHED_PLAY_ON),
        # A forced 6 leaves the makers on 61, and they still go out.
        ("pedro-62,all-pass=6", (55, 61), 6, (6, 8), Side.NS, Ending.BIDDER_GOES_OUT),
        ("pedro-62,finish=makers", (54, 61), 8, (8, 6), Side.NS, Ending.BOTH_REACHED_MAKERS_WIN),
    ],
)
def test_how_a_game_ends(code, totals, bid, taken, winner, ending):
    outcome = scored(code, bid, taken, totals)

    assert (outcome.winner, outcome.ending) == (winner, ending)


def test_the_bidder_goes_out_from_one_lowest_bid_short_of_the_target():
    rules = Rules.parse("kitchen-table,finish=goes-out")

    assert bidder_goes_out(rules, Tally(45, 45))
    assert not bidder_goes_out(rules, Tally(44, 50))
    assert not bidder_goes_out(Rules.parse("kitchen-table"), Tally(50, 50))


def test_a_side_past_the_target_has_nothing_to_go():
    assert points_to_go(Rules.parse("pedro-62"), Tally(-8, 67)) == Tally(70, 0)


@pytest.mark.parametrize(
    ("code", "taken", "fault"),
    [
        ("kitchen-table", (-1, 6), Fault.COUNT_NEGATIVE),
        ("kitchen-table", (10, 6), Fault.COUNT_TOO_HIGH),
        ("nicaraguan", (9, 6), Fault.COUNT_TOO_HIGH),
        ("pedro-62", (8, 5), Fault.COUNT_NOT_WHOLE),
        ("kitchen-table", (3, 3), Fault.COUNT_IMPOSSIBLE),
        ("nicaraguan", (9, 1), Fault.COUNT_IMPOSSIBLE),
    ],
)
def test_a_count_that_no_point_cards_give_is_refused(code, taken, fault):
    with refused(fault):
        scored(code, 7, taken)


def test_only_a_forced_dealer_wins_the_auction_below_the_lowest_bid():
    assert scored("nicaraguan", 6, (6, 8), dealer=SOUTH).made
    with refused(Fault.BID_OUT_OF_RANGE, lowest=7, highest=14):
        scored("nicaraguan", 6, (6, 8), dealer=WEST)
    with refused(Fault.BID_OUT_OF_RANGE, lowest=6, highest=14):
        scored("nicaraguan", 15, (6, 8))
