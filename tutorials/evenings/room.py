"""Teach the room: the tonight path's own screens, the house's word, and a deal to lay out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial

from django.urls import reverse
from django.utils.translation import gettext as _

from pedro_site.engine import Rules, Seat
from pedro_site.engine.cards import Cards, without
from pedro_site.ui.cards import dimmed
from pedro_site.ui.questions import Option
from pedro_site.ui.table import Row, Table
from pedro_site.ui.table_layout import MOST_ACROSS_WIDE
from pedro_site.wording import rules as rule
from pedro_site.wording.aloud import house_rules, once_trump_is_named
from pedro_site.wording.names import rules_name, seat_name, sentences

from ..replays.examples import example_hand
from ..routes import RouteStop, tonight_route
from .models import Evening

# What the room asks for when it gives no answer of its own.
SHOW = "show"


@dataclass(frozen=True, slots=True)
class Slide:
    title: str
    text: str = ""
    table: Table | None = None
    prompt: str = ""  # With one, the slide has an answer to hold back.
    choices: Cards = ()
    options: tuple[Option, ...] = ()  # Once the answer is out, the right one is advised.
    answer: str = ""
    verdict: str = ""  # On the answer that the room gave, if it gave one.
    note: str = ""  # In the host's own words.
    link: tuple[str, str] | None = None
    layout: str = "wide"


# Each takes the room's answer, which is empty until there is one.
MakeSlide = Callable[[str], Slide]


def slides_of(evening: Evening) -> list[MakeSlide]:
    rules = evening.rules
    opening = _("Scan the code to learn %(game)s on your phone, or follow along here.")
    closing = _("Scan the code to check that you are ready, and to keep your table's score.")
    fixed = [
        Slide(evening.name, opening % {"game": rules_name(rules)}, layout="invitation"),
        Slide(_("Our house rules"), house_rules(rules), layout="words"),
        Slide(_("From your host"), note=evening.note, layout="words"),
        Slide(_("Time to play"), closing, layout="invitation"),
    ]
    first, *house, last = (partial(_as_it_is, each) for each in fixed if each.text or each.note)
    steps = (partial(_step, stop) for stop in tonight_route(rules).stops)
    return [first, *steps, *house, partial(_the_deal, rules), partial(_the_play, rules), last]


def _as_it_is(slide: Slide, answer: str) -> Slide:
    return slide


def _step(stop: RouteStop, answer: str) -> Slide:
    screen = stop.screen
    if isinstance(screen.shown, Table):
        return Slide(screen.title, screen.text, screen.shown, layout=_layout(screen.shown))
    question, mark = screen.shown.question, screen.shown.mark
    table = question.table.without_aids()
    asked = Slide(
        screen.title,
        screen.text,
        table,
        question.prompt,
        question.cards,
        question.options,
        layout=_layout(table),
    )
    if not answer:
        return asked
    # Every task of the tonight path takes one tap.
    told = {value: mark((value,)) for value in question.values}
    feedback = told.get(answer) or next(each for each in told.values() if each.right)
    return replace(
        asked,
        table=feedback.table.after(table),
        choices=(),
        options=tuple(replace(each, is_advised=told[each.value].right) for each in asked.options),
        answer=sentences(*feedback.reasons),
        verdict=feedback.headline if answer in told else "",
    )


def _layout(table: Table) -> str:
    """Seats leave room for the words beside them. A row of cards takes the whole width."""
    if table.trick or table.says or table.piles or table.pad:
        return "beside"
    is_ladder = any(len(row.cards) > MOST_ACROSS_WIDE for row in table.rows)
    return "wide ladder" if is_ladder else "wide"


def _the_deal(rules: Rules, answer: str) -> Slide:
    hand = example_hand(rules)
    assert hand.contract
    assert hand.trumps
    held = dict(hand.deal.holdings.items())
    text = _("Find these cards in a real pack, and lay them out face up. %(dealer)s dealt.")
    asked = Slide(
        _("Lay out a deal"),
        text % {"dealer": seat_name(hand.deal.dealer)},
        _laid_out(held),
        _("Who could bid, and in which suit?"),
        layout="deal",
    )
    if not answer:
        return asked
    facts = {"seat": seat_name(hand.contract.bidder), "bid": hand.contract.bid}
    bids = _("In our example, %(seat)s bids %(bid)d.") % facts
    plain = without([card for cards in held.values() for card in cards], hand.trumps.ladder)
    table = replace(_laid_out(held), trump=hand.trumps.suit)
    return replace(
        asked,
        table=table.marked(dimmed(plain)),
        answer=sentences(bids, once_trump_is_named(hand.trumps)),
    )


def _the_play(rules: Rules, answer: str) -> Slide:
    start = next(each for each in example_hand(rules).positions() if each.trick)
    assert start.trumps
    assert start.to_act
    held = {seat: start.trumps.arrange(cards) for seat, cards in start.holdings.items()}
    drawn = _("The draw leaves these cards.") if rules.has_draw else ""
    leads = _("%(seat)s leads.") % {"seat": seat_name(start.to_act)}
    return Slide(
        _("Now play it out, face up"),
        sentences(drawn, leads, rule.next_lead()),
        replace(_laid_out(held), trump=start.trumps.suit),
        link=(_("Watch it card by card"), reverse("replay:example", args=[rules.code])),
        layout="deal",
    )


def _laid_out(held: Mapping[Seat, Cards]) -> Table:
    return Table(rows=tuple(Row(held[seat], seat_name(seat)) for seat in Seat.NORTH.clockwise))
