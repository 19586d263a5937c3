import pytest

from pedro_site.coach import advise
from pedro_site.engine import Seat
from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.practice.hints import word_hint
from pedro_site.wording.advice import judgment_note, reason
from pedro_site.wording.chances import chances_note, short_percent
from tests.coach.positions import playing

from .table import FIRST_NIGHT


@pytest.mark.parametrize("moves", [1, 4, 10, 13], ids=["bid", "trump", "follow", "lead"])
def test_a_hint_marks_the_coachs_choice_gives_its_reason_and_makes_no_move(player, moves):
    view = FIRST_NIGHT[moves].view(Seat.SOUTH)
    advice = advise(view)
    assert not player.sit_at(FIRST_NIGHT[moves]).find("[data-hint]")

    hint = player.press("Hint").find("[data-hint]").text
    assert reason(view, advice) in hint
    assert judgment_note() in hint
    assert player.find("button.advised, button.is-good")["value"] == str(advice.action)
    assert player.stored.moves == moves


def test_a_hint_for_a_bid_estimates_each_bid_in_the_best_suits(player):
    best, second, *_ = advise(FIRST_NIGHT[1].view(Seat.SOUTH)).chances
    player.sit_at(FIRST_NIGHT[1]).press("Hint")
    lines = [[cell.text for cell in line.select("th, td")] for line in player.page.select("tr")]
    bids = range(8, 15)
    assert lines == [
        ["Bid", *map(str, bids)],
        ["hearts", *(short_percent(best.by_bid[bid]) for bid in bids)],
        [second.suit, *(short_percent(second.by_bid[bid]) for bid in bids)],
    ]
    assert chances_note() in player.text


def test_a_forced_card_is_not_called_judgment(player):
    player.sit_at(FIRST_NIGHT[6]).press("Hint")
    assert "Play the 6♠." in player.text
    assert judgment_note() not in player.text


def test_advice_to_play_an_off_card_says_that_it_is_a_trump():
    view = playing(KITCHEN_TABLE, "5D 9H", "AH 3H", bidder=Seat.NORTH).view(Seat.SOUTH)
    assert word_hint(view, advise(view)).reason.startswith("The 5♦ is the off-pedro: a trump")


def test_a_guided_hand_folds_the_chances_away(player):
    assert player.start("kitchen-table", kind="guided").find("details:not([open]) .chances")


def test_a_guided_hand_advises_at_every_turn_unasked(player, quick_coach):
    pages = player.start("nicaraguan", kind="guided").pages_to_the_count()
    turns = [page for page in pages if page.select_one("[data-question]")]
    assert len(turns) == 10
    assert all(page.select_one("[data-hint]") for page in turns)
    assert "North is your partner" in turns[0].text
    assert "You won the auction, so you lead first." in turns[3].text
    assert player.press("Now on your own").stored.game.kind == "hand"
