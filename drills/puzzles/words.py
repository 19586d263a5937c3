"""What is said about a puzzle: its goal, its idea and what goes wrong."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from pedro_site.coach.solver import secured
from pedro_site.engine import Hand, Rules
from pedro_site.wording.names import say

from ..study import lesson_url
from .ideas import Idea
from .puzzle import Puzzle, Stake, Try


class IdeaWords(NamedTuple):
    name: Promise
    meaning: Promise  # About the key `card`.
    step: str  # That teaches it: a lesson's slug, a slash and the step's.


IDEA_WORDS = {
    Idea.FEED: IdeaWords(
        _("Feed your partner"),
        _("North could win that trick, so it was the place for %(card)s."),
        "feeding/sure-winner",
    ),
    Idea.CATCH: IdeaWords(
        _("Catch a Pedro"),
        _("Their Pedro could not get away from %(card)s."),
        "counting-trumps/top-trump",
    ),
    Idea.BRING_HOME: IdeaWords(
        _("Bring a point card home"),
        _("%(card)s could win that trick, and a better chance was not coming."),
        "feeding/last-to-play",
    ),
    Idea.DRAW_TRUMPS: IdeaWords(
        _("Draw their trumps"),
        _("Leading %(card)s pulled a trump of theirs, which cleared the way for your points."),
        "drawing-trumps/from-the-top",
    ),
    Idea.CINCH: IdeaWords(
        _("Cinch the trick"),
        _("%(card)s is above the 5s, so their Pedro could not win that trick."),
        "cinching/above-the-five",
    ),
    Idea.GUARD: IdeaWords(
        _("Keep a guard"),
        _("%(card)s left you a trump to spare, so they could not pull out your Pedro."),
        "guarding/keep-a-guard",
    ),
    Idea.DUCK: IdeaWords(
        _("Duck"),
        _("With %(card)s you let that trick go, and kept your winner for one with points."),
        "guarding/duck",
    ),
    Idea.LEAD_TO_PARTNER: IdeaWords(
        _("Lead to your partner"),
        _("Leading %(card)s let North win the trick with a point card."),
        "planning/lead-to-partner",
    ),
    Idea.THROW_THE_LEAD: IdeaWords(
        _("Give them the lead"),
        _("%(card)s made them lead next, so your side could play after them."),
        "planning/give-the-lead",
    ),
}


def idea_lesson_url(rules: Rules, idea: Idea) -> str:
    """At a table that lacks the step, this address leads on to the rest of its lesson."""
    return lesson_url(rules, IDEA_WORDS[idea].step)


def goal(puzzle: Puzzle, hand: Hand) -> str:
    need, left = puzzle.need(hand), puzzle.solver.points_left(hand)
    if need < left:
        return gettext("Take %(need)d of the last %(left)d points.") % {"need": need, "left": left}
    take_all = ngettext("Take the last %(left)d point.", "Take the last %(left)d points.", left)
    return take_all % {"left": left}


def stake(puzzle: Puzzle) -> str:
    assert puzzle.hand.contract
    sentence = {
        Stake.MAKE: gettext("Make your side's bid of %(bid)d."),
        Stake.SET: gettext("They bid %(bid)d. Set them."),
        Stake.PEDRO: gettext("A Pedro is at stake."),
    }[puzzle.stake]
    return sentence % {"bid": puzzle.hand.contract.bid}


def idea(puzzle: Puzzle) -> str:
    assert puzzle.idea
    return say(str(IDEA_WORDS[puzzle.idea].meaning), card=puzzle.key)


def what_goes_wrong(attempt: Try) -> str:
    assert attempt.slip is not None
    puzzle, hand = attempt.puzzle, attempt.hand
    card, best = attempt.played[attempt.slip], secured(hand) + puzzle.solver.most(hand)
    sentence = gettext("After %(card)s they can hold your side to %(best)d, and you need %(goal)d.")
    return say(sentence, card=card, best=best, goal=puzzle.goal)
