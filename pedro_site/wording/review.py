"""The coach's look back at a finished hand, in a player's words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from pedro_site.coach import Note, Reason, Review, Topic, Verdict, Why
from pedro_site.engine import Action, Bid, Hand, Keep, NameTrump, Play, Seat

from .advice import judgment_note
from .facts import sentence
from .names import points_phrase, say, sentences

_VERDICTS = {
    Verdict.WELL_PLAYED: gettext_lazy("Well played. The coach found no clearly better choice."),
    Verdict.BAD_LUCK: gettext_lazy(
        "On what you could see you chose well, but luck was against you."
    ),
    Verdict.NO_FAULT: gettext_lazy(
        "The hand went their way, but on what you could see no choice was clearly better."
    ),
    Verdict.EARLIER_CHOICE: gettext_lazy(
        "You played this part well, but the harm was done by an earlier choice."
    ),
    Verdict.GOT_AWAY_WITH_IT: gettext_lazy(
        "The hand did not go badly, but there was a better way to play it."
    ),
    Verdict.BAD_CHOICES: gettext_lazy("This was not just luck: there was a better way to play it."),
    Verdict.CHOICES_AND_LUCK: gettext_lazy(
        "There was a better way to play it, and you were unlucky too."
    ),
}
_TITLES = {
    Topic.DECIDER: gettext_lazy("What decided the hand"),
    Topic.PEDRO: gettext_lazy("Where %(card)s went"),
    Topic.MISTAKE: gettext_lazy("There was a better choice"),
    Topic.PARTNER: gettext_lazy("What your partner was thinking"),
    Topic.GOOD: gettext_lazy("A good choice"),
}


def verdict(review: Review) -> str:
    if not review.decisions:
        return sentences(_("You had no choice to make here."), _told(review.causes))
    return sentences(str(_VERDICTS[review.verdict]), _told(review.causes))


def title(note: Note) -> str:
    return say(str(_TITLES[note.topic]), card=note.reasons[0].card)


def text(hand: Hand, note: Note) -> str:
    if note.move is None or note.topic in (Topic.DECIDER, Topic.PEDRO):
        return _told(note.reasons)
    seat, action = hand.history[note.move]
    if note.topic is Topic.PARTNER:
        return _partners_thought(seat, action, _told(note.reasons))
    if note.topic is Topic.GOOD:
        return sentences(_what_you_did(action), _told(note.reasons))
    if isinstance(action, Keep):  # The fault names the cards that differ.
        return _told(note.reasons)
    wrong, better = note.reasons[:1], coach_would(note.better_action(hand))
    return sentences(_what_you_did(action), _told(wrong), better, _told(note.reasons[1:]))


def details(note: Note) -> tuple[str, ...]:
    """What goes behind "Why?"."""
    if note.topic is not Topic.MISTAKE:
        return ()
    fair = sentences(_("Each choice is judged on what you could see then."), judgment_note())
    if not (points := round(note.cost)):
        return (fair,)
    return say(
        _("In trial deals, it cost about %(points)s a hand."), points=points_phrase(points)
    ), fair


def _told(reasons: tuple[Reason, ...]) -> str:
    return sentences(*(sentence(each) for each in reasons if each.why is not Why.NUMBERS))


def _partners_thought(seat: Seat, action: Action, thought: str) -> str:
    if isinstance(action, Play):
        message = _("%(seat)s played %(card)s, thinking: “%(thought)s”")
        return say(message, seat=seat, card=action.card, thought=thought)
    return say(_("%(seat)s bid over you, thinking: “%(thought)s”"), seat=seat, thought=thought)


def _what_you_did(action: Action) -> str:
    match action:
        case Bid(None):
            return _("You passed.")
        case Bid(points):
            return pgettext("past tense", "You bid %(bid)d.") % {"bid": points}
        case NameTrump(suit):
            return say(_("You named %(suit)s."), suit=suit)
        case Keep(()):
            return _("You kept nothing.")
        case Keep(cards):
            return say(_("You kept %(cards)s."), cards=cards)
        case Play(card):
            return say(_("You played %(card)s."), card=card)


def coach_would(action: Action) -> str:
    match action:
        case Bid(None):
            return _("The coach would pass.")
        case Bid(points):
            return _("The coach would bid %(bid)d.") % {"bid": points}
        case NameTrump(suit):
            return say(_("The coach would name %(suit)s."), suit=suit)
        case Play(card, buried) if buried:
            return say(
                _("The coach would play %(card)s and bury %(buried)s."), card=card, buried=buried
            )
        case Play(card):
            return say(_("The coach would play %(card)s."), card=card)
    return ""
