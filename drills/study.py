"""Each skill as a learner meets it: its name, the rule to remember, and where it is taught."""

from collections.abc import Callable
from typing import NamedTuple

from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Rules
from pedro_site.wording import rules as says
from pedro_site.wording.advice import judgment_note
from pedro_site.wording.names import sentences

from .links import lesson_url
from .questions import skills
from .questions.catalog import skills_under
from .questions.skills import Skill


class _Entry(NamedTuple):
    name: Promise
    step: str
    reminder: Callable[[Rules], str]


def _always(*parts: Callable[[], str]) -> Callable[[Rules], str]:
    return lambda rules: sentences(*(part() for part in parts))


_ENTRIES = {
    skills.TRICKS: _Entry(
        gettext_lazy("Winning a trick"), "tricks/trump-wins", _always(says.winning_a_trick)
    ),
    skills.OFF_PEDRO: _Entry(
        gettext_lazy("The off-pedro"), "trumps/off-pedro", _always(says.off_pedro)
    ),
    skills.OTHER_JACK: _Entry(gettext_lazy("The other jack"), "trumps/other-jack", says.off_jack),
    skills.LOOK_ALIKES: _Entry(
        gettext_lazy("Spotting trumps"), "trumps/spot-them", says.only_trumps
    ),
    skills.PEDRO_RANK: _Entry(
        gettext_lazy("Where the Pedros rank"), "trumps/pedro-rank", _always(says.pedro_rank)
    ),
    skills.JACK_RANK: _Entry(gettext_lazy("The top trumps"), "trumps/ladder", says.jack_rank),
    skills.FOLLOWING: _Entry(
        gettext_lazy("Following suit"), "following/follow-suit", says.following
    ),
    skills.VOID: _Entry(
        gettext_lazy("When you cannot follow"),
        "following/cannot-follow",
        _always(says.no_need_to_trump),
    ),
    skills.OFF_CARD_FOLLOWING: _Entry(
        gettext_lazy("Following with off-cards"),
        "following/off-card-follows",
        _always(says.off_cards),
    ),
    skills.COUNTING: _Entry(
        gettext_lazy("Counting points"), "points/point-cards", says.point_cards
    ),
    skills.LOW: _Entry(gettext_lazy("Who scores Low"), "points/low", says.low),
    skills.OUT_OF_PLAY: _Entry(
        gettext_lazy("Cards out of play"), "points/out-of-play", says.out_of_play
    ),
    skills.BID_MEANING: _Entry(
        gettext_lazy("What a bid promises"), "bidding/points-not-tricks", _always(says.bid_meaning)
    ),
    skills.HIGHER_BID: _Entry(
        gettext_lazy("Bidding higher"), "bidding/go-higher", _always(says.auction_order)
    ),
    skills.OPENING_BID: _Entry(gettext_lazy("The lowest bid"), "bidding/go-higher", says.bid_range),
    skills.ALL_PASS: _Entry(gettext_lazy("After three passes"), "bidding/all-pass", says.all_pass),
    skills.FIRST_LEAD: _Entry(
        gettext_lazy("Who leads first"), "bidding/first-lead", says.first_lead
    ),
    skills.NO_DRAW: _Entry(gettext_lazy("The cards in play"), "points/out-of-play", says.draw),
    skills.DRAW: _Entry(gettext_lazy("Discarding and refilling"), "draw/discard", says.draw),
    skills.ROBBING: _Entry(gettext_lazy("Robbing the stock"), "draw/rob", says.robbing),
    skills.ROBBER: _Entry(gettext_lazy("Who robs"), "draw/robber", says.who_robs),
    skills.BURYING: _Entry(gettext_lazy("Burying"), "draw/bury", says.burying),
    skills.MADE: _Entry(
        gettext_lazy("Making the bid"),
        "scoring/made",
        _always(says.making_the_bid, says.other_side),
    ),
    skills.SET: _Entry(gettext_lazy("Being set"), "scoring/set", says.being_set),
    skills.TARGET: _Entry(gettext_lazy("Winning the game"), "scoring/winning", says.target),
    skills.FINISH: _Entry(gettext_lazy("Close finishes"), "scoring/both-reach", says.close_finish),
    skills.VALUING: _Entry(
        gettext_lazy("Valuing a hand"), "valuing/side-cards", _always(judgment_note)
    ),
    skills.CARD_PLAY: _Entry(
        gettext_lazy("Choosing a card"), "feeding/sure-winner", _always(judgment_note)
    ),
}


class SkillNote(NamedTuple):
    key: str
    """As in `Summary.skills`."""
    name: str
    reminder: str
    lesson_url: str
    practice_url: str


def skill_notes(rules: Rules) -> list[SkillNote]:
    """The skills that these rules call for, in the order of the course."""
    return [skill_note(skill, rules) for skill in skills_under(rules)]


def skill_note(skill: Skill, rules: Rules) -> SkillNote:
    return SkillNote(
        skill.key(rules),
        skill_name(skill, rules),
        _ENTRIES[skill].reminder(rules),
        lesson_url(rules, teaching_step(skill)),
        reverse("drills:skill", args=[rules.code, skill.stem]),
    )


def skill_name(skill: Skill, rules: Rules) -> str:
    if skill is skills.OTHER_JACK and rules.off_jack:
        return _("The off-jack")
    return str(_ENTRIES[skill].name)


def teaching_step(skill: Skill) -> str:
    return _ENTRIES[skill].step
