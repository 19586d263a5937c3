"""The "I'm playing tonight" path: the steps that a first game needs, in an order of their own.

Under each game it takes at most 25 taps, and leaves 10 for the check.
"""

from pedro_site.engine import Rules
from pedro_site.engine.rules import GAMES, Low

from .courses import STEPS
from .lessons import points, scoring
from .steps import Show


def tonight_steps(rules: Rules) -> list[tuple[str, Show | None]]:
    """Each step's name, and a briefer screen if one stands in for its own."""
    changed = rules.differences(GAMES[rules.game])
    steps: list[tuple[str, Show | None]] = [
        ("table/goal", None),
        ("tricks/highest-of-suit", None),
        ("tricks/trump-wins", None),
        ("trumps/ladder", None),
        ("following/lead-passes" if rules.plays_only_trumps else "following/follow-suit", None),
        ("points/point-cards", None),
        ("following/off-card-follows" if rules.must_follow else "following/off-card-led", None),
        ("bidding/points-not-tricks", None),
        ("bidding/go-higher", None),
        # Its two taps go to the draw, where there is one.
        ("scoring/set", scoring.set_shown if rules.has_draw else None),
        ("draw/fresh-cards", None),
    ]
    if rules.low is Low.DEALT or "low" in changed:
        steps.append(("points/low", points.low_shown))
    steps += [(name, None) for name, (_, step) in STEPS.items() if step.tonight_for in changed]
    return steps + [(f"whole-hand/{n}-key-trick", None) for n in ("first", "second", "third")]
