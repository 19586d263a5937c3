"""The first-night hand."""

from dataclasses import replace

from django.utils.translation import gettext as _

from pedro_site.engine import View
from pedro_site.engine.trumps import Role
from pedro_site.ui.hand_table import count_table
from pedro_site.ui.stepper import Prediction
from pedro_site.wording import rules as rule

from .. import predictions
from ..script import Script, facts


def write(script: Script) -> None:
    _auction(script)
    _first_three_tricks(script)
    _later_tricks(script)
    _count(script)


def _auction(script: Script) -> None:
    script.say(
        "deal",
        _(
            "You sit South, and North, your *partner*, has dealt. Look at all those hearts! "
            "This hand always follows kitchen-table rules, whatever your own table plays."
        ),
        title=_("Pull up a chair"),
        ring="AH QH JH 10H 7H",
    )
    script.say(
        "bid-East",
        _(
            "East sits on the dealer's left and speaks first. A *bid* is a promise: "
            "East's side will take %(bid)d points or more, if East may choose *trump*."
        ),
    )
    script.say(
        "bid-South",
        _(
            "You must beat East's bid or pass. With hearts as trump you would hold three "
            "point cards, and high trumps to catch a Pedro with."
        ),
        ring="AH JH 10H",
    )
    script.say("bid-West", _("West does not care to promise more than your %(bid)d."))
    script.say(
        "bid-North",
        _("Your partner leaves it to you. Everyone speaks only once, so the bid is yours."),
    )
    script.say(
        "trump",
        _(
            "You name hearts. The J♦ and the 5♦ now count as hearts too, wherever they are. "
            "The point cards are worth %(pack)d in all, and you need %(bid)d."
        ),
    )


def _first_three_tricks(script: Script) -> None:
    script.ask("AS", predictions.first_lead(script.before("AS")))
    script.say("AS", rule.first_lead(script.hand.rules))
    script.say("6S", _("You must *follow suit* if you can, and this is your only spade."))
    script.say(
        "4S",
        _("%(who_wins)s It holds no point card, so it is worth nothing. Let them have it."),
        title=_("A trick, but no points"),
    )

    script.ask(
        "10H",
        predictions.point_to_bring_home(
            script.before("10H"),
            _("Can you bring a point home?"),
            _("You have no spades left. Tap a card that beats the K♠ and scores."),
            _("Trump it with a point card."),
        ),
    )
    script.say(
        "10H",
        _("Any trump beats the K♠. The 10♥ is your weakest point card, so it goes first."),
        title=_("You trump with the 10♥"),
    )
    script.say(
        "8S",
        _("West and North had to follow with spades. %(who_wins)s %(points_won)s"),
        title=_("The Ten is home"),
    )

    script.say(
        "AH",
        _(
            "You won, so you lead. Nothing beats the ace of trump, "
            "and everyone who has a trump must play one."
        ),
    )
    script.ask("4H", _off_pedro_follows(script.before("4H")))
    script.say(
        "4H",
        _(
            "The 5♦ is a heart in this hand, so it would follow suit. "
            "But nobody hands over a Pedro by choice: West plays the 4♥."
        ),
    )
    script.ask("5H", _feeding_partner())
    script.say(
        "5H",
        _("Your ace is sure to win, so North drops the 5♥ on it. That is what partners are for."),
        title=_("North gives you Pedro"),
    )
    script.say(
        "3H",
        _("%(who_wins)s It holds High and Pedro. %(points_won)s You need %(needed)d more."),
        title=_("High and Pedro together"),
    )


def _later_tricks(script: Script) -> None:
    script.say("QH", _("You lead trump again, hoping to flush out the other Pedro."))
    script.say(
        "2H", _("North has to follow with a trump, and out comes the 2♥: Low, a point card.")
    )
    script.ask("KH", predictions.low_scorer(script.at("count")))
    script.say(
        "KH",
        _("%(who_wins)s North was dealt the 2♥, but it goes with the trick. %(points_won)s"),
        title=_("Low is captured"),
    )

    script.say("AD", _("You follow with the highest diamond. Surely that is good enough?"))
    script.say("5D", _("Look twice at that card. North is still to play."))
    script.ask("3D", predictions.trick_winner(script.trick("3D")))
    script.say(
        "3D",
        _(
            "The 5♦ joined the hearts when you named trump. "
            "So West had no diamonds, and could trump with it. %(points_won)s"
        ),
        title=_("A diamond that is not a diamond"),
    )

    script.say(
        "9C",
        _("You hold a club, so you may not trump. %(who_wins)s You still need %(needed)d."),
        title=_("Nothing lost"),
    )
    script.ask(
        "JH",
        predictions.point_to_bring_home(
            script.before("JH"),
            _("Which card makes your bid?"),
            _("You need %(needed)d more, and you have no clubs left. Tap it.")
            % facts(script.before("JH")),
            _("The J♥ does it."),
        ),
    )
    script.say(
        "JH",
        _(
            "You play last, so the Jack is safe. Your side has %(us)d and bid %(bid)d: "
            "exactly enough is enough."
        ),
        title=_("The Jack makes the bid"),
    )
    script.say("7H", _("The bid is safe, but every card is played out. A point is still missing."))
    script.say(
        "QD",
        _("%(who_wins)s All the cards are gone, so it is time to count."),
        title=_("The last trick"),
    )


def _count(script: Script) -> None:
    end = script.at("count")
    script.ask("count", predictions.our_count(end))
    script.say(
        "count",
        _(
            "You won %(our_tricks)d tricks to their %(their_tricks)d, "
            "yet you took %(us)d points to their %(them)d. Only point cards count."
        ),
        title=_("Fewer tricks, more points"),
    )
    script.say(
        "score",
        _(
            "You made your bid, so you write down all %(our_score)s. The other side always keeps "
            "what it took: %(their_score)s. The first side to %(target)d wins."
        ),
        title=_("The line on the pad"),
    )
    script.ask("unused", _missing_point(end))
    script.say(
        "unused",
        _(
            "The J♦ was among the %(stock)d cards that were never dealt, so it scores for nobody. "
            "That is a whole hand of Pedro!"
        ),
        title=_("There it is"),
    )


def _off_pedro_follows(view: View) -> Prediction:
    assert view.trick
    trumps = view.trick.trumps
    follows = trumps.suit_of(trumps.card(Role.OFF_PEDRO)) is view.trick.suit_led
    return predictions.choice(
        _("Would the 5♦ follow suit?"),
        _("You led a heart. Suppose that West holds the 5♦."),
        _("It would."),
        "yes" if follows else "no",
        {"yes": (_("Yes"), ""), "no": (_("No"), _("It only looks like a diamond."))},
    )


def _feeding_partner() -> Prediction:
    return predictions.choice(
        _("What should your partner play?"),
        _("Suppose that North holds Pedro and a smaller trump."),
        _("Pedro, now."),
        "pedro",
        {
            "pedro": (_("Pedro"), ""),
            "small": (_("The smaller trump"), _("Pedro is a low trump, and may be caught later.")),
        },
    )


def _missing_point(view: View) -> Prediction:
    return predictions.choice(
        _("Where is the 15th point?"),
        _("%(us)d and %(them)d make %(counted)d, but the pack holds %(pack)d.") % facts(view),
        _("It was never dealt."),
        "unused",
        {
            "trick": (_("Missed in a trick"), _("Every trick has been counted.")),
            "last": (_("Won with the last trick"), _("The last trick earns nothing extra.")),
            "unused": (_("Among the unused cards"), ""),
        },
        replace(count_table(view), status=""),
    )
