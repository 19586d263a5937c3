"""A learner's own hands, as the Play page, the list of hands, home and progress show them."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from pedro_site.coach import Review, Why
from pedro_site.engine import Seat, Side, Suit, Tally
from pedro_site.progress.learners import find_learner, one_or_404
from pedro_site.progress.models import Learner
from pedro_site.ui.request import SiteRequest
from pedro_site.viewpoint import US, YOU
from pedro_site.wording.names import rules_name, say
from pedro_site.wording.scoring import us_and_them

from .models import GameKind, Result, StoredHand, is_in_english

MOST_RECENT = 100
# Each sort has places of its own on the Play page, so that none can push another off it.
_MOST_OPEN_SHOWN = {
    (GameKind.GAME,): 3,
    (GameKind.HAND, GameKind.GUIDED): 1,
    (GameKind.POSITION, GameKind.HOLDING): 1,
}


def own_hands(request: SiteRequest) -> QuerySet[StoredHand]:
    learner, hands = find_learner(request), StoredHand.objects.select_related("game")
    return hands.filter(game__learner=learner) if learner else hands.none()


def own_hand(request: SiteRequest, pk: int) -> StoredHand:
    """Someone else's looks the same as one that does not exist."""
    return one_or_404(request, own_hands(request).select_related("first_try"), pk=pk)


@dataclass(frozen=True, slots=True)
class HandSummary:
    stored: StoredHand

    @property
    def url(self) -> str:
        stored = self.stored
        return stored.count_url if stored.is_finished else stored.get_absolute_url()

    @property
    def title(self) -> str:
        return self.stored.title

    @property
    def note(self) -> str:
        """Where an open game stands."""
        stored, name = self.stored, rules_name(self.stored.game.table_rules)
        if stored.game.kind != GameKind.GAME:
            return name
        totals = tally_of(stored.result["totals"]) if stored.result else stored.hand.deal.totals
        return f"{us_and_them(totals)} · {name}"

    @property
    def contract(self) -> str:
        result: Result | None = self.stored.result
        if not result:
            return _("Not finished")
        if not (result["bidder"] and result["bid"] and result["trump"]):
            return _("Thrown in")
        bidder = Seat(result["bidder"])
        if bidder is YOU and result["made"]:
            message = _("You made %(bid)d in %(suit)s")
        elif bidder is YOU:
            message = _("You were set at %(bid)d in %(suit)s")
        elif result["made"]:
            message = _("%(seat)s made %(bid)d in %(suit)s")
        else:
            message = _("%(seat)s was set at %(bid)d in %(suit)s")
        return say(message, seat=bidder, bid=result["bid"], suit=Suit(result["trump"]))

    @property
    def score(self) -> str:
        return us_and_them(tally_of(self.stored.result["score"])) if self.stored.result else ""

    @property
    def ending(self) -> str:
        result: Result | None = self.stored.result
        if not (result and result["winner"]):
            return ""
        sentence = (
            _("You won. %(totals)s") if Side(result["winner"]) is US else _("They won. %(totals)s")
        )
        return sentence % {"totals": us_and_them(tally_of(result["totals"]))}


def open_games(request: SiteRequest) -> list[HandSummary]:
    """The latest of those that wait for the learner, whole games first."""
    waiting = own_hands(request).filter(is_open=True).order_by("-played_at")
    return [
        HandSummary(each)
        for kinds, most in _MOST_OPEN_SHOWN.items()
        for each in waiting.filter(game__kind__in=kinds)[:most]
    ]


@dataclass(frozen=True, slots=True)
class PlayedHand:
    played_at: datetime
    made: bool | None  # None unless the learner won the auction.
    given_away: float | None  # What its mistakes cost. None if its review was kept in words.
    faults: tuple[Why, ...]


def recent_hands(learner: Learner) -> list[PlayedHand]:
    """Oldest first. Guided hands and those whose cards were known beforehand prove nothing."""
    rows = StoredHand.objects.filter(
        game__learner=learner, game__kind__in=(GameKind.HAND, GameKind.GAME), result__isnull=False
    ).order_by("-played_at")
    latest = rows.defer("record")[:MOST_RECENT]
    return [_played_hand(each) for each in reversed(latest)]


def tally_of(kept: dict[str, int]) -> Tally:
    return Tally(kept[Side.NS], kept[Side.EW])


def _played_hand(stored: StoredHand) -> PlayedHand:
    played_at, result, kept = stored.played_at, stored.result, stored.review
    assert result
    assert kept
    made = result["made"] if result["bidder"] == YOU else None
    if is_in_english(kept):
        return PlayedHand(played_at, made, None, ())
    review = Review.from_json(kept)
    faults = tuple(note.reasons[0].why for note in review.mistakes)
    return PlayedHand(played_at, made, review.given_away, faults)
