"""What may you bid, what happens after passes, what a bid promises, and who leads."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Self

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import PASS, Bid, Contract, Rules, Seat, Tally
from pedro_site.engine.auction import Auction
from pedro_site.engine.notation import parse_bid
from pedro_site.engine.rules import GAMES, SWITCHES
from pedro_site.engine.seats import SEATS
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.answers import Answer
from pedro_site.ui.table import PadLine, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import auction as words
from pedro_site.wording import rules as rule_words
from pedro_site.wording.names import our_sides, player_name, sentences

from .. import skills
from ..beliefs import auction as beliefs
from ..dice import Dice
from ..materials import any_result, bidding, played_hand, won_auction
from ..model import OPTIONS, Aim, Brief, Choices, DrillKind, Explanation, Labels, Position, Reply
from ..reading import Area, Reading
from .score_the_hand import hand_lines


@dataclass(frozen=True)
class AtTheAuction(Position):
    areas: ClassVar[tuple[Area, ...]] = (Area.AUCTION,)
    auction: Auction

    def table(self) -> Table:
        return Table.of_auction(self.auction)


class YourBid(AtTheAuction):
    prompt = gettext_lazy("What is the lowest bid you may make?")

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.lowest_bid(self.auction)),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        lowest = self.auction.legal_points[0]
        first = min(lowest - dice.between(1, OPTIONS - 2), self.auction.legal_points.stop - OPTIONS)
        return tuple(map(str, range(first, first + OPTIONS)))

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        fact = _("The lowest is %(bid)s.") % {"bid": reply.solution[0]}
        return Explanation(fact, words.what_may_be_bid(self.auction))

    def fault(self, rules: Rules, reply: Reply) -> str:
        bid = Bid(int(reply.given[0]))
        if bid in self.auction.legal_bids:
            return _("You may bid %(bid)s, but you need not go so high.") % {"bid": bid}
        return words.why_may_not_bid(self.auction, bid)


class ThreePasses(AtTheAuction):
    prompt = gettext_lazy("After three passes, must the dealer bid?")

    def options(self) -> Labels:
        yes = _("Yes, %(bid)s or more")
        return {v: yes % {"bid": v} if v.isdigit() else _("No") for v in SWITCHES["all-pass"]}

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.forced_bid(self.auction) or "redeal"),)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        fact = _("The dealer must bid.") if self.auction.forced_bid else _("The dealer may pass.")
        return Explanation(fact, rule_words.all_pass(rules))

    def fault(self, rules: Rules, reply: Reply) -> str:
        least, (given,) = self.auction.forced_bid, reply.given
        if not least:
            return _("Nobody is forced to bid at this table.")
        if given.isdigit():
            return _("The least is %(least)d, not %(bid)s.") % {"least": least, "bid": given}
        return words.why_may_not_bid(self.auction, PASS)


class AfterTheTopBid(AtTheAuction):
    """The learner dealt, and an opponent has bid all there is."""

    prompt = gettext_lazy("You dealt. May you still take the bid?")

    def options(self) -> Labels:
        top, yes = self.auction.rules.max_bid, _("Yes, with %(bid)s")
        return {str(PASS): _("No")} | {str(bid): yes % {"bid": bid} for bid in (top, top + 1)}

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.rules.max_bid if reading.may_tie(self.auction) else PASS),)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        fact = _("You may match it.") if self.auction.dealer_may_tie else _("You must pass.")
        return Explanation(fact, rule_words.switch_sentence(rules, "dealer-ties"))

    def fault(self, rules: Rules, reply: Reply) -> str:
        given = parse_bid(reply.given[0])
        if given == PASS:
            return _("You may pass, but you do not have to.")
        return words.why_may_not_bid(self.auction, given)


@dataclass(frozen=True)
class AfterTheAuction(AtTheAuction):
    """Trump is named. The options are the seats, unless a question has others."""

    trumps: Trumps

    @classmethod
    def propose(cls, brief: Brief) -> Self:
        return cls(won_auction(brief), brief.trumps)

    @property
    def bidder(self) -> Seat:
        assert self.auction.contract
        return self.auction.contract.bidder

    def table(self) -> Table:
        return Table.of_auction(self.auction, trump=self.trumps.suit)

    def options(self) -> Labels:
        return every_seat()


class FirstLead(AfterTheAuction):
    prompt = gettext_lazy("Who leads to the first trick?")

    def answer(self, reading: Reading) -> Answer:
        return (reading.first_leader(self.auction.dealer, self.bidder),)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        fact = words.leader_in_brief(Seat(reply.solution[0]))
        return Explanation(fact, words.who_leads(rules, self.auction.dealer, self.bidder))

    def fault(self, rules: Rules, reply: Reply) -> str:
        return words.why_does_not_lead(self.auction.dealer, self.bidder, Seat(reply.given[0]))


class TricksToCome(AfterTheAuction):
    """Asked where nobody draws, for someone who is used to a table that does."""

    areas = ()
    prompt = gettext_lazy("How many tricks will be played?")

    def options(self) -> Labels:
        return {str(n): str(n) for n in sorted({game.trick_count for game in GAMES.values()})}

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.rules.trick_count),)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        fact = _("There are %(count)s.") % {"count": reply.solution[0]}
        return Explanation(fact, sentences(rule_words.deal(rules), rule_words.draw(rules)))

    def fault(self, rules: Rules, reply: Reply) -> str:
        fault = _("With only %(count)s tricks, you would have cards left over.")
        return fault % {"count": reply.given[0]}


@dataclass(frozen=True)
class MadeOrSet(Position):
    areas = (Area.AUCTION, Area.SCORE)
    prompt = gettext_lazy("Was the bid made?")
    contract: Contract
    taken: Tally
    tricks_won: Tally

    def table(self) -> Table:
        bid, taken = hand_lines(self.contract, self.taken)
        return Table(pad=(bid, PadLine.of(_("Tricks won"), self.tricks_won), taken))

    def options(self) -> Labels:
        return {"made": _("Made"), "set": _("Set")}

    def answer(self, reading: Reading) -> Answer:
        tricks = self.tricks_won[self.contract.bidder.side]
        return ("made" if reading.makes_bid(self.contract, self.taken, tricks) else "set",)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        makers = self.contract.bidder.side
        facts = {"side": our_sides()[makers], "bid": self.contract.bid, "taken": self.taken[makers]}
        fact = _("It was made.") if reply.solution == ("made",) else _("That is a set.")
        return Explanation(fact, _("%(side)s promised %(bid)d points and took %(taken)d.") % facts)

    def fault(self, rules: Rules, reply: Reply) -> str:
        is_exact = self.taken[self.contract.bidder.side] == self.contract.bid
        return _("Taking exactly the bid is enough.") if is_exact else rule_words.bid_meaning()


def every_seat() -> Labels:
    return {seat: player_name(seat) for seat in SEATS}


def _after_other_bids(brief: Brief) -> YourBid:
    turns = brief.dice.between(1, brief.by_level(2, 3, 3))
    dealer = YOU.clockwise[-1 - turns]
    auction = bidding(brief, Auction(brief.rules, dealer), turns)
    return YourBid(auction) if auction.highest else _opening(brief)


def _opening(brief: Brief) -> YourBid:
    passes = brief.dice.between(0, 2)
    return YourBid(Auction(brief.rules, YOU.clockwise[-1 - passes], (PASS,) * passes))


def _three_passes(brief: Brief) -> ThreePasses:
    return ThreePasses(Auction(brief.rules, brief.dice.pick(SEATS), (PASS,) * 3))


def _after_the_top_bid(brief: Brief) -> AfterTheTopBid:
    top, opening = Bid(brief.rules.max_bid), Bid(brief.rules.min_bid + brief.dice.between(0, 3))
    bids = brief.dice.pick([(top, PASS, PASS), (PASS, PASS, top), (PASS, opening, top)])
    return AfterTheTopBid(Auction(brief.rules, YOU, bids))


def _made_or_set(brief: Brief) -> MadeOrSet:
    contract, taken = played_hand(brief, any_result)
    # Two tricks have room for every point card, so any count fits.
    won = brief.dice.between(2, brief.rules.trick_count - 2)
    tricks = Tally.of(contract.bidder.side, won, brief.rules.trick_count - won)
    return MadeOrSet(contract, taken, tricks)


KIND = DrillKind(
    "auction",
    gettext_lazy("The auction"),
    gettext_lazy("What you may bid, and who leads."),
    "7D 8S",
    (
        Aim(beliefs.BidsCountTricks, skills.BID_MEANING, _made_or_set),
        Aim("plain", skills.BID_MEANING, _made_or_set, 2),
        Aim("opening", skills.OPENING_BID, _opening),
        Aim(beliefs.MayEqualABid, skills.HIGHER_BID, _after_other_bids, 3),
        Aim(beliefs.DealerIsStuck, skills.ALL_PASS, _three_passes),
        Aim(beliefs.DealerMayPass, skills.ALL_PASS, _three_passes),
        Aim(beliefs.DealerMayTie, skills.DEALER_TIES, _after_the_top_bid),
        Aim(beliefs.DealerMayNotTie, skills.DEALER_TIES, _after_the_top_bid, 2),
        Aim(beliefs.BidderLeads, skills.FIRST_LEAD, FirstLead.propose, 2),
        Aim(beliefs.DealersLeftLeads, skills.FIRST_LEAD, FirstLead.propose, 2),
        Aim("decoy", skills.FIRST_LEAD, FirstLead.propose),
        Aim("tricks", skills.NO_DRAW, TricksToCome.propose),
    ),
)
