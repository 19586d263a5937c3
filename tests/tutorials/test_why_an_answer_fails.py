import pytest

from pedro_site.engine import Seat
from pedro_site.engine.rules import KITCHEN_TABLE
from tutorials import examples
from tutorials.replays.predictions import trick_worth


@pytest.mark.parametrize(
    ("step", "answer", "why"),
    [
        ("kitchen-table/learn/scoring/set", "0,8", "worse than scoring nothing"),
        ("kitchen-table/learn/scoring/set", "-6,8", "take off the points taken, but not"),
        ("kitchen-table/learn/scoring/set", "-3,8", "not just the points that were missing"),
        ("nicaraguan/learn/scoring/set", "-9,8", "take off the bid, but not"),
        ("kitchen-table/learn/scoring/made", "8,2", "beyond the bid count too"),
        ("kitchen-table/learn/scoring/made", "12,0", "without the bid keeps its points"),
        ("kitchen-table/learn/scoring/exactly", "-7,7", "this is no set"),
        ("kitchen-table/learn/scoring/cinched", "20,0", "nor a bonus"),
        ("kitchen-table/learn/bidding/first-lead", "West", "West did not win the auction"),
        ("pedro-62/learn/draw/robber", "South", "You neither dealt nor won"),
        ("kitchen-table/learn/following/trump-instead", "9C", "missed 1 card. The 3♣ follows"),
        ("pedro-62/learn/trumps/spot-them", "QS", "missed 2 cards. The 5♣ is the off-pedro"),
        ("kitchen-table/learn/points/count", "2", "You missed 5 points."),
    ],
)
def test_a_wrong_answer_hears_what_is_wrong_with_it(visitor, step, answer, why):
    assert why in visitor.open(f"/{step}/").answer(answer).text("[data-verdict=wrong]")


def test_seeing_no_points_in_a_trick_hears_about_its_off_cards():
    trick = examples.trick(KITCHEN_TABLE, Seat.WEST, "9D 5D 3D KD")
    assert "The 5♦ is the off-pedro" in trick_worth(trick).why_not["0"]


def test_only_the_right_card_is_cheered(visitor):
    def cheers(card):
        return "We caught a Pedro!" in visitor.open("/pidro/learn/table/goal/").answer(card).text()

    assert (cheers("AH"), cheers("9H")) == (True, False)
