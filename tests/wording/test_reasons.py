import pytest

from pedro_site.engine import Card, Contract, Seat, Suit, Tally, score_hand
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import KITCHEN_TABLE, NICARAGUAN, PEDRO_62
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.wording import scoring, tricks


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
        return scoring.makers_score(score_hand(rules, Contract(Seat.SOUTH, 9), Tally(6, 8)))

    assert told(PEDRO_62).endswith("A set costs the bid: −9.")
    assert told(NICARAGUAN).endswith("A set costs the points taken: −6.")
