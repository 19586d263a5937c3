"""Rules of thumb for a first night. `benchmarks/bidding_tip.py` tries the one about bidding."""

from django.utils.translation import gettext as _

from pedro_site.engine import Rules
from pedro_site.engine.rules import Draw, Robs


def when_to_bid(rules: Rules) -> str:
    if not rules.must_follow:
        return _(
            "Unsure what to bid? Pass if anyone has bid. "
            "If not, bid as low as you may with an ace and three more of its suit."
        )
    if bidder_gets_the_pick(rules):
        return _(
            "Unsure what to bid? Pass if your partner has the bid. "
            "If not, bid as low as you may: the winner gets the pick of the cards."
        )
    return _(
        "Unsure what to bid? Pass, unless you hold an ace and three more of its suit. "
        "Then bid as low as you may."
    )


def bidder_gets_the_pick(rules: Rules) -> bool:
    return rules.draw is Draw.SEVEN and rules.robs is Robs.BIDDER


def feeding_partner() -> str:
    return _("When your partner is sure to win a trick, put your points into it.")
