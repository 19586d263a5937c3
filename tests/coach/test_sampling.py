from random import Random
from statistics import fmean

import pytest
from hypothesis import given

from pedro_site.coach.clues import sampler_as_held
from pedro_site.coach.compact import compact_rules
from pedro_site.coach.knowledge import Knowledge
from pedro_site.engine import Card, Rules, Seat, Suit
from pedro_site.engine.rules import KITCHEN_TABLE, NICARAGUAN, PEDRO_62, Draw
from tests.house_rules import finished_hands

from .positions import EAST, NORTH, WEST, beginners_hand, playing


def samples(hand, count=3):
    compact = compact_rules(hand.rules, hand.trumps.suit)
    sampler = sampler_as_held(Knowledge(hand.view(hand.to_act)), compact)
    return [
        {seat: set(compact.cards(cards)) for seat, cards in zip(Seat, deal, strict=True)}
        for deal in sampler.deals(count, Random(0))
    ]


def in_play(finished):
    return [hand for hand in finished.positions() if hand.trick]


@given(finished_hands)
def test_what_a_seat_is_sure_of_is_true_and_every_sample_fits_it(finished):
    for hand in in_play(finished)[::3]:
        knowledge = Knowledge(hand.view(hand.to_act))
        for deal in samples(hand):
            assert len(set().union(*deal.values())) == sum(map(len, hand.holdings.values))
            assert deal[hand.to_act] == set(hand.holdings[hand.to_act])
            for seat in hand.to_act.clockwise[1:]:
                assert len(deal[seat]) == len(hand.holdings[seat])
                assert deal[seat] | set(hand.holdings[seat]) <= set(knowledge.may_hold(seat))


@pytest.mark.parametrize("seed", range(4))
def test_after_a_draw_to_six_every_trump_is_held_and_each_seat_has_those_it_kept(seed):
    hand = in_play(beginners_hand(PEDRO_62, seed))[0]
    for deal in samples(hand, 20):
        assert set(hand.trumps.ladder) <= set().union(*deal.values())
        for seat, dealt in hand.deal.holdings.items():
            assert len(hand.trumps.among(deal[seat])) >= len(hand.trumps.among(dealt))


@pytest.mark.parametrize("rules", [PEDRO_62, NICARAGUAN], ids=str)
def test_a_robber_deals_nobody_a_card_that_it_saw_and_left(rules):
    finished = beginners_hand(rules, 1)
    hand = next(hand for hand in in_play(finished) if hand.to_act is hand.draw.robber)
    seen = set(hand.draw.stock) | set(hand.draw.discards if rules.draw is Draw.SEVEN else ())
    assert seen
    assert not any(cards & seen for deal in samples(hand, 20) for cards in deal.values())


def test_a_seat_with_no_diamond_may_hold_the_off_pedro_and_a_seat_with_no_trump_may_not():
    hand = playing(KITCHEN_TABLE, "9H", "AD 3S 2D 3D", "AH 3H 4H 4S", bidder=Seat.SOUTH)
    deals, off_pedro = samples(hand, 40), Card.parse("5D")
    assert any(off_pedro in deal[WEST] for deal in deals)
    assert not any(off_pedro in deal[EAST] for deal in deals)
    suits = {hand.trumps.suit_of(card) for deal in deals for card in deal[WEST]}
    assert Suit.DIAMONDS not in suits


@pytest.mark.parametrize(
    ("follow", "voids"),
    [("suit", {WEST, NORTH}), ("or-trump", {NORTH}), ("free", set())],
)
def test_not_following_shows_a_void_only_where_the_rules_would_have_forbidden_it(follow, voids):
    hand = playing(Rules.parse(f"kitchen-table,follow={follow}"), "9H", "AS 3H 3D 2S", "KD 4D 6D")
    assert Knowledge(hand.view(Seat.SOUTH)).voids == {(seat, Suit.SPADES) for seat in voids}


def test_the_bidder_is_dealt_more_trumps_and_the_ace_more_often():
    hand = playing(KITCHEN_TABLE, "9H 3S", "7H", bidder=EAST)
    deals, ace = samples(hand, 100), Card.parse("AH")
    length = {seat: fmean(len(hand.trumps.among(deal[seat])) for deal in deals) for seat in Seat}
    aces = {seat: sum(ace in deal[seat] for deal in deals) for seat in Seat}
    assert length[EAST] > length[NORTH] + 0.5
    assert aces[EAST] > 2 * aces[NORTH]
