import pytest

from pedro_site.coach import Why
from pedro_site.engine import Card, Rules, Suit
from pedro_site.engine.rules import CALIFORNIA, KITCHEN_TABLE, NICARAGUAN, PEDRO_62, PIDRO
from tests.house_rules import FIVE_GAMES

from .positions import EAST, NORTH, WEST, advised, card_played, playing

in_each_game = pytest.mark.parametrize("rules", FIVE_GAMES, ids=str)
with_plain_cards = pytest.mark.parametrize("rules", [*FIVE_GAMES[:3], CALIFORNIA], ids=str)
where_low_is_dealt = pytest.mark.parametrize(
    "rules", [PEDRO_62, NICARAGUAN, Rules.parse("kitchen-table,low=dealt")], ids=str
)


@with_plain_cards
@pytest.mark.parametrize("holding", ["5H 9H KS", "5D 3H 8S", "5H 5D 7H 4H", "5H", "KH 5D 6H 3H"])
def test_it_does_not_lead_a_pedro_into_higher_trumps(rules, holding):
    assert card_played(playing(rules, holding)) not in ("5H", "5D")


@pytest.mark.parametrize("holding", ["2H 9H KS", "2H", "QH 8H 7H 2H"])
def test_it_does_not_lead_a_low_that_can_be_captured(holding):
    assert card_played(playing(KITCHEN_TABLE, holding)) != "2H"


@with_plain_cards
@pytest.mark.parametrize(
    ("holding", "trick", "bidder", "gift"),
    [
        ("5H 9H 4H", "AH 3H", NORTH, "5H"),
        ("5D 10H 4H", "AH 3H", NORTH, "5D"),
        ("10H 4H", "AH 3H", NORTH, "10H"),
        ("5D 4H QH", "9H KH 3H", WEST, "5D"),
        ("5H 3H 9D", "KS 8H 4S", WEST, "5H"),
    ],
)
def test_it_gives_points_to_partners_sure_winner(rules, holding, trick, bidder, gift):
    advice = advised(playing(rules, holding, trick, bidder=bidder))
    assert (advice.action.card.code, advice.reason.why) == (gift, Why.FEED_PARTNER)


@in_each_game
def test_it_knows_that_the_king_is_sure_once_the_ace_has_gone(rules):
    hand = playing(rules, "5H 9H 7H", "AH 3H", bidder=NORTH)
    assert card_played(hand) == "5H"
    hand = playing(rules, "5D 9H 7H", "AH 3H 5H 4H", "KH 6H", bidder=NORTH)
    assert card_played(hand) == "5D"


@with_plain_cards
@pytest.mark.parametrize(
    ("holding", "trick", "pedro"),
    [("5H 9H", "KS 3S 4S", "5H"), ("5D AH 3H", "9S QS AS", "5D"), ("5H KH 6H", "3H 2H 4H", "5H")],
)
def test_as_last_player_it_brings_a_pedro_home(rules, holding, trick, pedro):
    assert card_played(playing(rules, holding, trick, bidder=WEST)) == pedro


@pytest.mark.parametrize(("holding", "trick"), [("2H 9H", "KS 3S 4S"), ("2H", "9D QD AD")])
def test_as_last_player_it_brings_low_home(holding, trick):
    assert card_played(playing(KITCHEN_TABLE, holding, trick, bidder=WEST)) == "2H"


@with_plain_cards
@pytest.mark.parametrize(
    ("holding", "trick", "bidder"),
    [
        ("AH 6H", "9H 3H 4H", WEST),
        ("AH 7H 3H", "8H 4H QH", WEST),
        ("AH 9D", "KS 3S 4S", WEST),
        ("AH 4H 9D", "7S 3S 8H", WEST),
    ],
)
def test_it_does_not_spend_the_ace_on_an_empty_trick_while_a_pedro_is_out(
    rules, holding, trick, bidder
):
    assert card_played(playing(rules, holding, trick, bidder=bidder)) != "AH"


@in_each_game
def test_it_spends_the_ace_to_catch_a_pedro(rules):
    advice = advised(playing(rules, "AH 6H", "KH 3H 5H", bidder=WEST))
    assert (advice.action.card.code, advice.reason.why) == ("AH", Why.CAPTURE_POINTS)
    assert advice.reason.number == 6


@with_plain_cards
def test_the_off_pedro_trumps_its_printed_suit(rules):
    assert card_played(playing(rules, "5D 9S", "AD 3D KD", bidder=WEST)) == "5D"


@pytest.mark.parametrize("rules", FIVE_GAMES[:3], ids=str)
def test_the_off_pedro_does_not_follow_its_printed_suit(rules):
    advice = advised(playing(rules, "5D 9D", "AD", bidder=EAST))
    assert (advice.action.card, advice.reason.why) == (Card.parse("9D"), Why.ONLY_CHOICE)


def test_the_off_jack_is_a_trump_only_where_the_rules_have_one():
    assert card_played(playing(KITCHEN_TABLE, "JD 9S", "AD 3D KD", bidder=WEST)) == "JD"
    hand = playing(PEDRO_62, "JD 5H 9S", "AD 3D KD", bidder=WEST)
    assert hand.trumps.suit is Suit.HEARTS
    assert advised(hand).reason.why is Why.ONLY_CHOICE


@where_low_is_dealt
@pytest.mark.parametrize("holding", ["2H 10H", "2H JH 5H", "2H KH", "2H QH 5D"])
def test_it_does_not_guard_a_2_that_is_already_its_own(rules, holding):
    advice = advised(playing(rules, holding, "AH", bidder=EAST))
    assert (advice.action.card.code, advice.reason.why) == ("2H", Why.LOW_IS_SAFE)


@pytest.mark.parametrize("holding", ["2H 7H", "2H 4H 3H"])
def test_it_guards_a_2_that_can_be_captured(holding):
    assert card_played(playing(KITCHEN_TABLE, holding, "AH", bidder=EAST)) != "2H"


@in_each_game
def test_it_goes_above_the_5_when_a_pedro_could_win_behind_it(rules):
    advice = advised(playing(rules, "8H 2H", "3H 4H", bidder=NORTH))
    assert (advice.action.card.code, advice.reason.why) == ("8H", Why.CINCH)
    assert advice.reason.seat is WEST


@in_each_game
@pytest.mark.parametrize("holding", ["KH 8H", "KH JH 8H", "QH 8H 5H 5D"])
def test_under_the_ace_it_throws_its_weakest_blank_trump(rules, holding):
    assert card_played(playing(rules, holding, "AH", bidder=EAST)) == "8H"


@with_plain_cards
@pytest.mark.parametrize("holding", ["AH QH 9H", "AH KH QH 8H"])
def test_it_leads_trumps_from_the_top(rules, holding):
    assert card_played(playing(rules, holding)) == "AH"


def test_where_every_trick_is_trumps_it_says_why_a_lone_ace_waits():
    advice = advised(playing(PIDRO, "AH QH 9H"))
    assert (advice.action.card.code, advice.reason.why) == ("9H", Why.SAVE_TOP_TRUMP)


def test_a_pedro_goes_home_once_the_next_player_is_known_to_be_out():
    hand = playing(PIDRO, "5H 9H 4H", "AH 2H - 6H", "3H", bidder=EAST)
    assert (card_played(hand), advised(hand).reason.why) == ("5H", Why.BRING_HOME)


def test_a_jack_worth_three_is_fed_before_the_ten():
    assert card_played(playing(CALIFORNIA, "JH 10H", "AH 3H", bidder=NORTH)) == "JH"
