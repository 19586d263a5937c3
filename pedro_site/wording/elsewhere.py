"""What other tables and other games do, beside what this table does."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from pedro_site.engine import Rules
from pedro_site.engine.rules import Draw, Low

from . import rules as rule
from .switches import SWITCH_WORDS


class Disputed(NamedTuple):
    question: str
    here: str
    elsewhere: str
    switch: str | None = None


def disputed_points(rules: Rules) -> list[Disputed]:
    """What to ask an unfamiliar table, leaving out what cannot come up under these rules."""
    points = [
        Disputed(
            _("Are bids points or tricks?"),
            rule.bid_meaning(),
            _("Some write-ups say “7 to 14 tricks”, but no hand has that many. They mean points."),
        ),
        *(
            Disputed(str(switch.question), switch.sentence(rules), str(switch.elsewhere), name)
            for name, switch in SWITCH_WORDS.items()
            if switch.elsewhere and rules.uses(name)
        ),
    ]
    if rules.has_draw and rules.low is Low.DEALT:
        asked = _("Who scores a 2 that arrives in the draw?")
        elsewhere = _("Write-ups that say “dealt it at the start” leave this open.")
        points.append(Disputed(asked, rule.drawn_low(), elsewhere, "low"))
    if rules.draw is Draw.SIX:
        asked = _("What if the stock runs out?")
        points.append(Disputed(asked, rule.stock_runs_out(), _("Write-ups often leave it unsaid.")))
    if rules.plays_only_trumps:
        asked = _("What if you have too many trumps?")
        elsewhere = _("Some tables throw the extra ones away before play.")
        points.append(Disputed(asked, rule.burying(rules), elsewhere))
    elsewhere = _(
        "Cinch is another name for the game. It can also mean playing a trump above the 5, "
        "so that no Pedro can win the trick."
    )
    return [*points, Disputed(_("What does “cinch” mean?"), rule.cinching(), elsewhere)]


def other_games() -> dict[str, str]:
    """The games that Pedro is mistaken for, and how each differs."""
    return {
        _("Pitch"): _(
            "Six cards each, played to 11. Its points are High, Low, Jack and Game, "
            "and no 5 is worth 5."
        ),
        _("Euchre"): _(
            "A pack of 24 and five tricks, played to 10. Its jacks are the top trumps, "
            "and it counts tricks. In Pedro the ace is top, and only point cards count."
        ),
        _("Bid Euchre"): _("No partners, and the bids are tricks. It is played to 21."),
        _("Bid Whist"): _("A pack of 54 with a kitty. It scores books over six, played to 7."),
    }


def three_players() -> str:
    return _(
        "Pedro needs exactly four. Three of you are better off with cutthroat euchre, "
        "three-hand Five Hundred or cutthroat Pitch."
    )
