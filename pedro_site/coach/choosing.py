"""What the coach makes of one turn, in any phase of the hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from pedro_site.engine import PASS, Action, Phase, View

from .advice import NEAR_EQUAL, Advice, WeighedOption
from .bidding import BidDecision, TrumpDecision
from .facts import Reason, Why
from .keeping import DiscardDecision, RobDecision
from .knowledge import acting_seat
from .playing import PlayDecision
from .reasons import reasoned
from .trials import Decision, race, weigh

_SECOND_LOOK = 200  # Deals.
_COMPARISON = "comparison"

# Raise this whenever any view would be judged differently. It retires the old drill questions.
EDITION = 2

CLOSE_LOOK = 400  # Deals.
_CLEAR_GAP = 1.0  # Points.


def choose(view: View) -> Action:
    """The action that `advise` would give, without the work of explaining it."""
    if has_one_action(view):
        return next(view.legal_actions())
    decision: Decision[Action] = decision_at(view, "advice")
    first, *others = candidates = decision.candidates()
    return race(decision, candidates) if others else first


def advise(view: View) -> Advice:
    """Advice for the seat whose view this is, which must be the seat to act."""
    return explain(view, choose(view))


def explain(
    view: View, advised: Action, others: Sequence[Action] | None = None, deals: int = _SECOND_LOOK
) -> Advice:
    """A choice beside `others`, or its likely rivals. The deals that made it would flatter it."""
    if has_one_action(view):
        return Advice(advised, Reason(Why.ONLY_CHOICE))
    decision = decision_at(view)
    others = decision.rivals(advised) if others is None else others
    options = weigh(decision, advised, others, deals) if others else ()
    return reasoned(view, advised, options, decision.chances())


def compare(
    view: View, advised: Action, others: Sequence[Action], deals: int, purpose: str = _COMPARISON
) -> tuple[WeighedOption, ...]:
    """How these actions do, the advised one first. Each `purpose` has deals of its own."""
    return weigh(decision_at(view, purpose), advised, others, deals)


def has_one_action(view: View) -> bool:
    acting_seat(view)
    return len(list(islice(view.legal_actions(), 2))) == 1


def has_a_say(view: View) -> bool:
    """Where only trumps are played, the robber's choice of plain cards cannot matter."""
    is_idle = view.phase is Phase.DRAW and view.rules.plays_only_trumps
    return not (is_idle or has_one_action(view))


def decision_at(view: View, purpose: str = _COMPARISON) -> Decision[Any]:
    match view.phase:
        case Phase.AUCTION:
            return BidDecision(view, purpose)
        case Phase.NAMING_TRUMP:
            return TrumpDecision(view, purpose)
        case Phase.DRAW if view.seat is view.robber:
            return RobDecision(view, purpose)
        case Phase.DRAW:
            return DiscardDecision(view, purpose)
    return PlayDecision(view, purpose)


@dataclass(frozen=True, slots=True)
class Judgment:
    """For marking a choice: is one answer clearly better here, and which others are as good?"""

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
