"""What to say at the table, so that nobody finds out a house rule by losing to it."""

from django.utils.translation import gettext as _

from pedro_site.engine import Rules
from pedro_site.engine.rules import GAMES, Draw, Finish, Follow, Lead, Low, Robs, SetCost
from pedro_site.engine.trumps import Trumps

from .names import all_cards, sentences
from .trumps import trump_is


def before_the_deal(rules: Rules) -> dict[str, str]:
    """A few words for each switch that matters at this table, in the order of the switches."""
    lines = {
        "draw": {
            Draw.NONE: _("We play the cards we are dealt."),
            Draw.SIX: _("Keep your trumps, and draw to %(size)d."),
            Draw.SEVEN: _("Keep what you like, and draw to %(size)d."),
        }[rules.draw],
        "off-jack": _("The off-jack counts.") if rules.off_jack else _("Only one jack is a trump."),
        "min-bid": _("Bids start at %(lowest)d."),
        "all-pass": (
            _("A stuck dealer bids %(forced)d.") if rules.all_pass else _("Four passes: new deal.")
        ),
        "robs": {
            Robs.DEALER: _("The dealer robs."),
            Robs.BIDDER: _("The bidder robs."),
        }[rules.robs],
        "lead": {
            Lead.LEFT: _("Dealer's left leads."),
            Lead.BIDDER: _("The bidder leads."),
        }[rules.lead],
        "follow": {
            Follow.SUIT: _("Follow suit if you can."),
            Follow.OR_TRUMP: _("Follow suit, or trump."),
            Follow.FREE: _("Play any card."),
        }[rules.follow],
        "low": {
            Low.CAPTURED: _("Low goes to whoever wins it."),
            Low.DEALT: _("Low goes to whoever held it."),
        }[rules.low],
        "set": {
            SetCost.BID: _("A set costs the bid."),
            SetCost.TAKEN: _("A set costs what you took."),
        }[rules.set],
        "target": _("We play to %(target)d."),
        "finish": {
            Finish.MAKERS: _("If both get there, the bidder wins."),
            Finish.GOES_OUT: _("With both on %(start)d or more, the bidder goes out."),
        }[rules.finish],
    }
    facts = {
        "size": rules.trick_count,
        "lowest": rules.min_bid,
        "forced": rules.all_pass,
        "target": rules.target,
        "start": rules.goes_out_from,
    }
    return {switch: line % facts for switch, line in lines.items() if rules.uses(switch)}


def house_rules(rules: Rules) -> str:
    """Only where this table departs from the game that it is based on. Nothing if it does not."""
    said = before_the_deal(rules)
    return sentences(*(said[switch] for switch in rules.differences(GAMES[rules.game])))


def once_trump_is_named(trumps: Trumps) -> str:
    facts = {"cards": all_cards(trumps.off_cards)}
    return sentences(trump_is(trumps.suit), _("Remember the %(cards)s.") % facts)
