"""The rules as someone understands them: rightly, or with one wrong belief."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, StrEnum, auto
from typing import ClassVar

from django.utils.functional import Promise

from pedro_site.engine import Card, Contract, Rules, Seat, Side, Suit, Tally, score_hand
from pedro_site.engine.auction import Auction
from pedro_site.engine.cards import Cards
from pedro_site.engine.points import award
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.engine.trumps import Role, Trumps

from .skills import Skill, plays_plain_cards


class Keeping(StrEnum):
    """What a player who is not the robber may keep in the draw."""

    TRUMPS = auto()
    POINT_CARDS = auto()
    ANYTHING = auto()


class Robbing(StrEnum):
    """Where the robber may look for cards."""

    TOP_OF_STOCK = auto()
    STOCK = auto()
    STOCK_AND_DISCARDS = auto()


class Reading:
    """The true reading, which asks the engine. A wrong belief overrides one part of it."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def trumps(self, suit: Suit) -> Trumps:
        return self.rules.trumps(suit)

    def seen(self, trick: Trick) -> Trick:
        """The same cards, with the trumps that this reader believes in."""
        return replace(trick, trumps=self.trumps(trick.trumps.suit))

    def winning_card(self, trick: Trick) -> Card:
        return self.seen(trick).winning_card

    def playable(self, trick: Trick, holding: Cards) -> Cards:
        return PlayChoice(self.rules, self.seen(trick), holding).cards

    def leader_instead(self, trick: Trick) -> Seat:
        """Who leads next when this trick's winner is out."""
        return trick.following().skip().leader

    def card_points(self, suit: Suit, card: Card) -> int:
        trumps = self.trumps(suit)
        return trumps.points(card) if card in trumps else 0

    def low_goes_to(self, suit: Suit, captor: Seat | None, holder: Seat | None) -> Side | None:
        return award(self.rules, self.trumps(suit), Role.LOW, captor, holder).side

    def stand_in(self, suit: Suit, role: Role) -> Card | None:
        """The card that scores in place of a point card that is out of play."""
        return None

    def points_taken(self, counted: int, by_other_side: int) -> int:
        return counted

    def lowest_bid(self, auction: Auction) -> int:
        return Auction(self.rules, auction.dealer, auction.bids).legal_points[0]

    def may_tie(self, auction: Auction) -> bool:
        return replace(auction, rules=self.rules).dealer_may_tie

    def forced_bid(self, auction: Auction) -> int | None:
        return Auction(self.rules, auction.dealer, auction.bids).forced_bid

    def first_leader(self, dealer: Seat, bidder: Seat) -> Seat:
        return self.rules.first_leader(dealer, bidder)

    def makes_bid(self, contract: Contract, taken: Tally, tricks_won: int) -> bool:
        return bool(score_hand(self.rules, contract, taken).made)

    def score(self, contract: Contract, taken: Tally) -> Tally:
        return score_hand(self.rules, contract, taken).score

    def game_winner(self, contract: Contract, taken: Tally, totals: Tally) -> Side | None:
        return score_hand(self.rules, contract, taken, totals).winner

    def robber(self, dealer: Seat, bidder: Seat) -> Seat | None:
        return self.rules.robber(dealer, bidder)

    def keeping(self) -> Keeping:
        return Keeping.TRUMPS if self.rules.keeps_only_trumps else Keeping.ANYTHING

    def robbing(self) -> Robbing:
        return Robbing.STOCK_AND_DISCARDS if self.rules.robs_discards else Robbing.STOCK

    def refill(self, kept: int) -> int:
        return self.rules.refill(kept)

    def buriable(self, suit: Suit, holding: Cards) -> Cards:
        return PlayChoice(self.rules, Trick(self.trumps(suit), Seat.SOUTH), holding).buriable


class Area(Enum):
    """A position names the areas that can change its answer, and is tried against no others."""

    TRUMPS = auto()
    RANK = auto()
    TRICKS = auto()
    FOLLOWING = auto()
    POINTS = auto()
    LOW = auto()
    AUCTION = auto()
    SCORE = auto()
    GAME = auto()
    DRAW = auto()


class Belief(Reading):
    """A wrong rule. Its key is stored with answers and stands in addresses, so it never changes."""

    key: ClassVar[str]
    skill: ClassVar[Skill]
    """What a miss that it explains is charged to."""
    area: ClassVar[Area]
    mix_up: ClassVar[Promise]
    """What a learner is told that they are doing."""
    step: ClassVar[str] = ""
    """The lesson's step that mends it, if that is not its skill's."""
    follows_from: ClassVar[tuple[type["Belief"], ...]] = ()
    """Wider beliefs that lead to the same mistakes, and are the better diagnosis when held."""
    only_under: ClassVar[Mapping[str, str]] = {}
    """The switches that a table must have for it to be wrong there."""

    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return cls.skill.applies(rules) and cls.only_under.items() <= rules.switches.items()


class AboutPlainCards(Belief):
    """It can do no harm where only trumps are played."""

    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return super().is_wrong_under(rules) and plays_plain_cards(rules)


class OtherTable(Belief):
    """A belief that is the true rule somewhere else."""

    switches: ClassVar[Mapping[str, str]]

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules.changed(self.switches))

    @classmethod
    def is_wrong_under(cls, rules: Rules) -> bool:
        return super().is_wrong_under(rules) and not cls.switches.items() <= rules.switches.items()
