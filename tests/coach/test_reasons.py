"""A reason comes from one seat's view. Here it is checked against the cards as they really lie."""

from collections import Counter

import pytest

from pedro_site.coach import Why
from pedro_site.coach.knowledge import Knowledge
from pedro_site.coach.play_reasons import play_reason
from pedro_site.engine import Keep
from pedro_site.engine.rules import NICARAGUAN, PEDRO_62, Follow, Low, SetCost
from pedro_site.engine.trumps import Role
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, random_hand

from .positions import SOUTH, advised, beginners_hand, playing


class Truth:
    """One card played, with every holding known."""

    def __init__(self, finished, hand, card):
        self.final, self.hand, self.card, self.trumps = finished.outcome, hand, card, hand.trumps
        self.seat, self.before, self.after = hand.to_act, hand.trick, hand.trick.add(card)
        self.legal = hand.play_choice.cards
        self.kept = [each for each in hand.holdings[self.seat] if each != card]
        self.others = [each for seat in self.seat.clockwise[1:] for each in hand.holdings[seat]]
        self.theirs = hand.holdings[self.seat.left] + hand.holdings[self.seat.right]
        self.out = set(self.trumps.ladder) - {card, *self.kept, *hand.view(self.seat).played}
        self.points, self.pot = self.worth(card), self.worth(*self.before.cards)
        self.wins = self.after.winning_card == card
        self.later = [seat for seat in self.after.to_come if seat.side is not self.seat.side]
        self.beaters = {
            c for s in self.later for c in hand.holdings[s] if self.takes(self.after, c)
        }
        self.is_ours = self.after.winner.side is self.seat.side
        self.is_safe = self.is_ours and not self.beaters
        self.is_partners = self.after.winner is self.seat.partner
        self.partner_is_later = self.seat.partner in self.after.to_come
        self.is_pedro_out = bool(self.out & set(self.trumps.pedros))
        self.is_free = hand.rules.follow is Follow.FREE

    def worth(self, *cards):
        low = self.trumps.card(Role.LOW) if self.hand.rules.low is Low.DEALT else None
        return self.trumps.worth(card for card in cards if card != low)

    def takes(self, trick, card):
        return trick.add(card).winning_card == card

    def above(self, card, cards):
        return {each for each in cards if self.trumps.power(each) > self.trumps.power(card)}

    def can_be_caught(self, card):
        return card in self.kept and self.worth(card) and self.above(card, self.out)

    def saves(self, card):
        return not self.wins and card in self.legal and self.takes(self.before, card)

    def is_lost(self, r, side):
        contract = self.hand.contract
        is_taken = self.hand.rules.set is SetCost.TAKEN and not self.hand.rules.doubles(r.bid)
        return (
            is_taken
            and not self.final.made
            and (side, r.bid) == (contract.bidder.side, contract.bid)
        )

    def names_the_winner(self, r):
        return r.card == self.before.winning_card


