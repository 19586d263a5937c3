import pytest

from pedro_site.engine import Bid, Card, Contract, Seat, Suit, Tally, score_hand
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import CALIFORNIA, KITCHEN_TABLE, NICARAGUAN, PEDRO_62, PIDRO
from pedro_site.engine.staging import auction_of
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.wording import auction, scoring, tricks


def trick(cards, rules=KITCHEN_TABLE):
    return Trick(rules.trumps(Suit.HEARTS), Seat.EAST, parse_cards(cards))


@pytest.mark.parametrize(
    ("cards", "rules", "loser", "reason"),
    [
        ("KD AD 5D 3D", KITCHEN_TABLE, "AD", "The A♦ is of the suit led, but it was trumped."),
        ("5H 5D 2H 3H", KITCHEN_TABLE, "5D", "The 5♦ ranks just below its twin, the 5♥."),
        ("5H 6H 2H 3H", KITCHEN_TABLE, "5H", "as a 5 it ranks below the 6♥."),
        ("2H JD 3S 4S", PEDRO_62, "JD", "Only one jack is a trump here: the J♦ is just a diamond."),
        ("9C 5S 2C 3C", KITCHEN_TABLE, "5S", "The 5♠ is the wrong color to be a trump"),
    ],
)
def test_a_losing_card_is_told_why(cards, rules, loser, reason):
    assert reason in tricks.why_loses(trick(cards, rules), Card.parse(loser))


def test_a_holder_of_the_off_pedro_is_told_that_they_have_no_diamond():
    choice = PlayChoice(KITCHEN_TABLE, trick("KD"), parse_cards("5D 9C"))
    assert tricks.what_may_be_played(choice) == (
        "Diamonds were led. The 5♦ is the off-pedro: a trump, not a diamond. "
        "You have no diamonds, so you may play any card."
    )


def test_a_set_is_explained_by_this_tables_cost():
    def told(rules):
        return scoring.what_makers_score(score_hand(rules, Contract(Seat.SOUTH, 9), Tally(6, 8)))

    assert told(PEDRO_62).endswith("A set costs the bid: −9.")
    assert told(NICARAGUAN).endswith("A set costs the points taken: −6.")


@pytest.mark.parametrize("so_far", ["", "KH"])
def test_in_pidro_only_a_trump_may_be_led_or_played(so_far):
    choice = PlayChoice(PIDRO, trick(so_far, PIDRO), parse_cards("9H AC 3H"))
    assert tricks.what_may_be_played(choice) == "Only trumps are played, so play the 9♥ or the 3♥."
    assert "only trumps are played" in tricks.why_may_not_play(choice, Card.parse("AC"))


@pytest.mark.parametrize(
    ("taken", "face", "told"), [(16, 16, "double: 32"), (15, -16, "double: −32")]
)
def test_a_doubled_bid_is_not_explained_by_its_face(taken, face, told):
    outcome = score_hand(CALIFORNIA, Contract(Seat.SOUTH, 16), Tally(taken, 16 - taken))
    assert told in scoring.what_makers_score(outcome)
    assert "counts double" in scoring.why_not_scored(outcome, Seat.SOUTH.side, face)


@pytest.mark.parametrize(
    ("bidder", "told"), [(Seat.SOUTH, "made the bid, ended on 52"), (Seat.WEST, "game goes on")]
)
def test_in_california_the_target_wins_only_with_the_bid(bidder, told):
    outcome = score_hand(CALIFORNIA, Contract(bidder, 8), Tally(8, 8), Tally(50, 0))
    assert told in scoring.why_game_ends_or_not(outcome)


def test_in_pidro_the_dealer_is_told_that_only_the_top_bid_can_be_tied():
    bidding = auction_of(PIDRO, Seat.SOUTH, "13 pass pass")
    assert auction.why_may_not_bid(bidding, Bid(13)) == "Only the dealer may tie, and only at 14."
