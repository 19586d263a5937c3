"""Finding the fact behind a choice. Each is checked against the engine, from the seat's view."""

from collections.abc import Sequence

from pedro_site.engine import Action, Bid, Keep, NameTrump, Play, View, score_hand
from pedro_site.engine.points import possible_counts

from .advice import BidChances, Reason, Why
from .knowledge import Knowledge, acting_seat
from .play_reasons import play_reason

_LIKELY = 0.5


def reason_for(view: View, action: Action, chances: Sequence[BidChances]) -> Reason:
    match action:
        case Bid():
            return _bid_reason(view, action, chances[0])
        case NameTrump():
            [chance] = chances[0].by_bid.values()
            is_best = all(other <= chance for each in chances for other in each.by_bid.values())
            return Reason(Why.BEST_SUIT if is_best else Why.NUMBERS)
        case Keep():
            return _keep_reason(view, action)
        case Play():
            return play_reason(Knowledge(view), action.card)


def _bid_reason(view: View, bid: Bid, chances: BidChances) -> Reason:
    seat, auction = acting_seat(view), view.auction
    highest, lowest = auction.highest, auction.legal_points[0]
    if bid.points is None:
        if highest and highest.bidder is seat.partner:
            return Reason(Why.PARTNER_HAS_THE_BID, seat=highest.bidder, points=highest.bid)
        is_unlikely = chances.by_bid[lowest] < _LIKELY
        return Reason(Why.UNLIKELY_TO_MAKE if is_unlikely else Why.NUMBERS, points=lowest)
    if bid.points == auction.forced_bid:
        return Reason(Why.FORCED_BID, points=bid.points)
    if highest and highest.bidder.side is not seat.side and _making_it_wins(view):
        return Reason(Why.STOP_THEM_GOING_OUT, seat=highest.bidder, points=highest.bid)
    if chances.by_bid[bid.points] < _LIKELY:
        return Reason(Why.NUMBERS, points=bid.points)
    is_enough = seat is view.dealer and bid.points == lowest
    return Reason(Why.LOWEST_BID_IS_ENOUGH if is_enough else Why.LIKELY_TO_MAKE, points=bid.points)


def _making_it_wins(view: View) -> bool:
    """Whether the highest bid so far, if it is made, is sure to win the game."""
    contract = view.auction.highest
    assert contract
    side = contract.bidder.side
    made = [n for n in possible_counts(view.rules) if n[side] >= contract.bid]
    return all(score_hand(view.rules, contract, n, view.totals).winner is side for n in made)


def _keep_reason(view: View, keep: Keep) -> Reason:
    assert view.keep_choice
    assert view.trumps
    on_offer = view.trumps.among(view.keep_choice.required + view.keep_choice.optional)
    plain = [card for card in keep.cards if card not in view.trumps]
    if view.trumps.among(keep.cards) != on_offer:
        return Reason(Why.NUMBERS)
    if view.seat is view.robber:
        is_one_suit = len({card.suit for card in plain}) == 1
        return Reason(Why.TAKE_ONE_PLAIN_SUIT if is_one_suit else Why.TAKE_EVERY_TRUMP)
    if plain:
        return Reason(Why.NUMBERS)
    return Reason(Why.KEEP_TRUMPS if on_offer else Why.NO_TRUMPS_TO_KEEP)
