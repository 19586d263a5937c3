"""Bids, passes and the first lead."""

from django.utils.translation import gettext as _

from pedro_site.engine import PASS, Bid, Seat
from pedro_site.ui.questions import Question
from pedro_site.ui.table import Table
from pedro_site.wording import auction as words
from pedro_site.wording import rules as rule_words
from pedro_site.wording.names import player_name, sentences

from ..questions.kinds.auction import FirstLead, ThreePasses, TricksToCome, YourBid
from .base import Explanation, Reply, Scene


def seat_label(value: str) -> str:
    return player_name(Seat(value))


class LowestBid(Scene[YourBid]):
    def ask(self) -> Question:
        table = Table.of_auction(self.position.auction)
        return Question(_("What is the lowest bid you may make?"), table, options=self.options())

    def explain(self, reply: Reply) -> Explanation:
        auction, bid = self.position.auction, Bid(int(reply.given[0]))
        if reply.is_right:
            fault = ""
        elif bid in auction.legal_bids:
            fault = _("You may bid %(bid)s, but you need not go so high.") % {"bid": bid}
        else:
            fault = words.why_may_not_bid(auction, bid)
        fact = _("The lowest is %(bid)s.") % {"bid": reply.solution[0]}
        return Explanation(fact, words.what_may_be_bid(auction), Table.of_auction(auction), fault)


class AllPass(Scene[ThreePasses]):
    def ask(self) -> Question:
        def label(value: str) -> str:
            if value.isdigit():
                return _("Yes, %(bid)s or more") % {"bid": value}
            return _("No")

        prompt = _("After three passes, must the dealer bid?")
        return Question(
            prompt, Table.of_auction(self.position.auction), options=self.options(label)
        )

    def explain(self, reply: Reply) -> Explanation:
        auction, (given,) = self.position.auction, reply.given
        if not auction.forced_bid:
            fact, fault = _("The dealer may pass."), _("Nobody is forced to bid at this table.")
        elif given.isdigit():
            fact = _("The dealer must bid.")
            fault = _("The least is %(least)d, not %(bid)s.")
            fault %= {"least": auction.forced_bid, "bid": given}
        else:
            fact, fault = _("The dealer must bid."), words.why_may_not_bid(auction, PASS)
        table = Table.of_auction(auction)
        return Explanation(
            fact, rule_words.all_pass(self.rules), table, "" if reply.is_right else fault
        )


class WhoLeads(Scene[FirstLead]):
    def ask(self) -> Question:
        table = Table.of_auction(self.position.auction, trump=self.position.trumps.suit)
        prompt = _("Who leads to the first trick?")
        return Question(prompt, table, options=self.options(seat_label))

    def explain(self, reply: Reply) -> Explanation:
        dealer, bidder = self.position.auction.dealer, self.position.bidder
        leader, picked = Seat(reply.solution[0]), Seat(reply.given[0])
        return Explanation(
            words.leader_in_brief(leader),
            words.who_leads(self.rules, dealer, bidder),
            self.ask().table,
            "" if reply.is_right else words.why_does_not_lead(dealer, bidder, picked),
        )


class HowManyTricks(Scene[TricksToCome]):
    def ask(self) -> Question:
        table = Table.of_auction(self.position.auction, trump=self.position.trumps.suit)
        return Question(_("How many tricks will be played?"), table, options=self.options())

    def explain(self, reply: Reply) -> Explanation:
        fault = _("With only %(count)s tricks, you would have cards left over.")
        return Explanation(
            _("There are %(count)s.") % {"count": reply.solution[0]},
            sentences(rule_words.deal(self.rules), rule_words.draw(self.rules)),
            self.ask().table,
            "" if reply.is_right else fault % {"count": reply.given[0]},
        )
