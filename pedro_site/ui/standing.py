"""How a hand stands, for the table: the meter, the moments, and what has gone before."""

from django.utils.translation import gettext as _

from pedro_site.engine import Tally, View
from pedro_site.engine.auction import Contract
from pedro_site.engine.cards import without
from pedro_site.engine.points import points_taken
from pedro_site.engine.seats import ZERO
from pedro_site.engine.tricks import Trick
from pedro_site.viewpoint import US

from .table import Highlight, Meter, SoFar


def meter_of(view: View, just_won: Trick | None = None) -> Meter | None:
    if not view.contract:
        return None
    gained = _brought(view, just_won) if just_won else ZERO
    return Meter(view.contract.bidder.side, view.contract.bid, view.taken, gained)


def highlight_of(view: View, just_won: Trick) -> Highlight | None:
    """The trick that settles the bid, or else one that takes a Pedro from the other side."""
    assert view.contract
    makers, bid = view.contract.bidder.side, view.contract.bid
    gained = _brought(view, just_won)
    for side, needed in (makers, bid), (makers.other, view.rules.pack_points - bid + 1):
        if view.taken[side] - gained[side] < needed <= view.taken[side]:
            return bids_fate(view.contract, side is makers)
    winners = just_won.winner.side
    pedros = just_won.trumps.pedros
    if not any(card in pedros and seat.side is not winners for seat, card in just_won.plays):
        return None
    is_ours = winners is US
    return Highlight(_("We caught a Pedro!") if is_ours else _("They caught a Pedro"), is_ours)


def bids_fate(contract: Contract | None, made: bool | None) -> Highlight | None:
    if not contract:
        return None
    if contract.bidder.side is US:
        return Highlight(_("We made our bid!") if made else _("We are set"), bool(made))
    return Highlight(_("They made their bid") if made else _("We set them!"), not made)


def so_far(view: View) -> SoFar:
    """An open view has no unseen trumps."""
    unseen = view.trumps.ladder if view.trumps and view.seat else ()
    if view.seat:
        own = view.players[view.seat]
        piles = own.dealt, own.drawn, view.stock, view.discards
        unseen = without(unseen, sum((pile.cards for pile in piles), view.played))
    return SoFar(tuple((trick, _brought(view, trick)) for trick in view.tricks), unseen)


def _brought(view: View, trick: Trick) -> Tally:
    return points_taken(each for each in view.awards if each.card in trick.cards)
