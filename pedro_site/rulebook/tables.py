"""The tables that we know of, and the shortest way to name any other."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from django.utils.translation import gettext as _

from pedro_site.engine import PedroError, Rules
from pedro_site.engine.rules import GAMES
from pedro_site.wording.aloud import house_switches
from pedro_site.wording.caching import cache_per_language
from pedro_site.wording.names import sentences
from pedro_site.wording.switches import SWITCH_WORDS


class KnownTable(NamedTuple):
    name: str  # Most hosts know where their game is from, and call it just Pedro.
    rules: Rules
    hallmark: str  # The switch that sets it apart from its neighbors.

    @property
    def gist(self) -> str:
        return sentences(*(SWITCH_WORDS[s].aloud(self.rules) for s in (self.hallmark, "target")))


@cache_per_language(8)
def known_tables() -> tuple[KnownTable, ...]:
    tables = [
        (_("Kitchen table"), "kitchen-table", "draw"),
        (_("Louisiana (Pedro to 62)"), "pedro-62", "draw"),
        (_("Louisiana, cut-throat"), "pedro-62,robs=dealer,follow=free", "follow"),
        (_("Nicaragua"), "nicaraguan", "draw"),
        (_("Finland (Pidro)"), "pidro", "follow"),
        (_("California"), "california", "jack"),
        (_("California to 100"), "california,target=100,finish=makers,top-bid=single", "jack"),
        (_("US Pedro, as on pagat.com"), "pedro-62,robs=dealer,follow=or-trump", "follow"),
        (_("Nicaragua, with the usual set"), "nicaraguan,set=bid", "set"),
    ]
    return tuple(KnownTable(name, Rules.parse(code), switch) for name, code, switch in tables)


def simplest(rules: Rules) -> Rules:
    """The same play, as the fewest changes to whichever game of its kind is nearest."""
    in_use = {switch: value for switch, value in rules.switches.items() if rules.uses(switch)}
    spellings = (game.changed(in_use) for game in GAMES.values() if _is_akin(game, rules))
    return min(spellings, key=lambda each: (each.code.count(","), len(each.code)))


def best_guess(known: Mapping[str, str], usual: Rules) -> Rules | None:
    """Rules with these switches and the rest from the likeliest table. None if they clash."""
    guesses = {}
    for table in known_tables():
        with suppress(PedroError):
            guesses[table.rules] = table.rules.changed(known)

    def misfit(table: Rules) -> tuple[int, ...]:
        guess = guesses[table]
        changed = guess.differences(table)
        return (
            "draw" in changed,  # It shapes the whole hand, so it says the most about a table.
            "jack" in changed or not _is_akin(table, guess),
            len(changed),
            table.game != usual.game,
            len(house_switches(table)),
            not guess.must_follow,
        )

    return simplest(guesses[min(guesses, key=misfit)]) if guesses else None


def _is_akin(one: Rules, other: Rules) -> bool:
    """However many switches they share, a game of trumps alone feels like no other."""
    return one.plays_only_trumps == other.plays_only_trumps
