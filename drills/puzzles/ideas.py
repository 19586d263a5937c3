"""The idea behind a key card, checked against the way that the solution goes."""

from collections.abc import Callable
from enum import StrEnum

from pedro_site.engine import Card, Hand, Seat
from pedro_site.engine.tricks import Trick
from pedro_site.engine.trumps import Role
from pedro_site.viewpoint import US, YOU


class Idea(StrEnum):
    """Stored with each result. Where two fit, the earlier is the puzzle's."""

    FEED = "feed"
    CATCH = "catch"
    BRING_HOME = "bring-home"
    DRAW_TRUMPS = "draw-trumps"
    CINCH = "cinch"
    GUARD = "guard"
    DUCK = "duck"
    LEAD_TO_PARTNER = "lead-to-partner"
    THROW_THE_LEAD = "throw-the-lead"


PLAIN_IDEAS = (Idea.FEED, Idea.CATCH, Idea.BRING_HOME, Idea.DRAW_TRUMPS)


def idea_of(start: Hand, end: Hand, at_stake: Callable[[Card], int]) -> Idea | None:
    """`end` is the hand played out from `start` by the solution."""
    assert start.play_choice
    choice, trumps = start.play_choice, start.play_choice.trick.trumps
    trick, *later = end.tricks[len(start.tricks) :]
    key = dict(trick.plays)[YOU]
    is_lead, is_ours = not choice.trick.cards, trick.winner.side is US
    theirs = [card for seat, card in trick.plays if seat.side is not US]
    brought_in = [each for each in later if each.winner.side is US and _scores(each, at_stake)]
    pedros_kept = [
        number
        for number, each in enumerate(later)
        if each.winner.side is US and dict(each.plays).get(YOU) in trumps.pedros
    ]

    def could_win(card: Card) -> bool:
        return choice.trick.add(card).winning_card == card

    def stops_a_pedro(seat: Seat) -> bool:
        kept = (card for card in start.holdings[seat] if card not in trick.cards)
        return any(card in trumps.pedros and could_win(card) for card in kept)

    def spends_a_guard(each: Trick) -> bool:
        return (
            each.winner is not YOU
            and each.cards[0] in trumps
            and dict(each.plays).get(YOU) in trumps
        )

    fits = {
        Idea.FEED: at_stake(key) and trick.winner is YOU.partner,
        Idea.CATCH: trick.winner is YOU and any(card in trumps.pedros for card in theirs),
        Idea.BRING_HOME: at_stake(key)
        and trumps.role(key) is not Role.HIGH
        and trick.winner is YOU
        and not is_lead,
        Idea.DRAW_TRUMPS: is_lead
        and start.rules.must_follow
        and key in trumps
        and trumps.among(theirs)
        and brought_in
        and (is_ours or not start.rules.plays_only_trumps),
        Idea.CINCH: not is_lead
        and could_win(key)
        and trumps.power(key) > trumps.power(trumps.pedros[0])
        and any(seat.side is not US and stops_a_pedro(seat) for seat in choice.trick.to_come),
        Idea.GUARD: pedros_kept
        and start.rules.must_follow
        and any(
            spends_a_guard(each) and each.winner.side is not US for each in later[: pedros_kept[0]]
        ),
        Idea.DUCK: not is_lead
        and trick.winner is not YOU
        and any(
            each.winner is YOU
            and each.winning_card in choice.cards
            and could_win(each.winning_card)
            and trumps.power(each.winning_card) > trumps.power(key)
            for each in brought_in
        ),
        Idea.LEAD_TO_PARTNER: is_lead
        and trick.winner is YOU.partner
        and at_stake(trick.winning_card),
        Idea.THROW_THE_LEAD: is_lead
        and not is_ours
        and brought_in
        and brought_in[0] is later[0]
        and later[0].leader.side is not US,
    }
    return next((idea for idea in Idea if fits[idea]), None)


def _scores(trick: Trick, at_stake: Callable[[Card], int]) -> bool:
    return any(map(at_stake, trick.cards))
