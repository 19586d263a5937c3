"""What was bid, what may be bid, and who leads."""

from django.utils.translation import gettext as _

from pedro_site.engine import Bid, Contract, Rules, Seat, Suit
from pedro_site.engine.auction import Auction
from pedro_site.engine.rules import Lead
from pedro_site.viewpoint import YOU

from .names import seat_name, suit_name


def bid_label(bid: Bid) -> str:
    return _("Pass") if bid.points is None else str(bid.points)


def who_bids(seat: Seat, bid: Bid) -> str:
    facts = {"seat": seat_name(seat), "bid": bid.points}
    if bid.points is None:
        return _("You pass.") if seat is YOU else _("%(seat)s passes.") % facts
    return (_("You bid %(bid)d.") if seat is YOU else _("%(seat)s bids %(bid)d.")) % facts


def who_names_trump(contract: Contract, suit: Suit) -> str:
    facts = {"seat": seat_name(contract.bidder), "bid": contract.bid, "suit": suit_name(suit)}
    if contract.bidder is YOU:
        return _("You win the auction at %(bid)d and name %(suit)s.") % facts
    return _("%(seat)s wins the auction at %(bid)d and names %(suit)s.") % facts


def contract_label(contract: Contract) -> str:
    facts = {"seat": seat_name(contract.bidder), "bid": contract.bid}
    return (_("You bid %(bid)d") if contract.bidder is YOU else _("%(seat)s bid %(bid)d")) % facts


def what_may_be_bid(auction: Auction) -> str:
    """The learner's choices, at their turn."""
    points = auction.legal_points
    if not points:
        return _("Nobody can bid higher than that, so you must pass.")
    facts = {"lowest": points[0], "highest": points[-1], "last": points[0] - 1}
    if auction.dealer_may_tie:
        return _("You dealt, so you may take the bid by saying %(highest)d too, or pass.") % facts
    if auction.forced_bid:
        return _("Three passed and you dealt, so you must bid %(lowest)d or more.") % facts
    if not auction.highest:
        return _("Nobody has bid yet, so pass, or bid from %(lowest)d to %(highest)d.") % facts
    if len(points) == 1:
        return _("A bid must beat the %(last)d, so pass, or bid %(highest)d.") % facts
    return (
        _("A bid must beat the %(last)d, so pass, or bid from %(lowest)d to %(highest)d.") % facts
    )


def why_may_not_bid(auction: Auction, bid: Bid) -> str:
    if bid.points is None:
        return _("At this table the dealer may not pass after three passes.")
    facts = {"bid": bid.points}
    if auction.highest and bid.points == auction.highest.bid:
        if auction.rules.dealer_ties:
            return _("Only the dealer may tie, and only at %(top)d.") % {
                "top": auction.rules.max_bid
            }
        return _("%(bid)d only equals the last bid, and that is not enough.") % facts
    if bid.points > auction.rules.max_bid:
        return _("%(bid)d is more than anyone may bid.") % facts
    return _("%(bid)d is too low.") % facts


def who_leads(rules: Rules, dealer: Seat, bidder: Seat) -> str:
    leader = rules.first_leader(dealer, bidder)
    facts = {"seat": seat_name(leader)}
    if rules.lead is Lead.BIDDER:
        if leader is YOU:
            return _("You won the auction, so you lead first.")
        return _("%(seat)s won the auction, and so leads first.") % facts
    if leader is YOU:
        return _("You sit on the dealer's left, so you lead first, whoever won the auction.")
    return _("%(seat)s is on the dealer's left, so leads first, whoever won the auction.") % facts


def leader_in_brief(leader: Seat) -> str:
    return _("You lead.") if leader is YOU else _("%(seat)s leads.") % {"seat": seat_name(leader)}


def why_does_not_lead(dealer: Seat, bidder: Seat, seat: Seat) -> str:
    """Why this seat, which is not the one, does not lead to the first trick."""
    if seat is bidder:
        return _("Winning the auction does not bring the lead at this table.")
    if seat is dealer.left:
        return _("The dealer's left bids first, but need not lead at this table.")
    if seat is YOU:
        return _("You did not win the auction, and you are not on the dealer's left.")
    sentence = _("%(seat)s did not win the auction, and is not on the dealer's left.")
    return sentence % {"seat": seat_name(seat)}
