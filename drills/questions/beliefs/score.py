"""Wrong beliefs about what is written down, and about who wins the game."""

from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Contract, Outcome, Side, Tally, score_hand

from .. import skills
from ..reading import Area, Belief, OtherTable

IMAGINED_BONUS = 5


class WrongMakersScore(Belief):
    area = Area.SCORE

    def score(self, contract: Contract, taken: Tally) -> Tally:
        outcome = score_hand(self.rules, contract, taken)
        makers, score = contract.bidder.side, outcome.score
        believed = self.makers_score(contract.bid, taken[makers], outcome)
        return score if believed is None else Tally.of(makers, believed, score[makers.other])

    def makers_score(self, bid: int, took: int, outcome: Outcome) -> int | None:
        """None where this belief changes nothing."""
        raise NotImplementedError


class MakersScoreTheBid(WrongMakersScore):
    key, skill = "makers-score-the-bid", skills.MADE
    mix_up = _("Scoring the bid instead of the points taken.")

    def makers_score(self, bid: int, took: int, outcome: Outcome) -> int | None:
        return bid if outcome.made else None


class ExactlyIsSet(WrongMakersScore):
    key, skill = "exactly-is-set", skills.MADE
    mix_up = _("Thinking that exactly the bid is not enough.")
    step = "scoring/exactly"

    def makers_score(self, bid: int, took: int, outcome: Outcome) -> int | None:
        return -bid if took == bid else None

    def makes_bid(self, contract: Contract, taken: Tally, tricks_won: int) -> bool:
        return taken[contract.bidder.side] > contract.bid


class SetScoresNothing(WrongMakersScore):
    key, skill = "set-scores-nothing", skills.SET
    mix_up = _("Scoring a set as nothing.")

    def makers_score(self, bid: int, took: int, outcome: Outcome) -> int | None:
        return None if outcome.made else 0


class SetCostsTheShortfall(WrongMakersScore):
    key, skill = "set-costs-the-shortfall", skills.SET
    mix_up = _("Taking off only the shortfall for a set.")

    def makers_score(self, bid: int, took: int, outcome: Outcome) -> int | None:
        return None if outcome.made else took - bid


class CinchEarnsABonus(WrongMakersScore):
    key, skill = "cinch-earns-a-bonus", skills.MADE
    mix_up = _("Adding a bonus for taking every point.")
    step = "scoring/cinched"

    def makers_score(self, bid: int, took: int, outcome: Outcome) -> int | None:
        return took + IMAGINED_BONUS if outcome.made and outcome.cinched_by else None


class SetCostsTheBid(OtherTable):
    key, skill, area = "set-costs-the-bid", skills.SET, Area.SCORE
    mix_up = _("Taking off the bid for a set.")
    switches = {"set": "bid"}


class SetCostsThePoints(OtherTable):
    key, skill, area = "set-costs-the-points", skills.SET, Area.SCORE
    mix_up = _("Taking off the points taken for a set.")
    switches = {"set": "taken"}


class OthersScoreOnlyOnASet(Belief):
    key, skill, area = "others-score-only-on-a-set", skills.MADE, Area.SCORE
    mix_up = _("Letting the side without the bid score only on a set.")
    step = "scoring/other-side"

    def score(self, contract: Contract, taken: Tally) -> Tally:
        makers, outcome = contract.bidder.side, score_hand(self.rules, contract, taken)
        return Tally.of(makers, outcome.score[makers], 0) if outcome.made else outcome.score


class TargetMustBeExact(Belief):
    key, skill, area = "target-must-be-exact", skills.TARGET, Area.GAME
    mix_up = _("Having to land exactly on the target.")

    def game_winner(self, contract: Contract, taken: Tally, totals: Tally) -> Side | None:
        winner = super().game_winner(contract, taken, totals)
        after = totals + self.score(contract, taken)
        return winner if winner and after[winner] == self.rules.target else None


class HigherTotalWins(Belief):
    key, skill, area = "higher-total-wins", skills.FINISH, Area.GAME
    mix_up = _("Always giving the game to the higher total.")

    def game_winner(self, contract: Contract, taken: Tally, totals: Tally) -> Side | None:
        after = totals + self.score(contract, taken)
        if after.ns == after.ew or max(after.ns, after.ew) < self.rules.target:
            return super().game_winner(contract, taken, totals)
        return max(Side, key=after.__getitem__)


class MakersWinWhenBothReach(OtherTable):
    key, skill, area = "makers-win-when-both-reach", skills.FINISH, Area.GAME
    mix_up = _("Always giving a close finish to the side with the bid.")
    switches = {"finish": "makers"}
    only_under = {"finish": "goes-out"}


class DefendersCanGoOut(OtherTable):
    key, skill, area = "defenders-can-go-out", skills.FINISH, Area.GAME
    mix_up = _("Letting a side win without making a bid of its own.")
    step = "scoring/must-bid"
    switches = {"finish": "makers"}
    only_under = {"finish": "must-bid"}


class DoubleScoresItsFace(OtherTable):
    key, skill, area = "double-scores-its-face", skills.TOP_BID, Area.SCORE
    mix_up = _("Scoring the top bid like any other.")
    switches = {"top-bid": "single"}


BELIEFS = (
    MakersScoreTheBid,
    ExactlyIsSet,
    SetScoresNothing,
    SetCostsTheShortfall,
    CinchEarnsABonus,
    SetCostsTheBid,
    SetCostsThePoints,
    OthersScoreOnlyOnASet,
    TargetMustBeExact,
    HigherTotalWins,
    MakersWinWhenBothReach,
    DefendersCanGoOut,
    DoubleScoresItsFace,
)
