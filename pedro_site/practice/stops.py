"""Where the table stops between one move of the learner's and the next, and what it has to tell.

The computer's moves are all stored at once, so the stops on the way are worked out from the record.
This is where the hand ends and the learner's view begins: nothing after it sees a hidden card.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from pedro_site.engine import Hand, Phase, View
from pedro_site.engine.points import AwardReason
from pedro_site.viewpoint import YOU
from pedro_site.wording.auction import who_names_trump
from pedro_site.wording.names import sentences
from pedro_site.wording.tricks import who_is_out

from .models import GameKind, StoredHand
from .players import is_asked


class Sight(StrEnum):
    DRAW = auto()
    TRICK = auto()
    TURN = auto()
    COUNT = auto()


@dataclass(frozen=True, slots=True)
class Stop:
    sight: Sight
    moves: int  # How many have been made.
    view: View
    before: View  # At the stop before, or at the learner's move.

    @property
    def key(self) -> str:
        return self.sight if self.sight is Sight.COUNT else f"{self.sight}-{self.moves}"

    @property
    def new_cards(self) -> int:
        return len(self.view.played) - len(self.before.played)

    @property
    def news(self) -> str:
        """What has happened since the stop before, that the cards on the table do not tell."""
        view, said = self.view, []
        contract = None if self.before.trumps else view.contract
        if view.trumps and contract and contract.bidder is not YOU:
            said.append(who_names_trump(contract, view.trumps.suit))
        newly_out = view.out - self.before.out
        said += (who_is_out(seat) for seat in YOU.clockwise[1:] if seat in newly_out)
        return sentences(*said)


def stops_since_your_move(stored: StoredHand) -> list[Stop]:
    """In order. The last is the learner's turn, or the count."""
    hand = stored.hand
    positions, end = hand.positions(), len(hand.history)
    yours = (at for at in reversed(range(stored.given_moves, end)) if positions[at].to_act is YOU)
    seen = next((at for at in yours if is_asked(positions[at].view(YOU))), stored.given_moves)
    # A trick with no points in it is passed over, unless it teaches or nothing else follows it.
    shows_own_trick = stored.game.kind == GameKind.GUIDED or stored.is_finished
    places = []
    for moves in range(seen + 1, end + 1):
        before, after = positions[moves - 1], positions[moves]
        if _ends_a_draw_by_others(before, after):
            places.append((Sight.DRAW, moves))
        # When the learner is to lead, the trick stays on the table at their turn.
        elif len(after.tricks) > len(before.tricks) and (moves < end or not hand.to_act):
            is_own = len(before.tricks) == len(positions[seen].tricks)
            if (is_own and shows_own_trick) or _moves_points(after.view(YOU), stored.is_finished):
                places.append((Sight.TRICK, moves))
    places.append((Sight.TURN if hand.to_act else Sight.COUNT, end))
    stops, view = [], positions[seen].view(YOU)
    for sight, moves in places:
        stops.append(Stop(sight, moves, positions[moves].view(YOU), view))
        view = stops[-1].view
    return stops


def _ends_a_draw_by_others(before: Hand, after: Hand) -> bool:
    """A robber who has just picked their own cards needs no look at them."""
    if not (
        after.rules.has_draw and after.phase is Phase.TRICKS and before.phase is not Phase.TRICKS
    ):
        return False
    return not (before.keep_choice and before.to_act is YOU and is_asked(before.view(YOU)))


def _moves_points(view: View, is_hand_over: bool) -> bool:
    """A Low that scores for its holder is left to the count, if that is where play is heading."""
    awards = (each for each in view.awards if each.card in view.tricks[-1].cards)
    return any(each.reason is AwardReason.CAPTURED or not is_hand_over for each in awards)
