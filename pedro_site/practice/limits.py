"""How much one learner may store."""

from http import HTTPStatus

from django.db.models import Count
from django.urls import reverse
from django.utils.translation import gettext as _

from pedro_site.progress.models import Learner
from pedro_site.ui.problems import Problem

from .models import Game

MOST_GAMES = 2000
MOST_HANDS = 5000
# Two sides that keep getting set may never reach the target.
MOST_HANDS_IN_A_GAME = 200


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
