"""Real hands made from a few chosen cards, for lessons, questions and examples.

Every action goes through the rules, so a position that cannot happen raises `IllegalError`.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from random import Random

from .actions import Keep, NameTrump, Play
from .auction import Auction
from .cards import PACK, Card, Cards, Suit, shuffled, without
from .deal import Deal
from .hand import Hand
from .notation import parse_bid
from .rules import Rules
from .seats import SEATS, ZERO, Seat, Tally
from .tricks import Trick
from .trumps import Trumps

OUT = "-"  # In a trick: the turn of a player who has no trump left.
# How many of their trumps the players were dealt, where the rest arrive in a draw.
KEPT_BY_BIDDER, KEPT_BY_OTHERS = 4, 2

_SHUFFLED = tuple(shuffled(PACK, Random(0)))

Holdings = Mapping[Seat, Sequence[Card]]


def auction_of(rules: Rules, dealer: Seat, bids: str) -> Auction:
    """From calls as a record has them: "pass 7"."""
    auction = Auction(rules, dealer)
    for word in bids.split():
        auction = auction.apply(parse_bid(word))
    return auction


def tricks_of(trumps: Trumps, leader: Seat, *texts: str) -> list[Trick]:
    """Tricks in a row, each from whoever is due to lead: "AH 3H - 5D". The last may be begun."""
    tricks: list[Trick] = []
    for text in texts:
        trick = tricks[-1].following() if tricks else Trick(trumps, leader)
        for word in text.split():
            trick = trick.skip() if word == OUT else trick.add(Card.parse(word))
        tricks.append(trick)
    return tricks


def stage(
    auction: Auction,
    dealt: Holdings,
    trump: Suit | None = None,
    *,
    top: Iterable[Card] = (),
    bottom: Iterable[Card] = (),
    totals: Tally = ZERO,
) -> Hand:
    """The hand after these calls, and at the start of the draw if a `trump` is named.

    Plain cards fill up the holdings, and the rest lie between the stock's `top` and `bottom`.
    """
    rules, top, bottom = auction.rules, tuple(top), tuple(bottom)
    spare = without(_SHUFFLED, chain(*dealt.values(), top, bottom))
    plain = iter(without(spare, rules.trumps(trump).ladder if trump else ()))
    holdings = {seat: list(dealt.get(seat, ())) for seat in SEATS}
    for cards in holdings.values():
        cards += islice(plain, max(0, rules.cards_dealt - len(cards)))
    stock = (*top, *without(spare, chain(*holdings.values())), *bottom)
    hand = Hand.start(Deal.of(rules, auction.dealer, holdings, stock, totals))
    for bid in auction.bids:
        hand = hand.apply(bid)
    return hand.apply(NameTrump(trump)) if trump else hand


def stage_play(
    auction: Auction,
    trump: Suit,
    left: Holdings,
    tricks: Sequence[Trick] = (),
    *,
    kept: Mapping[Seat, int] | None = None,
    totals: Tally = ZERO,
) -> Hand:
    """The hand after a won auction, the draw and these tricks, dealt so that they can happen.

    A seat in `left` still holds those cards, as many as fit, and no other trump. `kept` says how
    many trumps a seat kept in the draw, if that matters.
    """
    assert auction.contract
    rules, bidder, trumps = auction.rules, auction.contract.bidder, auction.rules.trumps(trump)
    keeps = dict.fromkeys(SEATS, KEPT_BY_OTHERS) | {bidder: KEPT_BY_BIDDER} | dict(kept or {})
    held = _at_first_lead(rules, trumps, left, tricks, keeps)
    dealt: dict[Seat, Cards] = {
        seat: trumps.among(cards)[: keeps[seat]] if rules.has_draw else cards
        for seat, cards in held.items()
    }
    robber = rules.robber(auction.dealer, bidder)
    drawing = sorted(auction.dealer.left.clockwise, key=lambda seat: seat is robber)
    top = chain.from_iterable(without(held[seat], dealt[seat]) for seat in drawing)
    hand = stage(auction, dealt, trump, top=top, totals=totals)
    while choice := hand.keep_choice:
        hand = hand.apply(Keep((held if choice.seat is robber else dealt)[choice.seat]))
    for card in chain.from_iterable(trick.cards for trick in tricks):
        hand = hand.apply(Play(card))
    return hand


def _at_first_lead(
    rules: Rules, trumps: Trumps, left: Holdings, tricks: Sequence[Trick], keeps: Mapping[Seat, int]
) -> dict[Seat, Cards]:
    """What each seat began the tricks with. Nobody holds a suit that they did not follow."""
    size = rules.trick_count
    held: dict[Seat, list[Card]] = {seat: [] for seat in SEATS}
    voids: set[tuple[Seat, Suit | None]] = {(seat, trumps.suit) for seat in left}
    for trick in tricks:
        voids |= {(seat, trumps.suit) for seat in trick.out}
        for seat, card in trick.plays:
            held[seat].append(card)
            if trumps.suit_of(card) is not trick.suit_led:
                voids.add((seat, trick.suit_led))
    for seat, cards in left.items():
        held[seat] = [*held[seat], *cards][:size]
    rest = without(_SHUFFLED, chain(*held.values()))
    for card in (*trumps.among(rest), *without(rest, trumps.ladder)):
        able = [s for s in SEATS if len(held[s]) < size and (s, trumps.suit_of(card)) not in voids]
        if able:
            neediest = min(able, key=lambda seat: len(trumps.among(held[seat])) - keeps[seat])
            held[neediest].append(card)
    return {seat: tuple(cards) for seat, cards in held.items()}
