"""The computer at the table. Each seat is handed its own view and nothing else."""

from functools import lru_cache

from pedro_site.coach import Advice, advise, beginner, choose, no_points_left
from pedro_site.coach.choosing import has_a_say
from pedro_site.engine import Hand, View
from pedro_site.viewpoint import US, YOU

from .models import Opponents


def is_asked(view: View) -> bool:
    """Whether the table stops for this turn of the learner's, or makes the move for them.

    A forced card is still theirs to play, unless it is the last.
    """
    if view.play_choice:
        return len(view.holding) > 1 and not (no_points_left(view) or _is_unopposed(view))
    return has_a_say(view)


def _is_unopposed(view: View) -> bool:
    """Both opponents are out and have no card in this trick, so all that is left is ours."""
    assert view.trick
    opponents = {YOU.left, YOU.right}
    return opponents <= view.out and opponents.isdisjoint(dict(view.trick.plays))


def play_to_your_turn(hand: Hand, opponents: str) -> Hand:
    while seat := hand.to_act:
        view = hand.view(seat)
        if seat is YOU and is_asked(view):
            break
        is_coach = seat.side is US or opponents == Opponents.STRONG
        hand = hand.apply(choose(view) if is_coach else beginner(view))
    return hand


@lru_cache(maxsize=256)
def hint_for(view: View) -> Advice:
    """Remembered, because a guided hand shows it each time that its page is loaded."""
    return advise(view)
