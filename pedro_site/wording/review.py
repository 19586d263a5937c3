"""The coach's look back at a finished hand, in a player's words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.coach import Mistake, Review, Verdict, Why
from pedro_site.engine import Action, Keep, NameTrump

from .advice import action_name, comparison, reason
from .names import all_cards, sentences, suit_name

_VERDICTS = {
    Verdict.WELL_PLAYED: gettext_lazy("Well played. The coach found no clearly better choice."),
    Verdict.BAD_LUCK: gettext_lazy(
        "That was bad luck, not bad play. On what you could see, no choice was clearly better."
    ),
    Verdict.GOT_AWAY_WITH_IT: gettext_lazy(
        "It came out well this time, but there was a better way to play it."
    ),
    Verdict.BAD_CHOICES: gettext_lazy("This was not just luck: there was a better way to play it."),
    Verdict.CHOICES_AND_LUCK: gettext_lazy(
        "You were unlucky, but there was also a better way to play it."
    ),
}


def mistake(found: Mistake) -> str:
    """What was chosen, the better choice and why, and what the difference cost."""
    advice = found.advice
    better = _("The coach prefers %(better)s.") % {"better": action_name(advice.action)}
    cost = "" if advice.reason.why is Why.NUMBERS else comparison(advice, found.action)
    return sentences(_what_you_did(found.action), better, reason(found.view, advice), cost)


def verdict(review: Review) -> str:
    if not review.decisions:
        return _("You had no choice to make in this hand.")
    return str(_VERDICTS[review.verdict])


def _what_you_did(action: Action) -> str:
    match action:
        case NameTrump(suit):
            return _("You named %(suit)s.") % {"suit": suit_name(suit)}
        case Keep(()):
            return _("You kept nothing.")
        case Keep(cards):
            return _("You kept the %(cards)s.") % {"cards": all_cards(cards)}
    return _("You chose %(chosen)s.") % {"chosen": action_name(action)}
