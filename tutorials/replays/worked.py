"""The worked hands, and the hand that teaches any one table's rules."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Hand, Rules, read_record
from pedro_site.viewpoint import YOU
from pedro_site.wording.caching import cache_per_language

from . import predictions
from .examples import KEY_ROLES, RECORDS, example_hand
from .script import Script
from .scripts import (
    bid_to_win,
    bidder_goes_out,
    first_night,
    going_cold,
    setting_the_makers,
    stuck_dealer,
)


@dataclass(frozen=True, eq=False)
class WorkedHand:
    slug: str  # Permanent. It also names the record.
    title: Promise
    summary: Promise
    write: Callable[[Script], None]

    @cached_property
    def record(self) -> str:
        return (RECORDS / f"{self.slug}.pedro").read_text("utf-8")

    @cached_property
    def hand(self) -> Hand:
        return read_record(self.record)

    @property
    def url(self) -> str:
        return reverse("replay:worked", args=[self.slug])


_IN_ORDER = (
    WorkedHand(
        "first-night",
        _("The first-night hand"),
        _("Start here. You bid, name hearts and play it out, card by card."),
        first_night.write,
    ),
    WorkedHand(
        "bidder-goes-out",
        _("A close finish"),
        _("Discard, rob the stock, and see why the last bid of a game matters most."),
        bidder_goes_out.write,
    ),
    WorkedHand(
        "stuck-dealer",
        _("The dealer is stuck"),
        _("Three players pass. You have to bid, but you also get to rob."),
        stuck_dealer.write,
    ),
    WorkedHand(
        "setting-the-makers",
        _("Setting the makers"),
        _("The other side wins the bid, and you and your partner go after the Pedros."),
        setting_the_makers.write,
    ),
    WorkedHand(
        "going-cold",
        _("Out of trumps"),
        _("Only trumps are played. You bury a spare one, and the others drop out one by one."),
        going_cold.write,
    ),
    WorkedHand(
        "bid-to-win",
        _("Bid to win"),
        _("They are past the target, but only a made bid wins. Go after the jack."),
        bid_to_win.write,
    ),
)
WORKED_HANDS: Mapping[str, WorkedHand] = {each.slug: each for each in _IN_ORDER}


def worked_under(rules: Rules) -> list[WorkedHand]:
    return [each for each in _IN_ORDER if each.hand.rules == rules]


def teaching_hand(rules: Rules) -> Hand:
    """A hand that South bids and makes under these very rules."""
    worked = worked_under(rules)
    return worked[0].hand if worked else example_hand(rules)


def watch_url(rules: Rules) -> str:
    """The replay of the `teaching_hand`."""
    worked = worked_under(rules)
    return worked[0].url if worked else reverse("replay:example", args=[rules.code])


@cache_per_language(64)
def script_of(hand: Hand, write: Callable[[Script], None]) -> Script:
    script = Script(hand)
    write(script)
    return script


def write_example(script: Script) -> None:
    """Generated commentary will do, but it still asks before each key moment."""
    end = script.hand.view(YOU)
    pedro, off_pedro, low = (predictions.trick_with(end, role) for role in KEY_ROLES)
    script.ask(end.played[0].code, predictions.first_lead(end))
    script.ask(pedro.cards[-1].code, predictions.trick_worth(pedro))
    script.ask(off_pedro.cards[-1].code, predictions.trick_winner(off_pedro))
    script.ask(low.cards[-1].code, predictions.low_scorer(end))
    script.ask("count", predictions.our_count(end))
    script.ask("score", predictions.makers_line(end))
