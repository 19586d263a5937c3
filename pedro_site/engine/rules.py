"""The switches that tables differ on, the five games, and rules codes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from types import MappingProxyType
from typing import Any

from .cards import Suit
from .errors import Fault, IllegalError, UnreadableError
from .plain_text import tidy
from .seats import Seat
from .trumps import Role, Trumps, role_points, roles, trumps_for

TARGETS = range(21, 201)


class Draw(StrEnum):
    NONE = "none"
    SIX = "six"
    SEVEN = "seven"


class Robs(StrEnum):
    DEALER = "dealer"
    BIDDER = "bidder"


class Lead(StrEnum):
    LEFT = "left"
    BIDDER = "bidder"


class Follow(StrEnum):
    SUIT = "suit"
    OR_TRUMP = "or-trump"
    FREE = "free"
    TRUMPS = "trumps"


class Low(StrEnum):
    CAPTURED = "captured"
    DEALT = "dealt"


class SetCost(StrEnum):
    BID = "bid"
    TAKEN = "taken"


class Finish(StrEnum):
    MAKERS = "makers"
    GOES_OUT = "goes-out"
    MUST_BID = "must-bid"


class TopBid(StrEnum):
    SINGLE = "single"
    DOUBLE = "double"


def _spelled(choices: type[StrEnum]) -> dict[str, StrEnum]:
    return {choice.value: choice for choice in choices}


# For each switch, in the order of a canonical code: its values by their spelling.
SWITCHES: Mapping[str, Mapping[str, Any]] = {
    "draw": _spelled(Draw),
    "off-jack": {"yes": True, "no": False},
    "min-bid": {"6": 6, "7": 7},
    "all-pass": {"redeal": None, "6": 6, "7": 7},
    "robs": _spelled(Robs),
    "lead": _spelled(Lead),
    "follow": _spelled(Follow),
    "low": _spelled(Low),
    "set": _spelled(SetCost),
    "target": {str(target): target for target in TARGETS},
    "finish": _spelled(Finish),
    "jack": {"1": 1, "3": 3},
    "top-bid": _spelled(TopBid),
    "dealer-ties": {"no": False, "yes": True},
}

# Each game's key, then its values in the order of SWITCHES.
_GAME_TABLE = """
kitchen-table none  yes 6 redeal dealer left   suit     captured bid   51 makers   1 single no
pedro-62      six   no  7 7      bidder bidder suit     dealt    bid   62 goes-out 1 single no
nicaraguan    seven no  7 6      dealer bidder suit     dealt    taken 52 makers   1 single no
pidro         six   no  6 6      dealer bidder trumps   dealt    bid   62 makers   1 single yes
california    six   no  6 6      dealer bidder or-trump dealt    bid   52 must-bid 3 double no
"""
_GAME_SWITCHES = {
    key: dict(zip(SWITCHES, values, strict=True))
    for key, *values in map(str.split, _GAME_TABLE.strip().splitlines())
}
# What people write in place of a key, in `_letters`.
_GAME_NAMES = {
    "kitchentablepedro": "kitchen-table",
    "pedroto62": "pedro-62",
    "nicaraguanpedro": "nicaraguan",
    "finnishpidro": "pidro",
    "californiapedro": "california",
}


@dataclass(frozen=True)
class Rules:
    """One table's rules. Get one from `Rules.parse`, and vary it with `changed`."""

    game: str
    draw: Draw
    off_jack: bool
    min_bid: int
    all_pass: int | None  # What the dealer must bid after three passes; None throws the hand in.
    robs: Robs
    lead: Lead
    follow: Follow
    low: Low
    set: SetCost
    target: int
    finish: Finish
    jack: int  # What the jack of trump is worth.
    top_bid: TopBid
    dealer_ties: bool

    def __post_init__(self) -> None:
        _check_game(self.game)
        for switch, spelling in self.switches.items():
            # A plain string such as "six" becomes its enum member, so that `is` works on it.
            object.__setattr__(self, _field(switch), SWITCHES[switch][spelling])
        if self.draw is Draw.SIX and self.off_jack:
            raise IllegalError(Fault.OFF_JACK_WITH_SIX_CARDS)
        if self.plays_only_trumps and self.draw is not Draw.SIX:
            raise IllegalError(Fault.ONLY_TRUMPS_WITHOUT_SIX_CARDS)

    @classmethod
    def parse(cls, code: str) -> Rules:
        """Read a rules code such as `pedro-62,follow=or-trump,target=52`, or a game's name."""
        name, *settings = (part.strip() for part in tidy(code).lower().split(","))
        game = _key_of(name)
        _check_game(game)
        changes: dict[str, str] = {}
        for setting in filter(None, settings):
            switch, _, value = (part.strip() for part in setting.partition("="))
            _read_value(switch, value)
            if changes.setdefault(switch, value) != value:
                raise UnreadableError(Fault.SWITCH_SET_TWICE, switch=switch)
        return cls(game, **_read_fields(_GAME_SWITCHES[game] | changes))

    def changed(self, switches: Mapping[str, str]) -> Rules:
        """These rules with other values, spelled as in a code: `{"off-jack": "no"}`."""
        return replace(self, **_read_fields(switches))

    @cached_property
    def switches(self) -> Mapping[str, str]:
        """Every switch and its value, spelled as in a code."""
        return {switch: _spell(switch, getattr(self, _field(switch))) for switch in SWITCHES}

    @cached_property
    def code(self) -> str:
        usual = _GAME_SWITCHES[self.game]
        changes = (f"{key}={value}" for key, value in self.switches.items() if value != usual[key])
        return ",".join((self.game, *changes))

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"Rules.parse({self.code!r})"

    def differences(self, other: Rules) -> tuple[str, ...]:
        """The switches on which play at the two tables really differs."""
        return tuple(
            switch
            for switch, value in self.switches.items()
            if value != other.switches[switch] and self.uses(switch) and other.uses(switch)
        )

    def uses(self, switch: str) -> bool:
        return switch != "robs" or self.has_draw

    @property
    def has_draw(self) -> bool:
        return self.draw is not Draw.NONE

    @property
    def must_follow(self) -> bool:
        """Whether a lead limits what may be played, so that a trump lead forces trumps out."""
        return self.follow is not Follow.FREE

    @property
    def plays_only_trumps(self) -> bool:
        """Plain cards are never played, so a player with no trump left is out."""
        return self.follow is Follow.TRUMPS

    @property
    def cards_dealt(self) -> int:
        return 7 if self.draw is Draw.SEVEN else 9

    @property
    def trick_count(self) -> int:
        return 6 if self.draw is Draw.SIX else self.cards_dealt

    @property
    def stock_size(self) -> int:
        return 52 - len(Seat) * self.cards_dealt

    @property
    def roles(self) -> tuple[Role, ...]:
        return roles(self.off_jack)

    def points(self, role: Role) -> int:
        return role_points(role, self.jack)

    @cached_property
    def pack_points(self) -> int:
        return sum(map(self.points, self.roles))

    @cached_property
    def max_bid(self) -> int:
        """The top bid: every point in the pack but the off-jack's."""
        return sum(map(self.points, roles(off_jack=False)))

    def doubles(self, bid: int) -> bool:
        """Whether this bid wins or loses twice its face."""
        return self.top_bid is TopBid.DOUBLE and bid == self.max_bid

    @property
    def all_points_in_play(self) -> bool:
        return self.draw is Draw.SIX

    @property
    def goes_out_from(self) -> int | None:
        """The total from which, once both sides have it, the bidder goes out."""
        return self.target - self.min_bid if self.finish is Finish.GOES_OUT else None

    @property
    def keeps_only_trumps(self) -> bool:
        return self.draw is Draw.SIX

    @property
    def robs_discards(self) -> bool:
        return self.draw is Draw.SEVEN

    def refill(self, kept: int) -> int:
        """How many cards a player who kept so many gets in the draw."""
        return max(0, self.trick_count - kept)

    def trumps(self, suit: Suit) -> Trumps:
        return trumps_for(Suit(suit), self.off_jack, self.jack)

    def robber(self, dealer: Seat, bidder: Seat) -> Seat | None:
        if not self.has_draw:
            return None
        return dealer if self.robs is Robs.DEALER else bidder

    def first_leader(self, dealer: Seat, bidder: Seat) -> Seat:
        return dealer.left if self.lead is Lead.LEFT else bidder


