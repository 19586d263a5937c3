"""What does each side write down."""

from collections.abc import Iterable
from dataclasses import dataclass

from pedro_site.engine import Contract, Tally
from pedro_site.ui.answers import Answer

from .. import skills
from ..beliefs import Topic, score
from ..dice import Dice
from ..hands import any_result, fell_short, made_exactly, made_with_more, played_hand
from ..model import Aim, Brief, Kind, Position
from ..options import first_options
from ..reading import Reading


def write_line(line: Tally) -> str:
    return f"{line.ns},{line.ew}"


def read_line(value: str) -> Tally:
    return Tally(*map(int, value.split(",")))


@dataclass(frozen=True)
class CountedHand(Position):
    topics = (Topic.SCORE,)
    contract: Contract
    taken: Tally

    def answer(self, reading: Reading) -> Answer:
        return (write_line(reading.score(self.contract, self.taken)),)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        makers, bid = self.contract.bidder.side, self.contract.bid
        took, others_took = self.taken[makers], self.taken[makers.other]
        # Wrong numbers come in more than one pairing, so that the commonest are not the answer.
        padding = [
            write_line(Tally.of(makers, own, other))
            for own in (took, -bid, bid, 0)
            for other in (others_took, 0 if others_took else -bid)
        ]
        return tuple(dice.shuffled(first_options(likely, padding)))


def _plain(brief: Brief) -> CountedHand:
    return CountedHand(*played_hand(brief, any_result))


def _with_more(brief: Brief) -> CountedHand:
    return CountedHand(*played_hand(brief, made_with_more))


def _exactly(brief: Brief) -> CountedHand:
    return CountedHand(*played_hand(brief, made_exactly))


def _short(brief: Brief) -> CountedHand:
    return CountedHand(*played_hand(brief, fell_short))


def _cinched(brief: Brief) -> CountedHand:
    contract, _ = played_hand(brief, any_result)
    return CountedHand(contract, Tally.of(contract.bidder.side, brief.rules.pack_points, 0))


KIND = Kind(
    "score-the-hand",
    (
        Aim(score.MakersScoreTheBid, skills.MADE, _with_more, 2),
        Aim(score.ExactlyIsSet, skills.MADE, _exactly, 2),
        Aim(score.OthersScoreOnlyOnASet, skills.MADE, _plain),
        Aim(score.CinchEarnsABonus, skills.MADE, _cinched),
        Aim(score.SetScoresNothing, skills.SET, _short),
        Aim(score.SetCostsTheShortfall, skills.SET, _short),
        Aim(score.SetCostsTheBid, skills.SET, _short, 2),
        Aim(score.SetCostsThePoints, skills.SET, _short, 2),
    ),
)
