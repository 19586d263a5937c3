"""A sound player's rules of thumb, from their own cards and those already played.

All four seats follow them in a simulated hand, and they settle the coach's near-equal choices.
`out` is the trumps that are neither played nor in the player's own holding.
"""

from .compact import CompactRules, above, highest, lowest

_BIG_POT = 5
LONG_TRUMPS = 4


def lead(rules: CompactRules, holding: int, out: int, opponents_have_trumps: bool) -> int:
    trumps = holding & rules.trumps
    plain = holding ^ trumps
    if trumps:
        if not opponents_have_trumps:
            return highest(trumps)
        if out & rules.scoring:
            if trumps > out:
                return lowest(trumps & above(out))
            if trumps.bit_count() >= LONG_TRUMPS and (spare := trumps & ~rules.scoring):
                return highest(spare)
    if not plain:
        return cheapest(rules, holding)
    shortest = plain
    for suit in rules.plain_suits:
        if (cards := plain & suit) and cards.bit_count() < shortest.bit_count():
            shortest = cards
    return shortest & -shortest


def follow(
    rules: CompactRules,
    legal: int,
    best: int,
    is_ours: bool,
    pot: int,
    out: int,
    threats: int,
    threats_may_be_stuck: bool,
) -> int:
    """`best` is winning `pot` points, and `threats` are the trumps that a later opponent may hold.

    They may be stuck in that opponent's hand, when the suit led has to be followed.
    """
    trumps = legal & rules.trumps
    # The top trumps will come home whenever they are played.
    at_risk = trumps & rules.scoring & ~above(out)
    if is_ours and best > threats:
        return lowest(trumps & rules.pedros or at_risk) or cheapest(rules, legal)
    winners = trumps & rules.beaters[best]
    if not winners:
        return cheapest(rules, legal)
    sure = winners & above(threats)
    if home := sure & rules.pedros or sure & at_risk:
        return lowest(home)
    if threats_may_be_stuck and winners & rules.pedros:
        return lowest(winners & rules.pedros)
    if pot >= _BIG_POT:
        return lowest(sure) or highest(winners)
    spare = winners & ~rules.scoring
    if pot and not is_ours and (fighter := lowest(sure) or highest(spare)):
        return fighter
    pedros_to_come = 0 if threats_may_be_stuck else threats & rules.pedros
    if pedros_to_come > best and (cinch := spare & above(pedros_to_come)):
        return lowest(cinch)
    return cheapest(rules, legal)


def cheapest(rules: CompactRules, cards: int) -> int:
    cards = cards & ~rules.scoring or cards & ~rules.pedros or cards
    return cards & -cards


def trim(rules: CompactRules, cards: int, size: int) -> int:
    """The best `size` of these cards: the point cards, then the most powerful."""
    kept = cards & (rules.scoring | sum(rules.holders_points))
    for _ in range(size - kept.bit_count()):
        kept |= highest(cards ^ kept)
    return kept
