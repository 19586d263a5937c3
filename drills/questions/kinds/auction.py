"""What may you bid, what happens after passes, what a bid promises, and who leads."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import PASS, Bid, Contract, Rules, Seat, Tally
from pedro_site.engine.auction import Auction
from pedro_site.engine.notation import parse_bid
from pedro_site.engine.rules import GAMES, SWITCHES
from pedro_site.engine.seats import SEATS
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.answers import Answer
from pedro_site.ui.questions import Question
from pedro_site.ui.table import PadLine, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import auction as words
from pedro_site.wording import rules as rule_words
from pedro_site.wording.names import our_sides, player_name, sentences

from .. import skills
from ..beliefs import Topic
from ..beliefs import auction as beliefs
from ..dice import Dice
from ..hands import any_result, bidding, played_hand, won_auction
from ..model import Aim, Brief, Choices, DrillKind, Explanation, Position, Reply, labeled
from ..options import OPTIONS
from ..reading import Reading
from .score_the_hand import hand_lines


@dataclass(frozen=True)
class YourBid(Position):
    topics = (Topic.AUCTION,)
    auction: Auction

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.lowest_bid(self.auction)),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        lowest = self.auction.legal_points[0]
        first = min(lowest - dice.between(1, OPTIONS - 2), self.auction.legal_points.stop - OPTIONS)
        return tuple(map(str, range(first, first + OPTIONS)))

    def ask(self, rules: Rules, choices: Choices) -> Question:
        table = Table.of_auction(self.auction)
        return Question(_("What is the lowest bid you may make?"), table, options=labeled(choices))

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        auction, bid = self.auction, Bid(int(reply.given[0]))
        if reply.is_right:
            fault = ""
        elif bid in auction.legal_bids:
            fault = _("You may bid %(bid)s, but you need not go so high.") % {"bid": bid}
        else:
            fault = words.why_may_not_bid(auction, bid)
        fact = _("The lowest is %(bid)s.") % {"bid": reply.solution[0]}
        return Explanation(fact, words.what_may_be_bid(auction), Table.of_auction(auction), fault)


@dataclass(frozen=True)
class ThreePasses(Position):
    topics = (Topic.AUCTION,)
    auction: Auction

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.forced_bid(self.auction) or "redeal"),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        return tuple(SWITCHES["all-pass"])

    def ask(self, rules: Rules, choices: Choices) -> Question:
        def label(value: str) -> str:
            if value.isdigit():
                return _("Yes, %(bid)s or more") % {"bid": value}
            return _("No")

        prompt = _("After three passes, must the dealer bid?")
        return Question(prompt, Table.of_auction(self.auction), options=labeled(choices, label))

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        auction, (given,) = self.auction, reply.given
        if not auction.forced_bid:
            fact, fault = _("The dealer may pass."), _("Nobody is forced to bid at this table.")
        elif given.isdigit():
            fact = _("The dealer must bid.")
            fault = _("The least is %(least)d, not %(bid)s.")
            fault %= {"least": auction.forced_bid, "bid": given}
        else:
            fact, fault = _("The dealer must bid."), words.why_may_not_bid(auction, PASS)
        table = Table.of_auction(auction)
        return Explanation(fact, rule_words.all_pass(rules), table, "" if reply.is_right else fault)


@dataclass(frozen=True)
class AfterTheTopBid(Position):
    """The learner dealt, and an opponent has bid all there is."""

    topics = (Topic.AUCTION,)
    auction: Auction

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.rules.max_bid if reading.may_tie(self.auction) else PASS),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        top = self.auction.rules.max_bid
        return (str(PASS), str(top), str(top + 1))

    def ask(self, rules: Rules, choices: Choices) -> Question:
        def label(value: str) -> str:
            return _("Yes, with %(bid)s") % {"bid": value} if value.isdigit() else _("No")

        prompt = _("You dealt. May you still take the bid?")
        return Question(prompt, Table.of_auction(self.auction), options=labeled(choices, label))

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        given = parse_bid(reply.given[0])
        if given == PASS:
            fault = _("You may pass, but you do not have to.")
        else:
            fault = words.why_may_not_bid(self.auction, given)
        return Explanation(
            _("You may match it.") if self.auction.dealer_may_tie else _("You must pass."),
            rule_words.switch_sentence(rules, "dealer-ties"),
            Table.of_auction(self.auction),
            "" if reply.is_right else fault,
        )


@dataclass(frozen=True)
class AfterTheAuction(Position):
    """Trump is named. The choices are the seats, unless a question has others."""

    auction: Auction
    trumps: Trumps

    @property
    def bidder(self) -> Seat:
        assert self.auction.contract
        return self.auction.contract.bidder

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        return SEATS

    def table(self) -> Table:
        return Table.of_auction(self.auction, trump=self.trumps.suit)


class FirstLead(AfterTheAuction):
    topics = (Topic.AUCTION,)

    def answer(self, reading: Reading) -> Answer:
        return (reading.first_leader(self.auction.dealer, self.bidder),)

    def ask(self, rules: Rules, choices: Choices) -> Question:
        prompt = _("Who leads to the first trick?")
        return Question(prompt, self.table(), options=labeled(choices, seat_label))

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        dealer, bidder = self.auction.dealer, self.bidder
        leader, picked = Seat(reply.solution[0]), Seat(reply.given[0])
        return Explanation(
            words.leader_in_brief(leader),
            words.who_leads(rules, dealer, bidder),
            self.table(),
            "" if reply.is_right else words.why_does_not_lead(dealer, bidder, picked),
        )


class TricksToCome(AfterTheAuction):
    """Asked where nobody draws, for someone who is used to a table that does."""

    def answer(self, reading: Reading) -> Answer:
        return (str(reading.rules.trick_count),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        return tuple(map(str, sorted({game.trick_count for game in GAMES.values()})))

    def ask(self, rules: Rules, choices: Choices) -> Question:
        return Question(
            _("How many tricks will be played?"), self.table(), options=labeled(choices)
        )

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        fault = _("With only %(count)s tricks, you would have cards left over.")
        return Explanation(
            _("There are %(count)s.") % {"count": reply.solution[0]},
            sentences(rule_words.deal(rules), rule_words.draw(rules)),
            self.table(),
            "" if reply.is_right else fault % {"count": reply.given[0]},
        )


@dataclass(frozen=True)
class MadeOrSet(Position):
    topics = (Topic.AUCTION, Topic.SCORE)
    contract: Contract
    taken: Tally
    tricks_won: Tally

    def answer(self, reading: Reading) -> Answer:
        tricks = self.tricks_won[self.contract.bidder.side]
        return ("made" if reading.makes_bid(self.contract, self.taken, tricks) else "set",)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        return ("made", "set")

    def table(self) -> Table:
        bid, taken = hand_lines(self.contract, self.taken)
        return Table(pad=(bid, PadLine.of(_("Tricks won"), self.tricks_won), taken))

    def ask(self, rules: Rules, choices: Choices) -> Question:
        labels = {"made": _("Made"), "set": _("Set")}
        return Question(
            _("Was the bid made?"), self.table(), options=labeled(choices, labels.__getitem__)
        )

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        contract, taken = self.contract, self.taken
        makers = contract.bidder.side
        facts = {"side": our_sides()[makers], "bid": contract.bid, "taken": taken[makers]}
        reason = _("%(side)s promised %(bid)d points and took %(taken)d.") % facts
        is_made = reply.solution == ("made",)
        is_exact = taken[makers] == contract.bid
        fault = _("Taking exactly the bid is enough.") if is_exact else rule_words.bid_meaning()
        return Explanation(
            _("It was made.") if is_made else _("That is a set."),
            reason,
            self.table(),
            "" if reply.is_right else fault,
        )


def seat_label(value: str) -> str:
    return player_name(Seat(value))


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


def _first_lead(brief: Brief) -> FirstLead:
    return FirstLead(won_auction(brief), brief.trumps)


def _tricks_to_come(brief: Brief) -> TricksToCome:
    return TricksToCome(won_auction(brief), brief.trumps)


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
        Aim(beliefs.BidderLeads, skills.FIRST_LEAD, _first_lead, 2),
        Aim(beliefs.DealersLeftLeads, skills.FIRST_LEAD, _first_lead, 2),
        Aim("decoy", skills.FIRST_LEAD, _first_lead),
        Aim("tricks", skills.NO_DRAW, _tricks_to_come),
    ),
)
