"""Finding the facts behind a choice. Each is checked against the engine, from the seat's view."""

from dataclasses import replace

from pedro_site.engine import Action, Bid, Contract, Keep, NameTrump, Play, Suit, View
from pedro_site.engine.rules import Follow
from pedro_site.engine.scoring import makers_score

from .advice import LIKELY, Advice, BidChances, Option
from .facts import Reason, Why
from .knowledge import Knowledge, acting_seat, opponents_bid_would_win, would_win
from .play_reasons import play_reason

_VERY_LIKELY = 0.75


def reasoned(
    view: View, action: Action, options: tuple[Option, ...], chances: tuple[BidChances, ...]
) -> Advice:
    match action:
        case Bid():
            return replace(_bid_advice(view, action, chances[0]), options=options, chances=chances)
        case NameTrump(suit):
            return Advice(action, count(view, suit), options, chances)
        case Keep():
            return Advice(action, _keep_reason(view, action), options)
        case Play(card, buried):
            details = (Reason(Why.BURY_THE_LOWEST, cards=buried),) if buried else ()
            reason = play_reason(Knowledge(view), card, options)
            return Advice(action, reason, options, details=details)


def count(view: View, suit: Suit, why: Why = Why.BEST_SUIT) -> Reason:
    """The trumps held in a suit. Pedros are guarded when the other trumps outnumber them."""
    trumps = view.rules.trumps(suit)
    held = trumps.among(view.holding)
    pedros = sum(card in trumps.pedros for card in held)
    return Reason(why, suit=suit, cards=held, number=pedros if len(held) > 2 * pedros else 0)


def _bid_advice(view: View, bid: Bid, chances: BidChances) -> Advice:
    """What is held and how far it goes; or what matters more just now, and then what is held."""
    lowest = view.auction.legal_points[0]
    points = bid.points or lowest
    held, chance = count(view, chances.suit), chances.by_bid[points]
    details = [Reason(Why.CHANCE, suit=chances.suit, bid=points, chance=chance)]
    if bid.points == lowest and view.seat is view.dealer and not view.auction.forced_bid:
        details.append(Reason(Why.LOWEST_BID_IS_ENOUGH))
    elif points > lowest and not view.rules.doubles(points):
        details.append(Reason(Why.SHUT_THEM_OUT, bid=lowest))
    if pressing := _pressing(view, bid, chances.suit):
        return Advice(bid, pressing, also=held, details=tuple(details))
    outlook = _bidding(view, points, chance) if bid.points else _passing(view, points, chance)
    return Advice(bid, held, also=outlook, details=tuple(details))


def _pressing(view: View, bid: Bid, suit: Suit) -> Reason | None:
    seat, auction, points = acting_seat(view), view.auction, bid.points
    if auction.highest and opponents_bid_would_win(view):
        why = Why.STOP_THEM_GOING_OUT if points else Why.TRY_TO_SET_THEM
        theirs = auction.highest
        return Reason(why, seat=theirs.bidder, bid=theirs.bid, number=auction.legal_points[0])
    if points is None or view.rules.doubles(points):
        return None
    if points == auction.forced_bid:
        return Reason(Why.FORCED_BID)
    if auction.partner_has_the_bid:
        return Reason(Why.RAISE_PARTNER, suit=suit)
    if not would_win(view.rules, view.totals, Contract(seat, points)):
        return None
    is_there = view.totals[seat.side] >= view.rules.target > view.totals[seat.side.other]
    return Reason(Why.MUST_BID_TO_WIN if is_there else Why.BID_TO_GO_OUT, bid=points)


def _bidding(view: View, points: int, chance: float) -> Reason:
    if view.rules.doubles(points):
        return Reason(Why.DOUBLED_BID, bid=points, number=makers_score(view.rules, points, points))
    if chance >= _VERY_LIKELY:
        return Reason(Why.LIKELY_TO_MAKE, bid=points)
    return Reason(Why.FAIR_CHANCE if chance >= LIKELY else Why.WORTH_A_TRY, bid=points)


def _passing(view: View, lowest: int, chance: float) -> Reason:
    highest = view.auction.highest
    if view.auction.partner_has_the_bid:
        return Reason(Why.PARTNER_HAS_THE_BID, bid=lowest)
    if chance < LIKELY:
        return Reason(Why.UNLIKELY_TO_MAKE, bid=lowest)
    if highest:
        return Reason(Why.DEFEND_INSTEAD, seat=highest.bidder, bid=lowest)
    return Reason(Why.NOT_WORTH_THE_RISK, bid=lowest)


def _keep_reason(view: View, keep: Keep) -> Reason:
    assert view.keep_choice
    assert view.trumps
    on_offer = view.trumps.among(view.keep_choice.required + view.keep_choice.optional)
    plain = [card for card in keep.cards if card not in view.trumps]
    if len(on_offer) > len(keep.cards):
        return Reason(Why.TAKE_BEST_TRUMPS, number=len(on_offer))
    if view.seat is view.robber:
        is_one_suit = len({card.suit for card in plain}) == 1 and view.rules.follow is Follow.SUIT
        if is_one_suit:
            return Reason(Why.TAKE_ONE_PLAIN_SUIT)
        return Reason(Why.FILL_UP if view.rules.keeps_only_trumps else Why.TAKE_EVERY_TRUMP)
    if plain:
        return Reason(Why.LEAVE_STOCK_TO_PARTNER)
    return Reason(Why.KEEP_TRUMPS if on_offer else Why.NO_TRUMPS_TO_KEEP)
