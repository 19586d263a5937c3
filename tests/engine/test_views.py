from random import Random

import pytest

from pedro_site.engine import IllegalError, Phase, Seat, Tally
from pedro_site.engine.cards import PACK, without
from pedro_site.engine.points import AwardReason
from pedro_site.engine.rules import Draw, Low
from pedro_site.engine.trumps import Role
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, play_out, random_hand, with_cards_swapped

from .table import EAST, NORTH, SOUTH, WEST, after, cards, dealt, sample

ROBBER_WITH_LOW = "AC KC QC JC 10C 9C 2H"


def witnessed(hand, seat):
    """What a player at a real table would have seen, worked out without a view."""
    seen = [hand.deal.holdings[seat], hand.holdings[seat], hand.tricks, hand.trick]
    if draw := hand.draw:
        seen.append(draw.exchanges[seat])
        for each in draw.exchanges.values:
            seen += map(len, (each.discarded, each.from_stock, each.from_discards))
        if seat is draw.robber and draw.waiting in ((), (seat,)):
            seen += [set(draw.stock), hand.rules.draw is Draw.SEVEN and draw.discards]
        if hand.phase is Phase.OVER and hand.rules.low is Low.DEALT:
            seen.append(hand.low_holder)
    return seen


@pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES, ids=str)
def test_a_view_does_not_change_with_the_hidden_cards(rules):
    rng, compared = Random(rules.code), 0
    for hand in random_hand(rules, 1).positions() + random_hand(rules, 2).positions():
        played = hand.open_view().played
        for seat in Seat:
            hidden = without(PACK, hand.deal.holdings[seat] + played)
            try:
                twin = with_cards_swapped(hand, *rng.sample(hidden, 2))
            except IllegalError:  # Someone would have revoked.
                continue
            if twin != hand and witnessed(twin, seat) == witnessed(hand, seat):
                assert twin.view(seat) == hand.view(seat)
                compared += 1

    assert compared > 20


def test_a_seat_sees_its_own_cards_and_counts_the_others():
    view = sample("first-night").positions()[0].view(SOUTH)

    assert set(view.holding) == cards("AH QH JH 10H 7H 6S AD 8D 9C")
    assert (view.players[NORTH].holding.size, view.players[NORTH].holding.cards) == (9, ())
    assert (view.stock.size, view.stock.cards) == (16, ())
    assert list(view.legal_actions()) == []


def test_only_the_robber_sees_the_stock_and_not_before_their_turn():
    hand = after(dealt("nicaraguan"), "7 pass pass pass", "hearts", ["none", "none"])
    assert all(hand.view(seat).stock.is_hidden for seat in Seat)

    hand = after(hand, keeps=["none"])
    assert [seat for seat in Seat if hand.view(seat).stock.cards] == [EAST]
    assert [seat for seat in Seat if hand.view(seat).discards.cards] == [EAST]
    assert [seat for seat in Seat if hand.view(seat).keep_choice] == [EAST]


def test_buried_cards_are_seen_only_by_whoever_buried_them():
    hand = sample("62-buried-trumps")

    assert set(hand.view(NORTH).players[NORTH].buried.cards) == cards("7S 3S")
    assert hand.view(SOUTH).players[NORTH].buried.cards == ()


def test_points_show_as_their_tricks_are_gathered():
    third_trick_unfinished, gathered = sample("first-night").positions()[16:18]

    assert third_trick_unfinished.view(WEST).taken == Tally(1, 0)
    assert gathered.view(WEST).taken == Tally(7, 0)


def test_a_dealt_low_is_a_secret_until_it_is_played():
    hand = after(dealt("kitchen-table,low=dealt", south="2H"), "7 pass pass pass", "hearts")

    assert [seat for seat in Seat if hand.view(seat).low_holder] == [SOUTH]
    assert hand.view(NORTH).taken == Tally(0, 0)
    assert after(hand, plays="2H").view(WEST).low_holder is SOUTH


def test_a_low_that_the_robber_plays_is_a_secret_until_the_count():
    hand = dealt("nicaraguan", north="2H", east="AC KC QC JC 10C 9C")
    hand = after(hand, "pass pass pass 7", "hearts", ["none", "none", "none", ROBBER_WITH_LOW])
    *_, before_the_count, counted = play_out(after(hand, plays="2H"), Random(0)).positions()
    [low] = (award for award in before_the_count.view(WEST).awards if award.role is Role.LOW)

    assert (before_the_count.view(WEST).low_holder, low.reason) == (None, AwardReason.UNDECIDED)
    assert counted.view(WEST).low_holder is NORTH


def test_a_discarded_low_that_scores_for_nobody_stays_a_secret():
    hand = dealt("nicaraguan,low=captured", north="2H", east="AC KC QC JC 10C 9C 8C")
    hand = after(hand, "7 pass pass pass", "hearts", [*["none"] * 3, "AC KC QC JC 10C 9C 8C"])

    assert play_out(hand, Random(0)).view(SOUTH).low_holder is None
