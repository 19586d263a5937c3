"""Marking a choice: is one answer clearly better here, and which others are as good?"""

from dataclasses import dataclass

from pedro_site.engine import PASS, Action, Phase, View

from .advice import NEAR_EQUAL, Advice
from .choosing import choose, explain

# Raise this whenever any view would be judged differently. It retires the old drill questions.
EDITION = 2

CLOSE_LOOK = 400  # Deals.
_CLEAR_GAP = 1.0  # Points.


@dataclass(frozen=True, slots=True)
class Judgment:
    advice: Advice  # As the hint gives it, but with an option for every legal action.
    accepted: tuple[Action, ...]  # The advised action, and all that are not clearly worse.
    is_clear: bool  # Whether this makes a fair question.


def judge(view: View) -> Judgment:
    """Weigh every bid, suit or card. In the draw, weigh the holdings that the coach considered."""
    others = None if view.phase is Phase.DRAW else list(view.legal_actions())
    advice = explain(view, choose(view), others, CLOSE_LOOK)
    if not (options := advice.options):
        return Judgment(advice, (advice.action,), is_clear=False)
    accepted = tuple(option.action for option in options if not option.is_clearly_worse)
    # Each higher bid is only a little worse than the one before.
    least_gap = 0 if view.phase is Phase.AUCTION else _CLEAR_GAP
    is_clear = (
        len(accepted) <= len(options) / 2
        and (PASS not in accepted or accepted == (PASS,))
        and all(option.loss > -NEAR_EQUAL for option in options)
        and all(option.loss >= least_gap for option in options if option.is_clearly_worse)
    )
    return Judgment(advice, accepted, is_clear)
