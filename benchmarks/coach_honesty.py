"""Whether what the coach says holds: its reasons, its figures and its chances."""

from collections.abc import Iterator, Sequence
from itertools import islice

from pedro_site.coach import Why, advise
from pedro_site.coach.choosing import compare, explain, has_one_action
from pedro_site.engine import Action, Hand, Side, View

CHECKING_DEALS = 400


def _choices(hands: Sequence[Hand]) -> Iterator[tuple[View, Action]]:
    for hand in hands:
        for position, (seat, action) in zip(hand.positions(), hand.history, strict=False):
            if not has_one_action(view := position.view(seat)):
                yield view, action


def real_reasons(hands: Sequence[Hand]) -> list[bool]:
    """For each unforced turn of four coaches, whether a fact stands behind it."""
    found = (explain(view, action, others=()).reason for view, action in _choices(hands))
    return [reason.why is not Why.NUMBERS for reason in found]


def figures(hands: Sequence[Hand], count: int) -> list[tuple[int, float]]:
    """Gaps that hints quote, each with the same gap on a third set of deals."""

    def quoted() -> Iterator[tuple[int, float]]:
        for view, action in _choices(hands):
            for rival in explain(view, action).options[1:2]:
                if rival.points_to_quote:
                    again = compare(view, action, [rival.action], CHECKING_DEALS, "check")
                    yield rival.points_to_quote, again[1].points_lost

    return list(islice(quoted(), count))


def chances(hand: Hand, coaches: Sequence[Side]) -> Iterator[tuple[float, bool]]:
    """The chance that a coach stated for the winning bid, and whether the bid was made."""
    if hand.contract and hand.outcome and hand.contract.bidder.side in coaches:
        bidder = hand.contract.bidder
        turn = next(each for each in hand.positions() if each.to_act is bidder)
        for stated in advise(turn.view(bidder)).chances[:1]:
            yield stated.by_bid[hand.contract.bid], bool(hand.outcome.made)
