"""The tricks of a hand that are most worth stopping at, and what to ask about each."""

from pedro_site.engine import View
from pedro_site.engine.tricks import Trick
from pedro_site.engine.trumps import Role
from pedro_site.ui.predictions import Prediction

from . import predictions
from .examples import KEY_ROLES


def key_tricks(view: View) -> list[tuple[Role, Trick]]:
    """Each key card with the trick that holds it, in the order of play."""
    return [
        (role, trick)
        for trick in view.tricks
        for role in KEY_ROLES
        if trick.trumps.card(role) in trick.cards
    ]


def prediction_about(view: View, role: Role, trick: Trick) -> Prediction:
    if role is Role.LOW:
        return predictions.low_scorer(view, trick)
    if role is Role.OFF_PEDRO:
        return predictions.trick_winner(trick)
    return predictions.trick_worth(trick)
