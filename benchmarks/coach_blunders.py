"""Blunders planted in the coach's own play, to see whether the review finds them and no others.

Each kind is defined by the cards alone. Some then cost nothing, as when a Pedro was safe or lost
anyway, so each is also weighed on deals that the review does not see.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import count
from random import Random
from typing import NamedTuple

from pedro_site.coach import Why, beginner, choose, review
from pedro_site.coach.advice import NEAR_EQUAL
from pedro_site.coach.choosing import compare
from pedro_site.coach.knowledge import Knowledge, Prospect
from pedro_site.coach.play_reasons import play_reason
from pedro_site.engine import Action, Bid, Deal, Hand, Keep, Play, Rules, Tally, View
from pedro_site.engine.cards import without
from pedro_site.engine.seats import SEATS
from pedro_site.viewpoint import YOU

Planter = Callable[[View], Action | None]
CHECKING_DEALS = 400
_WILD_BID, _MOST_TRUMPS_FOR_IT = 13, 4


def _in_play(pick: Callable[[Prospect, Prospect], Prospect | None]) -> Planter:
    """For a turn with both a Pedro that can be caught and a card worth nothing."""

    def plant(view: View) -> Action | None:
        if not (choice := view.play_choice) or choice.surplus:
            return None
        knowledge = Knowledge(view)
        plays = [Prospect(knowledge, c) for c in sorted(choice.cards, key=knowledge.trumps.power)]
        pedro = next((each for each in plays if each.card in each.trumps.pedros), None)
        blank = next((each for each in plays if not each.points), None)
        if not (pedro and blank and pedro.above(pedro.card, pedro.theirs + choice.trick.cards)):
            return None
        # Where a set costs the points taken, nothing can be thrown away once the bid is lost.
        if play_reason(knowledge, pedro.card).why in (Why.OUR_BID_IS_LOST, Why.THEIR_BID_IS_LOST):
            return None
        picked = pick(pedro, blank)
        return Play(picked.card) if picked else None

    return plant


def _thrown(pedro: Prospect, blank: Prospect) -> Prospect | None:
    return pedro if pedro.is_lost else None


def _led(pedro: Prospect, blank: Prospect) -> Prospect | None:
    return None if pedro.before.cards else pedro


def _not_fed(pedro: Prospect, blank: Prospect) -> Prospect | None:
    is_exposed = pedro.above(pedro.card, pedro.theirs)
    return blank if pedro.is_partners and pedro.is_sure and is_exposed else None


def _not_brought_home(pedro: Prospect, blank: Prospect) -> Prospect | None:
    is_exposed = pedro.above(pedro.card, pedro.theirs)
    return blank if pedro.after.is_whole and pedro.is_ahead and is_exposed else None


def _wild_bid(view: View) -> Action | None:
    ladders = (view.rules.trumps(card.suit) for card in view.holding)
    if view.auction.is_over or _WILD_BID not in view.auction.legal_points:
        return None
    is_short = all(len(trumps.among(view.holding)) <= _MOST_TRUMPS_FOR_IT for trumps in ladders)
    return Bid(_WILD_BID) if is_short else None


def _ace_discarded(view: View) -> Action | None:
    if not (view.keep_choice and view.trumps) or view.seat is view.robber:
        return None
    ace = view.trumps.ladder[0]
    return Keep(without(view.trumps.among(view.holding), [ace])) if ace in view.holding else None


KINDS: Mapping[str, Planter] = {
    "a Pedro under their winner": _in_play(_thrown),
    "a Pedro led into higher trumps": _in_play(_led),
    "partner's sure winner not fed": _in_play(_not_fed),
    "a Pedro not brought home": _in_play(_not_brought_home),
    "a wild bid": _wild_bid,
    "the ace discarded": _ace_discarded,
}


class Planted(NamedTuple):
    kind: str
    is_costly: bool
    is_found: bool
    others_blamed: int  # Of the coach's own moves.


def planted(rules: Rules, seed: str, each_kind: int) -> Iterator[Planted]:
    for kind, plant in KINDS.items():
        if plant is _ace_discarded and not rules.robs_discards:
            continue
        hands = filter(None, (_with_blunder(rules, plant, f"{seed} {kind} {n}") for n in count()))
        for _, (hand, move) in zip(range(each_kind), hands, strict=False):
            blamed = {note.move for note in review(hand, YOU).mistakes}
            view, (_, blunder) = hand.positions()[move].view(YOU), hand.history[move]
            _, check = compare(view, choose(view), [blunder], CHECKING_DEALS, "check")
            is_costly = check.points_lost > NEAR_EQUAL and check.loss > 0
            yield Planted(kind, is_costly, move in blamed, len(blamed - {move}))


def _with_blunder(rules: Rules, plant: Planter, seed: str) -> tuple[Hand, int] | None:
    """The coach sits South among beginners. Half the hands come late in a one-sided game."""
    rng = Random(seed)
    ahead, behind = rules.target - 12, rules.target // 4
    totals = rng.choice([Tally(), Tally(), Tally(ahead, behind), Tally(behind, ahead)])
    start = Hand.start(Deal.shuffle(rules, rng.choice(SEATS), rng, totals))
    # Beginners find out cheaply whether the deal is likely to offer the chance.
    return _played(start, plant, beginner) and _played(start, plant, choose)


def _played(hand: Hand, plant: Planter, south: Callable[[View], Action]) -> tuple[Hand, int] | None:
    move = None
    while seat := hand.to_act:
        view = hand.view(seat)
        action = (south if seat is YOU else beginner)(view)
        if seat is YOU and move is None and (blunder := plant(view)) and blunder != action:
            move, action = len(hand.history), blunder
        hand = hand.apply(action)
    return None if move is None else (hand, move)
