"""Starting a game, saving a move and dealing again.

Each thinks first and writes last, so the database is never locked while the coach thinks, and a
constraint or a conditional update settles which of two requests came first.
"""

from hashlib import sha256
from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone

from pedro_site.engine import Hand, Rules, write_record
from pedro_site.progress.models import Learner

from .dealing import first_deal, guided_deal, next_deal
from .limits import check_room
from .models import Game, Kind, StoredHand
from .players import play_to_your_turn
from .results import result_of, review_of


def start_game(
    learner: Learner, rules: Rules, kind: str, opponents: str, position: Hand | None = None
) -> StoredHand | None:
    """The game's first hand. Asked again before the learner has moved, it gives the same one."""
    asked = [rules.code, kind, opponents, write_record(position) if position else ""]
    opening = sha256("\n".join(asked).encode()).hexdigest()
    untouched = StoredHand.objects.filter(game__learner=learner, game__opening=opening)
    if found := untouched.first():
        return found
    check_room(learner, number=1)
    hand = position or Hand.start((guided_deal if kind == Kind.GUIDED else first_deal)(rules))
    game = Game(learner=learner, rules=rules.code, kind=kind, opponents=opponents, opening=opening)
    stored = StoredHand(game=game, given_moves=len(hand.history))
    columns = _played_on(stored, hand)
    try:
        with transaction.atomic():
            game.save()
            return game.hands.create(given_moves=stored.given_moves, **columns)
    except IntegrityError:
        return untouched.first()


def save_move(stored: StoredHand, moved: Hand) -> bool:
    """Store the learner's move with the computer's replies, unless another request came first."""
    columns = _played_on(stored, moved)
    is_saved = StoredHand.objects.filter(pk=stored.pk, moves=stored.moves).update(**columns)
    if stored.game.opening:
        Game.objects.filter(pk=stored.game_id).update(opening=None)
    return bool(is_saved)


def hand_after(stored: StoredHand) -> StoredHand | None:
    return StoredHand.objects.filter(game=stored.game, number=stored.number + 1).first()


def deal_next(learner: Learner, stored: StoredHand) -> StoredHand | None:
    """The hand after this finished one. None if the game was deleted meanwhile."""
    check_room(learner, stored.number + 1)
    columns = _played_on(StoredHand(game=stored.game), Hand.start(next_deal(stored.hand)))
    with transaction.atomic():
        if StoredHand.objects.filter(pk=stored.pk, is_open=True).update(is_open=False):
            return stored.game.hands.create(number=stored.number + 1, **columns)
    return hand_after(stored)


def _played_on(stored: StoredHand, hand: Hand) -> dict[str, Any]:
    """The columns of `stored` once the computer has played on from `hand`."""
    hand = play_to_your_turn(hand, stored.game.opponents)
    columns = {
        "record": write_record(hand),
        "moves": len(hand.history),
        "played_at": timezone.now(),
    }
    if not hand.outcome:
        return columns
    return columns | {
        "result": result_of(hand),
        "review": review_of(hand, stored.given_moves),
        "is_open": stored.game.kind == Kind.GAME and not hand.outcome.winner,
    }
