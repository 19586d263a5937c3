"""The coach's choice: try each candidate on sampled deals, and drop those that fall behind."""

from collections.abc import Sequence
from itertools import islice

from pedro_site.engine import Action, Phase, View

from .advice import Advice, Option
from .bidding import BidDecision, TrumpDecision
from .facts import Reason, Why
from .keeping import DiscardDecision, RobDecision
from .knowledge import acting_seat
from .playing import PlayDecision
from .reasons import reasoned
from .trials import Decision, Trials

_BATCH = 24
_DROP_AT, _SETTLED_AT = 2.2, 1.5  # Standard errors.
_SAME_POINTS = 0.06  # A gap too small to matter.
_SECOND_LOOK = 200  # Deals.


def choose(view: View) -> Action:
    """The action that `advise` would give, without the work of explaining it."""
    if has_one_action(view):
        return next(view.legal_actions())
    decision = _decision(view, "advice")
    first, *others = candidates = decision.candidates()
    return _race(decision, candidates) if others else first


def advise(view: View) -> Advice:
    """Advice for the seat whose view this is, which must be the seat to act."""
    return explain(view, choose(view))


def explain(
    view: View, advised: Action, others: Sequence[Action] | None = None, deals: int = _SECOND_LOOK
) -> Advice:
    """A choice beside `others`, or its likely rivals. The deals that made it would flatter it."""
    if has_one_action(view):
        return Advice(advised, Reason(Why.ONLY_CHOICE))
    decision = _decision(view, "comparison")
    others = decision.rivals(advised) if others is None else others
    options = _tried(decision, advised, others, deals) if others else ()
    return reasoned(view, advised, options, decision.chances())


def compare(
    view: View, advised: Action, others: Sequence[Action], deals: int, purpose: str = "comparison"
) -> tuple[Option, ...]:
    """How these actions do, the advised one first. Each `purpose` has deals of its own."""
    return _tried(_decision(view, purpose), advised, others, deals)


def has_one_action(view: View) -> bool:
    acting_seat(view)
    return len(list(islice(view.legal_actions(), 2))) == 1


def _decision(view: View, purpose: str) -> Decision:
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


def _tried(
    decision: Decision, advised: Action, others: Sequence[Action], deals: int
) -> tuple[Option, ...]:
    actions = list(dict.fromkeys([advised, *others]))
    trials = Trials(decision, actions)
    trials.run(actions, deals)
    return trials.options(advised)


def _race(decision: Decision, running: Sequence[Action]) -> Action:
    trials = Trials(decision, running)
    handicaps: dict[Action, float] = {}

    def behind(action: Action, leader: Action, errors: float) -> float:
        gap, error = trials.gap(leader, action)
        return gap + handicaps[action] - handicaps[leader] - errors * error

    for deals in range(_BATCH, decision.most_deals + 1, _BATCH):
        trials.run(running, _BATCH)
        handicaps.update((action, decision.handicap(action)) for action in running)
        leader = max(running, key=lambda action: trials.mean(action) - handicaps[action])
        if deals < decision.fewest_deals:
            continue
        running = [action for action in running if behind(action, leader, _DROP_AT) <= _SAME_POINTS]
        # Stop once nothing could plausibly overtake the teacher's choice.
        if all(behind(running[0], each, -_SETTLED_AT) <= _SAME_POINTS for each in running):
            break
    doubt = decision.benefit_of_doubt
    return next(each for each in running if behind(each, leader, doubt) <= _SAME_POINTS)
