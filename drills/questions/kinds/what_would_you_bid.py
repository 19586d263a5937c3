"""What would you bid? Asked where the coach is sure."""

from collections.abc import Iterator
from functools import partial
from itertools import count, islice

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.coach import EDITION, beginner
from pedro_site.coach.valuing import suit_worth
from pedro_site.engine import PASS, Card, Rules, Suit, Tally, View
from pedro_site.engine.auction import Auction
from pedro_site.engine.cards import PACK
from pedro_site.engine.notation import parse_bid
from pedro_site.engine.rules import Finish
from pedro_site.engine.seats import SEATS, ZERO
from pedro_site.engine.staging import stage
from pedro_site.viewpoint import US, YOU
from pedro_site.wording.auction import bid_label
from pedro_site.wording.review import coach_would

from .. import skills
from ..judged import WELL_BEHIND, Judged, Losses, first_clear
from ..materials import bidding
from ..model import Aim, Brief, DrillKind, Explanation, Labels, Reply

HOLDINGS = 16  # To pick from.
TEMPTING = 5  # A place among them, from the weakest.
LATE_IN_THE_GAME = 0.3
TRICKY, TRICKY_TRIES = (0.5, 0.7, 0.85), 7  # At each level; then any clear question will do.


class BidToJudge(Judged):
    prompt = gettext_lazy("What would you bid?")

    @property
    def story(self) -> str:
        goal = _("The game is to %(target)d.") % {"target": self.view.rules.target}
        return goal if self.view.totals != ZERO else ""

    def options(self) -> Labels:
        return {str(bid): bid_label(bid) for bid in self.view.auction.legal_bids}

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        fact = coach_would(self.judgment.advice.action)
        return Explanation(fact, self.reason(parse_bid(reply.given[0])))

    def fault(self, rules: Rules, reply: Reply) -> str:
        return self.what_goes_wrong(parse_bid(reply.given[0]))


def propose(brief: Brief) -> BidToJudge:
    # The address must not tell which it is, so passing and bidding are not separate aims.
    should_pass = brief.dice.chance(0.5)

    def is_wanted(losses: Losses) -> bool:
        wrong = (loss for action, loss in losses.items() if (action == PASS) != should_pass)
        return min(wrong, default=0) >= WELL_BEHIND

    return BidToJudge(*first_clear((view, is_wanted) for view in _turns(brief, should_pass)))


def _turns(brief: Brief, should_pass: bool) -> Iterator[View]:
    """Most are picked to fool a beginner, who counts length and ignores the score."""
    rules, dice = brief.rules, brief.dice
    is_late, is_tricky = dice.chance(LATE_IN_THE_GAME), dice.chance(TRICKY[brief.level - 1])
    for tries in count():
        dealer = dice.pick(SEATS)
        auction = bidding(brief, Auction(rules, dealer), dealer.left.clockwise.index(YOU))
        if auction.forced_bid:
            continue
        totals = _late_totals(brief) if is_late else ZERO
        holdings = [dice.some(PACK, rules.cards_dealt) for _holding in range(HOLDINGS)]
        holdings.sort(key=partial(_strength, rules), reverse=not should_pass)
        views = (stage(auction, {YOU: cards}, totals=totals).view(YOU) for cards in holdings)
        if is_tricky and tries < TRICKY_TRIES:
            yield from islice((v for v in views if (beginner(v) == PASS) != should_pass), 1)
        else:
            place = TEMPTING if should_pass and tries < TRICKY_TRIES else 0
            yield next(islice(views, place, None))


def _strength(rules: Rules, holding: list[Card]) -> float:
    return max(suit_worth(rules, holding, suit) for suit in Suit)


def _late_totals(brief: Brief) -> Tally:
    """The other side could go out with this hand. Where it must bid to win, it may be there."""
    rules, dice = brief.rules, brief.dice
    fewest = -rules.min_bid if rules.finish is Finish.MUST_BID else 1
    ours, theirs = (dice.between(fewest, most) for most in (2 * rules.min_bid, rules.min_bid))
    return Tally.of(US, rules.target - ours, rules.target - theirs)


KIND = DrillKind(
    "what-would-you-bid",
    gettext_lazy("What would you bid?"),
    gettext_lazy("Value your cards, then bid or pass."),
    "KS AS",
    (Aim("your-call", skills.VALUING, propose),),
    version=EDITION,  # Add to it if this module ever asks differently.
    is_scheduled=False,
    is_slow=True,
    is_opinion=True,
)
