"""With these totals and this hand: us, them or play on."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from pedro_site.engine import Contract, Tally, score_hand
from pedro_site.engine.rules import Finish
from pedro_site.ui.answers import Answer

from .. import skills
from ..beliefs import Topic, score
from ..dice import Dice
from ..hands import any_result, fell_short, played_hand
from ..model import Aim, Brief, Kind, Position, us_or_them
from ..reading import Reading


@dataclass(frozen=True)
class LateHand(Position):
    topics = (Topic.GAME,)
    totals: Tally
    """Before the hand."""
    contract: Contract
    taken: Tally
    shows_new_totals: bool

    def answer(self, reading: Reading) -> Answer:
        winner = reading.game_winner(self.contract, self.taken, self.totals)
        return (us_or_them(winner) if winner else "play-on",)

    def choices(self, likely: Iterable[Answer], dice: Dice) -> tuple[str, ...]:
        return ("us", "them", "play-on")


def _ending(
    brief: Brief, fits: Callable[[int, int], bool], makers_past: int, others_past: int
) -> LateHand:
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


KIND = Kind(
    "who-wins-the-game",
    (
        Aim("plain", skills.TARGET, _near_the_target, 3),
        Aim(score.TargetMustBeExact, skills.TARGET, _near_the_target, 2),
        Aim("decoy", skills.TARGET, _set_at_the_end, 2),
        Aim(score.HigherTotalWins, skills.FINISH, _both_reach, 3),
        Aim(score.MakersWinWhenBothReach, skills.FINISH, _both_reach),
        Aim("close", skills.FINISH, _both_reach, 2, lambda rules: rules.finish is Finish.GOES_OUT),
    ),
)
