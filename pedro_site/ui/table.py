"""What lies on the table. `templates/ui/table.html` is the one place that draws it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from pedro_site.engine import Card, Seat, Side, Suit, Tally
from pedro_site.engine.auction import Auction, Contract
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.seats import ZERO
from pedro_site.engine.tricks import Trick
from pedro_site.engine.view import Pile
from pedro_site.viewpoint import US
from pedro_site.wording.auction import bid_label

from .cards import Look, Mark


@dataclass(frozen=True, slots=True)
class Row:
    """Cards laid out below the seats: a holding, the ladder, a trick that was won."""

    cards: Cards = ()
    label: str = ""  # A row below the seats that has none is spoken of as the learner's cards.
    fan: bool = False  # Overlapped on one line. Not for cards that are tapped or tagged.
    face_down: int = 0


@dataclass(frozen=True, slots=True)
class PadLine:
    """A line of a slip of paper with a column for each side."""

    label: str
    us: int | str
    them: int | str

    @classmethod
    def of(cls, label: str, tally: Tally) -> PadLine:
        return cls(label, tally[US], tally[US.other])


@dataclass(frozen=True, slots=True)
class Meter:
    """How near a side is to its bid, or to a puzzle's goal."""

    side: Side
    goal: int
    taken: Tally
    gained: Tally = ZERO  # Of those, the points that are just now on their way to it.


@dataclass(frozen=True, slots=True)
class Highlight:
    """A moment to cheer or to groan at."""

    text: str
    is_ours: bool


@dataclass(frozen=True, slots=True)
class SoFar:
    """What a good player keeps in mind."""

    tricks: tuple[tuple[Trick, Tally], ...]  # Each with the points that it brought.
    unseen: Cards  # Trumps.


@dataclass(frozen=True, slots=True)
class Table:
    trump: Suit | None = None
    status: str = ""  # A few words in the corner.
    dealer: Seat | None = None
    trick: Trick | None = None
    says: Mapping[Seat, str] = field(default_factory=dict)  # Where no card lies.
    labels: Mapping[Seat, str] = field(default_factory=dict)  # In place of the players' names.
    piles: Mapping[Seat, Pile] = field(default_factory=dict)  # The other players' holdings.
    rows: tuple[Row, ...] = ()
    pad: tuple[PadLine, ...] = ()
    marks: Mapping[Card, Mark] = field(default_factory=dict)
    arriving: Cards = ()  # Just played: they slide in, in this order.
    gathered_by: Seat | None = None  # The last trick slides away to this seat.
    slow: bool = False  # Each card arrives on its own, for someone who has never seen a trick.
    plays_north: bool = False  # North's open holding lies as large as South's.
    contract: Contract | None = None
    meter: Meter | None = None
    counted: Cards = ()  # Their points are on the meter before they are played, so show no worth.
    # The aids, which a question hides unless it asks for them.
    shows_worth: bool = True
    highlight: Highlight | None = None
    so_far: SoFar | None = None

    @classmethod
    def of_trick(cls, trick: Trick, *rows: Row) -> Table:
        return cls(trump=trick.trumps.suit, trick=trick, rows=rows)

    @classmethod
    def of_auction(cls, auction: Auction, *rows: Row, trump: Suit | None = None) -> Table:
        says = {seat: bid_label(bid) for seat, bid in auction.by_seat}
        if auction.to_act:
            says[auction.to_act] = "?"
        return cls(trump=trump, dealer=auction.dealer, says=says, rows=rows)

    def marked(self, marks: Mapping[Card, Mark]) -> Table:
        return replace(self, marks={**self.marks, **marks})

    def without_aids(self) -> Table:
        return replace(self, shows_worth=False, highlight=None, so_far=None)

    def after(self, earlier: Table) -> Table:
        """Cards that lay on the `earlier` table stay where they are."""
        lay = earlier.trick.cards if earlier.trick else ()
        return replace(self, arriving=without(self.arriving, lay))

    def with_winner(self) -> Table:
        """The winning card ringed, if the trick is whole."""
        if not (self.trick and self.trick.is_whole):
            return self
        return self.marked({self.trick.winning_card: Mark(Look.GOOD, _("wins"))})
