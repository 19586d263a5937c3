"""Running commentary on a hand. It is made from a view, so it tells nothing that is hidden."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Action, Bid, Keep, NameTrump, Outcome, Play, Seat, Side, View
from pedro_site.engine.points import AwardReason
from pedro_site.engine.rules import Draw, Finish
from pedro_site.engine.scoring import bidder_goes_out
from pedro_site.engine.seats import ZERO
from pedro_site.viewpoint import US, YOU

from . import rules as rule
from .auction import who_bids, who_names_trump
from .names import points_phrase, say, seat_name, sentences, signed
from .play_commentary import on_card
from .scoring import both_scores, who_gets, why_game_ends_or_not
from .trumps import off_card_notes, trump_is


@dataclass(frozen=True, slots=True)
class Remark:
    title: str
    text: str


def on_action(view: View, seat: Seat, action: Action) -> Remark:
    """What this seat has just done. `view` is from after the action."""
    match action:
        case Bid():
            return Remark(who_bids(seat, action), _on_bid(view, seat, action))
        case NameTrump(suit):
            assert view.contract
            assert view.trumps
            off_cards = off_card_notes(view.trumps, view.trumps.off_cards)
            return Remark(
                trump_is(suit), sentences(who_names_trump(view.contract, suit), off_cards)
            )
        case Keep():
            return _on_robbing(view, seat) if seat is view.robber else _on_keeping(view, seat)
        case Play():
            return Remark(*on_card(view, seat))


def on_deal(view: View) -> Remark:
    facts = {"seat": seat_name(view.dealer), "first": seat_name(view.dealer.left)}
    first = _("You bid first.") if view.dealer.left is YOU else _("%(first)s bids first.") % facts
    return Remark(
        _("You deal.") if view.dealer is YOU else _("%(seat)s deals.") % facts,
        sentences(rule.deal(view.rules), _totals_so_far(view), first),
    )


def on_discarding(view: View) -> Remark:
    """The first part of a draw in which nobody has a choice."""
    kept = view.players[YOU].kept
    you_keep = ngettext("You keep %(count)d trump.", "You keep %(count)d trumps.", kept)
    return Remark(
        _("Everyone discards."),
        sentences(rule.draw(view.rules), you_keep % {"count": kept} if kept else ""),
    )


def on_refilling(view: View) -> Remark:
    ran_out = any(player.from_discards.size for player in view.players.values)
    return Remark(
        _("Three players are refilled."),
        sentences(
            _("Their cards come from the top of the stock."),
            rule.stock_runs_out() if ran_out else "",
            rule.who_robs(view.rules),
        ),
    )


def on_count(view: View) -> Remark:
    ours = view.tricks_won[US]
    tricks = ngettext(
        "Your side won %(ours)d trick of the %(all)d, but only point cards count.",
        "Your side won %(ours)d tricks of the %(all)d, but only point cards count.",
        ours,
    ) % {"ours": ours, "all": len(view.tricks)}
    dealt = (who_gets(each) for each in view.awards if each.reason is AwardReason.DEALT)
    facts = {"us": view.taken[US], "them": view.taken[US.other]}
    return Remark(_("The count: us %(us)d, them %(them)d.") % facts, sentences(tricks, *dealt))


def on_score(outcome: Outcome) -> Remark:
    if not outcome.contract:
        return Remark(_("Thrown in."), both_scores(outcome))
    began_at_zero = outcome.totals == outcome.score and not outcome.winner
    return Remark(
        _("The bid is made.") if outcome.made else _("The makers are set."),
        sentences(both_scores(outcome), "" if began_at_zero else why_game_ends_or_not(outcome)),
    )


def on_unused_cards(view: View) -> Remark:
    """For a finished hand in which a point card was out of play."""
    missing = view.out_of_play
    text = ngettext(
        "%(cards)s was out of play, and scores for nobody.",
        "%(cards)s were out of play, and score for nobody.",
        len(missing),
    )
    return Remark(_("The cards that nobody played."), say(text, cards=missing))


def stops_here(seat: Seat) -> str:
    if seat is YOU:
        return _("The record stops here, at your turn.")
    return _("The record stops here, with %(seat)s to act.") % {"seat": seat_name(seat)}


def _totals_so_far(view: View) -> str:
    if view.totals == ZERO:
        return ""
    facts = {"us": signed(view.totals[US]), "them": signed(view.totals[US.other])}
    return sentences(
        _("The pad stands at %(us)s for your side and %(them)s for theirs.") % facts,
        _("So if the makers reach their bid, they win the game.")
        if bidder_goes_out(view.rules, view.totals)
        else "",
        _("Only a side that makes its own bid can win the game.")
        if view.rules.finish is Finish.MUST_BID
        and max(view.totals.ns, view.totals.ew) >= view.rules.target
        else "",
    )


def _on_bid(view: View, seat: Seat, bid: Bid) -> str:
    auction = view.auction
    if not auction.highest:
        return rule.all_pass(view.rules) if len(auction.bids) >= 3 else _("Nobody has bid yet.")
    facts = {"seat": seat_name(auction.highest.bidder), "bid": auction.highest.bid}
    is_yours = auction.highest.bidder is YOU
    if auction.is_over and is_yours:
        standing = _("Everyone has spoken, and your %(bid)d is the highest bid.")
    elif auction.is_over:
        standing = _("Everyone has spoken, and %(seat)s's %(bid)d is the highest bid.")
    elif bid.points:
        standing = ""
    else:
        standing = _("Your %(bid)d stands.") if is_yours else _("%(seat)s's %(bid)d stands.")
    if not bid.points:
        return standing % facts
    is_tie = auction.bids.count(bid) > 1
    return sentences(
        _("The dealer may take the top bid by matching it.") if is_tie else "",
        _promise(seat.side, bid.points),
        _("This bid wins or loses double.") if view.rules.doubles(bid.points) else "",
        standing % facts,
    )


def _promise(side: Side, points: int) -> str:
    facts = {"points": points_phrase(points)}
    if side is US:
        return _("That promises at least %(points)s for your side.") % facts
    return _("That promises at least %(points)s for the other side.") % facts


def _on_keeping(view: View, seat: Seat) -> Remark:
    player = view.players[seat]
    facts = {"seat": seat_name(seat), "kept": player.kept, "drawn": player.discarded.size}
    if seat is YOU:
        title = _("You keep %(kept)d and draw %(drawn)d.")
    else:
        title = _("%(seat)s keeps %(kept)d and draws %(drawn)d.")
    if not player.discarded.size:
        return Remark(title % facts, _("Nobody has to discard."))
    refill = _("The discards lie face down, and new cards come from the top of the stock.")
    return Remark(title % facts, sentences(refill, _trumps_gained(view, seat)))


def _on_robbing(view: View, seat: Seat) -> Remark:
    if view.rules.draw is Draw.SIX:
        title = _("You rob the stock.") if seat is YOU else _("%(seat)s robs the stock.")
    else:
        title = _("You rob.") if seat is YOU else _("%(seat)s robs.")
    return Remark(
        title % {"seat": seat_name(seat)},
        sentences(rule.robbing(view.rules), _trumps_gained(view, seat)),
    )


def _trumps_gained(view: View, seat: Seat) -> str:
    player = view.players[seat]
    if player.holding.is_hidden or not view.trumps:
        return ""
    if gained := view.trumps.among(player.drawn.cards):
        return say(_("That brings in %(cards)s."), cards=gained)
    return _("No new trump turns up.")
