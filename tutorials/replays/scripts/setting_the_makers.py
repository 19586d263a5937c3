"""Nicaraguan Pedro from the other side: defending, and what a set costs."""

from django.utils.translation import gettext as _

from pedro_site.engine import View
from pedro_site.ui.stepper import Prediction
from pedro_site.viewpoint import YOU

from .. import predictions
from ..script import Script


def write(script: Script) -> None:
    script.say("bid-South", _("You have four spades, but no ace or king to win tricks with."))
    script.say(
        "trump",
        _(
            "East names spades, your long suit! The 5♣ is a trump too. "
            "Now your job is to keep their side below %(bid)d."
        ),
        ring="JS 8S 6S 4S",
    )
    script.ask("keep-South", _cards_drawn(script.at("keep-South")))
    script.say(
        "keep-South",
        _("You keep your trumps and throw the rest. The stock sends you another: the 10♠."),
    )

    script.say("4S", _("Nothing beats that ace, so give it your smallest trump and no points."))
    script.ask("5C", predictions.trick_winner(script.trick("5C")))
    script.say(
        "5C",
        _("North has no diamonds, and trumps with the off-pedro. %(points_won)s"),
        title=_("A club that is not a club"),
    )
    script.say("7C", _("North leads clubs again, knowing that East has none."))
    script.say("5S", _("East trumps with Pedro, and hopes that you still have a club."))
    script.say("8S", _("You have no clubs either, so you trump too. But is the 8♠ good enough?"))
    script.ask("JC", predictions.trick_winner(script.trick("JC")))
    script.say(
        "JC",
        _("%(points_won)s They still need %(needed)d, and there are not that many left."),
        title=_("Pedro is caught"),
    )
    script.say(
        "10S",
        _("You play last and trump with the Ten. Every point that you take still counts."),
    )

    script.ask("score", predictions.makers_line(script.at("score")))
    script.say(
        "score",
        _(
            "They bid %(bid)d but took %(them)d, so they are *set*, and write %(their_score)s. "
            "Your side keeps all %(our_score)s."
        ),
        title=_("Set!"),
    )


def _cards_drawn(view: View) -> Prediction:
    return predictions.number(
        _("How many cards will you draw?"),
        _("You decide to keep only your spades."),
        _("As many as you discard."),
        view.players[YOU].from_stock.size,
        {
            view.players[YOU].from_stock.size - 1: _("That would leave you a card short."),
            view.rules.trick_count: _("You draw a whole new holding only if you keep nothing."),
        },
    )
