"""Wrong beliefs about what is written down, and about who wins the game."""

from pedro_site.engine import Contract, Outcome, Side, Tally, score_hand

from .base import Belief, OtherTable, Topic

IMAGINED_BONUS = 5


class WrongMakersScore(Belief):
    topic = Topic.SCORE

    def score(self, contract: Contract, taken: Tally) -> Tally:
        makers, score = contract.bidder.side, super().score(contract, taken)
        outcome = score_hand(self.rules, contract, taken)
        believed = self.makers_score(contract.bid, taken[makers], outcome)
        return score if believed is None else Tally.of(makers, believed, score[makers.other])

    def makers_score(self, bid: int, took: int, outcome: Outcome) -> int | None:
        """None where this belief changes nothing."""
        raise NotImplementedError


class MakersScoreTheBid(WrongMakersScore):
    key = "makers-score-the-bid"

    def makers_score(self, bid: int, took: int, outcome: Outcome) -> int | None:
        return bid if outcome.made else None


class ExactlyIsSet(WrongMakersScore):
    key = "exactly-is-set"

    def makers_score(self, bid: int, took: int, outcome: Outcome) -> int | None:
        return -bid if took == bid else None

    def makes_bid(self, contract: Contract, taken: Tally, tricks_won: int) -> bool:
        return taken[contract.bidder.side] > contract.bid


class SetScoresNothing(WrongMakersScore):
    key = "set-scores-nothing"

    def makers_score(self, bid: int, took: int, outcome: Outcome) -> int | None:
        return None if outcome.made else 0


class SetCostsTheShortfall(WrongMakersScore):
    key = "set-costs-the-shortfall"

    def makers_score(self, bid: int, took: int, outcome: Outcome) -> int | None:
        return None if outcome.made else took - bid


class CinchEarnsABonus(WrongMakersScore):
    key = "cinch-earns-a-bonus"

    def makers_score(self, bid: int, took: int, outcome: Outcome) -> int | None:
        return took + IMAGINED_BONUS if outcome.made and outcome.cinched_by else None


class SetCostsTheBid(OtherTable):
    key, topic = "set-costs-the-bid", Topic.SCORE
    switches = {"set": "bid"}


class SetCostsThePoints(OtherTable):
    key, topic = "set-costs-the-points", Topic.SCORE
    switches = {"set": "taken"}


class OthersScoreOnlyOnASet(Belief):
    key, topic = "others-score-only-on-a-set", Topic.SCORE

    def score(self, contract: Contract, taken: Tally) -> Tally:
        makers, score = contract.bidder.side, super().score(contract, taken)
        made = score_hand(self.rules, contract, taken).made
        return Tally.of(makers, score[makers], 0) if made else score


class TargetMustBeExact(Belief):
    key, topic = "target-must-be-exact", Topic.GAME

    def game_winner(self, contract: Contract, taken: Tally, totals: Tally) -> Side | None:
        winner = super().game_winner(contract, taken, totals)
        after = totals + self.score(contract, taken)
        return winner if winner and after[winner] == self.rules.target else None


class HigherTotalWins(Belief):
    key, topic = "higher-total-wins", Topic.GAME

    def game_winner(self, contract: Contract, taken: Tally, totals: Tally) -> Side | None:
        after = totals + self.score(contract, taken)
        if after.ns == after.ew or max(after.ns, after.ew) < self.rules.target:
            return super().game_winner(contract, taken, totals)
        return max(Side, key=after.__getitem__)


class MakersWinWhenBothReach(OtherTable):
    key, topic = "makers-win-when-both-reach", Topic.GAME
    switches = {"finish": "makers"}
