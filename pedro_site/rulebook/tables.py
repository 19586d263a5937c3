"""The tables that we know of, and the shortest way to name any other."""

from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from pedro_site.engine import PedroError, Rules
from pedro_site.engine.rules import GAMES
from pedro_site.wording.aloud import before_the_deal, house_rules, house_switches
from pedro_site.wording.names import game_name, rules_name, sentences


class KnownTable(NamedTuple):
    name: str
    rules: Rules

    @property
    def is_varied(self) -> bool:
        return bool(house_switches(self.rules))

    @property
    def gist(self) -> str:
        """What sets it apart: from the other games, or from the game that it is based on."""
        said = before_the_deal(self.rules)
        return house_rules(self.rules) or sentences(*(said[switch] for switch in _HALLMARKS))

    @property
    def basis(self) -> str:
        return game_name(self.rules)

    @property
    def query(self) -> str:
        return urlencode(self.rules.switches)


_HALLMARKS = ("draw", "target")


def known_tables() -> list[KnownTable]:
    variants = {
        "pedro-62,robs=dealer,follow=or-trump": _("US Pedro, as on pagat.com"),
        "pedro-62,robs=dealer,follow=free": _("US Pedro, cut-throat"),
        "nicaraguan,set=bid": _("Nicaraguan, with the usual set"),
    }
    return [
        *(KnownTable(game_name(game), game) for game in GAMES.values()),
        *(KnownTable(name, Rules.parse(code)) for code, name in variants.items()),
    ]


def table_name(rules: Rules) -> str:
    return next((each.name for each in known_tables() if each.rules == rules), rules_name(rules))


def simplest(rules: Rules) -> Rules:
    """The same play, as the fewest changes to whichever game is nearest."""
    in_use = {switch: value for switch, value in rules.switches.items() if rules.uses(switch)}
    spellings = (game.changed(in_use) for game in GAMES.values())
    return min(spellings, key=lambda each: (each.code.count(","), len(each.code)))


def best_guess(known: dict[str, str], usual: Rules) -> Rules:
    """Rules with these switches, and the rest from the game that fits them best."""

    def misfit(rules: Rules) -> tuple[bool, int, bool]:
        # The draw shapes the whole hand, so it says more about a table than any other answer.
        changed = house_switches(rules)
        return "draw" in changed, len(changed), rules.game != usual.game

    guesses = []
    for game in GAMES.values():
        with suppress(PedroError):
            guesses.append(game.changed(known))
    return simplest(min(guesses, key=misfit))
