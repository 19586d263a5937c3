"""How much one learner may store, and how fast they may set the coach thinking."""

from http import HTTPStatus
from time import time

from django.db.models import Count, F, Value
from django.db.models.functions import Greatest
from django.urls import reverse
from django.utils.translation import gettext as _

from pedro_site.progress.models import Learner
from pedro_site.ui.problems import Problem

from .models import CoachAllowance, Game

MOST_GAMES = 2000
MOST_HANDS = 5000
# Two sides that keep getting set may never reach the target.
MOST_HANDS_IN_A_GAME = 200

COACH_BURST = 400
COACH_SECONDS_EACH = 0.5


def check_room(learner: Learner, number: int) -> None:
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


def spend_allowance(learner: Learner) -> bool:
    """Whether the coach may think once more. One conditional update, so any process may ask."""
    now = time()
    with_room = CoachAllowance.objects.filter(learner=learner, full_at__lte=_latest_with_room(now))
    later = Greatest(F("full_at"), Value(now)) + COACH_SECONDS_EACH
    if with_room.update(full_at=later):
        return True
    CoachAllowance.objects.get_or_create(learner=learner)
    return bool(with_room.update(full_at=later))


def has_allowance(learner: Learner) -> bool:
    """Whether `spend_allowance` would succeed. Writes nothing."""
    spent = CoachAllowance.objects.filter(learner=learner, full_at__gt=_latest_with_room(time()))
    return not spent.exists()


def _latest_with_room(now: float) -> float:
    return now + (COACH_BURST - 1) * COACH_SECONDS_EACH


def too_fast() -> str:
    return _("That is more than the coach can keep up with. Wait a few seconds and try again.")
