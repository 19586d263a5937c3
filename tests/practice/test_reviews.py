import pytest

from pedro_site.coach import advise
from pedro_site.engine import Bid, Phase, read_record, write_record
from pedro_site.practice import players, results
from tests.engine.table import SOUTH, after, dealt, sample

from .table import FIRST_NIGHT


def overbid(view):
    return Bid(14) if view.phase is Phase.AUCTION else advise(view).action


def test_a_costly_choice_is_shown_with_a_better_one_and_can_be_tried_again(player, monkeypatch):
    player.sit_at(FIRST_NIGHT[1], opponents="strong").play_to_the_count(overbid)
    reviewed = player.stored
    for module, name in (results, "review"), (players, "advise"):
        monkeypatch.setattr(module, name, None)  # Stepping through it needs no more thought.

    player.press("Review the hand")
    assert len(set(player.cards())) == 36
    assert "1 choice to look at" in player.text
    assert "You chose a bid of 14. The coach prefers" in player.press("Your bid").text

    again = player.press("Try again from here").stored
    assert again.hand == FIRST_NIGHT[1]
    assert again.game.opponents == "strong"
    assert again != reviewed


def test_the_better_card_is_marked_in_the_holding(player):
    # The Pedro is led into the ace.
    hand = dealt(
        "kitchen-table",
        south="5H KH QH 9H AC KC 2C 3C 4C",
        west="AH JH 8H 2S 3S 4S 5S 6S 7S",
    )
    player.sit_at(after(hand, "6 pass pass pass", "hearts"), kind="position")
    player.send(answer="5H").play_to_the_count(lambda view: advise(view).action)
    player.press("Review the hand").press("Trick 1")
    assert "You chose the 5♥." in player.text
    better = advise(player.stored.hand.positions()[5].view(SOUTH)).action
    assert player.cards(".rows .is-good") == [better.card.code]


def test_moves_made_before_the_learner_sat_down_are_not_held_against_them(player):
    position = after(FIRST_NIGHT[1], "14 pass pass", "hearts")
    player.post("/play/from/", record=write_record(position)).play_to_the_count(overbid)
    assert player.stored.review["notes"] == []
    assert "bad luck" in player.text


def test_past_hands_are_listed_and_download_as_records(player, quick_coach):
    player.sit_at(FIRST_NIGHT[37]).play_to_the_count()
    player.sit_at(FIRST_NIGHT[1]).get("/kitchen-table/play/").press("Your hands")
    assert "Not finished" in player.text
    assert "You bid 8 in hearts: madeUs 8, them 6" in player.text

    download = player.press("Download").response
    assert download["Content-Disposition"].startswith("attachment")
    assert read_record(download.text) == sample("first-night")


@pytest.mark.parametrize(
    ("label", "kept"), [("Delete this one", [0, 2]), ("Delete this and all older ones", [2])]
)
def test_games_can_be_deleted(player, label, kept):
    games = [player.sit_at(FIRST_NIGHT[1]).stored.game for _ in range(3)]
    button = player.get("/play/hands/").page.select(".past")[1].find("button", string=label)
    player.send(button.find_parent("form"), **{button["name"]: "yes"} if button.get("name") else {})
    assert list(player.learner.practice_games.order_by("pk")) == [games[n] for n in kept]
