"""A question's address must give the same question after Python is upgraded."""

import builtins

from pedro_site.coach import advise, review
from pedro_site.engine import Seat
from pedro_site.engine.rules import NICARAGUAN

from .positions import beginners_hand


def test_the_coach_adds_no_floats_with_sum_whose_rounding_changed_in_3_12(monkeypatch):
    hand, kinds, plain_sum = beginners_hand(NICARAGUAN, 7), set(), sum

    def watched_sum(values, start=0):
        kinds.add(type(total := plain_sum(values, start)))
        return total

    with monkeypatch.context() as patch:
        patch.setattr(builtins, "sum", watched_sum)
        for position in hand.positions()[:-1]:
            advise(position.view(position.to_act))
        review(hand, Seat.SOUTH)
    assert int in kinds
    assert float not in kinds
