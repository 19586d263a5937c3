"""Predictions that fit any hand. Each is made from South's view, and the engine marks it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from django.utils.translation import gettext as _

from drills.questions.model import us_or_them
from pedro_site.engine import Card, Seat, Side, View
from pedro_site.engine.rules import Low
from pedro_site.engine.tricks import Trick
from pedro_site.engine.trumps import Role
from pedro_site.ui.hand_table import count_table, score_table
from pedro_site.ui.questions import Option
from pedro_site.ui.stepper import Prediction
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording.auction import leader_in_brief, why_does_not_lead
from pedro_site.wording.names import (
    player_name,
    points_phrase,
    say,
    side_label,
    signed,
)
from pedro_site.wording.play_commentary import who_plays
from pedro_site.wording.scoring import why_does_not_score_low, why_not_scored
from pedro_site.wording.tricks import card_wins, why_loses, why_may_not_play
from pedro_site.wording.trumps import card_worth, off_card_notes

T = TypeVar("T")


def choice(
    prompt: str,
    detail: str,
    fact: str,
    right: T,
    options: Mapping[T, tuple[str, str]],
    table: Table | None = None,
) -> Prediction:
    """`options` gives each value its label, and why it fails unless it is the `right` one."""
    return Prediction(
        prompt,
        detail,
        (str(right),),
        fact,
        {str(value): why_not for value, (label, why_not) in options.items() if value != right},
        tuple(Option(str(value), label) for value, (label, why_not) in options.items()),
        table=table,
    )


def number(
    prompt: str,
    detail: str,
    fact: str,
    right: int,
    wrong: Mapping[int, str],
    table: Table | None = None,
) -> Prediction:
    """`wrong` has tempting numbers, with why each fails. One that is right here is no matter."""
    options = {value: (signed(value), wrong.get(value, "")) for value in sorted({right, *wrong})}
    return choice(prompt, detail, fact, right, options, table)


def tap(
    prompt: str,
    detail: str,
    fact: str,
    faults: Mapping[Card, str],
    table: Table | None = None,
) -> Prediction:
    """`faults` says what is wrong with each card that can be tapped: nothing, for a right one."""
    right = tuple(card.code for card, fault in faults.items() if not fault)
    why_not = {card.code: fault for card, fault in faults.items() if fault}
    return Prediction(prompt, detail, right, fact, why_not, cards=tuple(faults), table=table)


def from_the_stock(view: View, prompt: str, fact: str, faults: Mapping[Card, str]) -> Prediction:
    """At South's turn to rob."""
    assert view.trumps
    rows = (Row(view.stock.cards, _("The stock")), Row(view.holding, _("Your cards"), fan=True))
    detail = _("As the *robber* you look through the rest of the stock.")
    return tap(prompt, detail, fact, faults, Table(trump=view.trumps.suit, rows=rows))


def first_lead(view: View) -> Prediction:
    assert view.contract
    bidder = view.contract.bidder
    leader = view.rules.first_leader(view.dealer, bidder)
    return choice(
        _("Who leads to the first trick?"),
        _("To *lead* is to play the first card."),
        leader_in_brief(leader),
        leader,
        {seat: (player_name(seat), why_does_not_lead(view.dealer, bidder, seat)) for seat in Seat},
        Table.of_auction(view.auction, trump=view.trumps.suit if view.trumps else None),
    )


def point_to_bring_home(view: View, prompt: str, detail: str, fact: str) -> Prediction:
    """At South's turn: any point card that would be winning the trick is right."""
    options = view.play_choice
    assert options

    def fault(card: Card) -> str:
        if card not in options.cards:
            return why_may_not_play(options, card)
        trick = options.trick.add(card)
        if trick.winning_card != card:
            return why_loses(trick, card)
        return "" if trick.trumps.points(card) else card_worth(trick.trumps, card)

    return tap(prompt, detail, fact, {card: fault(card) for card in view.holding})


