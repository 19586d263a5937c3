"""Positions where the easy choice, or the easy reason, is the wrong one."""

import pytest

from pedro_site.coach import Verdict, Why, review
from pedro_site.coach.choosing import compare
from pedro_site.engine import Card, Play
from pedro_site.wording.advice import reason

from .positions import SOUTH, advised, finished_by, hard_case


@pytest.mark.parametrize(
    ("name", "action", "words"),
    [
        ("jack-under-ace", "6D", "Nothing you may play beats the A♦"),
        ("duck-reason", "2S", "save the K♠ to catch the 5♠: that is your better chance to set"),
        ("pass-at-stake", "pass", "makes 9, the other side wins the game, but setting them"),
        ("rich-rob", "AH 9H 8H 7H 6H 5H 5D", "points to win, then the highest of the rest"),
        ("no-help", "pass", "3 trumps and no ace. That is not enough to take the bid"),
        ("pass-on-80-percent", "11", "6 trumps (counting the 5♣), no ace and two guarded Pedros"),
        ("raise-partner-unexplained", "8", "from your partner, so as to name hearts"),
        ("lost-bid-pedro", "5H", "already lost, and here a set costs the points you take"),
    ],
)
def test_the_reason_meets_the_real_decision(name, action, words):
    hand = hard_case(name)
    advice = advised(hand)
    assert str(advice.action) == action
    assert words in reason(hand.view(hand.to_act), advice)


@pytest.mark.parametrize("name", ["inflated-gap", "pass-on-80-percent", "duck-reason"])
def test_a_gap_holds_on_other_deals(name):
    hand = hard_case(name)
    best, *rivals = advised(hand).options
    others = [each.action for each in rivals]
    _, *again = compare(hand.view(hand.to_act), best.action, others, 400, "check")
    for said, found in zip(rivals, again, strict=True):
        assert abs(said.points_lost - found.points_lost) < 3 * said.points_error + 0.1


def test_pedros_without_top_trumps_get_a_modest_bid_and_its_true_chance():
    advice = advised(hard_case("no-top-trumps-bid"))
    assert advice.action.points < 8
    # Four coaches who played this holding out made 7 in 54 of 68 hands.
    assert advice.chances[0].by_bid[7] == pytest.approx(54 / 68, abs=0.1)


def test_a_pedro_under_the_ace_is_a_mistake_also_late_in_a_one_sided_game():
    before = hard_case("pedro-under-ace")
    move = len(before.history)
    found = review(finished_by(before.apply(Play(Card.parse("5S")))), SOUTH, since=move)
    [note] = [each for each in found.mistakes if each.move == move]
    assert (note.better, note.reasons[0].why) == ("KC", Why.GIVES_POINTS)
    assert found.verdict is not Verdict.BAD_LUCK
