"""Hearts are trump throughout."""

import pytest

from pedro_site.engine import Card, Rules
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.errors import Fault
from pedro_site.engine.tricks import Duty, LossReason, PlayChoice, WinReason

from .table import EAST, NORTH, SOUTH, WEST, after, cards, dealt, refused, sample, trick


@pytest.mark.parametrize(
    ("played", "winner", "reason"),
    [
        ("9S KS 2S AC", WEST, WinReason.HIGHEST_OF_SUIT_LED),
        ("2S AC AD KC", SOUTH, WinReason.HIGHEST_OF_SUIT_LED),
        ("5S JS 5C JC", WEST, WinReason.HIGHEST_OF_SUIT_LED),
        ("AS KS 2H QS", NORTH, WinReason.ONLY_TRUMP),
        ("AD KD QD 5D", EAST, WinReason.ONLY_TRUMP),
        ("5D AD KD QD", SOUTH, WinReason.ONLY_TRUMP),
        ("4H 5D 3H 2H", WEST, WinReason.HIGHEST_TRUMP),
        ("5D 5H 4H AS", WEST, WinReason.HIGHEST_TRUMP),
        ("5H 5D 6H AS", NORTH, WinReason.HIGHEST_TRUMP),
        ("10H JD 9H AD", WEST, WinReason.HIGHEST_TRUMP),
        ("JD JH 10H AD", WEST, WinReason.HIGHEST_TRUMP),
        ("AS JD JH QH", EAST, WinReason.HIGHEST_TRUMP),
    ],
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(played, winner, reason):
    assert (trick(played).winner, trick(played).win_reason) == (winner, reason)


def test_without_the_off_jack_that_jack_loses_to_the_queen_of_its_suit():
    assert trick("JD QD 10D 2S", "pedro-62").winner is WEST


@pytest.mark.parametrize(
    ("played", "loser", "reason"),
    [
        ("AD 5D 6H AS", "5D", LossReason.LOWER_TRUMP),
        ("AD 5D 6H AS", "AD", LossReason.TRUMPED),
        ("AD 5D 6H AS", "AS", LossReason.NOT_SUIT_LED),
        ("5D AD 2C 3C", "AD", LossReason.NOT_SUIT_LED),
        ("9S KS 2S AC", "9S", LossReason.LOWER_OF_SUIT_LED),
    ],
)
def test_every_loser_has_a_reason(played, loser, reason):
    assert trick(played).loss_reason(Card.parse(loser)) is reason


@pytest.mark.parametrize(
    ("follow", "led", "holding", "allowed", "duty"),
    [
        ("suit", "", "AH 5D 9S", "AH 5D 9S", Duty.LEAD_ANYTHING),
        ("suit", "KS", "AH 9S 2S 3C", "9S 2S", Duty.FOLLOW),
        ("suit", "KS 2H", "AH 9S 3C", "9S", Duty.FOLLOW),
        ("suit", "KC", "AH 9S 3D", "AH 9S 3D", Duty.CANNOT_FOLLOW),
        ("suit", "KH", "AH 2H 5D JD 9D", "AH 2H 5D JD", Duty.FOLLOW),
        ("suit", "KH", "5D 9D 9S", "5D", Duty.FOLLOW),
        ("suit", "5D", "2H 9D", "2H", Duty.FOLLOW),
        ("suit", "JD", "9D 9S", "9D 9S", Duty.CANNOT_FOLLOW),
        ("suit", "KD", "5D JD 9D", "9D", Duty.FOLLOW),
        ("suit", "KD", "5D JD 9S", "5D JD 9S", Duty.CANNOT_FOLLOW),
        ("suit,off-jack=no", "KD", "5D JD 9S", "JD", Duty.FOLLOW),
        ("or-trump", "KS", "AH 5D 9S 3C", "AH 5D 9S", Duty.FOLLOW_OR_TRUMP),
        ("or-trump", "KS", "AH 3C", "AH 3C", Duty.CANNOT_FOLLOW),
        ("or-trump", "KH", "5D 9S 3C", "5D", Duty.FOLLOW),
        ("free", "KH", "5D 9S 3C", "5D 9S 3C", Duty.FREE_PLAY),
        ("free", "KS", "5D 9S 3C", "5D 9S 3C", Duty.FREE_PLAY),
    ],
)
def test_what_may_be_played(follow, led, holding, allowed, duty):
    code = f"kitchen-table,follow={follow}"
    choice = PlayChoice(Rules.parse(code), trick(led, code), parse_cards(holding))

    assert (set(choice.cards), choice.duty) == (cards(allowed), duty)


def test_a_revoke_names_the_cards_that_would_do():
    hand = dealt("kitchen-table", south="AH", west="4H 5D 2S 3S 4S 5S 6S 7S 8S")

    with refused(Fault.MUST_FOLLOW, seat=WEST, options=parse_cards("5D 4H")):
        after(hand, "7 pass pass pass", "hearts", plays="AH 2S")


def test_nobody_plays_another_players_card():
    hand = after(dealt("kitchen-table", south="AH", north="KH"), "7 pass pass pass", "hearts")

    with refused(Fault.LEAD_NOT_HELD, seat=SOUTH):
        after(hand, plays="KH")
    with refused(Fault.CARD_NOT_HELD, seat=WEST):
        after(hand, plays="AH KH")


@pytest.mark.parametrize(("lead", "leader"), [("left", SOUTH), ("bidder", NORTH)])
def test_who_leads_to_the_first_trick(lead, leader):
    hand = dealt(f"kitchen-table,lead={lead}", dealer=EAST)

    assert after(hand, "pass pass 7 pass", "hearts").to_act is leader


def test_the_winner_leads_next_until_hands_are_empty():
    hand = sample("first-night")

    assert [each.leader for each in hand.tricks[1:]] == [each.winner for each in hand.tricks[:-1]]
    assert hand.holdings.values == ((), (), (), ())
    with refused(Fault.HAND_IS_OVER):
        after(hand, plays="JD")
