"""What "Settle it" rules: on an argument from trump and the cards, on an accident by custom."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from pedro_site.engine import Card, Rules
from pedro_site.engine.cards import PACK, Cards, without
from pedro_site.engine.rules import Low
from pedro_site.engine.seats import SEATS
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.engine.trumps import Role, Trumps
from pedro_site.ui.cards import Look, Mark, ringed
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule_sentences
from pedro_site.wording import tricks
from pedro_site.wording.names import say, sentences
from pedro_site.wording.trumps import adding_up, look_alike_note, off_card_notes


@dataclass(frozen=True, slots=True)
class Case:
    rules: Rules
    trumps: Trumps
    cards: Cards
    is_whole: bool = False  # The table has said that there are no more cards.


@dataclass(frozen=True, slots=True)
class Ruling:
    table: Table
    headline: str = ""  # Nothing until there are cards enough to rule on.
    reasons: tuple[str, ...] = ()
    prompt: str = ""  # Which card to tap next, if any more could matter.
    no_more: str = ""  # The button to say that there are no more, where that settles it.


@dataclass(frozen=True, slots=True)
class Argument:
    question: str | Promise
    fits: Callable[[Rules, Trumps, Cards], bool]
    rule_on: Callable[[Case], Ruling]


def who_wins(case: Case) -> Ruling:
    trumps, cards = case.trumps, case.cards
    trick = Trick(trumps, YOU.left, cards)
    turns = (_("Led"), _("Second"), _("Third"), _("Fourth"))
    table = Table(trump=trumps.suit, trick=trick, labels=dict(zip(trick.seats, turns, strict=True)))
    if not cards:
        return Ruling(table, prompt=_("Tap the card that was led."))
    if barred := _never_played(case, cards):
        return _no(table, barred)
    may_be_short = case.rules.plays_only_trumps
    if not (trick.is_whole or (may_be_short and case.is_whole)):
        return Ruling(
            table.marked({trick.winning_card: Mark(Look.NOTED, _("ahead"))}),
            prompt=_("Tap the next card that was played."),
            no_more=_("The others are out") if may_be_short else "",
        )
    while not trick.is_whole:
        trick = trick.skip()
    losers = [card for card in without(cards, [trick.winning_card]) if _is_arguable(trick, card)]
    why_not = sentences(
        off_card_notes(trumps, losers), *(tricks.why_loses(trick, card) for card in losers)
    )
    table = replace(table, trick=trick).with_winner()
    return Ruling(table, tricks.card_wins(trick), (tricks.why_wins(trick), why_not))


def may_it_be_played(case: Case) -> Ruling:
    """The cards are the one led, the one in question, and then the rest of that holding."""
    rules, trumps, led, holding = case.rules, case.trumps, case.cards[:1], case.cards[1:]
    table = _table(
        trumps,
        Row(led, _("Led")),
        Row(holding[:1], _("In question")),
        Row(trumps.arrange(holding[1:]), _("Also held"), fan=True),
    )
    if not led:
        return Ruling(table, prompt=_("Tap the card that was led."))
    if barred := _never_played(case, case.cards[:2]):
        return _no(table, barred)
    if not holding:
        return Ruling(table, prompt=_("Tap the card in question."))

    choice, card = PlayChoice(rules, Trick(trumps, YOU.right, led), holding), holding[0]
    if card not in choice.cards:
        return _no(table, choice, tricks.burying(choice) or tricks.what_may_be_played(choice))
    could_hold = [] if case.is_whole else _longer_holdings(case)
    if any(card not in replace(choice, holding=longer).cards for longer in could_hold):
        return Ruling(
            table,
            _("That depends on their other cards."),
            prompt=_("Tap the rest of that player's cards."),
            no_more=_("That is all they hold"),
        )
    # A duty such as "You have no spades" may be untrue of the cards not tapped.
    is_partial = could_hold and rules.must_follow
    duty = off_card_notes(trumps, case.cards) if is_partial else tricks.what_may_be_played(choice)
    why = sentences(duty, tricks.why_may_play(choice, card))
    headline = say(_("Yes, %(card)s may be played."), card=card)
    return Ruling(table.marked({card: Mark(Look.GOOD, _("yes"))}), headline, (why,))


def what_are_they_worth(case: Case) -> Ruling:
    rules, trumps, cards = case.rules, case.trumps, case.cards
    if not cards:
        return Ruling(_table(trumps), prompt=_("Tap the cards that one side captured."))
    # Where Low goes to whoever held it first, the captured cards cannot tell whose it is.
    low, is_low_open = trumps.card(Role.LOW), rules.low is Low.DEALT
    counted = without(cards, [low]) if is_low_open else cards
    marks = ringed(card for card in counted if trumps.points(card))
    points = trumps.worth(counted)
    reasons = [adding_up(trumps, counted)] if marks or counted == cards else []
    reasons += [look_alike_note(trumps, card) for card in cards]
    headline = ngettext("Worth %(points)d point.", "Worth %(points)d points.", points)
    if is_low_open:
        marks |= {low: Mark(Look.NOTED, "?")} if low in cards else {}
        reasons.append(rule_sentences.low(rules))
        headline = ngettext(
            "Worth %(points)d point, or %(with_low)d if Low is theirs.",
            "Worth %(points)d points, or %(with_low)d if Low is theirs.",
            points,
        )
    plain = trumps.arrange(without(cards, marks))
    table = _table(trumps, Row(trumps.among(marks)), Row(plain, fan=True)).marked(marks)
    facts = {"points": points, "with_low": points + trumps.points(low)}
    prompt = _("Tap any other captured cards.")
    return Ruling(table, headline % facts, (sentences(*reasons),), prompt)


def _no(table: Table, choice: PlayChoice, duty: str = "") -> Ruling:
    """Against the first card of the holding."""
    card = choice.holding[0]
    return Ruling(
        table.marked({card: Mark(Look.PICKED, _("no"))}),
        say(_("No, %(card)s may not be played."), card=card),
        (sentences(duty, tricks.why_may_not_play(choice, card)),),
    )


def _never_played(case: Case, cards: Cards) -> PlayChoice | None:
    """The first of these that could not be played even as a last card."""
    choices = (PlayChoice(case.rules, Trick(case.trumps, YOU), (card,)) for card in cards)
    return next((choice for choice in choices if not choice.cards), None)


def _longer_holdings(case: Case) -> list[Cards]:
    """Whatever could bar a card: one more to follow with, or point cards that cannot be buried."""
    additions = (*((card,) for card in PACK), case.trumps.point_cards)
    longer = ((*case.cards, *without(more, case.cards)) for more in additions)
    fits = partial(_fits_a_holding, case.rules, case.trumps)
    return [cards[1:] for cards in longer if cards != case.cards and fits(cards)]


def _table(trumps: Trumps, *rows: Row) -> Table:
    filled = tuple(row for row in rows if row.cards)
    return Table(trump=trumps.suit, rows=filled or (Row(label=_("No cards yet")),))


def _is_arguable(trick: Trick, loser: Card) -> bool:
    """Nobody asks why an ordinary card lost to a higher one of its own suit."""
    trumps, winner = trick.trumps, trick.winning_card
    is_special = (
        winner in trumps.off_cards or trumps.points(loser) or look_alike_note(trumps, loser)
    )
    return loser.suit is not winner.suit or bool(is_special)


def _fits_a_holding(rules: Rules, trumps: Trumps, cards: Cards) -> bool:
    """More cards than there are tricks are held only as trumps to bury."""
    holding = cards[1:]
    may_hold_more = rules.keeps_only_trumps and all(card in trumps for card in holding)
    return len(holding) <= rules.trick_count or may_hold_more


ARGUMENTS = {
    "trick": Argument(
        gettext_lazy("Who wins this trick?"),
        lambda rules, trumps, cards: len(cards) <= len(SEATS),
        who_wins,
    ),
    "play": Argument(gettext_lazy("May this card be played?"), _fits_a_holding, may_it_be_played),
    "worth": Argument(
        gettext_lazy("What are these cards worth?"),
        lambda rules, trumps, cards: True,
        what_are_they_worth,
    ),
}


class Accident(NamedTuple):
    slug: str
    name: str
    remedy: str


def accidents(rules: Rules) -> list[Accident]:
    """What tables usually do when something goes wrong. No switch sets these customs."""
    return [
        _renege(rules),
        Accident(
            "out-of-turn",
            _("A lead out of turn"),
            _(
                "Take the card back, and let the right player lead. "
                "If everyone has already played to it, the trick stands."
            ),
        ),
        Accident(
            "shown-card",
            _("A card was shown"),
            _(
                "If it was shown during the deal, deal again. Later, leave it face up in front of "
                "its owner, who plays it at the first legal chance."
            ),
        ),
        Accident(
            "misdeal",
            _("A misdeal"),
            _(
                "If anyone was dealt the wrong number of cards, the same dealer deals again. "
                "Nobody scores, so write nothing on the pad."
            ),
        ),
    ]


def _renege(rules: Rules) -> Accident:
    remedy = _(
        "If it is caught before the next trick is led, take the cards back and play the trick "
        "again. Later, score the hand as if the other side had taken every point."
    )
    if rules.plays_only_trumps:
        return Accident("renege", _("A renege: going out while holding a trump"), remedy)
    if rules.must_follow:
        return Accident("renege", _("A renege: not following suit when one must"), remedy)
    remedy = _("At this table any card may be played, so nobody can renege.")
    return Accident("renege", _("A renege"), remedy)
