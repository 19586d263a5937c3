import pytest

from .table import FIRST_NIGHT


@pytest.mark.parametrize(
    ("moves", "answer", "cause"),
    [
        (1, "7", "7 only equals the last bid"),
        (1, "15", "15 is more than anyone may bid."),
        (1, "9" * 5000, "is not a bid"),
        (1, "*AH*", '"*AH*" is not a bid'),
        (1, [], "Choose exactly one."),
        (1, ["8", "9"], "Choose exactly one."),
        (4, "\0", '"?" is not a suit'),
        (6, "AH", "You may not trump with the A♥ while you can follow suit."),
        (6, "9C", "You must follow with the 6♠."),
        (6, "KS", "South does not hold the K♠."),
        (6, "<b>", '"<b>" is not a card'),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_choice_that_is_not_allowed_is_explained_and_asked_again(player, moves, answer, cause):
    before = player.sit_at(FIRST_NIGHT[moves]).stored.record
    player.send("form[data-question]", answer=answer)
    assert cause in player.find("[data-question] [data-refusal]").text()
    assert player.stored.record == before


@pytest.mark.parametrize("show", ["count", "turn-41", "trick-9", "\0"])
def test_an_address_cannot_look_ahead(player, show):
    url = player.sit_at(FIRST_NIGHT[1]).stored.get_absolute_url()
    assert "What do you bid?" in player.open(f"{url}?show={show}").text()


def test_the_next_hand_is_not_dealt_before_this_one_is_over(player):
    stored = player.sit_at(FIRST_NIGHT[1], kind="game").stored
    assert player.post(f"/play/{stored.pk}/next/").stored == stored
    assert stored.game.hands.count() == 1


def test_a_huge_number_in_the_address_is_no_hand(player):
    assert player.open(f"/play/{'9' * 40}/").status == 404
    assert player.post(f"/play/games/{'9' * 40}/delete/").status == 200


def test_a_refused_card_is_marked_and_every_card_can_still_be_tapped(player):
    player.sit_at(FIRST_NIGHT[6]).send("[data-question]", answer="AH")
    assert player.find("button.is-picked").attrs["value"] == "AH"
    assert len(player.page.css("button.card")) == 9
