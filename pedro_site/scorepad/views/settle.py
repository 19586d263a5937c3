"""Settle it. The address holds trump and the cards, so every ruling can be sent to someone."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pedro_site.engine import IllegalError, PedroError, Suit
from pedro_site.engine.cards import PACK, Cards, first_repeat, parse_cards, without
from pedro_site.engine.errors import Fault
from pedro_site.progress.learners import owned
from pedro_site.scorepad.models import Pad
from pedro_site.scorepad.rulings import ARGUMENTS
from pedro_site.ui.cards import Control, Look, Mark, draw_card
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest
from pedro_site.ui.stage import Bar
from pedro_site.wording.faults import explain
from pedro_site.wording.names import suit_label


@dataclass(frozen=True, slots=True)
class SuitTab:
    """Thirteen cards at a time, since the whole pack would not fit on a phone."""

    suit: Suit
    name: str
    cards: list[str]


@require_safe
def arguments(request: SiteRequest) -> HttpResponse:
    suits = {suit: suit_label(suit) for suit in Suit}
    context = {"arguments": ARGUMENTS, "suits": suits, "pad": _current_pad(request)}
    return render(request, "scorepad/settle.html", context)


@require_safe
def ruling(request: SiteRequest, slug: str) -> HttpResponse:
    if slug not in ARGUMENTS:
        raise Http404
    argument, rules = ARGUMENTS[slug], request.rules
    start = reverse("scorepad:settle", args=[rules.code])
    if not request.GET.get("trump"):
        return redirect(start)
    way_on = (_("Start again"), start)
    try:
        suit, cards = _read(request)
    except PedroError as error:
        raise Problem(explain(error), way_on=way_on) from error
    trumps = rules.trumps(suit)
    if not argument.fits(rules, trumps, cards):
        raise Problem(_("That is more cards than this question can have."), way_on=way_on)
    if "answer" in request.GET:
        return redirect(_address(request, suit, cards))

    rest = without(PACK, cards)
    offered = tuple(card for card in rest if argument.fits(rules, trumps, (*cards, card)))
    context = {
        "bar": Bar(str(argument.question), start),
        "question": None,
        "feedback": None,
        "ruling": argument.rule_on(rules, trumps, cards),
        "trump": suit,
        "cards": _spelled(cards),
        "tabs": [_tab(each, offered) for each in Suit],
        "open_suit": cards[-1].suit if cards else suit,
        "take_back": _address(request, suit, cards[:-1]),
        "pad": _current_pad(request),
    }
    return render(request, "scorepad/ruling.html", context)


def _read(request: SiteRequest) -> tuple[Suit, Cards]:
    """Trump, and the cards so far followed by the one just tapped."""
    suit = Suit.parse(request.GET["trump"])
    cards = parse_cards(" ".join(request.GET.getlist("cards") + request.GET.getlist("answer")))
    if repeated := first_repeat(cards):
        raise IllegalError(Fault.CARD_REPEATED, card=repeated)
    return suit, cards


def _spelled(cards: Cards) -> str:
    return ",".join(card.code for card in cards)


def _address(request: SiteRequest, trump: Suit, cards: Cards) -> str:
    query = {"trump": trump, "cards": _spelled(cards)} if cards else {"trump": trump}
    return f"{request.path}?{urlencode(query, safe=',')}"


def _tab(suit: Suit, offered: Cards) -> SuitTab:
    looks = {True: (None, Control.BUTTON), False: (Mark(Look.DIM), Control.NONE)}
    cards = [draw_card(card, *looks[card in offered]) for card in PACK if card.suit is suit]
    return SuitTab(suit, suit_label(suit), list(cards))


def _current_pad(request: SiteRequest) -> Pad | None:
    """The way back, once the argument is settled."""
    return owned(request, Pad).filter(rules_code=request.rules.code).order_by("updated_at").last()
