"""Who got each point card, what each side writes down, and why the game ends or goes on."""

from django.utils.translation import gettext as _

from pedro_site.engine import Outcome, Rules, Seat, Side, Tally
from pedro_site.engine.points import Award, AwardReason
from pedro_site.engine.rules import Low, SetCost
from pedro_site.engine.scoring import Ending
from pedro_site.engine.tricks import Trick
from pedro_site.viewpoint import US, YOU

from . import rules as rule
from .names import SideNames, our_sides, say, sentences, signed


def who_gets(award: Award) -> str:
    """Why a point card counts for us, for them or for nobody."""
    facts = {"card": award.card, "seat": award.seat}
    if award.reason is AwardReason.UNDECIDED:
        return say(_("%(card)s has not been won yet."), **facts)
    if award.reason is AwardReason.OUT_OF_PLAY:
        return say(_("%(card)s was out of play, so it scores for nobody."), **facts)
    if award.reason is AwardReason.DEALT:
        if award.seat is YOU:
            return say(_("You held %(card)s first, so it scores for your side."), **facts)
        if award.side is US:
            return say(_("%(seat)s held %(card)s first, so it scores for your side."), **facts)
        return say(_("%(seat)s held %(card)s first, so it scores for the other side."), **facts)
    if award.seat is YOU:
        return say(_("You won the trick with %(card)s in it, so it scores for your side."), **facts)
    if award.side is US:
        return say(_("%(seat)s won the trick with %(card)s in it, so it is your side's."), **facts)
    return say(_("%(seat)s won the trick with %(card)s in it, so it is the other side's."), **facts)


def why_does_not_score_low(rules: Rules, trick: Trick, holder: Seat, side: Side | None) -> str:
    """Why this side, or nobody, does not score the Low in this trick, which `holder` held first."""
    if side is None:
        return _("Low was in play, so one side scores it.")
    if rules.low is Low.DEALT and side is trick.winner.side:
        return _("Winning the trick does not win Low at this table.")
    if rules.low is Low.CAPTURED and side is holder.side:
        return _("Being dealt Low is not enough at this table: it has to be won.")
    return rule.low(rules)


def us_and_them(tally: Tally) -> str:
    facts = {"us": signed(tally[US]), "them": signed(tally[US.other])}
    return _("Us %(us)s, them %(them)s") % facts


def what_makers_score(outcome: Outcome, names: SideNames | None = None) -> str:
    if not outcome.contract:
        return _("All four passed, so the hand was thrown in and nobody scores.")
    makers, bid = outcome.contract.bidder.side, outcome.contract.bid
    facts = {
        "side": (names or our_sides())[makers],
        "bid": bid,
        "taken": outcome.taken[makers],
        "score": signed(outcome.score[makers]),
    }
    if outcome.rules.doubles(bid) and outcome.made:
        sentence = _("%(side)s bid %(bid)d and made it. The top bid counts double: %(score)s.")
    elif outcome.rules.doubles(bid):
        sentence = _(
            "%(side)s bid %(bid)d but took %(taken)d. The top bid costs double: %(score)s."
        )
    elif outcome.cinched_by is makers:
        sentence = _("%(side)s bid %(bid)d and took every point: that scores %(score)s, no bonus.")
    elif outcome.taken[makers] == bid:
        sentence = _(
            "%(side)s bid %(bid)d and took exactly %(taken)d: made, and it scores %(score)s."
        )
    elif outcome.made:
        sentence = _("%(side)s bid %(bid)d and took %(taken)d: made, and all %(score)s count.")
    elif outcome.rules.set is SetCost.BID:
        sentence = _("%(side)s bid %(bid)d but took %(taken)d. A set costs the bid: %(score)s.")
    else:
        sentence = _(
            "%(side)s bid %(bid)d but took %(taken)d. A set costs the points taken: %(score)s."
        )
    return sentence % facts


def other_side_score(outcome: Outcome, names: SideNames | None = None) -> str:
    if not outcome.contract:
        return ""
    side = outcome.contract.bidder.side.other
    facts = {"side": (names or our_sides())[side], "taken": outcome.taken[side]}
    if not outcome.taken[side]:
        return _("%(side)s took no points.") % facts
    return _("%(side)s took %(taken)d, and that always counts.") % facts


