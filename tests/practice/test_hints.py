import pytest

from pedro_site.coach import advise
from pedro_site.engine import Seat
from pedro_site.wording import rules as rule
from pedro_site.wording.advice import judgment_note, reason

from .table import FIRST_NIGHT


@pytest.mark.parametrize("moves", [1, 4, 10, 13], ids=["bid", "trump", "follow", "lead"])
def test_a_hint_marks_the_coachs_choice_gives_its_reason_and_makes_no_move(player, moves):
    view = FIRST_NIGHT[moves].view(Seat.SOUTH)
    advice = advise(view)
    assert not player.sit_at(FIRST_NIGHT[moves]).find("[data-hint]")

    hint = player.press("Hint").find("[data-hint]").text()
    assert reason(view, advice) in hint
    assert judgment_note() in hint
    assert player.find("button.advised, button.is-good").attrs["value"] == str(advice.action)
    assert player.stored.moves == moves


def test_a_forced_card_says_why_and_is_not_called_judgment(player):
    player.sit_at(FIRST_NIGHT[6]).press("Hint")
    assert "You must follow with the 6♠." in player.text()
    assert "Play the 6♠." in player.text()


def test_a_guided_hand_advises_at_every_turn_and_still_teaches(player, quick_coach):
    pages = player.start("nicaraguan", kind="guided").pages_to_the_count()
    turns = [page for page in pages if page.css_first("[data-question]")]
    assert all(page.css_first("[data-hint]") for page in turns)
    assert rule.bid_meaning() in turns[0].text()
    assert rule.robbing(player.stored.hand.rules) in turns[2].text()
    assert "You won the auction, so you lead first." in turns[3].text()
    assert player.press("Now on your own").stored.game.kind == "hand"
