"""Nicaraguan Pedro: a forced dealer, the seven-card draw, and drawing trumps."""

from django.utils.translation import gettext as _

from pedro_site.engine import PASS, View
from pedro_site.ui.stepper import Prediction
from pedro_site.wording import rules as rule
from pedro_site.wording.trumps import card_worth

from .. import predictions
from ..script import Script


def write(script: Script) -> None:
    script.say("bid-East", _("That is three passes, and you are the last to speak."))
    script.ask("bid-South", _may_pass(script.before("bid-South")))
    script.say(
        "bid-South",
        _("You bid the least that you may. At least you have three hearts, with the king."),
        title=_("You are stuck with %(bid)d"),
        ring="KH 6H 4H",
    )
    script.say(
        "keep-West",
        _(
            "Now the draw. Each player in turn keeps any cards, discards the rest face down, "
            "and is refilled from the *stock*. Most keep only trumps."
        ),
    )
    script.say(
        "keep-North", _("Your partner draws nothing, which leaves more of the stock for you.")
    )
    script.say("keep-East", _("You dealt, so you draw last, and in a better way: you rob."))
    script.ask("keep-South", _best_find(script.before("keep-South")))
    script.say(
        "keep-South",
        _(
            "You choose from your own cards, the stock and all the discards. "
            "Three more trumps and an ace: a poor holding has become a fine one."
        ),
    )

    script.say("AH", _("The bidder leads. With the top three trumps, you can pull theirs out."))
    script.ask("2H", predictions.low_scorer(script.at("count")))
    script.say(
        "2H",
        _("%(who_wins)s High is yours, but Low became theirs the moment that East drew it."),
        title=_("Low cannot be captured"),
    )
    script.say("KH", _("Pedro is still out there, so you lead trump again."))
    script.ask("5H", predictions.trick_worth(script.trick("5H")))
    script.say(
        "5H",
        _("East has to play a trump, and has only Pedro left. %(points_won)s That makes your bid."),
        title=_("Pedro is caught"),
    )
    script.say("4H", _("Two trumps are still out, both higher than yours. Keep the 5♦ back."))
    script.say(
        "6H",
        _("%(points_won)s But you kept the off-pedro, and now it is the only trump left."),
        title=_("Their last trump"),
    )
    script.ask("5D", predictions.trick_winner(script.trick("5D")))
    script.say(
        "5D",
        _("The off-pedro is a heart, so it trumps the A♦. %(points_won)s"),
        title=_("Counting trumps pays"),
    )

    script.ask("score", predictions.makers_line(script.at("score")))
    script.say(
        "score",
        _(
            "You were made to bid %(bid)d, and you write down all %(our_score)s. "
            "With the robbing to come, being stuck is no disaster."
        ),
        title=_("Stuck, and glad of it"),
    )


def _may_pass(view: View) -> Prediction:
    return predictions.choice(
        _("May you pass too?"),
        _("You dealt, and your cards are nothing special."),
        _("You have to bid."),
        "yes" if PASS in view.auction.legal_bids else "no",
        {"yes": (_("Yes"), rule.all_pass(view.rules)), "no": (_("No"), "")},
    )


def _best_find(view: View) -> Prediction:
    assert view.trumps
    best = max(view.stock.cards, key=view.trumps.points)
    return predictions.from_the_stock(
        view,
        _("Which of these is worth the most?"),
        _("The off-pedro is the prize."),
        {card: "" if card == best else card_worth(view.trumps, card) for card in view.stock.cards},
    )