def _field(switch: str) -> str:
    return switch.replace("-", "_")


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name))


def _key_of(name: str) -> str:
    keys = {_letters(key): key for key in _GAME_SWITCHES} | _GAME_NAMES
    return keys.get(_letters(name), name)


def _check_game(game: str) -> None:
    if game not in _GAME_SWITCHES:
        raise UnreadableError(Fault.UNKNOWN_GAME, text=game, options=tuple(_GAME_SWITCHES))


def _bad_value(switch: str, text: str) -> UnreadableError:
    if switch == "target":
        return UnreadableError(
            Fault.TARGET_OUT_OF_RANGE, text=text, lowest=TARGETS[0], highest=TARGETS[-1]
        )
    options = tuple(SWITCHES[switch])
    return UnreadableError(Fault.UNKNOWN_VALUE, switch=switch, text=text, options=options)


def _read_value(switch: str, spelling: str) -> Any:
    if switch not in SWITCHES:
        raise UnreadableError(Fault.UNKNOWN_SWITCH, text=switch, options=tuple(SWITCHES))
    if spelling not in SWITCHES[switch]:
        raise _bad_value(switch, spelling)
    return SWITCHES[switch][spelling]


def _read_fields(switches: Mapping[str, str]) -> dict[str, Any]:
    return {_field(switch): _read_value(switch, value) for switch, value in switches.items()}


def _spell(switch: str, value: object) -> str:
    for spelling, known in SWITCHES[switch].items():
        if known == value:
            return spelling
    raise _bad_value(switch, str(value))


GAMES: Mapping[str, Rules] = MappingProxyType({key: Rules.parse(key) for key in _GAME_SWITCHES})
KITCHEN_TABLE, PEDRO_62, NICARAGUAN, PIDRO, CALIFORNIA = GAMES.values()
