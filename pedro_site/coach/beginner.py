"""The fixed beginner: the easy opponent, and the yardstick for strength. It must never change."""

from pedro_site.engine import PASS, Action, Bid, Card, Keep, NameTrump, Play, Rank, Suit, View
from pedro_site.engine.cards import without
from pedro_site.engine.draw import KeepChoice
from pedro_site.engine.tricks import PlayChoice
from pedro_site.engine.trumps import Role, Trumps

from .knowledge import acting_seat


def beginner(view: View) -> Action:
    """The beginner's action for the seat whose view this is, which must be the seat to act."""
    seat = acting_seat(view)
    if view.play_choice:
        return burying_the_weakest(view.play_choice, beginners_card(view.play_choice))
    if view.keep_choice and view.trumps:
        return _keep(view.keep_choice, view.trumps, is_robber=seat is view.robber)
    suit = max(Suit, key=lambda suit: worth(view, suit))
    if view.auction.is_over:
        return NameTrump(suit)
    auction = view.auction
    if auction.forced_bid:
        return Bid(auction.forced_bid)
    if auction.partner_has_the_bid:
        return PASS
    affordable = (bid for bid in auction.legal_points if bid <= worth(view, suit))
    return Bid(next(affordable, None))


def worth(view: View, suit: Suit) -> int:
    held = view.rules.trumps(suit).among(view.holding)
    honors = 2 * (Card(Rank.ACE, suit) in held) + (Card(Rank.KING, suit) in held)
    return (3 if view.rules.has_draw else 2) + len(held) + honors


def _keep(choice: KeepChoice, trumps: Trumps, is_robber: bool) -> Keep:
    if not is_robber:
        return Keep(trumps.among(choice.optional))
    best_first = sorted(
        choice.optional,
        key=lambda card: (trumps.points(card), trumps.power(card), card),
        reverse=True,
    )
    return Keep((*choice.required, *best_first[: choice.sizes[-1] - len(choice.required)]))


def burying_the_weakest(choice: PlayChoice, card: Card) -> Play:
    """This card, over any that must be buried. The coach buries no differently."""
    spare = sorted(without(choice.buriable, [card]), key=choice.trick.trumps.power)
    return Play(card, tuple(spare[: choice.surplus]))


def beginners_card(choice: PlayChoice) -> Card:
    trick, trumps = choice.trick, choice.trick.trumps
    # Weakest first, so that `min` and `max` by points both settle ties on the least power.
    cards = sorted(choice.cards, key=lambda card: (trumps.power(card), card))
    cheapest = min(cards, key=trumps.points)
    ace = trumps.card(Role.HIGH)
    if not trick.cards:
        plain = [card for card in cards if card not in trumps]
        return ace if ace in cards else plain[-1] if plain else cheapest

    assert trick.to_act
    is_last = trick.add(cheapest).is_whole
    if trick.winner is trick.to_act.partner:
        return max(cards, key=trumps.points) if is_last or trick.winning_card == ace else cheapest
    winners = [card for card in cards if trick.add(card).winning_card == card]
    if winners and is_last:
        return max(winners, key=trumps.points)
    if winners and trumps.worth(trick.cards):
        return winners[-1]
    return cheapest
