"""Pedro to 62: the six-card draw, a dealt Low that survives capture, and the bidder going out."""

from django.utils.translation import gettext as _

from pedro_site.engine import View
from pedro_site.ui.stepper import Prediction
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording.trumps import why_trump_or_not

from .. import predictions
from ..script import Script


def write(script: Script) -> None:
    script.say(
        "bid-West",
        _("West opens with the lowest bid there is. If their side makes it, the game is over."),
    )
    script.say(
        "bid-South",
        _(
            "Passing would most likely lose the game. You have four spades, with High and Pedro "
            "among them, and the bidder gets to rob the stock."
        ),
        ring="AS QS 8S 5S",
    )
    script.ask("discard", _cards_kept(script.at("trump")))
    script.say(
        "refill",
        _(
            "West, North and East are filled up from the top of the *stock*. You won the bid, "
            "so the %(stock)d cards that are left are yours to look through."
        ),
    )
    script.ask("keep-South", _card_to_rob(script.before("keep-South")))
    script.say(
        "keep-South",
        _(
            "You must take every trump, and you fill up with the J♦. "
            "Now all the trumps are in play, and so are all %(pack)d points."
        ),
    )

    script.say("AS", _("Here the bidder leads. Start with the trump that cannot lose."))
    script.say("10S", _("Your ace is sure to win, so North gives you a point card."))
    script.say(
        "JS",
        _("East had to play a trump too. High, Jack and Ten are all here. %(points_won)s"),
        title=_("A good start"),
    )
    script.say("8S", _("The K♠ is still out, so you keep your queen back and lead a small trump."))
    script.ask("5C", predictions.trick_winner(script.trick("5C")))
    script.say(
        "5C",
        _("East plays last, sees West winning, and adds the off-pedro. %(points_won)s"),
        title=_("They feed each other too"),
    )
    script.ask(
        "5S",
        predictions.point_to_bring_home(
            script.before("5S"),
            _("Can you bring a point card home?"),
            _("You have no clubs, and you play last. Tap your best card."),
            _("Pedro is safe now."),
        ),
    )
    script.say(
        "5S",
        _("Nobody can overtrump the last card. Your side has %(us)d, and you bid %(bid)d."),
        title=_("Pedro comes home"),
    )
    script.say("2S", _("North follows with Low. Does it matter who wins it?"))
    script.ask("KS", predictions.low_scorer(script.at("count")))
    script.say(
        "KS",
        _("%(who_wins)s But North was dealt the 2♠, and nobody can take that point away."),
        title=_("Low survives capture"),
    )

    end = script.at("score")
    script.ask("score", predictions.game_winner(end, _("Not when both sides began so close.")))
    script.say(
        "score",
        _(
            "They have %(their_total)s to your %(our_total)s. But both sides began the hand on "
            "%(goes_out_from)d or more, and you made your bid, so the game is yours."
        ),
        title=_("The bidder goes out"),
    )


def _cards_kept(view: View) -> Prediction:
    assert view.trumps
    dealt = view.players[YOU].dealt.cards
    return predictions.number(
        _("How many of these do you keep?"),
        _("Spades are trump, and now comes the draw."),
        _("Only your trumps."),
        len(view.holding),
        {
            len(view.holding) + 1: _("The 5♥ is the wrong color to be the off-pedro."),
            view.rules.trick_count: _("You may not keep a plain card, however good."),
            len(dealt): _("In this game the plain cards have to go."),
        },
        Table(trump=view.trumps.suit, rows=(Row(dealt),)),
    )


def _card_to_rob(view: View) -> Prediction:
    assert view.trumps
    assert view.keep_choice
    stock, required = view.stock.cards, view.keep_choice.required
    return predictions.from_the_stock(
        view,
        _("Which card must you take?"),
        _("Take the trump."),
        {card: "" if card in required else why_trump_or_not(view.trumps, card) for card in stock},
    )
