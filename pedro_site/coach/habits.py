"""A sound player's rules of thumb, from their own cards and those already played.

All four seats follow them in a simulated hand, and they settle the coach's near-equal choices.
`out` is the trumps that are neither played nor in the player's own holding.
"""

from .compact import CompactRules, above, bits, highest, lowest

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
                return highest(trumps)
            if plain and trumps.bit_count() >= LONG_TRUMPS and (spare := trumps & ~rules.scoring):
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
    led: int,
    best: int,
    is_ours: bool,
    pot: int,
    out: int,
    threats: int,
    partner_is_to_come: bool,
) -> int:
    """`best` is winning `pot` points. `threats` are the trumps that a later opponent may hold."""
    trumps = legal & rules.trumps
    pedros = trumps & rules.pedros
    # The top trumps will come home whenever they are played.
    at_risk = trumps & rules.scoring & ~above(out)
    if is_ours and best > threats:
        return lowest(pedros) or richest(rules, at_risk) or cheapest(rules, legal)
    winners = trumps & rules.beaters[best]
    sure = winners & above(threats)
    is_trump_lead = led & rules.trumps
    # A Pedro that is about to be forced out takes its chance now.
    if pedros and (trumps ^ pedros).bit_count() <= 1:
        if is_ours and best > pedros and (threats & above(best)).bit_count() == 1:
            return lowest(pedros)
        if partner_is_to_come and is_trump_lead and not sure and out > best:
            return lowest(pedros)
    if not winners:
        return cheapest(rules, legal)
    if home := sure & pedros or sure & at_risk:
        return lowest(home)
    if winners & pedros and not rules.allowed[led] & rules.trumps:
        return lowest(winners & pedros)
    if pot >= _BIG_POT:
        return lowest(sure) or highest(winners)
    spare = winners & ~rules.scoring
    if pot and not is_ours and (fighter := lowest(sure) or highest(spare)):
        return fighter
    if is_trump_lead and (to_come := threats & rules.pedros):
        if to_come > best and (cinch := spare & above(to_come)):
            return lowest(cinch)
        if spare and not is_ours:
            return lowest(spare)
    return cheapest(rules, legal)


def richest(rules: CompactRules, cards: int) -> int:
    return max(bits(cards), key=rules.points.__getitem__) if cards & (cards - 1) else cards


def cheapest(rules: CompactRules, cards: int) -> int:
    cards = cards & ~rules.scoring or cards & ~rules.pedros or cards
    return cards & -cards


def trim(rules: CompactRules, cards: int, size: int) -> int:
    """The best `size` of these cards: the point cards, then the most powerful."""
    kept = cards & (rules.scoring | sum(rules.holders_points))
    for _ in range(size - kept.bit_count()):
        kept |= highest(cards ^ kept)
    return kept
