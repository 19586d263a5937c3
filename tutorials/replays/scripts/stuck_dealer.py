"""Nicaraguan Pedro: a forced dealer, the seven-card draw, and a Low found by robbing."""

from django.utils.translation import gettext as _

from pedro_site.engine import PASS, View
from pedro_site.engine.trumps import Role
from pedro_site.ui.predictions import Prediction
from pedro_site.ui.table import Row, Table
from pedro_site.wording import rules as rule
from pedro_site.wording.trumps import card_worth

from .. import predictions
from ..script import Script


def write(script: Script) -> None:
    _auction_and_draw(script)
    _tricks(script)
    script.ask("score", predictions.makers_line(script.at("score")))
    script.say(
        "score",
        _(
            "You were made to bid %(bid)d, and you write down all %(our_score)s. "
            "With the robbing to come, being stuck is no disaster."
        ),
        title=_("Stuck, and glad of it"),
    )


def _auction_and_draw(script: Script) -> None:
    script.say("bid-East", _("That is three passes, and you are the last to speak."))
    script.ask("bid-South", _may_pass(script.before("bid-South")))
    script.say(
        "bid-South",
        _("You bid the least that you may. At least you have three hearts, with the ace."),
        title=_("You are stuck with %(bid)d"),
        ring="AH 10H 8H",
    )
    script.say(
        "keep-West",
        _(
            "Now the draw. Each player in turn keeps any cards, discards the rest face down, "
            "and is refilled from the *stock*. Most keep only trumps."
        ),
    )
    script.say("keep-North", _("Watch how many cards each player keeps. It hints at their trumps."))
    script.say("keep-East", _("You dealt, so you draw last, and in a better way: you rob."))
    script.ask("keep-South", _card_that_scores(script.before("keep-South")))
    script.say(
        "keep-South",
        _(
            "You choose from your own cards, the stock and all the discards. You take both "
            "hearts, and swap your odd cards for the K♠ and Q♠."
        ),
    )


def _tricks(script: Script) -> None:
    end = script.at("count")
    script.say("AH", _("The bidder leads. Your ace tells North that this trick is safe."))
    script.say("5H", _("North takes the hint, and gives you Pedro."))
    script.ask("QH", predictions.trick_worth(end.tricks[0]))
    script.say(
        "QH",
        _("High and Pedro score, but kings and queens never do. %(points_won)s"),
        title=_("One trick makes the bid"),
    )
    script.say("KS", _("The off-pedro is still out. You wait for it, and try a spade."))
    script.say("2H", _("Leading Low looks careless. Is it?"))
    script.ask("JH", predictions.low_scorer(end, end.tricks[2]))
    script.say(
        "JH",
        _("%(who_wins)s The Jack is theirs, but Low became yours when you robbed it."),
        title=_("Low was never at risk"),
    )
    script.say("4H", _("You have no diamonds, so you trump, and keep your best hearts for later."))
    script.say("10H", _("Your last card is the highest trump left, and one Pedro has not shown."))
    script.ask("JD", predictions.trick_winner(end.tricks[6]))
    script.say(
        "JD",
        _("West's last card was the off-pedro, and your Ten catches it. %(points_won)s"),
        title=_("Caught at the last"),
    )


def _may_pass(view: View) -> Prediction:
    return predictions.choice(
        _("May you pass too?"),
        _("You dealt, and your cards are nothing special."),
        _("You have to bid."),
        "yes" if PASS in view.auction.legal_bids else "no",
        {"yes": (_("Yes"), rule.all_pass(view.rules)), "no": (_("No"), "")},
    )


def _card_that_scores(view: View) -> Prediction:
    assert view.trumps
    stock, low = view.stock.cards, view.trumps.card(Role.LOW)
    return predictions.tap(
        _("Which card scores just by being kept?"),
        _("As the *robber* you look through the rest of the stock."),
        _("Low."),
        {card: "" if card == low else card_worth(view.trumps, card) for card in stock},
        Table(
            trump=view.trumps.suit,
            rows=(Row(stock, _("The stock")), Row(view.holding, _("Your cards"), fan=True)),
        ),
    )
