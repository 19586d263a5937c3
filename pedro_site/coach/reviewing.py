"""Looking back at one seat's decisions, each judged on what that seat could see at the time."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from math import fsum

from pedro_site.engine import Action, Hand, Seat, View

from .advice import Advice
from .choosing import advise, compare
from .judging import CLOSE_LOOK

_MOST_MISTAKES = 3
_UNLUCKY = 4  # Points short of what the cards promised, beyond what the mistakes cost.


class Verdict(StrEnum):
    WELL_PLAYED = auto()  # No clear mistake, and the side did not fall behind.
    BAD_LUCK = auto()  # No clear mistake, yet it fell behind.
    GOT_AWAY_WITH_IT = auto()  # Mistakes, yet it came out ahead.
    BAD_CHOICES = auto()  # Mistakes, which go far to explain the result.
    CHOICES_AND_LUCK = auto()  # Mistakes, and a result far worse than they explain.


@dataclass(frozen=True, slots=True)
class Mistake:
    index: int  # In `hand.history`; `hand.positions()[index]` is the hand just before it.
    view: View  # What the seat could see then.
    action: Action
    advice: Advice  # The hint for that view. Its options are the advised action and this one.

    @property
    def cost(self) -> float:
        return self.advice.options[1].loss


@dataclass(frozen=True, slots=True)
class Review:
    mistakes: tuple[Mistake, ...]  # At most three, the costliest first.
    verdict: Verdict
    decisions: int  # How many turns offered a choice.


def review(hand: Hand, seat: Seat, since: int = 0) -> Review:
    """Review a finished hand from `history[since]` on. What the hint advised is never a mistake."""
    if (outcome := hand.outcome) is None:
        raise ValueError("Only a finished hand can be reviewed.")
    mistakes, expected = [], []
    positions = hand.positions()
    for index, (actor, action) in enumerate(hand.history[since:], since):
        if actor is not seat:
            continue
        view = positions[index].view(seat)
        advice = advise(view)
        if advice.options:
            expected.append(advice.options[0].lead)
        if action != advice.action:
            options = compare(view, advice.action, [action], CLOSE_LOOK)
            if options[1].is_clearly_worse:
                mistakes.append(Mistake(index, view, action, replace(advice, options=options)))
    mistakes.sort(key=lambda mistake: -mistake.cost)
    lead = outcome.score[seat.side] - outcome.score[seat.side.other]
    has_won = outcome.winner is seat.side if outcome.winner else None
    verdict = _verdict(mistakes, lead, has_won, expected[0] if expected else lead)
    return Review(tuple(mistakes[:_MOST_MISTAKES]), verdict, len(expected))


def _verdict(mistakes: list[Mistake], lead: int, has_won: bool | None, expected: float) -> Verdict:
    if not mistakes:
        went_well = lead >= 0 if has_won is None else has_won
        return Verdict.WELL_PLAYED if went_well else Verdict.BAD_LUCK
    if lead > 0 if has_won is None else has_won:
        return Verdict.GOT_AWAY_WITH_IT
    cost = fsum(each.advice.options[0].lead - each.advice.options[1].lead for each in mistakes)
    return Verdict.CHOICES_AND_LUCK if expected - cost - lead >= _UNLUCKY else Verdict.BAD_CHOICES
