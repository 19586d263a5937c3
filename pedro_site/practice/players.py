"""The three computer seats. Each is handed its own view and nothing else."""

from functools import lru_cache

from pedro_site.coach import Advice, advise, beginner, choose
from pedro_site.engine import Hand, View
from pedro_site.viewpoint import US, YOU

from .models import Opponents


def play_to_your_turn(hand: Hand, opponents: str) -> Hand:
    while (seat := hand.to_act) and seat is not YOU:
        view = hand.view(seat)
        is_coach = seat.side is US or opponents == Opponents.STRONG
        hand = hand.apply(choose(view) if is_coach else beginner(view))
    return hand


def play_out(hand: Hand) -> Hand:
    """For when no choice matters any more, so the quickest player takes every seat."""
    while seat := hand.to_act:
        hand = hand.apply(beginner(hand.view(seat)))
    return hand


@lru_cache(maxsize=256)
def hint_for(view: View) -> Advice:
    """Remembered, because a guided hand shows it each time that its page is loaded."""
    return advise(view)
