"""What generators build from: cards, auctions, counts and hands that could really happen."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from random import Random

from pedro_site.engine import PASS, Bid, Card, Contract, Deal, Hand, Rank, Rules, Suit, Tally
from pedro_site.engine.auction import Auction, winning_bids
from pedro_site.engine.cards import PACK, Cards, in_pack_order, without
from pedro_site.engine.points import possible_counts
from pedro_site.engine.seats import SEATS
from pedro_site.engine.trumps import Role, Trumps
from pedro_site.viewpoint import YOU

from .beliefs.ladder import disputed_cards
from .model import SUITS, Brief

USUAL_HIGHEST_BID = 11
USUAL_MOST_TAKEN = 13

Fit = Callable[[int, int], bool]
"""A test of a bid and the points that its makers took."""


@cache
def plain_cards(trumps: Trumps, suit: Suit | None = None) -> Cards:
    return tuple(card for card in PACK if card not in trumps and suit in (None, card.suit))


@cache
def plain_suits(trumps: Trumps) -> tuple[Suit, ...]:
    return tuple(suit for suit in SUITS if suit is not trumps.suit)


@cache
def own_suit(trumps: Trumps) -> Cards:
    """The trumps that look like trumps."""
    return without(trumps.ladder, trumps.off_cards)


@cache
def look_alikes(trumps: Trumps) -> Cards:
    """The 5s and jacks that are not trumps."""
    return tuple(card for card in plain_cards(trumps) if card.rank in (Rank.FIVE, Rank.JACK))


def below(trumps: Trumps, card: Card) -> Cards:
    return trumps.ladder[trumps.ladder.index(card) + 1 :]


def disputed_card(brief: Brief) -> Card:
    """A card that the belief aimed at puts in the wrong suit, or else an off-card."""
    cards = disputed_cards(brief.trumps, brief.believed_trumps)
    return brief.dice.pick(cards or brief.trumps.off_cards)


def holding_with(brief: Brief, cards: Iterable[Card], size: int, rest: Cards) -> Cards:
    """These cards and enough of the `rest`, by printed suit so that the order tells nothing."""
    held = list(dict.fromkeys(cards))[:size]
    return in_pack_order(held + brief.dice.some(without(rest, held), size - len(held)))


def dealt_holding(brief: Brief) -> Cards:
    """A fresh deal with a few trumps, the disputed card, and more traps at higher levels."""
    trumps, dice = brief.trumps, brief.dice
    cards = [disputed_card(brief)] if brief.belief else []
    cards += dice.some(own_suit(trumps), dice.between(1, brief.by_level(2, 3, 3)))
    traps = (*trumps.off_cards, trumps.card(Role.OFF_JACK), *look_alikes(trumps))
    cards += dice.some(traps, brief.by_level(1, 2, 4))
    return holding_with(brief, cards, brief.rules.cards_dealt, plain_cards(trumps))


def bidding(brief: Brief, auction: Auction, turns: int) -> Auction:
    """The auction after this many more modest turns."""
    for _ in range(turns):
        lowest = auction.legal_points[0]
        bids = auction.forced_bid or (lowest < USUAL_HIGHEST_BID and brief.dice.chance(0.55))
        auction = auction.apply(Bid(lowest + brief.dice.between(0, 1)) if bids else PASS)
    return auction


def won_auction(brief: Brief) -> Auction:
    """A whole auction that someone has won."""
    auction = bidding(brief, Auction(brief.rules, brief.dice.pick(SEATS)), len(SEATS) - 1)
    if auction.highest:
        return bidding(brief, auction, 1)
    return auction.apply(Bid(auction.legal_points[0]))


def played_hand(brief: Brief, fits: Fit) -> tuple[Contract, Tally]:
    dice = brief.dice
    bid, took, others_took = dice.pick(_results(brief.rules, fits))
    bidder = YOU if brief.level == 1 and dice.chance(0.5) else dice.pick(SEATS)
    return Contract(bidder, bid), Tally.of(bidder.side, took, others_took)


@lru_cache(maxsize=256)
def _results(rules: Rules, fits: Fit) -> tuple[tuple[int, int, int], ...]:
    bids = range(winning_bids(rules, by_dealer=False)[0], USUAL_HIGHEST_BID + 1)
    return tuple(
        (bid, count.ns, count.ew)
        for bid in bids
        for count in possible_counts(rules)
        if fits(bid, count.ns) and count.ns + count.ew >= rules.pack_points - _most_missing(rules)
    )


def _most_missing(rules: Rules) -> int:
    """A robber leaves next to nothing out of play; without a draw a Pedro is often missing."""
    return 1 if rules.has_draw else 6


def made_with_more(bid: int, took: int) -> bool:
    return bid < took <= USUAL_MOST_TAKEN


def made_exactly(bid: int, took: int) -> bool:
    return took == bid


def fell_short(bid: int, took: int) -> bool:
    # At half the bid, the shortfall and the points taken would be the same number.
    return 1 < took < bid and took * 2 != bid


def any_result(bid: int, took: int) -> bool:
    return 1 < took < USUAL_MOST_TAKEN and abs(took - bid) <= 4


def fresh_hand(brief: Brief) -> Hand:
    return Hand.start(Deal.shuffle(brief.rules, brief.dice.pick(SEATS), Random(brief.dice.roll())))


def turned_to_you(hand: Hand, bid: int | None = None) -> Hand:
    """With the table turned so that South is to act, and perhaps another winning bid."""
    assert hand.to_act
    assert hand.contract
    deal, turned = hand.deal, dict(zip(hand.to_act.clockwise, YOU.clockwise, strict=True))
    holdings = {turned[seat]: cards for seat, cards in deal.holdings.items()}
    twin = Hand.start(Deal.of(deal.rules, turned[deal.dealer], holdings, deal.stock))
    for seat, action in hand.history:
        is_raised = bid and isinstance(action, Bid) and seat is hand.contract.bidder
        twin = twin.apply(Bid(bid) if is_raised else action)
    return twin
