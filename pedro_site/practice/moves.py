"""From what the table's form sent to an action, or to the reason why it is none."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Action, Card, Keep, NameTrump, PedroError, Phase, Play, Suit, View
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.draw import KeepChoice
from pedro_site.engine.notation import parse_bid
from pedro_site.engine.tricks import PlayChoice
from pedro_site.wording.auction import what_may_be_bid, why_may_not_bid
from pedro_site.wording.faults import explain
from pedro_site.wording.names import sentences
from pedro_site.wording.tricks import what_may_be_played, why_may_not_play

from .turns import to_tick


class RefusedMoveError(Exception):
    """Its message is ours through and through, unless it `quotes` what was sent."""

    def __init__(self, message: str, *, quotes: bool = False) -> None:
        super().__init__(message)
        self.message = message
        self.quotes = quotes


def read_move(view: View, answers: Sequence[str], under: Card | None) -> Action:
    """A legal action, or else a legal card that still lacks the trumps to bury under it."""
    try:
        if view.keep_choice:
            return _read_keep(view.keep_choice, _cards(answers))
        if view.play_choice and under:
            return _read_burial(view.play_choice, under, _cards(answers))
        if len(set(answers)) != 1:
            raise RefusedMoveError(_("Choose exactly one."))
        if view.play_choice:
            return _read_play(view.play_choice, Card.parse(answers[0]))
        if view.phase is Phase.NAMING_TRUMP:
            return NameTrump(Suit.parse(answers[0]))
        return _read_bid(view, answers[0])
    except PedroError as error:
        raise RefusedMoveError(explain(error), quotes="text" in error.details) from error


def card_to_bury_under(view: View, code: str | None) -> Card | None:
    """The card that the first of the two questions settled, if `code` can be that."""
    choice = view.play_choice
    cards = choice.cards if choice and choice.surplus else ()
    return next((card for card in cards if card.code == code), None)


def _cards(answers: Sequence[str]) -> Cards:
    return tuple(dict.fromkeys(map(Card.parse, answers)))


def _read_bid(view: View, answer: str) -> Action:
    bid, auction = parse_bid(answer), view.auction
    if bid not in auction.legal_bids:
        raise RefusedMoveError(sentences(why_may_not_bid(auction, bid), what_may_be_bid(auction)))
    return bid


def _read_keep(choice: KeepChoice, ticked: Cards) -> Keep:
    picked = without(ticked, choice.required)
    keep = Keep(choice.required + picked)
    if len(keep.cards) not in choice.sizes and not without(picked, choice.optional):
        raise _miscount(to_tick(choice), len(picked))
    choice.check(keep)
    return keep


def _read_play(choice: PlayChoice, card: Card) -> Play:
    if card not in choice.holding:
        choice.check(Play(card))
    if card not in choice.cards:
        raise RefusedMoveError(
            sentences(why_may_not_play(choice, card), what_may_be_played(choice))
        )
    return Play(card)


def _read_burial(choice: PlayChoice, under: Card, ticked: Cards) -> Play:
    if len(ticked) != choice.surplus:
        raise _miscount(choice.surplus, len(ticked))
    choice.check(play := Play(under, ticked))
    return play


def _miscount(wanted: int, ticked: int) -> RefusedMoveError:
    message = ngettext(
        "Pick exactly %(wanted)d card. You have picked %(ticked)d.",
        "Pick exactly %(wanted)d cards. You have picked %(ticked)d.",
        wanted,
    )
    return RefusedMoveError(message % {"wanted": wanted, "ticked": ticked})
