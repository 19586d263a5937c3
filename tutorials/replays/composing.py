"""Adds the hands that records/examples.txt lacks: `python -m tutorials.replays.composing`.

The coach plays all four seats on seeded deals until one is worth teaching from. The results are
kept, so that a page costs no search and a lesson does not change when the coach does.
"""

from collections.abc import Iterator
from itertools import count
from random import Random

from pedro_site.coach import choose
from pedro_site.engine import Deal, Hand, Phase, Rules, Suit, write_record
from pedro_site.engine.trumps import Role
from pedro_site.viewpoint import US, YOU

from .examples import EXAMPLES, KEY_ROLES, packed_examples, ways_of_playing
from .packing import pack


def is_worth_teaching(hand: Hand) -> bool:
    """The learner makes a bid against some resistance, and each key card has its own trick."""
    outcome, trumps = hand.outcome, hand.trumps
    if not (outcome and outcome.contract and trumps):
        return False
    key_cards = {trumps.card(role) for role in KEY_ROLES}
    return (
        outcome.contract.bidder is YOU
        and bool(outcome.made and outcome.taken[US.other])
        and sum(not key_cards.isdisjoint(trick.cards) for trick in hand.tricks) == len(key_cards)
    )


def compose(rules: Rules) -> Hand:
    return next(filter(is_worth_teaching, map(_coached, _promising_deals(rules))))


def _promising_deals(rules: Rules) -> Iterator[Deal]:
    """Those with a holding that a newcomer can see is worth a bid."""
    trumps = rules.trumps(Suit.HEARTS)
    for seed in count():
        deal = Deal.shuffle(rules, YOU.partner, Random(seed))
        held = trumps.among(deal.holdings[YOU])
        unused = () if rules.has_draw else deal.stock
        if (
            len(held) in (4, 5)
            and held[0] == trumps.card(Role.HIGH)
            and held[1] in trumps.ladder[:3]
            and not any(trumps.card(role) in unused for role in KEY_ROLES)
        ):
            yield deal


def _coached(deal: Deal) -> Hand:
    """Played out, unless the auction goes to another seat."""
    hand = Hand.start(deal)
    while hand.to_act and (hand.phase is not Phase.NAMING_TRUMP or hand.to_act is YOU):
        hand = hand.apply(choose(hand.view(hand.to_act)))
    return hand


if __name__ == "__main__":
    with EXAMPLES.open("a", encoding="utf-8") as examples:
        for way in ways_of_playing():
            if way.code not in packed_examples():
                print(way, pack(write_record(compose(way)).partition("\n")[2]), file=examples)
