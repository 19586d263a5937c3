"""What holds in every position, under any house rules."""

from collections import Counter
from itertools import chain, islice
from random import Random

import pytest
from hypothesis import given

from pedro_site.engine import Bid, Deal, IllegalError, Phase, Play, Side, read_record, write_record
from pedro_site.engine.cards import PACK, card_codes
from pedro_site.engine.rules import KITCHEN_TABLE, Draw, Low
from pedro_site.engine.trumps import Role
from tests.house_rules import any_positions, finished_hands

from .table import SOUTH


@given(finished_hands)
def test_no_card_is_lost_or_doubled(hand):
    for position in hand.positions():
        view = position.open_view()
        held = [player.holding.cards + player.buried.cards for player in view.players.values]
        everywhere = chain(*held, view.played, view.stock.cards, view.discards.cards)

        assert Counter(everywhere) == Counter(PACK)


@given(finished_hands)
def test_there_is_a_legal_action_until_the_end_and_each_one_offered_is_accepted(hand):
    *earlier, last = hand.positions()
    for position in earlier:
        offered = list(islice(position.legal_actions(), 12))

        assert offered
        assert offered == list(islice(position.view(position.to_act).legal_actions(), 12))
        for action in offered:
            assert position.apply(action).history[-1] == (position.to_act, action)

    assert (last.phase, list(last.legal_actions())) == (Phase.OVER, [])


@given(any_positions)
def test_a_bid_or_card_that_is_not_offered_is_refused(hand):
    offered = set(islice(hand.legal_actions(), 1000))
    for action in (*map(Play, PACK), *map(Bid, (None, *range(-1, 19)))):
        if action not in offered:
            with pytest.raises(IllegalError):
                hand.apply(action)


@given(finished_hands.filter(lambda hand: hand.contract))
def test_the_points_add_up(hand):
    trumps, taken = hand.trumps, Counter()
    for trick in hand.tricks:
        taken[trick.winner.side] += trumps.worth(trick.cards)
    if hand.rules.low is Low.DEALT:
        taken.subtract(t.winner.side for t in hand.tricks if trumps.card(Role.LOW) in t.cards)
        taken.update([hand.low_holder.side] if hand.low_holder else [])
    out_of_play = sum(award.points for award in hand.awards if award.side is None)

    assert [hand.outcome.taken[side] for side in Side] == [taken[side] for side in Side]
    assert taken.total() + out_of_play == hand.rules.pack_points
    assert out_of_play == 0 or hand.rules.draw is not Draw.SIX
    if hand.rules.plays_only_trumps:
        gone = chain(*(trick.cards for trick in hand.tricks), *hand.buried.values)
        assert sorted(gone) == sorted(trumps.ladder)
    else:
        assert len(hand.tricks) == hand.rules.trick_count
    assert hand.outcome.totals == hand.deal.totals + hand.outcome.score


@given(finished_hands)
def test_a_record_round_trips_wherever_it_stops(hand):
    for position in (*hand.positions()[::3], hand):
        assert read_record(write_record(position)) == position


def test_a_seed_deals_the_same_cards_in_every_version():
    deal = Deal.shuffle(KITCHEN_TABLE, SOUTH, Random(1))

    assert card_codes(deal.holdings[SOUTH]) == "AS 6S 5S AH 8H 7H AC 5C JD"
