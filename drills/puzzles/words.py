"""What is said about a puzzle: its goal, its idea and what goes wrong."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from pedro_site.coach.solver import secured
from pedro_site.engine import Hand, Rules
from pedro_site.wording.names import say

from ..study import lesson_url
from .attempt import Try
from .ideas import Idea
from .puzzle import Puzzle, Stake


class IdeaWords(NamedTuple):
    name: Promise
    meaning: Promise  # About the key `card`.
    step: str  # That teaches it: a lesson's slug, a slash and the step's.


IDEA_WORDS = {
    Idea.FEED: IdeaWords(
        gettext_lazy("Feed your partner"),
        gettext_lazy("North could win that trick, so it was the place for %(card)s."),
        "feeding/sure-winner",
    ),
    Idea.CATCH: IdeaWords(
        gettext_lazy("Catch a Pedro"),
        gettext_lazy("Their Pedro could not get away from %(card)s."),
        "counting-trumps/top-trump",
    ),
    Idea.BRING_HOME: IdeaWords(
        gettext_lazy("Bring a point card home"),
        gettext_lazy("%(card)s could win that trick, and a better chance was not coming."),
        "feeding/last-to-play",
    ),
    Idea.DRAW_TRUMPS: IdeaWords(
        gettext_lazy("Draw their trumps"),
        gettext_lazy(
            "Leading %(card)s pulled a trump of theirs, which cleared the way for your points."
        ),
        "drawing-trumps/from-the-top",
    ),
    Idea.CINCH: IdeaWords(
        gettext_lazy("Cinch the trick"),
        gettext_lazy("%(card)s is above the 5s, so their Pedro could not win that trick."),
        "cinching/above-the-five",
    ),
    Idea.GUARD: IdeaWords(
        gettext_lazy("Keep a guard"),
        gettext_lazy("%(card)s left you a trump to spare, so they could not pull out your Pedro."),
        "guarding/keep-a-guard",
    ),
    Idea.DUCK: IdeaWords(
        gettext_lazy("Duck"),
        gettext_lazy(
            "With %(card)s you let that trick go, and kept your winner for one with points."
        ),
        "guarding/duck",
    ),
    Idea.LEAD_TO_PARTNER: IdeaWords(
        gettext_lazy("Lead to your partner"),
        gettext_lazy("Leading %(card)s let North win the trick with a point card."),
        "planning/lead-to-partner",
    ),
    Idea.THROW_THE_LEAD: IdeaWords(
        gettext_lazy("Give them the lead"),
        gettext_lazy("%(card)s made them lead next, so your side could play after them."),
        "planning/give-the-lead",
    ),
}


def idea_lesson_url(rules: Rules, idea: Idea) -> str:
    """At a table that lacks the step, this address leads on to the rest of its lesson."""
    return lesson_url(rules, IDEA_WORDS[idea].step)


def goal(puzzle: Puzzle, hand: Hand) -> str:
    need, left = puzzle.need(hand), puzzle.solver.points_left(hand)
    if need < left:
        return _("Take %(need)d of the last %(left)d points.") % {"need": need, "left": left}
    return ngettext("Take the last %(left)d point.", "Take the last %(left)d points.", left) % {
        "left": left
    }


def stake(puzzle: Puzzle) -> str:
    assert puzzle.hand.contract
    sentence = {
        Stake.MAKE: _("Make your side's bid of %(bid)d."),
        Stake.SET: _("They bid %(bid)d. Set them."),
        Stake.PEDRO: _("A Pedro is at stake."),
    }[puzzle.stake]
    return sentence % {"bid": puzzle.hand.contract.bid}


def idea(puzzle: Puzzle) -> str:
    assert puzzle.idea
    return say(str(IDEA_WORDS[puzzle.idea].meaning), card=puzzle.key)


def what_goes_wrong(attempt: Try) -> str:
    assert attempt.slip is not None
    puzzle, hand = attempt.puzzle, attempt.hand
    facts = {
        "card": attempt.played[attempt.slip],
        "best": secured(hand) + puzzle.solver.most(hand),
        "goal": puzzle.goal,
    }
    return say(
        _("After %(card)s they can hold your side to %(best)d, and you need %(goal)d."), **facts
    )
