"""With these totals and this hand: us, them or play on."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Contract, Outcome, Rules, Tally, score_hand
from pedro_site.engine.rules import Finish
from pedro_site.ui.answers import Answer
from pedro_site.ui.questions import Question
from pedro_site.ui.table import PadLine, Table
from pedro_site.viewpoint import US
from pedro_site.wording import scoring as words
from pedro_site.wording.names import our_sides, sentences, signed

from .. import skills
from ..beliefs import score
from ..materials import Fit, any_result, fell_short, played_hand
from ..model import Aim, Brief, Choices, DrillKind, Explanation, Labels, Position, Reply, us_or_them
from ..reading import Area, Reading
from .score_the_hand import hand_lines


@dataclass(frozen=True)
class LateHand(Position):
    areas = (Area.GAME,)
    prompt = gettext_lazy("Who wins the game?")
    totals: Tally
    """Before the hand."""
    contract: Contract
    taken: Tally
    shows_new_totals: bool

    def table(self) -> Table:
        before = PadLine.of(_("Totals before"), self.totals)
        return Table(pad=(before, *hand_lines(self.contract, self.taken)))

    def options(self) -> Labels:
        return {"us": _("We win"), "them": _("They win"), "play-on": _("Play on")}

    def answer(self, reading: Reading) -> Answer:
        winner = reading.game_winner(self.contract, self.taken, self.totals)
        return (us_or_them(winner) if winner else "play-on",)

    def outcome(self, rules: Rules) -> Outcome:
        return score_hand(rules, self.contract, self.taken, self.totals)

    def with_new_totals(self, outcome: Outcome) -> Table:
        return Table(pad=(*self.table().pad, PadLine.of(_("Totals now"), outcome.totals)))

    def ask(self, rules: Rules, choices: Choices) -> Question:
        question = super().ask(rules, choices)
        if self.shows_new_totals:
            return replace(question, table=self.with_new_totals(self.outcome(rules)))
        return question

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        outcome = self.outcome(rules)
        facts = {"us": _("We win."), "them": _("They win."), "play-on": _("Play on.")}
        set_back = "" if outcome.made else words.what_makers_score(outcome)
        reason = sentences(set_back, words.why_game_ends_or_not(outcome))
        return Explanation(facts[reply.solution[0]], reason, self.with_new_totals(outcome))

    def fault(self, rules: Rules, reply: Reply) -> str:
        target, totals, (given,) = rules.target, self.outcome(rules).totals, reply.given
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


def _ending(brief: Brief, fits: Fit, makers_past: int, others_past: int) -> LateHand:
    """A hand that leaves each side this far past the target, or as near to that as it can."""
    contract, taken = played_hand(brief, fits)
    makers, target = contract.bidder.side, brief.rules.target
    line = score_hand(brief.rules, contract, taken).score
    totals = Tally.of(
        makers,
        min(target + makers_past - line[makers], target - 1),
        min(target + others_past - line[makers.other], target - 1),
    )
    return LateHand(totals, contract, taken, shows_new_totals=brief.level < 3)


def _both_score_well(bid: int, took: int) -> bool:
    return bid <= took <= 10


def _near_the_target(brief: Brief) -> LateHand:
    dice = brief.dice
    near, far = dice.between(-2, 3), dice.between(-15, -2)
    return _ending(brief, any_result, *dice.shuffled((near, far)))


def _both_reach(brief: Brief) -> LateHand:
    return _ending(brief, _both_score_well, brief.dice.between(0, 4), brief.dice.between(0, 5))


def _set_at_the_end(brief: Brief) -> LateHand:
    return _ending(brief, fell_short, 0, brief.dice.between(-3, 3))


def _defenders_reach(brief: Brief) -> LateHand:
    return _ending(brief, any_result, brief.dice.between(-15, -2), brief.dice.between(0, 3))


KIND = DrillKind(
    "who-wins-the-game",
    gettext_lazy("Who wins the game?"),
    gettext_lazy("Close finishes, settled."),
    "KH AS",
    (
        Aim("plain", skills.TARGET, _near_the_target, 3),
        Aim(score.TargetMustBeExact, skills.TARGET, _near_the_target, 2),
        Aim("decoy", skills.TARGET, _set_at_the_end, 2),
        Aim(score.HigherTotalWins, skills.FINISH, _both_reach, 3),
        Aim(score.MakersWinWhenBothReach, skills.FINISH, _both_reach),
        Aim(score.DefendersCanGoOut, skills.FINISH, _defenders_reach, 3),
        Aim("close", skills.FINISH, _both_reach, 2, lambda rules: rules.finish is Finish.GOES_OUT),
    ),
)
