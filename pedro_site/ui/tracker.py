"""The point cards in a strip, each with the side that has it. `ui/tracker.html` draws it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from pedro_site.engine import View
from pedro_site.engine.points import Award, AwardReason
from pedro_site.viewpoint import US
from pedro_site.wording.names import card_name, role_name, side_label


@dataclass(frozen=True, slots=True)
class Tracked:
    card: str
    role: str
    state: str  # "us", "them", "out" or "open"
    label: str


def track_points(view: View, *, tells_out_of_play: bool = True) -> tuple[Tracked, ...]:
    """Empty until trump is named."""
    return tuple(
        Tracked(card_name(each.card), role_name(each.role), *_state(each, tells_out_of_play))
        for each in view.awards
    )


def _state(award: Award, tells_out_of_play: bool) -> tuple[str, str]:
    if award.side:
        facts = {"side": side_label(award.side), "points": award.points}
        return "us" if award.side is US else "them", _("%(side)s %(points)d") % facts
    if award.reason is AwardReason.OUT_OF_PLAY and tells_out_of_play:
        return "out", _("Out")
    return "open", ""
