"""Finnish Pidro: only trumps are played, a spare one is buried, and players drop out."""

from django.utils.translation import gettext as _

from pedro_site.engine import Seat, View
from pedro_site.ui.stepper import Prediction
from pedro_site.wording.names import player_name, sentences
from pedro_site.wording.trumps import card_worth

from .. import predictions
from ..script import Script


def write(script: Script) -> None:
    script.say(
        "bid-South",
        _("You have four good hearts, and as the dealer you will rob the stock."),
        ring="AH QH 10H 9H",
    )
    script.say(
        "refill",
        _("The others are filled up, but their plain cards only hide how many trumps they have."),
    )
    script.say(
        "keep-South",
        _("You must take every trump in the stock. That makes seven, which is one too many."),
        ring="5D 4H 3H",
    )
    script.ask("AH", _card_to_bury(script.before("AH")))
    script.say(
        "AH",
        _("You lead the ace, and *bury* your smallest trump under it. That card is out of play."),
        title=_("One trump is buried"),
    )
    script.say("JH", _("Nothing beats your ace, so North gives you the Jack."))
    script.ask("2H", predictions.low_scorer(script.at("count")))
    script.say(
        "2H", _("%(who_wins)s But East was dealt the 2♥, so Low is theirs."), title=_("Low stays")
    )
    script.say("9H", _("Every lead is a trump. This one is above the 5s, so no Pedro can win."))
    script.say(
        "5H",
        _("West's king is sure to win, so East gives it Pedro. %(points_won)s"),
        title=_("They feed each other too"),
    )
    script.ask("8H", _next_leader(script.at("8H")))
    script.say(
        "8H",
        _("West won, but has no trump left and is *out*. The lead passes left. East is out too."),
        title=_("The lead passes left"),
    )
    script.say(
        "5D",
        _("Both opponents are out, so the off-pedro is safe. %(points_won)s"),
        title=_("A trick of two cards"),
    )
    script.say(
        "QH",
        _("North is out too. Only you have trumps, so each one is a trick of its own."),
        title=_("All alone"),
    )
    script.ask("count", predictions.our_count(script.at("count")))


def _card_to_bury(view: View) -> Prediction:
    choice = view.play_choice
    assert choice
    may_not = _("A point card may not be buried.")
    return predictions.tap(
        _("Which card may you bury?"),
        _("A spare trump goes face down under your first card. Tap one."),
        _("Any trump that is worth nothing."),
        {
            card: ""
            if card in choice.buriable
            else sentences(card_worth(choice.trick.trumps, card), may_not)
            for card in view.holding
        },
    )


def _next_leader(view: View) -> Prediction:
    assert view.trick
    why_not = {view.tricks[-1].winner: _("A plain card is never played, so West cannot lead.")}
    return predictions.choice(
        _("Who leads now?"),
        _("West won that trick, but has only plain cards left."),
        _("North, on West's left."),
        view.trick.leader,
        {
            seat: (player_name(seat), why_not.get(seat, _("The lead moves one seat to the left.")))
            for seat in Seat
        },
    )
