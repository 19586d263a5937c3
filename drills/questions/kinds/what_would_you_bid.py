"""What would you bid? Asked where the coach is sure."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.coach import EDITION, Advice, Why
from pedro_site.coach.bidders import likings
from pedro_site.engine import PASS, Rules, View
from pedro_site.engine.auction import Auction
from pedro_site.engine.cards import PACK, Cards
from pedro_site.engine.notation import parse_bid
from pedro_site.engine.seats import SEATS
from pedro_site.engine.staging import stage
from pedro_site.ui.hand_table import table_at_turn
from pedro_site.ui.questions import Question
from pedro_site.viewpoint import YOU
from pedro_site.wording.auction import bid_label

from .. import skills
from ..hands import bidding
from ..judged import WELL_BEHIND, Judged, first_clear
from ..model import Aim, Brief, Choices, DrillKind, Explanation, Reply, labeled

MOST_DEALS = 60
HOLDINGS_TO_PICK_FROM = 40
# How far a holding's rough worth is from the lowest bid: enough to tempt, and less at each level.
MARGINS = (2.2, 1.8, 1.5)


class BidToJudge(Judged):
    def offered(self) -> tuple[str, ...]:
        return tuple(map(str, self.view.auction.legal_bids))

    def ask(self, rules: Rules, choices: Choices) -> Question:
        options = labeled(choices, lambda value: bid_label(parse_bid(value)))
        return Question(_("What would you bid?"), table_at_turn(self.view), options=options)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        view, judgment = self.view, self.judgment
        advised, given = judgment.advice.action, parse_bid(reply.given[0])
        fact = _("The coach would pass.") if advised == PASS else _("The coach would bid %(bid)s.")
        reason, fault = self.reasons(given)
        return Explanation(fact % {"bid": advised}, reason, table_at_turn(view), fault)


def propose(brief: Brief) -> BidToJudge:
    # The address must not tell which it is, so passing and bidding are not separate aims.
    should_pass = brief.dice.chance(0.5)

    def is_wanted(advice: Advice) -> bool:
        rivals = (each for each in advice.options if (each.action == PASS) != should_pass)
        return (
            (advice.action == PASS) == should_pass
            and advice.reason.why is not Why.NUMBERS
            and all(each.loss >= WELL_BEHIND for each in rivals)
        )

    return BidToJudge(*first_clear((view, is_wanted) for view in _turns(brief, should_pass)))


def _turns(brief: Brief, is_weak: bool) -> Iterator[View]:
    rules, margin = brief.rules, MARGINS[brief.level - 1]
    for _deal in range(MOST_DEALS):
        dealer = brief.dice.pick(SEATS)
        auction = bidding(brief, Auction(rules, dealer), dealer.left.clockwise.index(YOU))
        own = _holding(brief, auction.legal_points[0] + (-margin if is_weak else margin))
        yield stage(auction, {YOU: own}).view(YOU)


def _holding(brief: Brief, worth: float) -> Cards:
    """Of some random holdings, the one whose rough worth is nearest to this."""
    rules = brief.rules
    holdings = (brief.dice.some(PACK, rules.cards_dealt) for _ in range(HOLDINGS_TO_PICK_FROM))
    return tuple(min(holdings, key=lambda cards: abs(max(likings(rules, cards)).limit - worth)))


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
