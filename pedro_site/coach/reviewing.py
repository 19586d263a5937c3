"""Looking back at one seat's decisions, each judged on what that seat could see at the time."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import fsum, inf
from typing import NamedTuple

from pedro_site.engine import Action, Bid, Hand, Outcome, Play, Seat, View

from .advice import Note, Review, Topic, Verdict, WeighedOption
from .choosing import CLOSE_LOOK, choose, decision_at, explain, has_a_say
from .facts import Reason, Why
from .hindsight import Hindsight
from .knowledge import Knowledge, Prospect
from .reasons import fault
from .trials import weigh

_MOST_MISTAKES, _MOST_CAUSES = 3, 2
_UNLUCKY = 4  # Points short of what the cards still promised after the last mistake.
_GLANCE = 32  # Deals.
# A fault that can be seen on the table needs less proof: only that it costs this many points.
_PLAIN_FAULTS = {
    Why.GIVES_POINTS: 0,
    Why.RISKS_POINTS: 0.4,
    Why.MISSES_SAFE_TRICK: 0.25,
    Why.DROPS_TRUMPS: 0.25,
}
_OVERBIDS = {Why.BID_TOO_HIGH, Why.BID_RISKS_A_DOUBLE}
_NOTHING_TO_SAY = {
    Why.NUMBERS,
    Why.FILL_UP,
    Why.NO_POINTS_LEFT,
    Why.POINTS_ARE_SAFE,
    Why.NO_TRUMPS_TO_LEAD,
    Why.OUR_BID_IS_LOST,
    Why.THEIR_BID_IS_LOST,
}


class _Turn(NamedTuple):
    move: int
    view: View
    action: Action


class _Mistake(NamedTuple):
    note: Note
    option: WeighedOption


def review(hand: Hand, seat: Seat, since: int = 0) -> Review:
    """Review a finished hand from `history[since]` on. What the hint advised is never a mistake."""
    if (outcome := hand.outcome) is None:
        raise ValueError("Only a finished hand can be reviewed.")
    positions = hand.positions()
    turns = list(_choices(positions, seat))
    own = [turn for turn in turns if turn.move >= since]
    advised = {turn.move: choose(turn.view) for turn in own}
    mistakes = [found for turn in own if (found := _mistake(turn, advised[turn.move]))]
    worst = sorted(mistakes, key=lambda each: -max(each.option.loss, each.option.points_lost))

    notes: list[Note] = []
    luck: tuple[Reason, ...] = ()
    if outcome.contract:
        hindsight = Hindsight(positions)
        notes += [hindsight.decider(), *hindsight.pedros()]
        luck = tuple(islice(hindsight.bad_luck(seat), _MOST_CAUSES))
    notes += [each.note for each in worst[:_MOST_MISTAKES]]
    notes += islice(_partners_puzzles(positions, seat.partner), 1)
    notes += _good_choice([turn for turn in own if turn.action == advised[turn.move]])

    earlier = (_mistake(turn, choose(turn.view)) for turn in turns if turn.move < since)
    verdict, causes = _verdict(outcome, seat, mistakes, filter(None, earlier), luck)
    given_away = round(fsum(each.note.cost for each in mistakes), 1)
    return Review(tuple(notes), verdict, len(own), causes, given_away)


def _choices(positions: Sequence[Hand], seat: Seat) -> Iterator[_Turn]:
    for move, (actor, action) in enumerate(positions[-1].history):
        if actor is seat and has_a_say(view := positions[move].view(seat)):
            yield _Turn(move, view, action)


def _mistake(turn: _Turn, advised: Action) -> _Mistake | None:
    if turn.action == advised:
        return None
    advice = explain(turn.view, advised, [turn.action], CLOSE_LOOK)
    option = advice.options[1]
    wrong = fault(turn.view, advice, turn.action) or Reason(Why.NUMBERS)
    least = max(option.points_error, _PLAIN_FAULTS.get(wrong.why, inf))
    if not (option.is_clearly_worse or (option.points_lost > least and option.loss > 0)):
        return None
    cost = round(max(0, option.points_lost), 1)
    note = Note(Topic.MISTAKE, turn.move, (wrong, advice.reason), str(advised), cost)
    return _Mistake(note, option)


def _verdict(
    outcome: Outcome,
    seat: Seat,
    mistakes: Sequence[_Mistake],
    earlier: Iterator[_Mistake],
    luck: tuple[Reason, ...],
) -> tuple[Verdict, tuple[Reason, ...]]:
    lead = outcome.score[seat.side] - outcome.score[seat.side.other]
    if outcome.winner is seat.side if outcome.winner else lead >= 0:
        return (Verdict.GOT_AWAY_WITH_IT if mistakes else Verdict.WELL_PLAYED), ()
    worst_earlier = max(earlier, key=lambda each: each.option.loss, default=None)
    if not mistakes:
        if worst_earlier:
            return Verdict.EARLIER_CHOICE, worst_earlier.note.reasons[:1]
        return (Verdict.BAD_LUCK if luck else Verdict.NO_FAULT), luck
    # Whoever overbids could see that the good cards were elsewhere.
    is_overbid = any(each.note.reasons[0].why in _OVERBIDS for each in mistakes)
    was_unlucky = mistakes[-1].option.lead - lead >= _UNLUCKY and not (is_overbid or worst_earlier)
    return (Verdict.CHOICES_AND_LUCK, luck) if luck and was_unlucky else (Verdict.BAD_CHOICES, ())


def _good_choice(turns: Sequence[_Turn]) -> Iterator[Note]:
    """The one that gained most on its likeliest rival."""

    def gain(turn: _Turn) -> float:
        decision = decision_at(turn.view)
        if not (rivals := decision.rivals(turn.action)):
            return 0
        likeliest = weigh(decision, turn.action, rivals[:1], _GLANCE)[1]
        return likeliest.loss - likeliest.error

    best_first = sorted(turns, key=gain, reverse=True)
    return islice(_explained(Topic.GOOD, best_first), 1)


def _partners_puzzles(positions: Sequence[Hand], partner: Seat) -> Iterator[Note]:
    """The coach can speak only for a choice that it would have made itself."""
    odd = sorted(filter(_oddness, _choices(positions, partner)), key=_oddness, reverse=True)
    return _explained(Topic.PARTNER, (turn for turn in odd if turn.action == choose(turn.view)))


def _oddness(turn: _Turn) -> int:
    """About the points that a choice seems to throw away."""
    if isinstance(turn.action, Bid):
        return 3 * bool(turn.action.points and turn.view.auction.partner_has_the_bid)
    if not isinstance(turn.action, Play):
        return 0
    play = Prospect(Knowledge(turn.view), turn.action.card)
    if play.is_partners and play.is_ahead and len(play.winners) < len(play.legal):
        return 1
    if play.is_sure:
        return 0
    is_ducking = play.winners and not play.is_ahead and not play.is_partners
    return max(play.points - min(map(play.worth, play.legal)), play.pot if is_ducking else 0)


def _explained(topic: Topic, turns: Iterable[_Turn]) -> Iterator[Note]:
    for turn in turns:
        advice = explain(turn.view, turn.action)
        if advice.reason.why not in _NOTHING_TO_SAY:
            yield Note(topic, turn.move, tuple(filter(None, (advice.reason, advice.also))))
