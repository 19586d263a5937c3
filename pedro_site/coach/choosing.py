"""What the coach makes of one turn, in any phase of the hand."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from pedro_site.engine import Action, Phase, View

from .advice import Advice, Option
from .bidding import BidDecision, TrumpDecision
from .facts import Reason, Why
from .keeping import DiscardDecision, RobDecision
from .knowledge import acting_seat
from .playing import PlayDecision
from .reasons import reasoned
from .trials import Decision, race, weigh

_SECOND_LOOK = 200  # Deals.
_COMPARISON = "comparison"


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
) -> tuple[Option, ...]:
    """How these actions do, the advised one first. Each `purpose` has deals of its own."""
    return weigh(decision_at(view, purpose), advised, others, deals)


def has_one_action(view: View) -> bool:
    acting_seat(view)
    return len(list(islice(view.legal_actions(), 2))) == 1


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
