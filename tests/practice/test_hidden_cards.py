import re
from contextlib import suppress
from random import Random

import pytest
from django.urls import reverse

from pedro_site.engine import IllegalError, Seat, write_record
from pedro_site.engine.cards import PACK
from pedro_site.practice.models import StoredHand
from pedro_site.practice.players import hint_for
from pedro_site.practice.stops import stops_since_your_move
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, random_hand, with_cards_swapped

from .table import FIRST_NIGHT


def reshuffled(hand, rng):
    """Unseen cards change places for as long as the hand stays legal and looks the same."""
    view = hand.view(Seat.SOUTH)
    yours = view.players[Seat.SOUTH]
    seen = {*view.played, *yours.dealt.cards, *yours.from_stock.cards, *yours.holding.cards}
    unseen = [card for card in PACK if card not in seen]
    for _ in range(8):
        with suppress(IllegalError):
            other = with_cards_swapped(hand, *rng.sample(unseen, 2))
            hand = other if other.view(Seat.SOUTH) == view else hand
    return hand


def every_page(player, stored):
    hint_for.cache_clear()
    url, stops = stored.get_absolute_url(), stops_since_your_move(stored)
    pages = [player.client.get(url, {"show": stop.key}) for stop in stops]
    pages.append(player.client.post(url, {"step": stored.moves, "hint": "yes"}))
    return [re.sub(r'(?<=token" value=")\w+', "", page.text) for page in pages]


@pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES[:1], ids=str)
def test_no_page_or_hint_changes_when_unseen_cards_are_reshuffled(player, rules):
    rng = Random(3)
    hand = next(each for each in (random_hand(rules, seed) for seed in range(9)) if each.tricks)
    turns = [position for position in hand.positions() if position.to_act is Seat.SOUTH]
    changed = 0
    for position in (*turns[:2], turns[-2]):
        stored = player.sit_at(position).stored
        before = every_page(player, stored)
        other = reshuffled(position, rng)
        changed += other != position
        StoredHand.objects.filter(pk=stored.pk).update(record=write_record(other))
        assert every_page(player, player.stored) == before
    assert changed >= 2


def test_the_table_names_no_card_but_the_learners_and_those_played(player):
    player.sit_at(FIRST_NIGHT[6])
    assert set(player.cards()) == {"AS", "AH", "QH", "JH", "10H", "7H", "6S", "AD", "8D", "9C"}


@pytest.mark.parametrize("page", ["record/", "review/", "review/0/"])
def test_an_unfinished_hand_cannot_be_downloaded_or_reviewed(player, page):
    player.open(player.sit_at(FIRST_NIGHT[6]).stored.get_absolute_url() + page)
    assert player.status == 409
    assert "Finish the hand first" in player.text()


def test_the_download_of_my_data_has_a_record_only_once_the_hand_is_over(player, quick_coach):
    def download():
        return player.client.get(reverse("accounts:download")).getvalue().decode()

    player.sit_at(FIRST_NIGHT[6])
    assert "KH 3H" not in download()
    player.play_to_the_count()
    assert "KH 3H" in download()
