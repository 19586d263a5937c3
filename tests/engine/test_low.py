from random import Random

import pytest

from pedro_site.engine import Side, read_record
from pedro_site.engine.points import AwardReason
from pedro_site.engine.trumps import Role
from tests.house_rules import play_out

from .table import EAST, HANDS, NORTH, SOUTH, WEST, after, dealt, sample

# East deals and robs, and hearts are trump.
ROBBER = "AC KC QC JC 10C 9C 8C"
ROBBER_WITH_LOW = "AC KC QC JC 10C 9C 2H"


def low(hand):
    return next(award for award in hand.awards if award.role is Role.LOW)


@pytest.mark.parametrize(
    ("switch", "side", "reason"),
    [("captured", Side.EW, AwardReason.CAPTURED), ("dealt", Side.NS, AwardReason.DEALT)],
)
def test_east_captures_the_two_that_north_was_dealt(switch, side, reason):
    record = (HANDS / "first-night.pedro").read_text()
    award = low(read_record(record.replace("kitchen-table", f"kitchen-table,low={switch}")))

    assert (award.side, award.reason) == (side, reason)


def test_high_and_low_never_move_to_another_card():
    hand = sample("kitchen-no-high-no-low")
    unscored = {award.role for award in hand.awards if award.reason is AwardReason.OUT_OF_PLAY}

    assert {Role.HIGH, Role.LOW} <= unscored


@pytest.mark.parametrize(
    ("switch", "where", "robber_keeps", "scorer"),
    [
        pytest.param("dealt", {"north": "2H"}, ROBBER, NORTH, id="dealt and discarded"),
        pytest.param("dealt", {"north": "2H"}, ROBBER_WITH_LOW, NORTH, id="robbed from discards"),
        pytest.param("dealt", {"stock": "2H"}, ROBBER, SOUTH, id="came in a refill"),
        pytest.param("dealt", {}, ROBBER_WITH_LOW, EAST, id="robbed from the stock"),
        pytest.param("dealt", {}, ROBBER, None, id="left in the stock"),
        pytest.param("captured", {"west": "2H"}, ROBBER, None, id="never played"),
    ],
)
def test_who_scores_low_after_a_seven_card_draw(switch, where, robber_keeps, scorer):
    stock = "AD KD QD JD 10D 9D 8D 7D 6D 5D 4D 3D 2D 7C 6C 5C 4C 3C 2C 3H 4H"
    hand = dealt(f"nicaraguan,low={switch}", east=ROBBER, **where or {"stock": f"{stock} 2H"})
    hand = after(hand, "7 pass pass pass", "hearts", ["none", "none", "none", robber_keeps])

    assert low(play_out(hand, Random(0))).seat == scorer


def test_a_two_that_arrives_in_the_six_card_draw_scores_for_whoever_drew_it():
    hand = dealt("pedro-62", south="AS KS QS JS 10S 9S 8S 7S 6S", west="5S 4S 3S 2S", stock="2H")
    hand = after(hand, "7 pass pass pass", "hearts")

    assert low(play_out(hand, Random(0))).seat is WEST