def trick_winner(trick: Trick) -> Prediction:
    faults = {
        card: "" if card == trick.winning_card else why_loses(trick, card) for card in trick.cards
    }
    prompt = _("Which card wins? Tap it.")
    return tap(prompt, who_plays(trick), card_wins(trick), faults, _whole(trick))


def trick_worth(trick: Trick) -> Prediction:
    worth = trick.trumps.worth(trick.cards)
    wrong = {
        0: off_card_notes(trick.trumps, trick.cards) or _("There is a point card among these."),
        1: _("It is the cards that score, not the trick, and a Pedro is worth more than 1."),
        worth + 1: _("Only point cards count, and nothing is added for the trick."),
    }
    fact = _("It holds %(points)s.") % {"points": points_phrase(worth)}
    prompt = _("How many points are in this trick?")
    return number(prompt, who_plays(trick), fact, worth, wrong, _whole(trick))


def low_scorer(view: View) -> Prediction:
    """`view` is of the finished hand."""
    trick = trick_with(view, Role.LOW)
    low = next(each for each in view.awards if each.role is Role.LOW)
    assert low.side
    assert view.low_holder or view.rules.low is Low.CAPTURED
    holder = view.low_holder or trick.seat_of(low.card)
    held = _("You held %(card)s first.") if holder is YOU else _("%(seat)s held %(card)s first.")
    why_not = partial(why_does_not_score_low, view.rules, trick, holder)
    options = {us_or_them(side): (side_label(side), why_not(side)) for side in Side}
    options["nobody"] = (_("Nobody"), why_not(None))
    return choice(
        _("Who scores Low?"),
        say(held, card=low.card, seat=holder),
        _("Low is ours.") if low.side is US else _("Low is theirs."),
        us_or_them(low.side),
        options,
        _whole(trick),
    )


def our_count(view: View) -> Prediction:
    counted = count_table(view)
    ours, theirs = (row.cards for row in counted.rows)
    taken, tricks = view.taken[US], view.tricks_won[US]
    wrong = {
        view.rules.pack_points: _("That would be every point in the pack."),
        view.rules.pack_points - view.taken[US.other]: _("Count your own cards, not what is left."),
        len(ours): _("A Pedro is worth more than the other point cards."),
        tricks: _("That is your side's number of tricks."),
    }
    rows = (Row(ours, side_label(US)), Row(theirs, side_label(US.other)))
    return number(
        _("How many points did your side take?"),
        _("Here are each side's point cards."),
        _("You took %(points)s.") % {"points": points_phrase(taken)},
        taken,
        wrong,
        replace(counted, status="", rows=rows),
    )


def makers_line(view: View) -> Prediction:
    assert view.outcome
    assert view.contract
    makers, bid = view.contract.bidder.side, view.contract.bid
    taken, score = view.taken[makers], view.outcome.score[makers]
    tempting = [-bid, bid, taken + bid] if view.outcome.made else [-bid, -taken, 0, taken]
    fact = _("You write down %(score)s.") if makers is US else _("They write down %(score)s.")
    return number(
        _("What does your side write down?") if makers is US else _("What do they write down?"),
        _("The bid was %(bid)d.") % {"bid": bid},
        fact % {"score": signed(score)},
        score,
        {each: why_not_scored(view.outcome, makers, each) for each in tempting},
        count_table(view),
    )


def game_winner(view: View, why_no_more: str) -> Prediction:
    """For a game that the learner's side wins with the lower total."""
    assert view.outcome
    return choice(
        _("Who wins the game?"),
        _("Both sides are past %(target)d.") % {"target": view.rules.target},
        _("You win!"),
        {US: "us", US.other: "them", None: "again"}[view.outcome.winner],
        {
            "us": (side_label(US), ""),
            "them": (side_label(US.other), _("The higher total does not decide it.")),
            "again": (_("Play another hand"), why_no_more),
        },
        score_table(view, view.outcome),
    )


def trick_with(view: View, role: Role) -> Trick:
    return next(trick for trick in view.tricks if trick.trumps.card(role) in trick.cards)


def _whole(trick: Trick) -> Table:
    return replace(Table.of_trick(trick), arriving=trick.cards[-1:])
