"""A well-played hand for any rules, from the stock that `composing` wrote.

Only some switches bear on the cards that are played. There is a record for each mix of those,
and it is legal whatever the others are: it starts a game, and its bids are unforced and from 7.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from pathlib import Path

from pedro_site.engine import Hand, IllegalError, Rules, read_record
from pedro_site.engine.rules import KITCHEN_TABLE, SWITCHES
from pedro_site.engine.trumps import Role

from .packing import unpack

RECORDS = Path(__file__).parent / "records"
EXAMPLES = RECORDS / "examples.txt"

# Every example plays each of these to a trick of its own.
KEY_ROLES = (Role.PEDRO, Role.OFF_PEDRO, Role.LOW)

_PLAY_SWITCHES = ("draw", "off-jack", "robs", "lead", "follow", "low")
_STRICTEST_AUCTION = KITCHEN_TABLE.changed({"min-bid": "7"})


def way_of_playing(rules: Rules) -> Rules:
    """The rules under which the example for these rules was composed."""
    used = filter(rules.uses, _PLAY_SWITCHES)
    return _STRICTEST_AUCTION.changed({switch: rules.switches[switch] for switch in used})


def ways_of_playing() -> Iterator[Rules]:
    for values in product(*(SWITCHES[switch] for switch in _PLAY_SWITCHES)):
        try:
            rules = _STRICTEST_AUCTION.changed(dict(zip(_PLAY_SWITCHES, values, strict=True)))
        except IllegalError:
            continue
        if rules == way_of_playing(rules):
            yield rules


@lru_cache(maxsize=64)
def example_hand(rules: Rules) -> Hand:
    return read_record(f"Rules: {rules}\n{unpack(packed_examples()[way_of_playing(rules).code])}")


@cache
def packed_examples() -> dict[str, str]:
    """Each record but for its rules line, by the code of its way of playing."""
    return dict(map(str.split, EXAMPLES.read_text("utf-8").splitlines()))