def both_scores(outcome: Outcome, names: SideNames | None = None) -> str:
    return sentences(what_makers_score(outcome, names), other_side_score(outcome, names))


def why_not_scored(outcome: Outcome, side: Side, score: int) -> str:
    """Why this side does not write down `score`."""
    assert outcome.contract
    bid, taken = outcome.contract.bid, outcome.taken[side]
    if side is not outcome.contract.bidder.side:
        if score < 0:
            return _("Only the side with the bid can be set.")
        return _("The side without the bid keeps its points, whether the bid is made or not.")
    if outcome.made and score <= 0:
        return _("The bid was reached, so this is no set.")
    if outcome.rules.doubles(bid):
        return rule.switch_sentence(outcome.rules, "top-bid")
    if abs(score) == 2 * bid and bid == outcome.rules.max_bid and (score > 0) == outcome.made:
        return _("Some tables double the top bid, but not this one.")
    if outcome.made:
        if score < taken:
            return _("Points beyond the bid count too.")
        return _("Nothing is added to the points taken: neither the bid nor a bonus.")
    if score > 0:
        return _("A side that is set does not keep what it took.")
    if score == 0:
        return _("A set is worse than scoring nothing: the total goes down.")
    if score == -bid:
        return _("Some tables take off the bid, but not this one.")
    if score == -taken:
        return _("Some tables take off the points taken, but not this one.")
    return _("The cost is not just the points that were missing.")


def line_in_brief(outcome: Outcome, bidder: str) -> str:
    """Short enough for a line of the score pad."""
    if not outcome.contract:
        return _("All four passed: thrown in.")
    makers = outcome.contract.bidder.side
    if outcome.made and outcome.rules.doubles(outcome.contract.bid):
        sentence = _("%(bidder)s bid %(bid)d, took %(taken)d: made, and doubled.")
    elif outcome.cinched_by is makers:
        sentence = _("%(bidder)s bid %(bid)d, took all %(taken)d: cinched it.")
    elif outcome.made:
        sentence = _("%(bidder)s bid %(bid)d, took %(taken)d: made.")
    elif outcome.score[makers]:
        sentence = _("%(bidder)s bid %(bid)d, took %(taken)d: set, minus %(cost)d.")
    else:
        sentence = _("%(bidder)s bid %(bid)d, took %(taken)d: set, with nothing to lose.")
    return sentence % {
        "bidder": bidder,
        "bid": outcome.contract.bid,
        "taken": outcome.taken[makers],
        "cost": -outcome.score[makers],
    }


def next_hand_goes_out() -> str:
    return _("Bidder goes out: the next side to bid and take enough points wins the game.")


def why_game_ends_or_not(outcome: Outcome, names: SideNames | None = None) -> str:
    rules = outcome.rules
    facts = {"target": rules.target, "start": rules.goes_out_from}
    if outcome.ending is Ending.BOTH_REACHED_PLAY_ON:
        return _("Both sides have reached %(target)d, so one more hand is played.") % facts
    if outcome.ending is Ending.AT_TARGET_MUST_BID:
        sentence = _(
            "To win, a side with %(target)d must also bid and make it, so the game goes on."
        )
        return sentence % facts
    if not outcome.winner:
        if max(outcome.totals.ns, outcome.totals.ew) >= rules.target:
            return _("Nothing has changed, so the game goes on.")
        return _("Neither side has reached %(target)d, so the game goes on.") % facts
    match outcome.ending:
        case Ending.BIDDER_GOES_OUT:
            sentence = _(
                "Both sides began the hand on %(start)d or more, so the bidder goes out. "
                "%(side)s made the bid and won the game, whatever the totals."
            )
        case Ending.BOTH_REACHED_MAKERS_WIN:
            sentence = _(
                "Both sides reached %(target)d in the same hand. "
                "%(side)s had the bid, and so won the game."
            )
        case Ending.MADE_BID_AT_TARGET:
            sentence = _("%(side)s made the bid, ended on %(target)d or more and won the game.")
        case _:
            sentence = _("%(side)s reached %(target)d and won the game.")
    return sentence % (facts | {"side": (names or our_sides())[outcome.winner]})
