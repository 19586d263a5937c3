"""A whole hand told in lines of text, for someone who sat in no seat."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from pedro_site.engine import Hand, Outcome, Seat, Side
from pedro_site.engine.draw import DrawState
from pedro_site.engine.points import Award

from .auction import bid_label
from .names import (
    all_cards,
    card_name,
    compass_sides,
    role_name,
    rules_name,
    say,
    seat_name,
    sentences,
    signed,
    suit_name,
)
from .scoring import both_scores, why_game_ends_or_not
from .tricks import why_wins


def tell(hand: Hand) -> str:
    return "\n".join(_lines(hand))


def _lines(hand: Hand) -> Iterator[str]:
    yield _("%(game)s. %(dealer)s deals.") % {
        "game": rules_name(hand.rules),
        "dealer": seat_name(hand.deal.dealer),
    }
    if hand.auction.bids:
        bids = (f"{seat_name(seat)} {bid_label(bid).lower()}" for seat, bid in hand.auction.by_seat)
        yield _("Bids: %(bids)s.") % {"bids": ", ".join(bids)}
    if hand.contract and hand.draw:
        yield _("%(seat)s bids %(bid)d and names %(suit)s.") % {
            "seat": seat_name(hand.contract.bidder),
            "bid": hand.contract.bid,
            "suit": suit_name(hand.draw.trumps.suit),
        }
        yield from _draw(hand.draw)
    yield from _tricks(hand)
    yield from map(_award, hand.awards)
    if hand.outcome:
        yield from _result(hand.outcome)
    elif hand.to_act:
        yield _("The hand is unfinished: %(seat)s is to act.") % {"seat": seat_name(hand.to_act)}


def _draw(draw: DrawState) -> Iterator[str]:
    for seat, holding in draw.holdings.items():
        if draw.robber and seat not in draw.waiting:
            sentence = (
                _("%(seat)s robs, and holds %(cards)s.")
                if seat is draw.robber
                else _("After the draw %(seat)s holds %(cards)s.")
            )
            cards = all_cards(draw.trumps.arrange(holding))
            yield sentence % {"seat": seat_name(seat), "cards": cards}


def _tricks(hand: Hand) -> Iterator[str]:
    out: frozenset[Seat] = frozenset()
    for number, trick in enumerate(filter(None, (*hand.tricks, hand.trick)), start=1):
        if not trick.cards:
            break
        plays = ", ".join(f"{seat_name(seat)} {card_name(card)}" for seat, card in trick.plays)
        parts = [_("Trick %(number)d: %(plays)s.") % {"number": number, "plays": plays}]
        parts += (
            _("%(seat)s buries %(cards)s.") % {"seat": seat_name(seat), "cards": all_cards(cards)}
            for seat, cards in hand.buried.items()
            if cards and number == 1
        )
        parts += (say(_("%(seat)s is out."), seat=s) for s in Seat if s in trick.out - out)
        out = trick.out
        if trick.is_whole:
            parts.append(say(_("%(seat)s wins."), seat=trick.winner))
            parts.append(why_wins(trick) if len(trick.cards) > 1 else "")
        yield sentences(*parts)


def _award(award: Award) -> str:
    facts = {"role": role_name(award.role), "card": card_name(award.card)}
    if award.side is None:
        return _("%(role)s (%(card)s) is out of play.") % facts
    sentence = _("%(role)s (%(card)s): %(points)d to %(side)s.")
    return sentence % (facts | {"points": award.points, "side": compass_sides()[award.side]})


def _result(outcome: Outcome) -> Iterator[str]:
    names = compass_sides()
    yield both_scores(outcome, names)
    totals = ", ".join(f"{names[side]} {signed(outcome.totals[side])}" for side in Side)
    yield sentences(
        _("Totals: %(totals)s.") % {"totals": totals}, why_game_ends_or_not(outcome, names)
    )
