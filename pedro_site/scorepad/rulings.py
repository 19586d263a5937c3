"""The three arguments that "Settle it" takes, each ruled on from trump and the cards so far."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Card, Rules
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.points import award
from pedro_site.engine.rules import Draw
from pedro_site.engine.seats import SEATS
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.engine.trumps import Role, Trumps
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule_sentences
from pedro_site.wording import tricks
from pedro_site.wording.names import card_name, points_phrase, sentences
from pedro_site.wording.trumps import adding_up, look_alike_note, off_card_notes


@dataclass(frozen=True, slots=True)
class Ruling:
    table: Table
    headline: str = ""  # Nothing until there are cards enough to rule on.
    reasons: tuple[str, ...] = ()
    prompt: str = ""  # Which card to tap next. Nothing when no more will fit.


@dataclass(frozen=True, slots=True)
class Argument:
    question: str | Promise
    fits: Callable[[Rules, Trumps, Cards], bool]
    rule_on: Callable[[Rules, Trumps, Cards], Ruling]


def who_wins(rules: Rules, trumps: Trumps, cards: Cards) -> Ruling:
    trick = Trick(trumps, YOU.left, cards)
    turns = (_("Led"), _("Second"), _("Third"), _("Last"))
    labels = dict(zip(trick.leader.clockwise, turns, strict=True))
    table = Table(trump=trumps.suit, trick=trick, labels=labels)
    if not cards:
        return Ruling(table, prompt=_("Tap the card that was led."))
    if not trick.is_whole:
        ahead = {trick.winning_card: Mark(Look.NOTED, _("ahead"))}
        return Ruling(table.marked(ahead), prompt=_("Tap the next card that was played."))
    losers = [card for card in without(cards, [trick.winning_card]) if _is_arguable(trick, card)]
    why_not = sentences(
        off_card_notes(trumps, losers), *(tricks.why_loses(trick, card) for card in losers)
    )
    return Ruling(table.with_winner(), tricks.card_wins(trick), (tricks.why_wins(trick), why_not))


def may_it_be_played(rules: Rules, trumps: Trumps, cards: Cards) -> Ruling:
    """The cards are the one led, the one in question, and then the rest of that holding."""
    led, holding = cards[:1], cards[1:]
    if not led:
        return Ruling(_bare_table(trumps), prompt=_("Tap the card that was led."))
    trick = Trick(trumps, YOU.right, led)
    rows: tuple[Row, ...] = (Row(holding[:1], _("In question")),)
    if others := trumps.arrange(holding[1:]):
        rows += (Row(others, _("Also held"), fan=True),)
    table = Table(trump=trumps.suit, trick=trick, labels={trick.leader: _("Led")}, rows=rows)
    if not holding:
        return Ruling(table, prompt=_("Tap the card in question."))

    choice, card = PlayChoice(rules, trick, holding), holding[0]
    facts = {"card": card_name(card)}
    if card not in choice.cards:
        headline, mark = _("No, the %(card)s may not be played."), Mark(Look.PICKED, _("no"))
        why = tricks.why_may_not_play(choice, card)
        duty = tricks.burying(choice) or tricks.what_may_be_played(choice)
    else:
        headline, mark = _("Yes, the %(card)s may be played."), Mark(Look.GOOD, _("yes"))
        why, duty = tricks.why_may_play(choice, card), tricks.what_may_be_played(choice)
    if len(holding) == 1:
        headline = _("As a last card, the %(card)s may be played.")
    is_full = len(holding) >= rules.trick_count and not _may_hold_more(rules, trumps, holding)
    prompt = "" if is_full else _("Tap the rest of that player's cards.")
    return Ruling(table.marked({card: mark}), headline % facts, (sentences(duty, why),), prompt)


def what_are_they_worth(rules: Rules, trumps: Trumps, cards: Cards) -> Ruling:
    if not cards:
        return Ruling(_bare_table(trumps), prompt=_("Tap the cards that one side captured."))
    # The 2 may score for whoever held it first, which the captured cards cannot tell.
    low = award(rules, trumps, Role.LOW, captor=YOU)
    is_low_open = low.card in cards and low.side is None
    counted = without(cards, [low.card]) if is_low_open else cards
    marks = {
        card: Mark(Look.GOOD, str(trumps.points(card))) for card in counted if trumps.points(card)
    }
    facts = {"points": points_phrase(trumps.worth(counted)), "with_low": trumps.worth(cards)}
    reasons = [adding_up(trumps, counted)] if marks or not is_low_open else []
    reasons += [look_alike_note(trumps, card) for card in cards]
    headline = _("Worth %(points)s.")
    if is_low_open:
        marks[low.card] = Mark(Look.NOTED, "?")
        headline = _("Worth %(points)s, or %(with_low)d if Low is theirs.")
        reasons.append(rule_sentences.low(rules))
    plain = trumps.arrange(without(cards, marks))
    rows = (Row(trumps.among(marks)), Row(plain, fan=True))
    table = Table(trump=trumps.suit, rows=tuple(row for row in rows if row.cards), marks=marks)
    prompt = _("Tap any other captured cards.")
    return Ruling(table, headline % facts, (sentences(*reasons),), prompt)


def _bare_table(trumps: Trumps) -> Table:
    return Table(trump=trumps.suit, rows=(Row(label=_("No cards yet")),))


def _is_arguable(trick: Trick, loser: Card) -> bool:
    """Nobody asks why an ordinary card lost to a higher one of its own suit."""
    trumps, winner = trick.trumps, trick.winning_card
    is_special = (
        winner in trumps.off_cards or trumps.points(loser) or look_alike_note(trumps, loser)
    )
    return loser.suit is not winner.suit or bool(is_special)


def _may_hold_more(rules: Rules, trumps: Trumps, holding: Cards) -> bool:
    """More cards than there are tricks are held only as trumps to bury."""
    return rules.draw is Draw.SIX and all(card in trumps for card in holding)


def _fits_a_holding(rules: Rules, trumps: Trumps, cards: Cards) -> bool:
    holding = cards[1:]
    return len(holding) <= rules.trick_count or _may_hold_more(rules, trumps, holding)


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
