"""The rules of trick play as bit masks, for speed. Every table is read off the engine.

A card is one bit, and a higher bit is a more powerful card. A set of cards is their sum.
A seat is its place in `SEATS`, so `seat & 1` is its side and `seat ^ 2` its partner.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from pedro_site.engine import Card, Rules, Seat, Suit
from pedro_site.engine.cards import PACK, Cards
from pedro_site.engine.tricks import Trick
from pedro_site.engine.trumps import Role

from .knowledge import may_play, points_at_stake


class CompactRules:
    def __init__(self, rules: Rules, suit: Suit) -> None:
        trumps = rules.trumps(suit)
        by_power = sorted(PACK, key=lambda card: (trumps.power(card), card))
        self.bit = {card: 1 << place for place, card in enumerate(by_power)}
        self.card = {bit: card for card, bit in self.bit.items()}
        self.trumps = self.mask(trumps.ladder)
        self.pedros = self.mask(trumps.pedros)
        self.pedro_points = rules.points(Role.PEDRO)
        # A seat with none of these is skipped.
        self.playable = self.trumps if rules.plays_only_trumps else self.mask(PACK)
        self.points = {bit: points_at_stake(rules, trumps, card) for bit, card in self.card.items()}
        self.scoring = sum(bit for bit, points in self.points.items() if points)
        # What scores for its first holder, wherever it ends up.
        self.dealt_low = self.mask(trumps.point_cards) & ~self.scoring
        self.worth = {0: 0}  # What any set of point cards counts for.
        for card in trumps.point_cards:
            bit, points = self.bit[card], trumps.points(card)
            self.worth |= {cards | bit: total + points for cards, total in self.worth.items()}
        self.suit: dict[int, int] = {}  # The cards that follow this one.
        self.allowed: dict[int, int] = {}  # What someone who can follow this lead may play.
        self.beaters: dict[int, int] = {}  # What takes a trick that this card is winning.
        for each in Suit:
            members = [card for card in PACK if trumps.suit_of(card) is each]
            led = Trick(trumps, Seat.SOUTH, (members[0],))
            allowed = self.mask(card for card in PACK if may_play(rules, led, card, members[0]))
            followers = self.mask(members)
            for bit in bits(followers):
                self.suit[bit] = followers
                self.allowed[bit] = allowed
                self.beaters[bit] = (followers | self.trumps) & above(bit)
        self.plain_suits = sorted(set(self.suit.values()) - {self.trumps})

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(map(self.bit.__getitem__, cards))

    def pot(self, cards: int) -> int:
        """What these cards earn the side that wins them."""
        return self.worth[cards & self.scoring]

    def count(self, won: tuple[int, int]) -> tuple[int, int]:
        """Each side's points, from its point cards."""
        return self.worth[won[0]], self.worth[won[1]]

    def cards(self, mask: int) -> Cards:
        return tuple(self.card[bit] for bit in bits(mask))


@lru_cache(maxsize=128)
def compact_rules(rules: Rules, suit: Suit) -> CompactRules:
    return CompactRules(rules, suit)


def bits(mask: int) -> Iterator[int]:
    """The cards of a set, weakest first."""
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


def lowest(mask: int) -> int:
    return mask & -mask


def highest(mask: int) -> int:
    return 1 << mask.bit_length() >> 1


def above(mask: int) -> int:
    """Every card more powerful than all of these."""
    return -1 << mask.bit_length()
