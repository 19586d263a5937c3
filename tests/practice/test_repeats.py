from functools import partial

import pytest
from django.db import connection

from pedro_site.engine import Bid, Rules, Seat
from pedro_site.practice import games, players
from pedro_site.practice.models import Game, StoredHand
from tests.progress.factories import LearnerFactory
from tests.progress.test_races import at_once

from .factories import GameFactory, StoredHandFactory
from .table import FIRST_NIGHT

pytestmark = pytest.mark.usefixtures("quick_coach")
with_real_transactions = pytest.mark.django_db(transaction=True)


def test_starting_twice_opens_one_game_until_a_move_is_made(player):
    first = player.start("pedro-62").stored
    assert player.start("pedro-62").stored == first
    player.act(next(first.hand.legal_actions()))
    assert player.start("pedro-62").stored != first


@pytest.mark.parametrize("answer", ["10H", "AH"], ids=["a double tap", "a second tab"])
def test_a_form_for_a_turn_that_is_over_changes_nothing(player, answer):
    form = player.sit_at(FIRST_NIGHT[10]).find("[data-question]")
    record = player.answer("10H").stored.record
    assert player.send(form, answer=answer).stored.record == record
    assert "That page was out of date." in player.text()


def test_asking_twice_for_the_next_hand_deals_once(player):
    player.sit_at(FIRST_NIGHT[37], kind="game").play_to_the_count()
    form = player.find("form:has([data-next])")
    assert player.send(form).stored == player.send(form).stored
    assert StoredHand.objects.count() == 2


@with_real_transactions
def test_of_racing_moves_exactly_one_is_saved():
    pk = StoredHandFactory().pk
    tabs = {bid: StoredHand.objects.select_related("game").get(pk=pk) for bid in (8, 9, 10, 11)}
    saved = at_once([partial(games.save_move, s, s.hand.apply(Bid(n))) for n, s in tabs.items()])

    assert saved.count(True) == 1
    winner = list(tabs)[saved.index(True)]
    assert StoredHand.objects.get().hand.history[1] == (Seat.SOUTH, Bid(winner))


@with_real_transactions
def test_racing_starts_open_one_game():
    start = partial(games.start_game, LearnerFactory(), Rules.parse("pedro-62"), "game", "easy")
    assert set(at_once([start] * 4)) == {StoredHand.objects.get()}
    assert Game.objects.count() == 1


@with_real_transactions
def test_racing_deals_make_one_next_hand():
    last = StoredHandFactory(game=GameFactory(kind="game"), position=FIRST_NIGHT[-1])
    dealt = at_once([partial(games.deal_next, last.game.learner, last)] * 4)
    assert set(dealt) == {StoredHand.objects.get(number=2)}


@with_real_transactions
def test_no_transaction_is_open_while_the_coach_thinks(player, monkeypatch):
    in_transaction, quick = [], players.choose
    monkeypatch.setattr(
        players,
        "choose",
        lambda view: in_transaction.append(connection.in_atomic_block) or quick(view),
    )
    player.start("pedro-62", kind="game", opponents="strong").play_to_the_count().press("Next hand")
    assert set(in_transaction) == {False}
