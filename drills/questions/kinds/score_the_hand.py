"""What does each side write down."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Contract, Rules, Tally, score_hand
from pedro_site.engine.seats import SEATS
from pedro_site.engine.trumps import Role
from pedro_site.ui.answers import Answer
from pedro_site.ui.table import PadLine, Table
from pedro_site.viewpoint import US
from pedro_site.wording import scoring as words
from pedro_site.wording.names import sentences

from .. import skills
from ..beliefs import score
from ..dice import Dice
from ..materials import Fit, any_result, fell_short, made_exactly, made_with_more, played_hand
from ..model import Aim, Brief, Choices, DrillKind, Explanation, Position, Reply, first_options
from ..reading import Area, Reading


def write_line(line: Tally) -> str:
    return f"{line.ns},{line.ew}"


def read_line(value: str) -> Tally:
    return Tally(*map(int, value.split(",")))


def hand_lines(contract: Contract, taken: Tally) -> tuple[PadLine, PadLine]:
    us, them = (contract.bid, "") if contract.bidder.side is US else ("", contract.bid)
    return PadLine(_("Bid"), us, them), PadLine.of(_("Points taken"), taken)


@dataclass(frozen=True)
class CountedHand(Position):
    areas = (Area.SCORE,)
    prompt = gettext_lazy("What does each side score?")
    contract: Contract
    taken: Tally

    def table(self) -> Table:
        return Table(pad=hand_lines(self.contract, self.taken))

    def answer(self, reading: Reading) -> Answer:
        return (write_line(reading.score(self.contract, self.taken)),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> Choices:
        makers, bid = self.contract.bidder.side, self.contract.bid
        took, others_took = self.taken[makers], self.taken[makers.other]
        # Wrong numbers come in more than one pairing, so that the commonest are not the answer.
        padding = [
            write_line(Tally.of(makers, own, other))
            for own in (took, -bid, bid, 0)
            for other in (others_took, 0 if others_took else -bid)
        ]
        return tuple(dice.shuffled(first_options(likely, padding)))

    def label(self, value: str) -> str:
        return words.us_and_them(read_line(value))

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        outcome = score_hand(rules, self.contract, self.taken)
        table = Table(pad=(*self.table().pad, PadLine.of(_("Score"), outcome.score)))
        return Explanation(f"{self.label(reply.solution[0])}.", words.both_scores(outcome), table)

    def fault(self, rules: Rules, reply: Reply) -> str:
        outcome, given = score_hand(rules, self.contract, self.taken), read_line(reply.given[0])
        makers = self.contract.bidder.side
        wrong = (side for side in (makers, makers.other) if given[side] != outcome.score[side])
        return sentences(*(words.why_not_scored(outcome, side, given[side]) for side in wrong))


def _counted(fits: Fit) -> Callable[[Brief], CountedHand]:
    return lambda brief: CountedHand(*played_hand(brief, fits))


def _cinched(brief: Brief) -> CountedHand:
    contract, _ = played_hand(brief, any_result)
    return CountedHand(contract, Tally.of(contract.bidder.side, brief.rules.pack_points, 0))


def _top_bid(brief: Brief) -> CountedHand:
    rules, dice = brief.rules, brief.dice
    lost = dice.pick((0, 0, rules.points(Role.TEN), rules.points(Role.PEDRO)))
    bidder = dice.pick(SEATS)
    taken = Tally.of(bidder.side, rules.pack_points - lost, lost)
    return CountedHand(Contract(bidder, rules.max_bid), taken)


KIND = DrillKind(
    "score-the-hand",
    gettext_lazy("Score the hand"),
    gettext_lazy("Made or set: what goes on the pad?"),
    "JS 9D",
    (
        Aim(score.MakersScoreTheBid, skills.MADE, _counted(made_with_more), 2),
        Aim(score.ExactlyIsSet, skills.MADE, _counted(made_exactly), 2),
        Aim(score.OthersScoreOnlyOnASet, skills.MADE, _counted(any_result)),
        Aim(score.CinchEarnsABonus, skills.MADE, _cinched),
        Aim(score.SetScoresNothing, skills.SET, _counted(fell_short)),
        Aim(score.SetCostsTheShortfall, skills.SET, _counted(fell_short)),
        Aim(score.SetCostsTheBid, skills.SET, _counted(fell_short), 2),
        Aim(score.SetCostsThePoints, skills.SET, _counted(fell_short), 2),
        Aim(score.DoubleScoresItsFace, skills.TOP_BID, _top_bid, 3),
        Aim("top-bid", skills.TOP_BID, _top_bid, 1, lambda rules: not rules.doubles(rules.max_bid)),
    ),
)
