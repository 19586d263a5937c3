"""Tasks whose answer is advice. Each keeps its position, so that simulation can check it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from pedro_site.engine import Card, Rules, Suit, View
from pedro_site.engine.cards import Cards, without
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.hand_table import table_at_turn
from pedro_site.ui.questions import Option
from pedro_site.ui.table import Row, Table
from pedro_site.wording.auction import bid_label
from pedro_site.wording.names import say, suit_label
from pedro_site.wording.tricks import why_may_not_play

from .steps import Task
from .tasks import choose_one, tap_one


@dataclass(frozen=True, slots=True)
class AdviceTask(Task):
    """Every legal answer that it marks wrong should do worse than those that it marks right."""

    view: View


def best_card(
    view: View,
    prompt: str,
    *,
    right: Cards,
    reason: str,
    fault: Callable[[Card], str],
    among: Cards = (),
) -> AdviceTask:
    """`fault` says what is wrong with a legal card. `among` narrows the choice to a few cards."""
    choice = view.play_choice
    assert choice
    good = tuple(card for card in right if card in choice.cards)
    aside = without(view.holding, among or view.holding)
    task = tap_one(
        prompt,
        table_at_turn(view).marked(dict.fromkeys(aside, Mark(Look.DIM))),
        among or view.holding,
        right=good,
        tag=_("best") if len(good) == 1 and not among else _("good"),
        reason=reason,
        fault=lambda card: fault(card) if card in choice.cards else why_may_not_play(choice, card),
    )
    return AdviceTask(task.question, task.mark, view)


def best_of_two(view: View, right: Card, wrong: Card, *, reason: str, fault: str) -> AdviceTask:
    assert view.trumps
    first, second = pair = view.trumps.arrange((right, wrong))
    prompt = say(_("Which do you play: %(first)s or %(second)s?"), first=first, second=second)
    return best_card(view, prompt, among=pair, right=(right,), reason=reason, fault=lambda _: fault)


def best_bid(
    view: View, prompt: str, *, right: str, reason: str, faults: Mapping[str, str]
) -> AdviceTask:
    """The calls on offer are the `right` one and those that have `faults`."""
    bids = (bid for bid in view.auction.legal_bids if str(bid) in (right, *faults))
    labels = {str(bid): bid_label(bid) for bid in bids}
    table = table_at_turn(view)
    task = choose_one(prompt, table, labels, right=right, reason=reason, fault=faults.__getitem__)
    return AdviceTask(task.question, task.mark, view)


def best_suit(
    view: View, prompt: str, *, right: Suit, reason: str, fault: Callable[[Suit], str]
) -> AdviceTask:
    labels = {str(suit): suit_label(suit) for suit in Suit}
    table = Table(rows=(Row(view.holding, _("You hold")),))
    task = choose_one(
        prompt, table, labels, right=right, reason=reason, fault=lambda suit: fault(Suit(suit))
    )
    options = tuple(Option(suit, label, Suit(suit)) for suit, label in labels.items())
    return AdviceTask(replace(task.question, options=options), task.mark, view)


def bids_can_be_counted_on(rules: Rules) -> bool:
    """With free play and no draw, even good cards make a bid too seldom to advise one."""
    return rules.must_follow or rules.has_draw


def all_but(view: View, card: Card) -> Cards:
    return tuple(each for each in view.holding if each != card)


def with_pedros(rules: Rules, holding: str) -> str:
    """A holding with one Pedro, or with both where one alone could safely wait for ever."""
    if rules.must_follow:
        return holding
    return " ".join(list(dict.fromkeys(("5H", "5D", *holding.split())))[:-1])
