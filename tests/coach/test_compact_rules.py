"""The search's fast form of the rules must agree with the engine."""

from random import Random

import pytest
from hypothesis import given

from pedro_site.coach import beginner, playout
from pedro_site.coach.compact import compact_rules, highest
from pedro_site.engine import Bid, Hand, NameTrump, Play, Seat, Suit
from pedro_site.engine.cards import PACK
from pedro_site.engine.tricks import Trick
from tests.house_rules import FIVE_GAMES, any_rules, finished_hands, random_deal, seeds

from .positions import finished_by, sample_hand


@pytest.mark.parametrize("rules", FIVE_GAMES[:2], ids=str)
@pytest.mark.parametrize("suit", Suit)
def test_each_card_is_beaten_by_the_same_cards(rules, suit):
    compact, trumps = compact_rules(rules, suit), rules.trumps(suit)
    for led in PACK:
        winners = {
            card for card in PACK if Trick(trumps, Seat.SOUTH, (led, card)).winning_card != led
        }
        assert set(compact.cards(compact.beaters[compact.bit[led]])) == winners


@given(finished_hands)
def test_the_same_cards_may_follow_a_lead(finished):
    for hand in finished.positions():
        choice = hand.play_choice
        if choice and choice.trick.cards and not choice.surplus:
            compact = compact_rules(hand.rules, hand.trumps.suit)
            holding = compact.mask(choice.holding) & compact.playable
            led = compact.bit[choice.trick.cards[0]]
            legal = holding & compact.allowed[led] if holding & compact.suit[led] else holding
            assert legal == compact.mask(choice.cards)


def high_cards_first(view):
    """A way to play that is easy to state both on the engine and on bit masks."""
    if not view.play_choice:
        return beginner(view)
    choice, trumps = view.play_choice, view.trumps
    buried = sorted(choice.buriable, key=trumps.power)[: choice.surplus]
    cards = sorted(set(choice.cards) - set(buried), key=lambda card: (trumps.power(card), card))
    return Play(cards[-1] if cards[-1] in trumps or not choice.trick.cards else cards[0], buried)


def counts_by_engine_and_by_masks(named):
    view = named.view(named.contract.bidder)
    suit = beginner(view).suit
    compact = compact_rules(named.rules, suit)
    dealt = [compact.mask(cards) for cards in named.deal.holdings.values]
    kept = [cards & compact.trumps for cards in dealt]
    stock = [compact.bit[card] for card in named.deal.stock]
    with pytest.MonkeyPatch.context() as patch:
        for habit in ("lead", "follow"):
            patch.setattr(playout, habit, lambda rules, cards, *_: highest(cards))
        turns = playout.Turns.of(named.rules, view.dealer, view.seat)
        fast = compact.count(
            playout.play_from_deal(named.rules, compact, turns, dealt, kept, stock)
        )
    taken = finished_by(named.apply(NameTrump(suit)), high_cards_first).outcome.taken
    return (taken.ns, taken.ew), fast


@given(any_rules, seeds)
def test_a_whole_hand_with_its_draw_comes_to_the_same_count(rules, seed):
    hand = Hand.start(random_deal(rules, Random(seed))).apply(Bid(7))
    while not hand.contract:
        hand = hand.apply(beginner(hand.view(hand.to_act)))
    by_engine, by_masks = counts_by_engine_and_by_masks(hand)
    assert by_engine == by_masks


@pytest.mark.parametrize(
    "name", ["62-buried-trumps", "62-stock-runs-out", "62-low-drawn", "pidro-out-from-the-start"]
)
def test_so_does_a_hand_with_a_rare_draw(name):
    by_engine, by_masks = counts_by_engine_and_by_masks(sample_hand(name).positions()[4])
    assert by_engine == by_masks
