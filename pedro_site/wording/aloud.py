"""What to say at the table, so that nobody finds out a house rule by losing to it."""

from django.utils.translation import gettext as _

from pedro_site.engine import Rules
from pedro_site.engine.rules import GAMES
from pedro_site.engine.trumps import Trumps

from .names import say, sentences
from .switches import SWITCH_WORDS
from .trumps import trump_is


def house_switches(rules: Rules) -> tuple[str, ...]:
    """Where these rules depart from the game that they are named after."""
    return rules.differences(GAMES[rules.game])


def before_the_deal(rules: Rules) -> dict[str, str]:
    """A few words for each switch that is worth a mention at this table, in their order."""
    changed = house_switches(rules)
    return {
        name: switch.aloud(rules)
        for name, switch in SWITCH_WORDS.items()
        if name in changed or (rules.uses(name) and not switch.at(rules).goes_without_saying)
    }


def house_rules(rules: Rules) -> str:
    """Only where this table departs from the game that it is based on. Nothing if it does not."""
    return sentences(*(SWITCH_WORDS[switch].aloud(rules) for switch in house_switches(rules)))


def once_trump_is_named(trumps: Trumps) -> str:
    reminder = say(_("Remember %(cards)s."), cards=tuple(trumps.off_cards))
    return sentences(trump_is(trumps.suit), reminder)
