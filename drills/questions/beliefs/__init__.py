"""Every wrong belief, each written as a wrong rule."""

from collections.abc import Mapping
from functools import lru_cache

from pedro_site.engine import Rules

from ..reading import Belief
from . import auction, draw, ladder, play, points, score

# Where two explain the same answer, the earlier is the likelier.
BELIEFS: Mapping[str, type[Belief]] = {
    belief.key: belief
    for module in (ladder, play, points, auction, score, draw)
    for belief in module.BELIEFS
}


@lru_cache(maxsize=128)
def beliefs_under(rules: Rules) -> Mapping[str, Belief]:
    """The beliefs that these rules make wrong, by key."""
    return {key: belief(rules) for key, belief in BELIEFS.items() if belief.is_wrong_under(rules)}
