"""A reason comes from one seat's view. Here it is checked against the cards as they really lie."""

from collections import Counter

import pytest

from pedro_site.coach import Why
from pedro_site.coach.knowledge import Knowledge
from pedro_site.coach.play_reasons import play_reason
from pedro_site.engine import Keep
from pedro_site.engine.rules import NICARAGUAN, PEDRO_62, Follow, Low
from pedro_site.engine.trumps import Role
from tests.house_rules import HOUSE_RULES, THREE_GAMES, random_hand

from .positions import advised, beginners_hand


def worth(hand, cards):
    low = hand.trumps.card(Role.LOW) if hand.rules.low is Low.DEALT else None
    return hand.trumps.worth(card for card in cards if card != low)


def pedros(hand):
    return {hand.trumps.card(Role.PEDRO), hand.trumps.card(Role.OFF_PEDRO)}


def is_safe(hand, trick):
    """Our side is ahead, and no later opponent holds a card that would change that."""
    later = trick.to_come
    return trick.winner.side is hand.to_act.side and not any(
        trick.add(card).winning_card == card
        for seat in later
        if seat.side is not hand.to_act.side
        for card in hand.holdings[seat]
    )


def is_true(hand, card, reason):
    seat, before, trumps = hand.to_act, hand.trick, hand.trumps
    after, holding, legal = before.add(card), hand.holdings[seat], hand.play_choice.cards
    others = [each for other in seat.clockwise[1:] for each in hand.holdings[other]]
    later = after.to_come
    points, pot, wins = worth(hand, [card]), worth(hand, before.cards), after.winning_card == card
    could_win = any(before.add(each).winning_card == each for each in legal)
    is_pedro_out = bool(pedros(hand) - set(holding) - set(hand.view(seat).played))
    names_the_winner = before.cards and (reason.card, reason.seat) == (
        before.winning_card,
        before.winner,
    )
    match reason.why:
        case Why.NUMBERS:
            return True
        case Why.NO_POINTS_LEFT:
            return not worth(hand, [*others, *holding, *before.cards])
        case Why.LEAD_TOP_TRUMP:
            return trumps.among([card, *others])[0] == card and is_pedro_out
        case Why.LEAD_SURE_POINTS | Why.BRING_HOME:
            return wins and is_safe(hand, after) and reason.number == points > 0
        case Why.DRAW_TRUMPS:
            is_binding = hand.rules.follow is not Follow.FREE
            return card in trumps and is_binding and reason.number == len(trumps.among(holding))
        case Why.HOLD_PEDRO_BACK:
            higher = trumps.ladder[: trumps.ladder.index(reason.card)]
            is_exposed = set(higher) - set(holding) - set(hand.view(seat).played)
            return reason.card in pedros(hand) & set(holding) - {card} and bool(is_exposed)
        case Why.EMPTY_A_SUIT:
            same = [each for each in holding if trumps.suit_of(each) is after.suit_led]
            return same == [card] and card not in trumps and bool(trumps.among(holding))
        case Why.FEED_PARTNER | Why.PARTNER_HAS_THE_TRICK:
            is_partners = names_the_winner and after.winner is seat.partner
            return is_partners and is_safe(hand, after) and reason.number == points
        case Why.CAPTURE_POINTS:
            return wins and is_safe(hand, after) and reason.number == pot + points
        case Why.SLIP_PEDRO_HOME:
            is_binding = hand.rules.follow is Follow.SUIT and before.cards[0] not in trumps
            return wins and card in pedros(hand) and is_binding and reason.seat in later
        case Why.FIGHT_FOR_POINTS:
            return wins and names_the_winner and reason.number == pot > 0
        case Why.WIN_FOR_PARTNER:
            return wins and is_safe(hand, after) and seat.partner in later and is_pedro_out
        case Why.CINCH:
            is_above = all(trumps.power(card) > trumps.power(each) for each in pedros(hand))
            return is_above and is_pedro_out and reason.seat is seat.left and seat.left in later
        case Why.SAVE_TOP_TRUMP:
            is_top = trumps.among([reason.card, *others])[0] == reason.card
            return is_top and reason.card in set(holding) - {card} and not pot and is_pedro_out
        case Why.LOW_IS_SAFE:
            return trumps.role(card) is Role.LOW and not points and hand.low_holder is seat
        case Why.CANNOT_WIN:
            return names_the_winner and not could_win and not points
        case Why.LOSE_THE_LEAST:
            least = min(worth(hand, [each]) for each in legal)
            return names_the_winner and not could_win and points == least
        case Why.NOTHING_TO_WIN:
            return after.is_whole and not wins and not pot + points
    raise AssertionError(reason)


def test_whichever_legal_card_is_played_its_reason_is_true():
    seen = Counter()
    for rules in THREE_GAMES + HOUSE_RULES:
        for finished in (beginners_hand(rules, 0), random_hand(rules, 1), random_hand(rules, 2)):
            for hand in filter(lambda hand: hand.trick, finished.positions()):
                knowledge = Knowledge(hand.view(hand.to_act))
                for card in hand.play_choice.cards:
                    reason = play_reason(knowledge, card)
                    assert is_true(hand, card, reason), (hand, card, reason)
                    seen[reason.why] += 1
    reasons = list(Why)
    assert set(seen) >= set(reasons[reasons.index(Why.NO_POINTS_LEFT) :])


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
            Why.TAKE_ONE_PLAIN_SUIT: len(plain_suits) == 1,
        }[advice.reason.why]
