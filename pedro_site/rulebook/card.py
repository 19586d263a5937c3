"""The table card: the part of the rules page that prints."""

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import override

from pedro_site.engine import Card, Rules, Suit
from pedro_site.engine.trumps import Trumps
from pedro_site.hosting.addresses import phones_can_connect, shareable_url
from pedro_site.languages import NAMES
from pedro_site.ui.cards import Look, Mark
from pedro_site.wording import aloud
from pedro_site.wording.names import role_name, rules_name, suit_name

from .chapters import chapters
from .sums import finishing_sums, scoring_sums
from .tables import simplest


def table_card(request: HttpRequest, rules: Rules, trump: Suit) -> dict[str, object]:
    """All that `rulebook/card.html` shows, in the language that is active now."""
    trumps = rules.trumps(trump)
    return {
        "is_second": False,
        "name": rules_name(rules),
        "chapters": chapters(rules),
        "suits": {suit: suit_name(suit) for suit in Suit},
        "trump": trump,
        "trump_name": suit_name(trump),
        "ladder": [(card, _off_card_mark(trumps, card)) for card in trumps.ladder],
        "point_cards": [
            (trumps.card(role), role_name(role), rules.points(role)) for role in rules.roles
        ],
        "scoring_sums": scoring_sums(rules),
        "finishing_sums": finishing_sums(rules),
        "aloud": aloud.before_the_deal(rules).values(),
        "once_trump_is_named": aloud.once_trump_is_named(trumps),
        # Paper cannot be corrected, so it gets no address that only this computer can open.
        "link": shareable_url(request, guests_path(rules)) if phones_can_connect(request) else "",
    }


def second_card(request: HttpRequest, rules: Rules, trump: Suit) -> str:
    """The card again in the language that `?also=` names, for the other side of the sheet."""
    if (language := request.GET.get("also")) not in NAMES:
        return ""
    with override(language):
        context = table_card(request, rules, trump) | {"rules": rules, "is_second": True}
        return render_to_string("rulebook/card.html", context)


def guests_path(rules: Rules) -> str:
    return reverse("tutorials:home", args=[simplest(rules).code])


def _off_card_mark(trumps: Trumps, card: Card) -> Mark | None:
    role = trumps.role(card)
    return Mark(Look.NOTED, role_name(role)) if role and card in trumps.off_cards else None
