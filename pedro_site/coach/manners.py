"""What a teacher would frown at. The coach does it only when the simulation clearly favors it.

Each handicap is in points: how much better a choice must look before it is made.
"""

from pedro_site.engine import Bid, Card, View
from pedro_site.engine.trumps import Role

from .advice import LIKELY
from .knowledge import Knowledge, opponents_bid_would_win, points_at_stake
from .prospect import Prospect

_GOOD_CHANCE = 0.6
_TO_OUTBID_PARTNER = 2.0
_TO_PASS_A_CERTAINTY = 2.5  # Falls to nothing at a good chance.
_TO_LET_THEM_GO_OUT = 1.2
_TO_BID_AGAINST_THE_ODDS = 0.5
_TO_RISK_A_DOUBLE = 2.0
_FOR_EACH_JUMP = 0.15

TO_KEEP_A_PLAIN_CARD = 0.6

_TO_BREAK_A_HABIT = 0.1
_TO_RISK_A_POINT, _TO_RISK_A_PEDRO = 0.6, 1.5
_TO_TAKE_A_CHANCE, _TO_GIVE_IT_AWAY = 0.3, 1.5  # Times the risk, when following.
_TO_WASTE_THE_ACE = 1.0
_TO_DRAW_NO_TRUMPS = 0.6


def bid_handicap(view: View, bid: Bid, chance: float) -> float:
    """`chance` is that of making this bid, or for a pass the lowest bid."""
    is_partners = view.auction.partner_has_the_bid
    if bid.points is None:
        if is_partners:
            return 0
        strength = max(0, chance - _GOOD_CHANCE) / (1 - _GOOD_CHANCE)
        return _TO_PASS_A_CERTAINTY * strength + _TO_LET_THEM_GO_OUT * opponents_bid_would_win(view)
    return (
        _TO_OUTBID_PARTNER * is_partners
        + _TO_BID_AGAINST_THE_ODDS * (chance < LIKELY)
        + _TO_RISK_A_DOUBLE * view.rules.doubles(bid.points)
        + _FOR_EACH_JUMP * (bid.points - view.auction.legal_points[0])
    )


def play_handicap(knowledge: Knowledge, card: Card, habitual: Card) -> float:
    return 0 if card == habitual else max(_TO_BREAK_A_HABIT, _frown(knowledge, card, habitual))


def _frown(knowledge: Knowledge, card: Card, habitual: Card) -> float:
    view, trumps = knowledge.view, knowledge.trumps
    trick = view.trick
    assert trick
    is_pedro_out = any(pedro in knowledge.unseen for pedro in trumps.pedros)
    is_habit_sure = knowledge.is_ours_for_sure(trick.add(habitual))
    if not trick.cards:
        if knowledge.is_ours_for_sure(trick.add(card)):
            return 0
        could_draw = is_habit_sure and is_pedro_out and view.rules.must_follow
        return _risk(knowledge, card) + _TO_DRAW_NO_TRUMPS * could_draw
    if is_habit_sure and (kept_back := _risk(knowledge, habitual)):
        return kept_back
    if (play := Prospect(knowledge, card)).points and not play.is_sure:
        return _risk(knowledge, card) * (_TO_GIVE_IT_AWAY if play.is_lost else _TO_TAKE_A_CHANCE)
    is_wasted = trumps.role(card) is Role.HIGH and is_pedro_out and not trumps.worth(trick.cards)
    return _TO_WASTE_THE_ACE * is_wasted


def _risk(knowledge: Knowledge, card: Card) -> float:
    if card in knowledge.trumps.pedros:
        return _TO_RISK_A_PEDRO
    return _TO_RISK_A_POINT * min(2, points_at_stake(knowledge.view.rules, knowledge.trumps, card))
