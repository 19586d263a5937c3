"""What tables usually do when something goes wrong. These are customs, so no switch sets them."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from pedro_site.engine import Rules


class Accident(NamedTuple):
    slug: str
    name: str
    remedy: str


def accidents(rules: Rules) -> list[Accident]:
    return [
        _renege(rules),
        Accident(
            "out-of-turn",
            _("A lead out of turn"),
            _(
                "Take the card back, and let the right player lead. "
                "If everyone has already played to it, the trick stands."
            ),
        ),
        Accident(
            "shown-card",
            _("A card was shown"),
            _(
                "If it was shown during the deal, deal again. Later, leave it face up in front of "
                "its owner, who plays it at the first legal chance."
            ),
        ),
        Accident(
            "misdeal",
            _("A misdeal"),
            _(
                "If anyone was dealt the wrong number of cards, the same dealer deals again. "
                "Nobody scores, so write nothing on the pad."
            ),
        ),
    ]


def _renege(rules: Rules) -> Accident:
    remedy = _(
        "If it is caught before the next trick is led, take the cards back and play the trick "
        "again. Later, score the hand as if the other side had taken every point."
    )
    if rules.plays_only_trumps:
        return Accident("renege", _("A renege: going out while holding a trump"), remedy)
    if rules.must_follow:
        return Accident("renege", _("A renege: not following suit when one must"), remedy)
    remedy = _("At this table any card may be played, so nobody can renege.")
    return Accident("renege", _("A renege"), remedy)
