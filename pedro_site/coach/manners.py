"""What a teacher would frown at. The coach does it only when the simulation clearly favors it.

Each handicap is in points: how much better a choice must look before it is made.
"""

from pedro_site.engine import Bid, Card, View
from pedro_site.engine.trumps import Role

from .advice import LIKELY, BidChances
from .knowledge import Knowledge, opponents_bid_would_win, points_at_stake

_GOOD_CHANCE = 0.6
_TO_OUTBID_PARTNER = 2.0
_TO_PASS_A_CERTAINTY = 2.5  # Falls to nothing at a good chance.
_TO_LET_THEM_GO_OUT = 1.2
_TO_BID_AGAINST_THE_ODDS = 0.5
_FOR_EACH_JUMP = 0.15

TO_KEEP_A_PLAIN_CARD = 0.6

_TO_RISK_A_POINT, _TO_RISK_A_PEDRO = 0.6, 1.5
_TO_WASTE_THE_ACE = 1.0


def bid_handicap(view: View, bid: Bid, chances: BidChances) -> float:
    auction, lowest = view.auction, view.auction.legal_points[0]
    is_partners = auction.partner_has_the_bid
    if bid.points is None:
        if is_partners:
            return 0
        strength = max(0, chances.by_bid[lowest] - _GOOD_CHANCE) / (1 - _GOOD_CHANCE)
        is_fatal = opponents_bid_would_win(view)
        return _TO_PASS_A_CERTAINTY * strength + (_TO_LET_THEM_GO_OUT if is_fatal else 0)
    return (
        (_TO_OUTBID_PARTNER if is_partners else 0)
        + (_TO_BID_AGAINST_THE_ODDS if chances.by_bid[bid.points] < LIKELY else 0)
        + _FOR_EACH_JUMP * (bid.points - lowest)
    )


def play_handicap(knowledge: Knowledge, card: Card, habitual: Card) -> float:
    trick, trumps = knowledge.view.trick, knowledge.trumps
    assert trick
    if card == habitual:
        return 0
    if not trick.cards:
        return 0 if knowledge.is_ours_for_sure(trick.add(card)) else _risk(knowledge, card)
    if knowledge.is_ours_for_sure(trick.add(habitual)) and (
        kept_back := _risk(knowledge, habitual)
    ):
        return kept_back
    is_pedro_out = any(pedro in knowledge.unseen for pedro in trumps.pedros)
    is_wasted = trumps.role(card) is Role.HIGH and is_pedro_out and not trumps.worth(trick.cards)
    return _TO_WASTE_THE_ACE if is_wasted else 0


def _risk(knowledge: Knowledge, card: Card) -> float:
    if card in knowledge.trumps.pedros:
        return _TO_RISK_A_PEDRO
    return _TO_RISK_A_POINT * points_at_stake(knowledge.view.rules, knowledge.trumps, card)
