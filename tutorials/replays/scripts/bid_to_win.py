"""California Pedro: a jack worth three, trumping at will, and a game won only on your own bid."""

from django.utils.translation import gettext as _

from pedro_site.wording.names import sentences
from pedro_site.wording.trumps import off_card_note

from .. import predictions
from ..script import Script


def write(script: Script) -> None:
    script.say(
        "bid-East",
        _("Their side is past %(target)d already, but only a made bid wins. So East has to bid."),
    )
    script.say(
        "bid-South",
        _("If you pass and they make it, the game is over. Your top spades are worth a try."),
        ring="AS KS 9S 4S",
    )
    script.say("5S", _("Nothing beats your ace, so North gives you Pedro."))
    script.say("KS", _("Your king is the top trump now. Lead it: the jack is well worth catching."))
    script.ask("10S", predictions.trick_worth(script.trick("10S")))
    script.say(
        "10S",
        _("West had no other trump, and here the Jack is worth three. %(points_won)s"),
        title=_("The Jack is caught"),
    )
    trumped = script.trick("5C")
    script.ask("5C", predictions.trick_winner(trumped))
    script.say(
        "5C",
        sentences(
            off_card_note(trumped.trumps, trumped.winning_card),
            _("At this table you may trump even when you could follow suit. %(points_won)s"),
        ),
        title=_("A trump is always allowed"),
    )
    script.ask(
        "score",
        predictions.game_winner(
            script.at("score"), _("Your side made its bid, and that is what ends the game.")
        ),
    )
    script.say(
        "score",
        _(
            "They have %(their_total)s to your %(our_total)s. But you passed %(target)d "
            "on your own bid, and they did not."
        ),
        title=_("The bidder wins"),
    )
