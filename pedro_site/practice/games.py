"""Starting a game, saving a move and dealing again.

Each thinks first and writes last, so the database is never locked while the coach thinks, and a
constraint or a conditional update settles which of two requests came first.
"""

from hashlib import sha256
from http import HTTPStatus
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Count
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pedro_site.coach import review
from pedro_site.engine import Hand, Outcome, Rules, write_record
from pedro_site.progress.models import Learner
from pedro_site.ui.problems import Problem
from pedro_site.viewpoint import YOU

from .dealing import dealt_afresh, first_deal, guided_deal, next_deal
from .models import Game, GameKind, Result, StoredHand
from .players import play_to_your_turn

MOST_GAMES = 2000
MOST_HANDS = 5000
# Two sides that keep getting set may never reach the target.
MOST_HANDS_IN_A_GAME = 200


def start_game(
    learner: Learner,
    rules: Rules,
    kind: str,
    opponents: str,
    position: Hand | None = None,
    first_try: StoredHand | None = None,
) -> StoredHand | None:
    """The game's first hand. Asked again before the learner has moved, it gives the same one."""
    asked = [rules.code, kind, opponents, write_record(position) if position else ""]
    asked += [str(first_try.pk)] if first_try else []
    opening = sha256("\n".join(asked).encode()).hexdigest()
    untouched = StoredHand.objects.filter(game__learner=learner, game__opening=opening)
    if found := untouched.first():
        return found
    _check_room(learner, number=1)
    if position:
        hand = dealt_afresh(position) if kind == GameKind.HOLDING else position
    else:
        hand = guided_deal(rules) if kind == GameKind.GUIDED else first_deal(rules)
    game = Game(learner=learner, rules=rules.code, kind=kind, opponents=opponents)
    given = len(hand.history)
    columns = _played_on(StoredHand(game=game, given_moves=given), hand)
    # A fresh deal can end with no move of the learner's, and must not stand in for the next.
    game.opening = None if "result" in columns else opening
    try:
        with transaction.atomic():
            game.save()
            return game.hands.create(given_moves=given, first_try=first_try, **columns)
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
    _check_room(learner, stored.number + 1)
    columns = _played_on(StoredHand(game=stored.game), next_deal(stored.hand))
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
    if not (outcome := hand.outcome):
        return columns
    return columns | {
        "result": _result(hand, outcome),
        "review": review(hand, YOU, since=stored.given_moves).as_json(),
        "is_open": stored.game.kind == GameKind.GAME and not outcome.winner,
    }


def _result(hand: Hand, outcome: Outcome) -> Result:
    contract = outcome.contract
    return {
        "bidder": contract.bidder if contract else None,
        "bid": contract.bid if contract else None,
        "trump": hand.trumps.suit if hand.trumps else None,
        "made": outcome.made,
        "score": {"NS": outcome.score.ns, "EW": outcome.score.ew},
        "totals": {"NS": outcome.totals.ns, "EW": outcome.totals.ew},
        "winner": outcome.winner,
    }


def _check_room(learner: Learner, number: int) -> None:
    """Refuses to store hand `number` of a game. The first hand also stores the game."""
    stored = Game.objects.filter(learner=learner).aggregate(
        games=Count("pk", distinct=True), hands=Count("hands")
    )
    if number > MOST_HANDS_IN_A_GAME:
        message = _("A game stops at %(most)d hands. Start a new one.")
        most = MOST_HANDS_IN_A_GAME
    elif number == 1 and stored["games"] >= MOST_GAMES:
        message = _("You have %(most)d games saved, which is the limit. Delete some to play on.")
        most = MOST_GAMES
    elif stored["hands"] >= MOST_HANDS:
        message = _("You have %(most)d hands saved, which is the limit. Delete some to play on.")
        most = MOST_HANDS
    else:
        return
    raise Problem(
        message % {"most": most},
        title=_("There is no room for another hand"),
        status=HTTPStatus.CONFLICT,
        way_on=(_("Your hands"), reverse("practice:history")),
    )
