"""Each switch as a question that a player can answer, and its values as the answers."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine.rules import SWITCHES, TARGETS

_QUESTIONS = {
    "draw": gettext_lazy("Do you get new cards once trump is named?"),
    "off-jack": gettext_lazy("Is the other jack of the same color a trump?"),
    "min-bid": gettext_lazy("What is the lowest bid?"),
    "all-pass": gettext_lazy("What if nobody wants to bid?"),
    "robs": gettext_lazy("Who looks through the leftover cards?"),
    "lead": gettext_lazy("Who plays the first card?"),
    "follow": gettext_lazy("Must you follow suit?"),
    "low": gettext_lazy("Who scores the 2 of trump?"),
    "set": gettext_lazy("What does a failed bid cost?"),
    "target": gettext_lazy("What score wins the game?"),
    "finish": gettext_lazy("Who wins a close finish?"),
}
_HINTS = {
    "off-jack": gettext_lazy("With hearts as trump, that is the jack of diamonds."),
    "robs": gettext_lazy("This is robbing the stock. It only matters if you get new cards."),
    "low": gettext_lazy("This point is called Low."),
    "set": gettext_lazy("This is called being set."),
}
_ANSWERS = {
    "draw": {
        "none": gettext_lazy("No, we play the nine we are dealt"),
        "six": gettext_lazy("Yes, we keep only trumps and fill up to six"),
        "seven": gettext_lazy("Yes, we are dealt seven and swap any we like"),
    },
    "off-jack": {
        "yes": gettext_lazy("Yes, it is the off-jack, and it scores"),
        "no": gettext_lazy("No, it is an ordinary card"),
    },
    "all-pass": {
        "redeal": gettext_lazy("The next dealer deals again"),
        "6": gettext_lazy("The dealer must bid 6 or more"),
        "7": gettext_lazy("The dealer must bid 7 or more"),
    },
    "robs": {
        "dealer": gettext_lazy("The dealer"),
        "bidder": gettext_lazy("The highest bidder"),
    },
    "lead": {
        "left": gettext_lazy("The player on the dealer's left"),
        "bidder": gettext_lazy("The highest bidder"),
    },
    "follow": {
        "suit": gettext_lazy("Yes, whenever you can"),
        "or-trump": gettext_lazy("Yes, or you may trump instead"),
        "free": gettext_lazy("No, play any card (cut-throat)"),
    },
    "low": {
        "captured": gettext_lazy("The side that wins it in a trick"),
        "dealt": gettext_lazy("The side that held it first"),
    },
    "set": {
        "bid": gettext_lazy("You lose what you bid"),
        "taken": gettext_lazy("You lose the points you took"),
    },
    "finish": {
        "makers": gettext_lazy("If both sides get there, the side with the bid"),
        "goes-out": gettext_lazy("Bidder goes out: when both are close, making the bid wins"),
    },
}


def question(switch: str) -> str:
    return str(_QUESTIONS[switch])


def hint(switch: str) -> str:
    """Nothing where the question is enough."""
    if switch == "target":
        facts = {"lowest": TARGETS[0], "highest": TARGETS[-1]}
        return _("Any number from %(lowest)d to %(highest)d.") % facts
    return str(_HINTS.get(switch, ""))


def answer(switch: str, value: str) -> str:
    """A number speaks for itself."""
    return str(_ANSWERS[switch][value]) if switch in _ANSWERS else value


def answers(switch: str) -> list[tuple[str, str]]:
    return [(value, answer(switch, value)) for value in SWITCHES[switch]]
