import pytest

from tests.engine.table import SOUTH, after, cards, dealt

pytestmark = pytest.mark.usefixtures("quick_coach")

EIGHT_TRUMPS = "AH KH QH 9H 8H 7H 6H 5H"


def row(player, label):
    found = next(each for each in player.page.css(".row") if each.text().startswith(label))
    return {each.attrs["data-card"] for each in found.css("[data-card]")}


def seven_card_robber():
    hand = dealt("nicaraguan", dealer=SOUTH, south="AH KH 2C 3C 4C 5C 6C")
    return after(hand, "pass pass pass 7", "hearts", ["none"] * 3)


def eight_trumps():
    hand = dealt(
        "pedro-62", south=f"{EIGHT_TRUMPS} 2C", west="JH 10H 5D 4H 3H 2H", north="AC KC QC JC 10C"
    )
    return after(hand, "7 pass pass pass", "hearts", [EIGHT_TRUMPS])


def test_a_draw_with_no_choice_shows_what_went_and_came(player):
    south = "AH KH 9H 8H 2C 3C 4C 5C 6C"
    hand = dealt("pedro-62,robs=dealer", dealer=SOUTH.right, stock="QH 7C", south=south)
    player.sit_at(after(hand, "7 pass pass pass")).answer("hearts")
    assert row(player, "You threw away") == {"2C", "3C", "4C", "5C", "6C"}
    assert row(player, "You now hold") == {"AH", "KH", "9H", "8H", "QH", "7C"}
    assert player.cards(".is-noted") == ["QH", "7C"]


def test_another_players_trump_and_the_draw_are_one_stop(player):
    south = "AH KH 9H 8H 2C 3C 4C 5C 6C"
    hand = after(dealt("pedro-62", dealer=SOUTH, south=south), "9 pass pass")
    player.sit_at(hand).answer("pass")
    assert "West wins the auction at 9 and names spades." in player.text()
    assert row(player, "You threw away") == set(south.split()) - {"5C"}
    assert player.press("Start play").find("[data-question]")


@pytest.mark.parametrize("kept", [[], ["AH", "2C"]], ids=["nothing", "two"])
def test_any_cards_may_be_kept_before_a_refill(player, kept):
    hand = dealt("nicaraguan", south="AH KH 2C 3C 4C 5C 6C", stock="QH 7C 8C 9C 10C JC QC")
    player.sit_at(after(hand, "7 pass pass pass", "hearts")).answer(*kept)
    came = ["QH", "7C", "8C", "9C", "10C", "JC", "QC"][: 7 - len(kept)]
    assert row(player, "You now hold") == {*kept, *came}
    assert len(row(player, "You threw away")) == len(came)


def test_the_robber_of_the_stock_is_given_the_trumps_and_ticks_the_rest(player):
    hand = dealt(
        "pedro-62",
        south="AH KH 2S 3S 4S 5S 6S 7S 8S",
        west="QH JH 10H 9H 8H 7H 9S 10S JS",
        north="6H 5H 5D 4H 3H QS KS AS 2D",
        east="3D 4D 6D 7D 8D 9D 10D JD QD",
        stock="AD KD 2C 3C 4C 5C 6C 2H",
    )
    player.sit_at(after(hand, "7 pass pass pass", "hearts"))
    assert row(player, "Your trumps") == {"AH", "KH", "2H"}
    assert "pick 3 cards" in player.text()
    assert "you have thrown away all but your trumps" in player.text()

    player.answer("AC", "KC", "QC")
    assert set(player.stored.hand.holdings[SOUTH]) == cards("AH KH 2H AC KC QC")
    assert "Your lead" in player.text()


def test_a_robber_who_ticks_too_few_is_told_and_keeps_the_ticks(player):
    player.sit_at(seven_card_robber())
    assert len(player.cards("input[data-card]")) == 31

    player.answer("AH", "KH", "2C")
    assert "Pick exactly 7 cards. You have picked 3." in player.text()
    assert player.cards("input[checked]") == ["AH", "KH", "2C"]


def test_the_trumps_are_ticked_to_begin_with(player):
    hand = dealt("nicaraguan", south="AH 5D 2C 3C 4C 5C 6C")
    player.sit_at(after(hand, "7 pass pass pass", "hearts"))
    assert player.cards("input[checked]") == ["AH", "5D"]


def test_a_hint_ticks_the_advised_cards_but_never_undoes_the_learners_ticks(player):
    player.sit_at(seven_card_robber()).press("Hint")
    assert len(player.cards("input[checked]")) == 7
    assert player.answer("2C", hint="yes").cards("input[checked]") == ["2C"]


def test_extra_trumps_are_buried_under_the_card_played(player):
    player.sit_at(eight_trumps()).answer("AH")
    assert "Pick 2 cards to bury under the A♥" in player.text()

    player.answer("6H", "5H")
    assert "The 5♥ is a point card, so it cannot be buried." in player.text()
    assert player.cards("input[checked]") == ["6H", "5H"]
    assert "Pick exactly 2 cards. You have picked 1." in player.answer("6H").text()

    player.answer("6H", "7H")
    assert "AH(7H 6H)" in player.stored.record
    assert "You bury 2 spare trumps." in player.text()


def test_the_card_to_bury_under_can_be_chosen_again(player):
    player.sit_at(eight_trumps()).answer("AH").press("Back")
    assert player.cards("button[data-card]") == EIGHT_TRUMPS.split()


@pytest.mark.parametrize(("card", "buried"), [("AH", ["7H", "6H"]), ("6H", ["8H", "7H"])])
def test_the_hint_on_burying_is_about_burying_under_the_card_chosen(player, card, buried):
    player.sit_at(eight_trumps()).answer(card).press("Hint")
    assert "bury the weakest" in player.find("[data-hint]").text()
    assert player.cards("input[checked]") == buried


def test_in_pidro_the_table_robs_for_the_learner(player):
    hand = dealt("pidro", dealer=SOUTH, south="AH KH 2S 3S 4S 5S 6S 7S 8S")
    player.sit_at(after(hand, "pass pass pass 6")).answer("hearts")
    assert "As the robber, you get every trump left in the stock." in player.text()
    assert {"AH", "KH"} <= row(player, "You now hold")
    assert player.press("Start play").find("button.card")
