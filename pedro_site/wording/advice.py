"""The coach's advice in a player's words. "You" is the seat being advised, whichever that is."""

from django.utils.translation import gettext as _

from pedro_site import coach
from pedro_site.coach import Advice, Why
from pedro_site.engine import Action, Bid, Keep, NameTrump, Play, View

from .facts import sentence
from .names import points_phrase, say, sentences


def judgment_note() -> str:
    return _("This is the coach's judgment, not a rule.")


def suggestion(view: View, action: Action) -> str:
    match action:
        case Bid(None):
            return _("Pass.")
        case Bid(points):
            return _("Bid %(bid)d.") % {"bid": points}
        case NameTrump(suit):
            return say(_("Name %(suit)s."), suit=suit)
        case Keep(()):
            return _("Keep nothing.")
        case Keep(cards):
            assert view.trumps
            return say(_("Keep %(cards)s."), cards=view.trumps.arrange(cards))
        case Play(card, buried):
            if buried:
                return say(_("Play %(card)s, and bury %(buried)s."), card=card, buried=buried)
            is_lead = view.trick and not view.trick.cards
            return say(_("Lead %(card)s.") if is_lead else _("Play %(card)s."), card=card)


def reason(view: View, advice: Advice) -> str:
    """The one sentence to show. A bid gets two: what is held, and how far that goes."""
    if advice.reason.why is Why.ONLY_CHOICE and view.play_choice:
        is_last = len(view.holding) == 1
        return _("It is your last card.") if is_last else _("It is the only card you may play.")
    return sentences(*map(sentence, filter(None, (advice.reason, advice.also))))


def burying(action: Play) -> str:
    return sentence(coach.Reason(Why.BURY_THE_LOWEST, cards=action.buried))


def details(view: View, advice: Advice) -> tuple[str, ...]:
    """What goes behind "Why?". Nothing, if the rules leave no choice."""
    if advice.reason.why is Why.ONLY_CHOICE:
        return ()
    facts = sentences(*map(sentence, advice.details))
    rival = advice.options[1].action if len(advice.options) > 1 else None
    against = ""
    if rival and isinstance(rival, Play) and advice.options[1].is_clearly_worse:
        against = what_goes_wrong(view, advice, rival)
    figures = comparison(advice, rival) if rival else ""
    return tuple(filter(None, (facts, sentences(against, figures), judgment_note())))


def what_goes_wrong(view: View, advice: Advice, action: Action) -> str:
    found = coach.fault(view, advice, action)
    return sentence(found) if found else ""


def comparison(advice: Advice, action: Action) -> str:
    """How another action did beside the advised one. Nothing, if the deals do not tell."""
    other = advice.option(action)
    if other is None or action == advice.action:
        return ""
    facts = {"best": _action_name(advice.action), "other": _action_name(action)}
    if points := other.points_to_quote:
        text = _("In trial deals, %(best)s did better than %(other)s by about %(points)s a hand.")
        return say(text, points=points_phrase(points), **facts)
    if other.is_clearly_worse and other.win_chance is not None:
        return say(_("In trial deals, %(best)s won the game more often than %(other)s."), **facts)
    if other.loss > 2 * other.error:
        return say(_("In trial deals, %(best)s did better than %(other)s."), **facts)
    if other.is_near_equal and not isinstance(action, Bid):
        return say(_("In trial deals, %(other)s did about as well."), **facts)
    return ""


def _action_name(action: Action) -> object:
    """To go inside a sentence."""
    match action:
        case Bid(None):
            return _("a pass")
        case Bid(points):
            return _("a bid of %(bid)d") % {"bid": points}
        case NameTrump(suit):
            return suit
        case Keep(()):
            return _("keeping nothing")
        case Keep(cards):
            return say(_("keeping %(cards)s"), cards=cards)
        case Play(card):
            return card
