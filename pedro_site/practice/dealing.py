"""Fresh deals. They come from the system's randomness, so there is no seed to give away."""

from random import Random, SystemRandom

from pedro_site.coach import choose
from pedro_site.engine import PASS, Card, Deal, Hand, Rank, Rules, Suit
from pedro_site.engine.cards import PACK, shuffled, without
from pedro_site.engine.seats import SEATS
from pedro_site.engine.trumps import Role
from pedro_site.viewpoint import US, YOU

from .models import Opponents
from .players import play_out, play_to_your_turn

rng: Random = SystemRandom()

_MOST_TRIES = 40
_MOST_OVER_LOWEST_BID = 2


def first_deal(rules: Rules) -> Deal:
    return Deal.shuffle(rules, rng.choice(SEATS), rng)


def next_deal(finished: Hand) -> Deal:
    assert finished.outcome
    return Deal.shuffle(finished.rules, finished.deal.dealer.left, rng, finished.outcome.totals)


def guided_deal(rules: Rules) -> Deal:
    """A deal on which a learner who follows the coach wins the auction and makes the bid."""
    for _ in range(_MOST_TRIES):
        hand = Hand.start(_strong_deal(rules))
        # Four beginners weed out the poor deals far sooner than the coach could.
        if _is_rewarding(play_out(hand)) and _is_rewarding(_following_the_coach(hand)):
            break
    return hand.deal


def _strong_deal(rules: Rules) -> Deal:
    """The learner deals, and so bids last, holding top trumps and an off-card to bring home."""
    trumps = rules.trumps(rng.choice(list(Suit)))
    given = (
        *map(trumps.card, (Role.HIGH, Role.TEN, Role.OFF_PEDRO)),
        *(Card(rank, trumps.suit) for rank in (Rank.KING, Rank.EIGHT)),
    )
    pack, size = [*given, *shuffled(without(PACK, given), rng)], rules.cards_dealt
    holdings = {seat: pack[n * size : (n + 1) * size] for n, seat in enumerate(YOU.clockwise)}
    return Deal.of(rules, YOU, holdings, pack[len(SEATS) * size :])


def _following_the_coach(hand: Hand) -> Hand:
    while (hand := play_to_your_turn(hand, Opponents.EASY)).to_act:
        hand = hand.apply(choose(hand.view(YOU)))
    return hand


def _is_rewarding(hand: Hand) -> bool:
    outcome = hand.outcome
    assert outcome
    return _is_easy_bid(hand) and bool(outcome.made) and outcome.score[US] > outcome.score[US.other]


def _is_easy_bid(hand: Hand) -> bool:
    """A first bid should be neither a gamble nor taken from one's partner."""
    contract = hand.contract
    if not contract or contract.bidder is not YOU:
        return False
    is_low = contract.bid <= hand.rules.min_bid + _MOST_OVER_LOWEST_BID
    return is_low and (YOU.partner, PASS) in hand.auction.by_seat
