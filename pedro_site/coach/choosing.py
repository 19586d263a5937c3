"""The coach's choice: try each candidate on sampled deals, and drop those that fall behind."""

from collections.abc import Sequence
from itertools import islice

from pedro_site.engine import Action, Phase, View

from .advice import Advice, Option, Reason, Why
from .bidding import BidDecision, TrumpDecision
from .keeping import DiscardDecision, RobDecision
from .knowledge import acting_seat
from .playing import PlayDecision
from .reasons import reason_for
from .trials import Decision, Trials

_BATCH = 24
_DROP_AT, _SETTLED_AT = 2.2, 1.5  # Standard errors.
_SAME_POINTS = 0.06  # A gap too small to matter.


def choose(view: View) -> Action:
    """The action that `advise` would give, without the work of explaining it."""
    if action := _only_action(view):
        return action
    decision = _decision(view, "advice")
    first, *others = decision.candidates()
    return _race(decision)[0] if others else first


def advise(view: View) -> Advice:
    """Advice for the seat whose view this is, which must be the seat to act."""
    if only := _only_action(view):
        return Advice(only, Reason(Why.ONLY_CHOICE))
    decision = _decision(view, "advice")
    action, trials = _race(decision)
    chances = decision.chances(action)
    return Advice(action, reason_for(view, action, chances), trials.options(action), chances)


def compare(
    view: View, advised: Action, others: Sequence[Action], deals: int
) -> tuple[Option, ...]:
    """A closer look, on fresh deals: those that chose the advice would flatter it."""
    actions = list(dict.fromkeys([advised, *others]))
    trials = Trials(_decision(view, "comparison"), actions)
    trials.run(actions, deals)
    return trials.options(advised)


def _only_action(view: View) -> Action | None:
    acting_seat(view)
    first, *others = islice(view.legal_actions(), 2)
    return None if others else first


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


def _race(decision: Decision) -> tuple[Action, Trials]:
    running = decision.candidates()
    trials = Trials(decision, running)
    handicaps: dict[Action, float] = {}

    def behind(action: Action, leader: Action, errors: float) -> float:
        gap, error = trials.gap(leader, action)
        return gap + handicaps[action] - handicaps[leader] - errors * error

    for deals in range(_BATCH, decision.most_deals + 1, _BATCH):
        trials.run(running, _BATCH)
        handicaps.update((action, decision.handicap(action)) for action in running)
        leader = max(running, key=lambda action: trials.mean(action) - handicaps[action])
        running = [action for action in running if behind(action, leader, _DROP_AT) <= _SAME_POINTS]
        # Stop once nothing could plausibly overtake the teacher's choice.
        is_settled = all(behind(running[0], each, -_SETTLED_AT) <= _SAME_POINTS for each in running)
        if is_settled and deals >= decision.fewest_deals:
            break
    doubt = decision.benefit_of_doubt
    return next(each for each in running if behind(each, leader, doubt) <= _SAME_POINTS), trials
