"""Made or set, the line on the pad, and the end of the game."""

from django.utils.translation import gettext as _

from pedro_site.engine import Contract, Outcome, Tally, score_hand
from pedro_site.ui.questions import Question
from pedro_site.ui.table import PadLine, Table
from pedro_site.viewpoint import US
from pedro_site.wording import rules as rule_words
from pedro_site.wording import scoring as words
from pedro_site.wording.names import our_sides, sentences, signed

from ..questions.kinds.auction import MadeOrSet
from ..questions.kinds.score_the_hand import CountedHand, read_line
from ..questions.kinds.who_wins_the_game import LateHand
from .base import Explanation, Reply, Scene


def _bid_line(contract: Contract) -> PadLine:
    us, them = (contract.bid, "") if contract.bidder.side is US else ("", contract.bid)
    return PadLine(_("Bid"), us, them)


def _hand_lines(contract: Contract, taken: Tally) -> tuple[PadLine, ...]:
    return _bid_line(contract), PadLine.of(_("Points taken"), taken)


class WasItMade(Scene[MadeOrSet]):
    def ask(self) -> Question:
        hand = self.position
        bid, taken = _hand_lines(hand.contract, hand.taken)
        table = Table(pad=(bid, PadLine.of(_("Tricks won"), hand.tricks_won), taken))
        labels = {"made": _("Made"), "set": _("Set")}
        return Question(_("Was the bid made?"), table, options=self.options(labels.__getitem__))

    def explain(self, reply: Reply) -> Explanation:
        contract, taken = self.position.contract, self.position.taken
        makers = contract.bidder.side
        facts = {"side": our_sides()[makers], "bid": contract.bid, "taken": taken[makers]}
        reason = _("%(side)s promised %(bid)d points and took %(taken)d.") % facts
        is_made = reply.solution == ("made",)
        is_exact = taken[makers] == contract.bid
        fault = _("Taking exactly the bid is enough.") if is_exact else rule_words.bid_meaning()
        return Explanation(
            _("It was made.") if is_made else _("That is a set."),
            reason,
            self.ask().table,
            "" if reply.is_right else fault,
        )


class ScoreTheHand(Scene[CountedHand]):
    def ask(self) -> Question:
        table = Table(pad=_hand_lines(self.position.contract, self.position.taken))
        prompt = _("What does each side score?")
        return Question(prompt, table, options=self.options(self.label))

    @staticmethod
    def label(value: str) -> str:
        return words.us_and_them(read_line(value))

    def explain(self, reply: Reply) -> Explanation:
        contract, taken = self.position.contract, self.position.taken
        outcome, given = score_hand(self.rules, contract, taken), read_line(reply.given[0])
        faults = (
            words.why_not_scored(outcome, side, given[side])
            for side in (contract.bidder.side, contract.bidder.side.other)
            if given[side] != outcome.score[side]
        )
        return Explanation(
            f"{self.label(reply.solution[0])}.",
            words.both_scores(outcome),
            Table(pad=(*_hand_lines(contract, taken), PadLine.of(_("Score"), outcome.score))),
            sentences(*faults),
        )


class WhoWinsTheGame(Scene[LateHand]):
    def ask(self) -> Question:
        labels = {"us": _("We win"), "them": _("They win"), "play-on": _("Play on")}
        table = self.table(self.position.shows_new_totals)
        return Question(_("Who wins the game?"), table, options=self.options(labels.__getitem__))

    def outcome(self) -> Outcome:
        hand = self.position
        return score_hand(self.rules, hand.contract, hand.taken, hand.totals)

    def table(self, with_new_totals: bool) -> Table:
        hand = self.position
        lines = (
            PadLine.of(_("Totals before"), hand.totals),
            *_hand_lines(hand.contract, hand.taken),
        )
        if with_new_totals:
            lines += (PadLine.of(_("Totals now"), self.outcome().totals),)
        return Table(pad=lines)

    def explain(self, reply: Reply) -> Explanation:
        outcome = self.outcome()
        facts = {"us": _("We win."), "them": _("They win."), "play-on": _("Play on.")}
        return Explanation(
            facts[reply.solution[0]],
            sentences(
                "" if outcome.made else words.makers_score(outcome),
                words.why_game_ends_or_not(outcome),
            ),
            self.table(with_new_totals=True),
            "" if reply.is_right else self.fault(outcome, reply.given[0]),
        )

    def fault(self, outcome: Outcome, given: str) -> str:
        target, totals = self.rules.target, outcome.totals
        if given == "play-on":
            if min(totals.ns, totals.ew) < target < max(totals.ns, totals.ew):
                return _("Passing %(target)d is as good as landing on it.") % {"target": target}
            return _("That settles it, so no further hand is played.")
        side = US if given == "us" else US.other
        facts = {"side": our_sides()[side], "total": signed(totals[side]), "target": target}
        if totals[side] < target:
            return _("%(side)s has %(total)s, which is short of %(target)d.") % facts
        if totals[side] > totals[side.other]:
            return _("%(side)s has the higher total, but that does not decide it.") % facts
        return _("%(side)s has %(total)s, but reaching %(target)d is not enough here.") % facts
