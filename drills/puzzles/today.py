"""Today's puzzle, which is the same for everyone with the same rules."""

from typing import NamedTuple

from django.core.cache import cache
from django.utils import timezone

from pedro_site.progress.attempts import find_attempt
from pedro_site.progress.learners import find_learner
from pedro_site.traffic.rates import wait_for_coach
from pedro_site.ui.request import SiteRequest
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU

from . import words
from .finding import PuzzleAddress, find, puzzle_at

LEVEL = 2
_A_DAY = 24 * 60 * 60


class TodaysPuzzle(NamedTuple):
    url: str
    goal: str
    picture: Table
    is_tried: bool


def todays_puzzle(request: SiteRequest) -> TodaysPuzzle | None:
    """None if it has still to be found, and the site is too busy to look."""
    rules, day = request.rules, timezone.localdate().toordinal()
    key = f"puzzle/{rules}/{day}"
    address: PuzzleAddress | None = cache.get(key)
    if address is None:
        if not wait_for_coach(request):
            return None
        cache.set(key, address := find(rules, day, LEVEL), _A_DAY)
    puzzle = puzzle_at(address)
    assert puzzle
    assert puzzle.hand.trumps
    return TodaysPuzzle(
        address.url,
        words.goal(puzzle, puzzle.hand),
        Table(rows=(Row(puzzle.hand.trumps.arrange(puzzle.hand.holdings[YOU]), fan=True),)),
        find_attempt(find_learner(request), address.key) is not None,
    )
