"""What was wrong among several cards ticked."""

from collections.abc import Callable, Iterable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Card
from pedro_site.engine.cards import Cards
from pedro_site.engine.trumps import Trumps
from pedro_site.ui.cards import Look, Mark
from pedro_site.wording.names import sentences

from .materials import look_alikes
from .model import Reply


def misjudged(trumps: Trumps, cards: Cards, reply: Reply) -> Cards:
    """One card that was wrongly tapped and one that was missed: the most telling of each."""

    def how_telling(card: Card) -> tuple[bool, bool]:
        return card in trumps.off_cards, card in look_alikes(trumps)

    extra = [card for card in cards if card.code in {*reply.given} - {*reply.solution}]
    missed = [card for card in cards if card.code in {*reply.solution} - {*reply.given}]
    return tuple(max(errors, key=how_telling) for errors in (extra, missed) if errors)


def faults_in(trumps: Trumps, cards: Cards, reply: Reply, why: Callable[[Card], str]) -> str:
    """`why` for each of the `misjudged` cards, saying which of them was not tapped."""
    count = len({*reply.solution} - {*reply.given})
    missed = ngettext("You missed %(count)d card.", "You missed %(count)d cards.", count)
    faults = (
        sentences("" if card.code in reply.given else missed % {"count": count}, why(card))
        for card in misjudged(trumps, cards, reply)
    )
    return sentences(*faults)


def tapped_marks(cards: Iterable[Card], reply: Reply, tag: str) -> dict[Card, Mark]:
    """Tells apart the cards rightly tapped, those missed and those wrongly tapped."""
    marks = {
        (True, True): Mark(Look.GOOD, tag),
        (False, True): Mark(Look.GOOD, _("missed")),
        (True, False): Mark(Look.PICKED, _("no")),
    }
    states = ((card, (card.code in reply.given, card.code in reply.solution)) for card in cards)
    return {card: marks[state] for card, state in states if state in marks}
