"""Which suit a holding should name. The bid and the naming both ask here, so they agree."""

from collections.abc import Sequence
from math import fsum

from pedro_site.engine import Card, Rank, Rules, Suit
from pedro_site.engine.rules import Low
from pedro_site.engine.trumps import Role

# The points that each trump adds to its side's count, fitted to play-outs of the five games.
_WORTH = {
    Rank.ACE: 2.6,
    Rank.KING: 1.5,
    Rank.QUEEN: 1.3,
    Rank.JACK: 0.95,
    Rank.TEN: 0.75,
    Rank.FOUR: 0.42,
    Rank.THREE: 0.4,
    Rank.TWO: 0.38,
}
_MIDDLING = 0.62
_EACH_JACK_POINT, _LOW_AS_DEALT = 0.35, 0.7
# The more trumps the others will have, the likelier a Pedro is to be caught.
_PEDRO, _PEDRO_WITH_DRAW, _PEDRO_AMONG_TRUMPS = 1.75, 1.15, 0.7
_EACH_GUARD, _USUAL_LENGTH = 0.18, 3.5


def suits_best_first(rules: Rules, holding: Sequence[Card]) -> list[Suit]:
    return sorted(Suit, key=lambda suit: -suit_worth(rules, holding, suit))


def suit_worth(rules: Rules, holding: Sequence[Card], suit: Suit) -> float:
    """About the points that these trumps add to their side's count."""
    trumps = rules.trumps(suit)
    held = trumps.among(holding)
    pedro = _PEDRO_WITH_DRAW if rules.has_draw else _PEDRO
    pedro = _PEDRO_AMONG_TRUMPS if rules.plays_only_trumps else pedro
    by_role = dict.fromkeys(trumps.pedros, pedro + _EACH_GUARD * (len(held) - _USUAL_LENGTH))
    by_role[trumps.card(Role.JACK)] = _WORTH[Rank.JACK] + _EACH_JACK_POINT * (rules.jack - 1)
    by_role[trumps.card(Role.LOW)] = _WORTH[Rank.TWO] + _LOW_AS_DEALT * (rules.low is Low.DEALT)
    return fsum(by_role.get(card) or _WORTH.get(card.rank, _MIDDLING) for card in held)
