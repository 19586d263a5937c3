import pytest

from pedro_site.engine import Seat
from pedro_site.engine.cards import parse_cards
from pedro_site.practice.models import Game
from tests.engine.table import cards
from tests.house_rules import FIVE_GAMES

NINE = "AH,KH,QH,9H,5D,2C,3C,4S,6S"


def ask(player, code="pedro-62", held=NINE, **fields):
    query = "".join(f"&{name}={value}" for name, value in fields.items())
    return player.open(f"/{code}/play/holding/?cards={held}{query}")


def hints(player):
    return [each.css_first("b").text() for each in player.page.css("[data-hint]")]


def test_cards_are_tapped_in_until_there_are_enough(player):
    assert "9 to go" in player.open("/pedro-62/play/").press("What should I have done?").text()
    assert "1 to go" in ask(player, held=NINE[:-6], answer="4S").text()
    assert not player.find("[name=dealer]")
    assert ask(player, held=NINE[:-3], answer="6S").find("[name=dealer]")


@pytest.mark.parametrize("rules", FIVE_GAMES, ids=str)
def test_a_strong_holding_gets_its_bid_suit_and_draw_and_stores_nothing(player, rules):
    held = ",".join(NINE.split(",")[: rules.cards_dealt])
    bid, suit, *draw = hints(ask(player, rules.code, held, dealer="North", east=7))
    assert bid.startswith("Bid")
    assert suit == "Name hearts."
    assert ["A♥" in each for each in draw] == [True] * rules.has_draw
    assert not Game.objects.exists()


def test_the_holding_is_played_against_one_fresh_deal_after_another(player, quick_coach):
    ask(player, dealer="West", north=7, us=20, them=-4)
    form = player.find("form[method=post]")
    address = form.attrs["action"]
    first = player.send(form).stored
    assert player.send(form).stored == first  # A double tap.
    second = player.play_to_the_count().press("Deal again").stored
    for hand in first.hand, second.hand:
        assert set(hand.deal.holdings[Seat.SOUTH]) == cards(NINE)
        assert (hand.deal.dealer, hand.deal.totals.ew, hand.auction.highest.bid) == ("West", -4, 7)
    assert first.hand.deal != second.hand.deal
    assert player.find(f'a[href="{address}"]')


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"us": ""}, "Say who dealt."),
        ({"dealer": "South", "west": 9, "north": 8}, "higher"),
        ({"dealer": "South", "west": 6}, "valid choice"),
        ({"dealer": "South", "us": 70}, "A game to 62 is over at that score."),
    ],
)
def test_a_table_that_cannot_be_is_explained_and_keeps_the_cards(player, fields, cause):
    assert cause in ask(player, **fields).text()
    assert parse_cards(player.find("form:has([name=dealer]) [name=cards]").attrs["value"])


@pytest.mark.parametrize(("held", "cause"), [("AH,AH", "twice"), (f"{NINE},7S", "10"), ("X", "X")])
def test_what_is_no_holding_is_refused(player, held, cause):
    assert cause in ask(player, held=held, dealer="East").text()
    assert player.status == 400


def test_a_bid_after_the_learners_turn_is_not_dropped_in_silence(player, quick_coach):
    assert "Bids made after your turn are left out." in ask(player, dealer="East", west=9).text()


def test_over_the_top_bid_there_is_only_a_pass(player):
    assert hints(ask(player, dealer="North", east=14)) == ["Pass."]
