import pytest

from pedro_site.coach import Review, Why, advise
from pedro_site.engine import Bid, Phase, read_record, write_record
from pedro_site.practice import games, players
from pedro_site.practice.listing import recent_hands
from tests.engine.table import SOUTH, after, dealt, sample

from .factories import GameFactory, StoredHandFactory
from .table import FIRST_NIGHT


def overbid(view):
    return Bid(14) if view.phase is Phase.AUCTION else advise(view).action


def test_a_costly_choice_is_shown_with_a_better_one_and_can_be_tried_again(player, monkeypatch):
    player.sit_at(FIRST_NIGHT[1], opponents="strong").play_to_the_count(overbid)
    reviewed = player.stored
    for module, name in (games, "review"), (players, "advise"):
        monkeypatch.setattr(module, name, None)  # Stepping through it needs no more thought.

    assert "14" in player.press("Review").find(".mistake").text()
    player.open(player.link(".mistake a:not(.term)"))
    assert len(set(player.cards())) == 36

    again = player.press("Try again from here").stored
    assert again.hand == FIRST_NIGHT[1]
    assert again.game.opponents == "strong"
    assert again.first_try == reviewed


def test_the_review_opens_on_the_deciding_trick_and_finds_each_pedro(player):
    stored = player.sit_at(FIRST_NIGHT[22]).play_to_the_count().stored
    decider = Review.from_json(stored.review).decider
    trick = stored.hand.positions()[decider.move + 1].tricks[-1]
    player.press("Review")
    assert set(player.cards("[data-seat] [data-card]")) == {card.code for card in trick.cards}
    assert "Where the 5♥ went" in player.text()
    assert "Where the 5♦ went" in player.text()
    assert " the " not in str(stored.review)


def test_progress_counts_only_hands_played_unaided(player):
    stored = player.sit_at(FIRST_NIGHT[1]).answer("14").play_to_the_count().stored
    for kind in "guided", "position":
        game = GameFactory(learner=player.learner, kind=kind)
        StoredHandFactory(game=game, result=stored.result, review=stored.review)
    player.sit_at(FIRST_NIGHT[1])
    (played,) = recent_hands(player.learner)
    assert played.made is False
    assert played.given_away > 10
    assert played.faults[0] is Why.BID_TOO_HIGH


def test_a_retry_compares_itself_with_the_first_try_and_leads_back(player, quick_coach):
    first = player.sit_at(FIRST_NIGHT[1]).answer("14").play_to_the_count().stored
    player.post(f"/play/{first.pk}/retry/1/").answer("8").play_to_the_count()
    then, now = (each.hand.outcome.score for each in (first, player.stored))
    gain = now.ns - now.ew - (then.ns - then.ew)
    assert f"That is {gain} points better than your first try. Then: Us −14" in player.text()
    assert player.press("Back to the review").stored == first


def test_a_retry_outlives_its_first_try(player, quick_coach):
    first = player.sit_at(FIRST_NIGHT[37]).play_to_the_count().stored
    retry = player.post(f"/play/{first.pk}/retry/1/").stored
    player.post(f"/play/games/{first.game_id}/delete/").open(retry.get_absolute_url())
    assert player.play_to_the_count().press("New hand").stored.game.kind == "hand"


def test_a_review_that_was_stored_in_english_is_still_shown(player, quick_coach):
    stored = player.sit_at(FIRST_NIGHT[37]).play_to_the_count().stored
    note = {"move": 10, "better": "7H", "text": "You chose the 10♥. The coach prefers the 7♥."}
    stored.review = {"verdict": "This was not just luck.", "notes": [note]}
    stored.save()
    assert "This was not just luck." in player.open(stored.review_url).text()
    assert note["text"] in player.text()
    assert note["text"] in player.open(player.link(".mistake a:not(.term)")).text()
    assert player.press("Try again from here").stored.hand == FIRST_NIGHT[10]


def test_the_better_card_is_marked_in_the_holding(player):
    # The Pedro is led into the ace.
    hand = dealt(
        "kitchen-table",
        south="5H KH QH 9H AC KC 2C 3C 4C",
        west="AH JH 8H 2S 3S 4S 5S 6S 7S",
    )
    player.sit_at(after(hand, "6 pass pass pass", "hearts"), kind="position")
    player.answer("5H").play_to_the_count(lambda view: advise(view).action)
    player.open(player.press("Review").link(".mistake a:not(.term)"))
    better = advise(player.stored.hand.positions()[5].view(SOUTH)).action
    assert player.cards(".rows .is-good") == [better.card.code]


def test_moves_made_before_the_learner_sat_down_are_not_held_against_them(player):
    position = after(FIRST_NIGHT[1], "14 pass pass", "hearts")
    player.post("/play/from/", record=write_record(position)).play_to_the_count(overbid)
    assert not player.press("Review").find(".mistake")


def test_past_hands_are_listed_and_download_as_records(player, quick_coach):
    player.sit_at(FIRST_NIGHT[37]).play_to_the_count()
    player.sit_at(FIRST_NIGHT[1]).open("/kitchen-table/play/").press("Your hands")
    assert "Not finished" in player.text()
    assert "You made 8 in heartsUs 8, them 6" in player.text()

    download = player.press("Review").press("Download").response
    assert download["Content-Disposition"].startswith("attachment")
    assert read_record(download.text) == sample("first-night")


@pytest.mark.parametrize(
    ("label", "kept"), [("Delete this one", [0, 2]), ("Delete this and all older ones", [2])]
)
def test_deleting_says_what_it_takes_and_takes_no_more(player, label, kept):
    three = [player.sit_at(FIRST_NIGHT[1], kind="game").stored.game for _ in range(3)]
    player.open(player.open("/play/hands/").links(".past > a")[1])
    assert "That includes 1 game that you have not finished." in player.text()
    player.press(label)
    assert list(player.learner.practice_games.order_by("pk")) == [three[n] for n in kept]
