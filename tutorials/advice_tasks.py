"""Tasks whose answer is advice. Each keeps its position, so that simulation can check it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from pedro_site.engine import Card, Rules, Suit, View
from pedro_site.engine.cards import Cards, parse_cards, without
from pedro_site.ui.cards import dimmed
from pedro_site.ui.hand_table import table_at_turn
from pedro_site.ui.table import Row, Table
from pedro_site.wording.auction import bid_label
from pedro_site.wording.names import say, suit_label
from pedro_site.wording.tricks import why_may_not_play

from .steps import Task
from .tasks import WhyNot, choose_one, tap_one, why_not


@dataclass(frozen=True, slots=True)
class AdviceTask(Task):
    """Every legal answer that it marks wrong should do worse than those that it marks right."""

    view: View


def good_card(
    view: View, prompt: str, right: Cards, reason: str, fault: WhyNot[Card], among: Cards = ()
) -> AdviceTask:
    """`fault` says what is wrong with a legal card. `among` narrows the choice to a few cards."""
    choice = view.play_choice
    assert choice
    good = tuple(card for card in right if card in choice.cards)
    aside = without(view.holding, among or view.holding)
    task = tap_one(
        prompt,
        table_at_turn(view).marked(dimmed(aside)),
        among or view.holding,
        right=good,
        tag=_("best") if len(good) == 1 and not among else _("good"),
        reason=reason,
        fault=lambda card: (
            why_not(fault, card) if card in choice.cards else why_may_not_play(choice, card)
        ),
    )
    return AdviceTask(task.question, task.mark, view)


def best_card(view: View, right: str, reason: str, fault: WhyNot[Card]) -> AdviceTask:
    prompt = _("Tap your best card") if view.trick and view.trick.cards else _("Tap your best lead")
    return good_card(view, prompt, parse_cards(right), reason, fault)


def any_card_but(view: View, wrong: str, reason: str, fault: str, prompt: str = "") -> AdviceTask:
    right = without(view.holding, parse_cards(wrong))
    return good_card(view, prompt or _("Tap a good card"), right, reason, fault)


def best_of_two(view: View, right: str, wrong: str, reason: str, fault: str) -> AdviceTask:
    assert view.trumps
    first, second = pair = view.trumps.arrange(map(Card.parse, (right, wrong)))
    prompt = say(_("Which do you play: %(first)s or %(second)s?"), first=first, second=second)
    return good_card(view, prompt, parse_cards(right), reason, fault, among=pair)


def best_bid(
    view: View, prompt: str, right: str, reason: str, faults: Mapping[str, str]
) -> AdviceTask:
    """The calls on offer are the `right` one and those that have `faults`."""
    bids = (bid for bid in view.auction.legal_bids if str(bid) in (right, *faults))
    labels = {str(bid): bid_label(bid) for bid in bids}
    table = table_at_turn(view)
    task = choose_one(prompt, table, labels, right=right, reason=reason, fault=faults.__getitem__)
    return AdviceTask(task.question, task.mark, view)


def best_suit(view: View, prompt: str, right: Suit, reason: str, fault: WhyNot[Suit]) -> AdviceTask:
    labels = {suit: suit_label(suit) for suit in Suit}
    table = Table(rows=(Row(view.holding, _("You hold")),))
    task = choose_one(prompt, table, labels, right=right, reason=reason, fault=fault)
    options = tuple(replace(each, suit=Suit(each.value)) for each in task.question.options)
    return AdviceTask(replace(task.question, options=options), task.mark, view)


def must_follow(rules: Rules) -> bool:
    """Much advice fails in free play."""
    return rules.must_follow


def bids_can_be_counted_on(rules: Rules) -> bool:
    """With free play and no draw, even good cards make a bid too seldom to advise one."""
    return rules.must_follow or rules.has_draw


def with_pedros(rules: Rules, holding: str) -> str:
    """A holding with one Pedro, or with both where one alone could safely wait for ever."""
    if rules.must_follow:
        return holding
    return " ".join(list(dict.fromkeys(("5H", "5D", *holding.split())))[:-1])
