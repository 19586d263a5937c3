"""What the learner is shown between one move and the next.

The computer's moves are all stored at once, so the stops on the way are worked out from the record.
This is where the hand ends and the learner's view begins: nothing after it sees a hidden card.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from pedro_site.engine import Hand, NameTrump, Phase, View
from pedro_site.viewpoint import YOU


class Stop(StrEnum):
    AUCTION = auto()  # Another player has won it and named trump.
    DRAW = auto()
    TRICK = auto()
    TURN = auto()
    COUNT = auto()


@dataclass(frozen=True, slots=True)
class Scene:
    stop: Stop
    moves: int  # How many have been made.
    view: View
    new_moves: int  # How many of them since the stop before.

    @property
    def key(self) -> str:
        return self.stop if self.stop is Stop.COUNT else f"{self.stop}-{self.moves}"


def scenes_since_your_move(hand: Hand) -> list[Scene]:
    """In order. The last is the learner's turn, or the count."""
    positions = hand.positions()
    seen = max((at for at, (seat, _) in enumerate(hand.history) if seat is YOU), default=0)
    stops = [
        (stop, moves)
        for moves in range(seen + 1, len(positions))
        for stop in _stops(positions[moves - 1], positions[moves])
    ]
    stops.append((Stop.TURN if hand.to_act else Stop.COUNT, len(hand.history)))
    scenes = []
    for stop, moves in stops:
        scenes.append(Scene(stop, moves, positions[moves].view(YOU), moves - seen))
        seen = moves
    return scenes


def choose_scene(scenes: list[Scene], key: str | None, given_moves: int) -> int:
    """The place of the scene that a link names, or else of the first that has not been seen."""
    keys = [scene.key for scene in scenes]
    if key in keys:
        return keys.index(key)
    unseen = (at for at, scene in enumerate(scenes) if scene.moves > given_moves)
    return next(unseen, len(scenes) - 1)


def _stops(before: Hand, after: Hand) -> list[Stop]:
    seat, action = after.history[-1]
    stops = []
    if isinstance(action, NameTrump) and seat is not YOU:
        stops.append(Stop.AUCTION)
    if after.rules.has_draw and after.phase is Phase.TRICKS and before.phase is not Phase.TRICKS:
        stops.append(Stop.DRAW)
    # A trick that the learner wins needs no stop: it stays on the table while they lead.
    if len(after.tricks) > len(before.tricks) and after.to_act is not YOU:
        stops.append(Stop.TRICK)
    return stops
