"""Commentary on a card that has just been played, and on the trick that it ends."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Seat, View
from pedro_site.engine.points import AwardReason, points_taken
from pedro_site.engine.rules import Follow
from pedro_site.engine.tricks import Trick
from pedro_site.viewpoint import US, YOU

from . import rules as rule
from .auction import who_leads
from .names import points_phrase, say, seat_name, sentences, suit_name
from .scoring import who_gets
from .tricks import who_is_out, who_wins, why_wins
from .trumps import card_worth, off_card_note


def on_card(view: View, seat: Seat) -> tuple[str, str]:
    """A title and a paragraph. `view` is from after the card."""
    trick = view.latest_trick
    assert trick
    card = trick.cards[-1]
    buried = _buried(view, seat) if _is_first_trick(view) else ""
    if trick.is_whole:
        last = "" if card == trick.winning_card else who_plays(trick)
        why = why_wins(trick) if len(trick.cards) > 1 else ""
        lead = _why_leads(view, trick) if len(trick.cards) == 1 else ""
        return who_wins(trick), sentences(
            lead, last, buried, _found_out(view, trick), why, points_in_trick(view, trick)
        )
    worth = card_worth(trick.trumps, card) if trick.trumps.points(card) else ""
    if len(trick.cards) == 1:
        text = sentences(
            _why_leads(view, trick), off_card_note(trick.trumps, card) or worth, buried
        )
    else:
        ahead = say(_("%(card)s is winning so far."), card=trick.winning_card)
        text = sentences(_how_it_answers(view, trick, seat), worth, buried, ahead)
    return who_plays(trick), sentences(text, _found_out(view, trick))


def who_plays(trick: Trick) -> str:
    """The last card of this trick so far."""
    seat, card = trick.plays[-1]
    if seat is trick.leader:
        sentence = _("You lead %(card)s.") if seat is YOU else _("%(seat)s leads %(card)s.")
    else:
        sentence = _("You play %(card)s.") if seat is YOU else _("%(seat)s plays %(card)s.")
    return say(sentence, seat=seat, card=card)


def _found_out(view: View, trick: Trick) -> str:
    """The seats that were found to have no trump left just after this trick's last card."""
    earlier = _previous(view, trick)
    news = trick.out - (earlier.out if earlier else frozenset())
    order = trick.chairs
    after_last = order[order.index(trick.plays[-1][0]) + 1 :]
    # Those whom the lead passed over come last in this order, but were found out first.
    return sentences(*(who_is_out(s) for s in after_last if s in news - _passed_over(view, trick)))


def points_in_trick(view: View, trick: Trick) -> str:
    """What a whole trick brings, and where a Low in it goes if not to the winner."""
    awards = view.awards_in(trick)
    if not awards:
        return _("It holds no points.")
    side = trick.winner.side
    won = points_taken(awards)[side]
    sentence = (
        _("That is %(points)s for your side.")
        if side is US
        else _("That is %(points)s for the other side.")
    )
    elsewhere = (
        rule.low(view.rules) if each.reason is AwardReason.UNDECIDED else who_gets(each)
        for each in awards
        if each.side is not side
    )
    return sentences(sentence % {"points": points_phrase(won)} if won else "", *elsewhere)


def who_buries(view: View) -> str:
    """Everyone who has buried trumps, for as long as the first trick is on the table."""
    return sentences(*(_buried(view, seat) for seat in Seat)) if _is_first_trick(view) else ""


def _is_first_trick(view: View) -> bool:
    return not view.tricks or view.latest_trick is view.tricks[0]


def _previous(view: View, trick: Trick) -> Trick | None:
    earlier = view.tricks[: view.tricks.index(trick)] if trick.is_whole else view.tricks
    return earlier[-1] if earlier else None


def _due_to_lead(view: View, trick: Trick) -> Seat:
    if earlier := _previous(view, trick):
        return earlier.winner
    assert view.contract
    return view.rules.first_leader(view.dealer, view.contract.bidder)


def _passed_over(view: View, trick: Trick) -> frozenset[Seat]:
    seats = _due_to_lead(view, trick).clockwise
    return frozenset(seats[: seats.index(trick.leader)])


def _why_leads(view: View, trick: Trick) -> str:
    due = _due_to_lead(view, trick)
    if due is not trick.leader:
        return sentences(who_is_out(due), _("The lead passes left."))
    if not _previous(view, trick):
        assert view.contract
        return who_leads(view.rules, view.dealer, view.contract.bidder)
    if due is YOU:
        return _("You won the last trick, so the lead is yours.")
    return say(_("%(seat)s won the last trick, and so has the lead."), seat=due)


def _how_it_answers(view: View, trick: Trick, seat: Seat) -> str:
    trumps, card = trick.trumps, trick.cards[-1]
    led = trumps.suit_of(trick.cards[0])
    if view.rules.plays_only_trumps:
        return ""
    if trumps.suit_of(card) is led:
        return (
            _("That is a trump, so it follows suit.") if card in trumps else _("That follows suit.")
        )
    if not view.rules.must_follow or (view.rules.follow is Follow.OR_TRUMP and card in trumps):
        return _("That is a trump.") if card in trumps else _("That does not follow suit.")
    facts = {"seat": seat_name(seat), "suit": _("trumps") if led is trumps.suit else suit_name(led)}
    if card in trumps and seat is YOU:
        return _("You have no %(suit)s, so you may trump.") % facts
    if card in trumps:
        return _("%(seat)s has no %(suit)s, and so may trump.") % facts
    if seat is YOU:
        return _("You have no %(suit)s, so any card will do.") % facts
    return _("%(seat)s has no %(suit)s, so any card will do.") % facts


def _buried(view: View, seat: Seat) -> str:
    count = view.players[seat].buried.size
    if not count:
        return ""
    if seat is YOU:
        sentence = ngettext(
            "You bury %(count)d spare trump.", "You bury %(count)d spare trumps.", count
        )
    else:
        sentence = ngettext(
            "%(seat)s buries %(count)d spare trump.",
            "%(seat)s buries %(count)d spare trumps.",
            count,
        )
    return sentence % {"seat": seat_name(seat), "count": count}
