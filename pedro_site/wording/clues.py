"""What the play so far has told the learner about the other players' cards."""

from django.utils.translation import gettext as _

from pedro_site.coach.knowledge import Knowledge
from pedro_site.engine import Suit, View
from pedro_site.viewpoint import YOU

from .names import all_cards, any_of, seat_name, sentences, suit_name


def trumps_gone(view: View) -> str:
    """Those in earlier tricks. Nothing at the first trick."""
    assert view.trumps
    gone = view.trumps.among(card for trick in view.tricks for card in trick.cards)
    if gone:
        return _("Trumps gone: %(cards)s.") % {"cards": all_cards(gone)}
    return _("No trumps have gone yet.") if view.tricks else ""


def cards_drawn(view: View) -> str:
    """How many cards the others took, which is the best clue to their trumps."""
    if not view.robber:
        return ""
    lines = []
    for seat in YOU.clockwise[1:]:
        player, has_robbed = view.players[seat], seat is view.robber
        count = player.drawn.size
        line = _("%(seat)s robbed %(count)d.") if has_robbed else _("%(seat)s drew %(count)d.")
        line = line if count else _("%(seat)s drew none.")
        lines.append(line % {"seat": seat_name(seat), "count": count})
    return sentences(*lines)


def suits_lacked(view: View) -> str:
    """What the others have shown that they lack, among trumps and the suits still in question."""
    assert view.trick
    assert view.trumps
    trick, trump, voids = view.trick, view.trumps.suit, Knowledge(view).voids
    in_question = [trick.suit_led] if trick.suit_led else [card.suit for card in view.holding]
    suits = [suit for suit in Suit if suit in {trump, *in_question}]
    lines = []
    for seat in YOU.clockwise[1:]:
        lacks = [_("trumps") if s is trump else suit_name(s) for s in suits if (seat, s) in voids]
        if lacks:
            facts = {"seat": seat_name(seat), "suits": any_of(lacks)}
            lines.append(_("%(seat)s has no %(suits)s.") % facts)
    return sentences(*lines)
