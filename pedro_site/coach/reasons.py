"""Finding the fact behind a choice. Each is checked against the engine, from the seat's view."""

from collections.abc import Sequence

from pedro_site.engine import Action, Bid, Keep, NameTrump, Play, View

from .advice import LIKELY, BidChances, Reason, Why
from .knowledge import Knowledge, acting_seat, opponents_bid_would_win
from .play_reasons import play_reason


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
        if highest and auction.partner_has_the_bid:
            return Reason(Why.PARTNER_HAS_THE_BID, seat=highest.bidder, number=highest.bid)
        is_unlikely = chances.by_bid[lowest] < LIKELY
        return Reason(Why.UNLIKELY_TO_MAKE if is_unlikely else Why.NUMBERS, number=lowest)
    if bid.points == auction.forced_bid:
        return Reason(Why.FORCED_BID, number=bid.points)
    if highest and opponents_bid_would_win(view):
        return Reason(Why.STOP_THEM_GOING_OUT, seat=highest.bidder, number=highest.bid)
    if chances.by_bid[bid.points] < LIKELY:
        return Reason(Why.NUMBERS, number=bid.points)
    is_enough = seat is view.dealer and bid.points == lowest
    return Reason(Why.LOWEST_BID_IS_ENOUGH if is_enough else Why.LIKELY_TO_MAKE, number=bid.points)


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
        is_partners = view.robber is acting_seat(view).partner
        return Reason(Why.LEAVE_STOCK_TO_PARTNER if is_partners else Why.NUMBERS)
    return Reason(Why.KEEP_TRUMPS if on_offer else Why.NO_TRUMPS_TO_KEEP)
