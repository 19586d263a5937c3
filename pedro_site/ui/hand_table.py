"""A hand as one seat sees it, laid on the table."""

from dataclasses import replace

from django.utils.translation import gettext as _

from pedro_site.engine import Contract, Outcome, Seat, Side, Tally, View
from pedro_site.engine.cards import without
from pedro_site.engine.points import points_taken
from pedro_site.engine.seats import ZERO
from pedro_site.engine.tricks import Trick
from pedro_site.engine.view import Phase, Pile
from pedro_site.viewpoint import US, YOU
from pedro_site.wording.auction import contract_label
from pedro_site.wording.names import points_phrase, side_label, signed

from .cards import ringed
from .table import Highlight, Meter, PadLine, Row, SoFar, Table

LONGEST_UNFANNED = 6
UNUSED_ACROSS = 8


def table_of(view: View, *, arriving: int = 0, cleared: bool = False, fan: bool = False) -> Table:
    """Any position, with South's holding as the only row.

    The last `arriving` cards played slide in. A finished trick stays until the next lead, unless
    it is `cleared`. A `fan` takes less room, but its cards cannot be tapped. Before trump is
    named no card is, so the holding is always a fan.
    """
    holding = _arranged(view, view.players[YOU].holding)
    fan = (fan or not view.trumps) and holding.size > LONGEST_UNFANNED
    yours = Row(holding.cards, fan=fan, face_down=holding.size - len(holding.cards))
    table = Table(
        piles={seat: _arranged(view, view.players[seat].holding) for seat in YOU.clockwise[1:]},
        rows=(yours,) if holding.size else (),
    )
    if not view.trumps:
        says = Table.of_auction(view.auction).says
        return replace(table, status=_status(view), dealer=view.dealer, says=says)
    table = replace(table, trump=view.trumps.suit, contract=view.contract, meter=_meter(view))
    if view.phase is Phase.DRAW or (view.robber and not view.played and not cleared):
        return replace(table, dealer=view.dealer, says=_draws(view))
    trick = view.trick if cleared or not view.played else view.latest_trick
    if not trick:
        return table
    new = view.played[max(0, len(view.played) - arriving) :]
    last = view.tricks[-1] if view.tricks else None
    is_just_won = last is not None and (last is trick or last.cards[-1] in new)
    is_gathered = last is not trick and set(trick.cards) <= set(new)
    return replace(
        table,
        trick=trick,
        dealer=None if view.played else view.dealer,
        arriving=new,
        gathered_by=last.winner if last and is_gathered else None,
        meter=_meter(view, last if is_just_won else None),
        highlight=_highlight(view, last) if last and is_just_won else None,
        so_far=_so_far(view),
    ).with_winner()


def table_at_turn(view: View) -> Table:
    """The auction or the trick so far, above the learner's cards."""
    if not (view.trick and view.trumps):
        table = Table.of_auction(view.auction, Row(view.holding, fan=True))
        return replace(table, status=_status(view))
    table = Table.of_trick(view.trick, Row(view.trumps.arrange(view.holding)))
    return replace(table, contract=view.contract, meter=_meter(view), arriving=view.trick.cards)


def count_table(view: View) -> Table:
    """Each side's point cards, in the order of the pad's columns."""
    assert view.trumps
    return Table(
        trump=view.trumps.suit,
        status=_status(view),
        rows=tuple(_points_row(view, side) for side in (US, US.other)),
        highlight=_bids_fate(view.contract, view.outcome.made) if view.outcome else None,
    )


def score_table(view: View, outcome: Outcome) -> Table:
    """The hand's line on the pad."""
    lines = [(_("This hand"), outcome.score), (_("Total"), outcome.totals)]
    if view.totals != ZERO:
        lines.insert(0, (_("Before"), view.totals))
    return Table(
        trump=view.trumps.suit if view.trumps else None,
        status=_status(view),
        highlight=_bids_fate(outcome.contract, outcome.made),
        pad=tuple(PadLine.of(label, tally) for label, tally in lines),
    )


def unused_table(view: View) -> Table:
    """The stock and the discards turned over, from an open view of a finished hand."""
    assert view.trumps
    cards = view.trumps.arrange(view.stock.cards + view.discards.cards)
    missing = view.out_of_play
    rest = without(cards, missing)
    fans = (rest[first : first + UNUSED_ACROSS] for first in range(0, len(rest), UNUSED_ACROSS))
    rows = (Row(missing, _("Out of play")),) if missing else ()
    return Table(
        trump=view.trumps.suit,
        status=_status(view),
        rows=(*rows, *(Row(fan, fan=True) for fan in fans)),
        marks=ringed(missing),
    )


def _status(view: View) -> str:
    """The contract. Before trump is named, the totals."""
    if view.contract and view.trumps:
        return contract_label(view.contract)
    if view.totals == ZERO:
        return ""
    totals = {"us": signed(view.totals[US]), "them": signed(view.totals[US.other])}
    return _("Totals: Us %(us)s · Them %(them)s") % totals


def _arranged(view: View, pile: Pile) -> Pile:
    return replace(pile, cards=view.trumps.arrange(pile.cards)) if view.trumps else pile


def _draws(view: View) -> dict[Seat, str]:
    says = {
        seat: _("Drew %(count)d") % {"count": player.drawn.size}
        for seat, player in view.players.items()
        if seat not in view.still_to_draw
    }
    if view.robber:
        says[view.robber] = _("Robs") if view.still_to_draw else _("Robbed")
    return says


def _points_row(view: View, side: Side) -> Row:
    facts = {"side": side_label(side), "points": points_phrase(view.taken[side])}
    cards = tuple(each.card for each in view.awards if each.side is side)
    return Row(cards, _("%(side)s: %(points)s") % facts)


def _meter(view: View, just_won: Trick | None = None) -> Meter | None:
    if not view.contract:
        return None
    gained = _brought(view, just_won) if just_won else ZERO
    return Meter(view.contract.bidder.side, view.contract.bid, view.taken, gained)


def _highlight(view: View, just_won: Trick) -> Highlight | None:
    """The trick that settles the bid, or else one that takes a Pedro from the other side."""
    assert view.contract
    makers, bid = view.contract.bidder.side, view.contract.bid
    gained = _brought(view, just_won)
    for side, needed in (makers, bid), (makers.other, view.rules.pack_points - bid + 1):
        if view.taken[side] - gained[side] < needed <= view.taken[side]:
            return _bids_fate(view.contract, side is makers)
    winners = just_won.winner.side
    pedros = just_won.trumps.pedros
    if not any(card in pedros and seat.side is not winners for seat, card in just_won.plays):
        return None
    is_ours = winners is US
    return Highlight(_("We caught a Pedro!") if is_ours else _("They caught a Pedro"), is_ours)


def _bids_fate(contract: Contract | None, made: bool | None) -> Highlight | None:
    if not contract:
        return None
    if contract.bidder.side is US:
        return Highlight(_("We made our bid!") if made else _("We are set"), bool(made))
    return Highlight(_("They made their bid") if made else _("We set them!"), not made)


def _so_far(view: View) -> SoFar:
    """An open view has no unseen trumps."""
    unseen = view.trumps.ladder if view.trumps and view.seat else ()
    if view.seat:
        own = view.players[view.seat]
        piles = own.dealt, own.drawn, view.stock, view.discards
        unseen = without(unseen, sum((pile.cards for pile in piles), view.played))
    return SoFar(tuple((trick, _brought(view, trick)) for trick in view.tricks), unseen)


def _brought(view: View, trick: Trick) -> Tally:
    return points_taken(view.awards_in(trick))