CHECKS = {
    Why.NUMBERS: lambda t, r: True,
    Why.NO_POINTS_LEFT: lambda t, r: not t.worth(t.card, *t.others, *t.kept) + t.pot,
    Why.POINTS_ARE_SAFE: lambda t, r: (
        not t.worth(t.card, *t.others) + t.pot
        and not any(t.above(card, t.theirs + t.before.cards) for card in t.kept if t.worth(card))
    ),
    Why.OUR_BID_IS_LOST: lambda t, r: t.is_lost(r, t.seat.side),
    Why.THEIR_BID_IS_LOST: lambda t, r: t.is_lost(r, t.seat.side.other),
    Why.LEAD_TOP_TRUMP: lambda t, r: t.is_safe and t.is_pedro_out and t.partner_is_later,
    Why.LEAD_TO_CATCH: lambda t, r: t.is_safe and r.other in t.out and not t.is_free,
    Why.LEAD_TO_CLEAR: lambda t, r: t.is_safe and t.can_be_caught(r.other) and not t.is_free,
    Why.LEAD_FOR_A_RUFF: lambda t, r: (
        t.is_pedro_out
        and r.suit is t.after.suit_led
        and r.suit not in map(t.trumps.suit_of, t.hand.holdings[t.seat.partner])
    ),
    Why.DRAW_TRUMPS: lambda t, r: (
        t.card in t.trumps and not t.is_free and r.number == len(t.trumps.among(t.kept)) + 1
    ),
    Why.FORCE_OUT: lambda t, r: t.beaters <= {r.other} <= t.out,
    Why.HOLD_POINTS_BACK: lambda t, r: t.can_be_caught(r.card),
    Why.HOLD_TRUMPS_BACK: lambda t, r: r.card in t.kept and r.other in t.above(r.card, t.out),
    Why.EMPTY_A_SUIT: lambda t, r: (
        r.suit is t.card.suit
        and r.suit not in map(t.trumps.suit_of, t.kept)
        and t.trumps.among(t.kept)
    ),
    Why.NO_TRUMPS_TO_LEAD: lambda t, r: not t.trumps.among([t.card, *t.kept]),
    Why.FEED_PARTNER: lambda t, r: t.is_partners and t.is_safe and r.number == t.points > 0,
    Why.BRING_HOME: lambda t, r: t.wins and t.is_safe and r.number == t.points > 0,
    Why.CAPTURE_POINTS: lambda t, r: t.wins and t.is_safe and r.number == t.pot + t.points,
    Why.SLIP_PEDRO_HOME: lambda t, r: (
        t.wins
        and t.hand.rules.follow is Follow.SUIT
        and t.before.cards[0] not in t.trumps
        and r.seat in t.later
    ),
    Why.FIGHT_FOR_POINTS: lambda t, r: t.wins and t.names_the_winner(r) and r.number == t.pot > 0,
    Why.GUARD_POINTS: lambda t, r: t.wins and r.seat in t.later and r.number == t.pot > 0,
    Why.WIN_FOR_PARTNER: lambda t, r: t.wins and t.is_safe and t.partner_is_later,
    Why.CINCH: lambda t, r: (
        t.above(t.trumps.pedros[0], [t.card]) and t.is_pedro_out and r.seat in t.later
    ),
    Why.TAKE_THE_LEAD: lambda t, r: t.wins and t.is_safe,
    Why.GO_AHEAD: lambda t, r: t.wins and not t.points and r.seat in t.later,
    Why.FEW_CAN_BEAT_IT: lambda t, r: t.is_ours and t.points and t.beaters <= set(r.cards),
    Why.BEST_CHANCE: lambda t, r: t.is_ours and set(r.cards) <= t.above(t.card, t.out),
    Why.PARTNER_MAY_SAVE_IT: lambda t, r: (
        t.partner_is_later and set(r.cards) <= t.above(t.card, t.out)
    ),
    Why.RISK_THE_LEAST: lambda t, r: t.points == min(map(t.worth, t.legal)) > 0,
    Why.GIVE_UP_A_POINT: lambda t, r: r.number == t.points and r.other in t.above(t.card, t.kept),
    Why.DUCK: lambda t, r: t.saves(r.card) and r.number == t.pot and r.other in t.out,
    Why.KEEP_A_GUARD: lambda t, r: t.saves(r.card) and t.can_be_caught(r.other),
    Why.LEAVE_IT_TO_PARTNER: lambda t, r: t.saves(r.card) and t.partner_is_later,
    Why.SAVE_TOP_TRUMP: lambda t, r: (
        r.card in t.kept and not t.above(r.card, t.others + t.kept) and r.other in t.out
    ),
    Why.LOW_IS_SAFE: lambda t, r: not t.points and t.hand.low_holder is t.seat,
    Why.PARTNER_HAS_THE_TRICK: lambda t, r: t.is_partners and t.is_safe and t.names_the_winner(r),
    Why.PARTNER_IS_AHEAD: lambda t, r: t.is_partners and t.names_the_winner(r),
    Why.NOT_SAFE_YET: lambda t, r: t.is_partners and r.seat in t.later and t.can_be_caught(r.other),
    Why.CANNOT_WIN: lambda t, r: (
        t.names_the_winner(r) and not t.points and not any(map(t.saves, t.legal))
    ),
    Why.NOTHING_TO_WIN: lambda t, r: (
        t.saves(r.card) and r.card in t.trumps and not t.pot + t.points
    ),
    Why.PLAIN_WINS_NOTHING: lambda t, r: t.saves(r.card) and r.card not in t.trumps,
}


def test_whichever_legal_card_is_played_its_reason_is_true():
    seen = Counter()
    for rules in FIVE_GAMES + HOUSE_RULES:
        for finished in (beginners_hand(rules, 0), random_hand(rules, 1), random_hand(rules, 2)):
            for hand in filter(lambda hand: hand.trick, finished.positions()):
                knowledge = Knowledge(hand.view(hand.to_act))
                for card in hand.play_choice.cards:
                    reason = play_reason(knowledge, card)
                    assert CHECKS[reason.why](Truth(finished, hand, card), reason), (card, reason)
                    seen[reason.why] += 1
    assert set(seen) >= set(CHECKS) - {Why.LEAD_TO_CLEAR}


def test_with_the_other_point_cards_gone_a_top_trump_is_led_to_protect_ones_own():
    hand = playing(PEDRO_62, "KH 5H", "AH 10H 5D JH")
    assert play_reason(Knowledge(hand.view(SOUTH)), hand.trumps.ladder[1]).why is Why.LEAD_TO_CLEAR


@pytest.mark.parametrize("rules", [PEDRO_62, NICARAGUAN], ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_in_the_draw_it_keeps_every_trump_and_says_what_it_did(rules, seed):
    for hand in filter(lambda hand: hand.keep_choice, beginners_hand(rules, seed).positions()):
        advice, choice = advised(hand), hand.keep_choice
        on_offer = hand.trumps.among(choice.required + choice.optional)
        plain_suits = {card.suit for card in advice.action.cards if card not in hand.trumps}
        assert hand.trumps.among(advice.action.cards) == on_offer
        assert {
            Why.ONLY_CHOICE: len(on_offer) >= rules.trick_count,
            Why.KEEP_TRUMPS: advice.action == Keep(on_offer),
            Why.NO_TRUMPS_TO_KEEP: advice.action == Keep(()),
            Why.LEAVE_STOCK_TO_PARTNER: hand.draw.robber is hand.to_act.partner,
            Why.TAKE_EVERY_TRUMP: hand.to_act is hand.draw.robber,
            Why.FILL_UP: set(on_offer) == set(choice.required),
            Why.TAKE_ONE_PLAIN_SUIT: len(plain_suits) == 1,
        }[advice.reason.why]
