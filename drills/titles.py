"""What drills and rounds are called."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine.cards import Cards, parse_cards

from .rounds import Differences, Drill, ReadyCheck, Round, SkillDrill
from .study import skill_name


class Billing(NamedTuple):
    """How a kind of drill is offered."""

    title: Promise
    blurb: Promise
    cards: Cards
    """For decoration."""


BILLING = {
    "which-card-wins": Billing(
        gettext_lazy("Which card wins?"),
        gettext_lazy("Four cards, one winner. Mind the off-cards."),
        parse_cards("AD 5D"),
    ),
    "spot-the-trumps": Billing(
        gettext_lazy("Spot the trumps"),
        gettext_lazy("Some are hiding in another suit."),
        parse_cards("5C 5S"),
    ),
    "trump-order": Billing(
        gettext_lazy("Trump order"),
        gettext_lazy("Line them up from high to low."),
        parse_cards("6H 5H"),
    ),
    "legal-plays": Billing(
        gettext_lazy("What may I play?"),
        gettext_lazy("Following suit, and when you need not."),
        parse_cards("KS 7S"),
    ),
    "count-the-points": Billing(
        gettext_lazy("Count the points"),
        gettext_lazy("Pick out what scores, and add it up."),
        parse_cards("AH 10H"),
    ),
    "who-scores-low": Billing(
        gettext_lazy("Who scores Low?"),
        gettext_lazy("The smallest card starts the most arguments."),
        parse_cards("KC 2C"),
    ),
    "auction": Billing(
        gettext_lazy("The auction"),
        gettext_lazy("What you may bid, and who leads."),
        parse_cards("7D 8S"),
    ),
    "the-draw": Billing(
        gettext_lazy("The draw"),
        gettext_lazy("Keep, discard, refill and rob."),
        parse_cards("4C QH"),
    ),
    "score-the-hand": Billing(
        gettext_lazy("Score the hand"),
        gettext_lazy("Made or set: what goes on the pad?"),
        parse_cards("JS 9D"),
    ),
    "who-wins-the-game": Billing(
        gettext_lazy("Who wins the game?"),
        gettext_lazy("Close finishes, settled."),
        parse_cards("KH AS"),
    ),
    "what-would-you-bid": Billing(
        gettext_lazy("What would you bid?"),
        gettext_lazy("Value your cards, then bid or pass."),
        parse_cards("KS AS"),
    ),
    "what-would-you-play": Billing(
        gettext_lazy("What would you play?"),
        gettext_lazy("Go high, feed your partner, or hold back."),
        parse_cards("9H 5H"),
    ),
}


def kind_title(slug: str) -> str:
    """Empty for a kind that is no longer offered."""
    return str(BILLING[slug].title) if slug in BILLING else ""


def round_title(round: Round) -> str:
    match round:
        case Drill():
            return kind_title(round.kind.slug)
        case SkillDrill():
            return skill_name(round.skill, round.rules)
        case ReadyCheck():
            return _("Am I ready for tonight?")
        case Differences():
            return _("What is different here")
    return _("Practice")
