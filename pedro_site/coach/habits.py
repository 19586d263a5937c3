"""A sound player's rules of thumb, from their own cards and those already played.

All four seats follow them in a simulated hand, and they settle the coach's near-equal choices.
`out` is the trumps that are neither played nor in the player's own holding.
"""

from .compact import CompactRules, above, highest, lowest

BIG_POT = 5


def lead(rules: CompactRules, holding: int, out: int, opponents_have_trumps: bool) -> int:
    trumps = holding & rules.trumps
    plain = holding ^ trumps
    if trumps:
        if not opponents_have_trumps:
            return highest(trumps)
        if trumps > out and out & rules.scoring:
            return lowest(trumps & above(out))
    if plain:
        return highest(plain)
    return cheapest(rules, holding)


def follow(
    rules: CompactRules,
    legal: int,
    best: int,
    is_ours: bool,
    pot: int,
    out: int,
    threats: int,
    partner_may_feed: bool,
) -> int:
    """`best` is winning `pot` points. `threats` are the trumps that a later opponent may hold."""
    trumps = legal & rules.trumps
    if not trumps:
        return legal & -legal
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
    if pot >= BIG_POT:
        return lowest(sure) or highest(winners)
    if sure and partner_may_feed and out & rules.pedros:
        return lowest(sure)
    spare = winners & ~rules.scoring
    if pot and not is_ours and (fighter := lowest(sure) or highest(spare)):
        return fighter
    pedros_to_come = threats & rules.pedros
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
