"""Fresh deals. They come from the system's randomness, so there is no seed to give away."""

from collections.abc import Sequence
from random import Random, SystemRandom

from pedro_site.coach import beginner, choose
from pedro_site.coach.beginner import worth
from pedro_site.engine import PASS, Card, Deal, Hand, Rank, Rules, Seat, Suit, Tally
from pedro_site.engine.cards import PACK, shuffled, without
from pedro_site.engine.seats import SEATS, ZERO
from pedro_site.engine.trumps import Role
from pedro_site.viewpoint import US, YOU

from .models import Opponents
from .players import play_to_your_turn

rng: Random = SystemRandom()

_MOST_TRIES = 40
_MOST_OVER_LOWEST_BID = 2


def first_deal(rules: Rules) -> Hand:
    return Hand.start(Deal.shuffle(rules, rng.choice(SEATS), rng))


def next_deal(finished: Hand) -> Hand:
    assert finished.outcome
    dealer, totals = finished.deal.dealer.left, finished.outcome.totals
    return Hand.start(Deal.shuffle(finished.rules, dealer, rng, totals))


def guided_deal(rules: Rules) -> Hand:
    """One on which a learner who follows the coach wins the auction and makes the bid."""
    for _ in range(_MOST_TRIES):
        # The learner deals, and so bids last, holding top trumps and an off-card to bring home.
        trumps = rules.trumps(rng.choice(list(Suit)))
        given = (
            *map(trumps.card, (Role.HIGH, Role.TEN, Role.OFF_PEDRO)),
            *(Card(rank, trumps.suit) for rank in (Rank.KING, Rank.EIGHT)),
        )
        hand = _dealt_around(given, rules, YOU)
        # Four beginners weed out the poor deals far sooner than the coach could.
        if _is_rewarding(_played_by_beginners(hand)) and _is_rewarding(_following_the_coach(hand)):
            break
    return hand


def dealt_afresh(position: Hand) -> Hand:
    """The learner's cards and the bids so far, with other cards that suit those bids."""
    deal = position.deal
    tries = []
    for _ in range(_MOST_TRIES):
        hand, misfit = _dealt_around(deal.holdings[YOU], deal.rules, deal.dealer, deal.totals), 0
        for seat, bid in position.auction.by_seat:
            view = hand.view(seat)
            if bid.points:
                misfit += max(0, bid.points - max(worth(view, suit) for suit in Suit))
            else:
                misfit += beginner(view) != PASS
            hand = hand.apply(bid)
        tries.append((misfit, hand))
    return min(tries, key=lambda each: each[0])[1]


def _dealt_around(yours: Sequence[Card], rules: Rules, dealer: Seat, totals: Tally = ZERO) -> Hand:
    pack, size = [*yours, *shuffled(without(PACK, yours), rng)], rules.cards_dealt
    holdings = {seat: pack[n * size : (n + 1) * size] for n, seat in enumerate(YOU.clockwise)}
    return Hand.start(Deal.of(rules, dealer, holdings, pack[len(SEATS) * size :], totals))


def _played_by_beginners(hand: Hand) -> Hand:
    while seat := hand.to_act:
        hand = hand.apply(beginner(hand.view(seat)))
    return hand


def _following_the_coach(hand: Hand) -> Hand:
    while (hand := play_to_your_turn(hand, Opponents.EASY)).to_act:
        hand = hand.apply(choose(hand.view(YOU)))
    return hand


def _is_rewarding(hand: Hand) -> bool:
    """A first bid should be made, and be neither a gamble nor taken from one's partner."""
    contract, outcome = hand.contract, hand.outcome
    return bool(
        contract
        and outcome
        and contract.bidder is YOU
        and contract.bid <= hand.rules.min_bid + _MOST_OVER_LOWEST_BID
        and (YOU.partner, PASS) in hand.auction.by_seat
        and outcome.made
        and outcome.score[US] > outcome.score[US.other]
    )
