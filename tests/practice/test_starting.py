import pytest

from pedro_site.coach import choose
from pedro_site.engine import Seat, write_record
from pedro_site.practice import players
from pedro_site.practice.dealing import guided_deal
from pedro_site.practice.models import Game
from pedro_site.progress.models import Learner
from tests.house_rules import FIVE_GAMES, HOUSE_RULES
from tests.pages import attributes

from .table import FIRST_NIGHT


def test_looking_stores_nothing_and_one_tap_deals_a_newcomer_a_guided_hand(player, quick_coach):
    player.client.cookies.clear()
    player.open("/pedro-62/play/")
    assert Learner.objects.count() == 1
    player.press("Deal the cards")
    assert player.stored.hand.rules.code == "pedro-62"
    assert player.find("[data-question] [data-hint]")


def test_the_last_opponents_are_offered_again(player, quick_coach):
    player.start("nicaraguan", kind="game", opponents="strong").open("/nicaraguan/play/")
    assert attributes(player.page, "input[checked]", "value") == ["strong"]


@pytest.mark.parametrize("kind", ["position", "x" * 999, "\0"], ids=["position", "long", "NUL"])
def test_an_unknown_kind_is_named_and_the_other_choice_is_kept(player, kind):
    player.start("pedro-62", kind=kind, opponents="strong")
    assert "Choose one hand, a whole game or a guided hand." in player.text()
    assert player.find("input[checked]").attrs["value"] == "strong"
    assert not Game.objects.exists()


@pytest.mark.parametrize(
    ("opponents", "coached"), [("easy", {"North"}), ("strong", {"West", "North", "East"})]
)
def test_the_partner_is_always_the_coach(player, quick_coach, monkeypatch, opponents, coached):
    asked, quick = set(), players.choose
    monkeypatch.setattr(players, "choose", lambda view: asked.add(view.seat) or quick(view))
    player.sit_at(FIRST_NIGHT[1], opponents=opponents).play_to_the_count()
    assert asked - {"South"} == coached


@pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES[:1], ids=str)
def test_following_the_coach_makes_the_bid_in_a_guided_hand(rules):
    hand = guided_deal(rules)
    while (hand := players.play_to_your_turn(hand, "easy")).to_act:
        hand = hand.apply(choose(hand.view(Seat.SOUTH)))
    assert hand.contract.bidder is Seat.SOUTH
    assert hand.outcome.made
    assert hand.contract.bid <= rules.min_bid + 2
    assert dict(hand.auction.by_seat)[Seat.NORTH].points is None


@pytest.mark.parametrize("moves", [0, 4, 5, 7, 22, 38, 40])
def test_any_position_can_be_played_on(player, quick_coach, moves):
    position = FIRST_NIGHT[moves]
    player.post("/play/from/", record=write_record(position)).play_to_the_count()
    assert player.stored.hand.history[:moves] == position.history
    assert player.stored.given_moves == moves


def test_no_number_of_other_hands_pushes_an_open_game_off_the_play_page(player, quick_coach):
    game = player.start("pedro-62", kind="game").stored
    hand = player.start("pedro-62", kind="hand").stored
    for moves in 1, 4, 6, 10:
        position = player.post("/play/from/", record=write_record(FIRST_NIGHT[moves])).stored
    offered = player.open("/pedro-62/play/").links(".waiting a")
    assert offered == [each.get_absolute_url() for each in (game, hand, position)]


def test_playing_from_a_position_leaves_the_learners_rules_alone(player, quick_coach):
    player.open("/nicaraguan/play/").post("/play/from/", record=write_record(FIRST_NIGHT[6]))
    assert "Kitchen-table Pedro" in player.text()
    assert player.client.cookies["rules"].value == "nicaraguan"


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("", "There is no hand record"),
        ("Rules: chess", 'line 1: There is no game called "chess"'),
        ("Rules: \0", "Null characters"),
        (write_record(FIRST_NIGHT[-1]), "That hand is over"),
    ],
    ids=["empty", "unreadable", "NUL", "finished"],
)
def test_a_position_that_cannot_be_played_says_why(player, record, cause):
    player.post("/play/from/", record=record)
    assert player.status == 400
    assert cause in player.text()


def test_the_header_leads_to_the_rules_of_the_hand_being_played(player):
    player.open("/kitchen-table/")
    player.start("california", kind="hand")

    assert player.link(".site-header .tool") == "/california/rules/"
