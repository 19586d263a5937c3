"""What there is to learn, in the order of the course."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Rules
from pedro_site.engine.rules import Draw
from pedro_site.wording import rules as rule
from pedro_site.wording.advice import judgment_note
from pedro_site.wording.names import sentences


@dataclass(frozen=True, eq=False)
class Skill:
    """Its key names the rule that it depends on, so it carries over to a table that agrees."""

    stem: str
    name: Promise
    step: str
    """Where it is taught: a lesson's slug, a slash and a step's slug."""
    reminder: Callable[[Rules], str]
    switch: str | None = None
    applies: Callable[[Rules], bool] = lambda rules: True

    def key(self, rules: Rules) -> str:
        return f"{self.stem}.{rules.switches[self.switch]}" if self.switch else self.stem


@dataclass(frozen=True, eq=False)
class SkillGroup:
    """Skills that the progress page shows as one."""

    slug: str
    name: Promise
    skills: tuple[Skill, ...]


def _always(*parts: Callable[[], str]) -> Callable[[Rules], str]:
    return lambda rules: sentences(*(part() for part in parts))


def _has_draw(rules: Rules) -> bool:
    return rules.has_draw


TRICKS = Skill("tricks", _("Winning a trick"), "tricks/trump-wins", _always(rule.winning_a_trick))
OFF_PEDRO = Skill("off-pedro", _("The off-pedro"), "trumps/off-pedro", _always(rule.off_pedro))
OTHER_JACK = Skill(
    "other-jack", _("The other jack"), "trumps/other-jack", rule.off_jack, "off-jack"
)
LOOK_ALIKES = Skill("look-alikes", _("Spotting trumps"), "trumps/spot-them", rule.only_trumps)
PEDRO_RANK = Skill(
    "pedro-rank", _("Where the Pedros rank"), "trumps/pedro-rank", _always(rule.pedro_rank)
)
JACK_RANK = Skill("jack-rank", _("The top trumps"), "trumps/ladder", rule.jack_rank, "off-jack")
FOLLOWING = Skill(
    "follow", _("What may be played"), "following/follow-suit", rule.following, "follow"
)
VOID = Skill(
    "void", _("When you cannot follow"), "following/cannot-follow", _always(rule.no_need_to_trump)
)
OFF_CARD_FOLLOWING = Skill(
    "off-card-following",
    _("Following with off-cards"),
    "following/off-card-follows",
    _always(rule.off_cards),
    applies=lambda rules: rules.must_follow,
)
COUNTING = Skill("counting", _("Counting points"), "points/point-cards", rule.point_cards)
LOW = Skill("low", _("Who scores Low"), "points/low", rule.low, "low")
OUT_OF_PLAY = Skill(
    "out-of-play",
    _("Cards out of play"),
    "points/out-of-play",
    rule.out_of_play,
    applies=lambda rules: not rules.all_points_in_play,
)
BID_MEANING = Skill(
    "bid-meaning", _("What a bid promises"), "bidding/points-not-tricks", _always(rule.bid_meaning)
)
HIGHER_BID = Skill(
    "higher-bid", _("Bidding higher"), "bidding/go-higher", _always(rule.auction_order)
)
OPENING_BID = Skill("min-bid", _("The lowest bid"), "bidding/go-higher", rule.bid_range, "min-bid")
ALL_PASS = Skill("all-pass", _("After three passes"), "bidding/all-pass", rule.all_pass, "all-pass")
FIRST_LEAD = Skill("lead", _("Who leads first"), "bidding/first-lead", rule.first_lead, "lead")
NO_DRAW = Skill(
    "no-draw",
    _("The cards in play"),
    "points/out-of-play",
    rule.draw,
    applies=lambda rules: not rules.has_draw,
)
DRAW = Skill("draw", _("Discarding and refilling"), "draw/discard", rule.draw, "draw", _has_draw)
ROBBING = Skill("robbing", _("Robbing the stock"), "draw/rob", rule.robbing, "draw", _has_draw)
ROBBER = Skill("robs", _("Who robs"), "draw/robber", rule.who_robs, "robs", _has_draw)
BURYING = Skill(
    "bury", _("Burying"), "draw/bury", rule.burying, applies=lambda rules: rules.draw is Draw.SIX
)
MADE = Skill(
    "made", _("Making the bid"), "scoring/made", _always(rule.making_the_bid, rule.other_side)
)
SET = Skill("set", _("Being set"), "scoring/set", rule.being_set, "set")
TARGET = Skill("target", _("Winning the game"), "scoring/winning", rule.target, "target")
FINISH = Skill("finish", _("Close finishes"), "scoring/both-reach", rule.close_finish, "finish")

GROUPS = (
    SkillGroup("trumps", _("Trumps"), (OFF_PEDRO, OTHER_JACK, LOOK_ALIKES, PEDRO_RANK, JACK_RANK)),
    SkillGroup("play", _("Tricks"), (TRICKS, FOLLOWING, VOID, OFF_CARD_FOLLOWING)),
    SkillGroup("points", _("Points"), (COUNTING, LOW, OUT_OF_PLAY, NO_DRAW)),
    SkillGroup(
        "bidding", _("Bidding"), (BID_MEANING, HIGHER_BID, OPENING_BID, ALL_PASS, FIRST_LEAD)
    ),
    SkillGroup("drawing", _("The draw"), (DRAW, ROBBING, ROBBER, BURYING)),
    SkillGroup("scoring", _("Scoring"), (MADE, SET, TARGET, FINISH)),
)
SKILLS = tuple(skill for group in GROUPS for skill in group.skills)

# In no group, as their drills are not scheduled.
VALUING = Skill("valuing", _("Valuing a hand"), "valuing/side-cards", _always(judgment_note))
CARD_PLAY = Skill("card-play", _("Choosing a card"), "feeding/sure-winner", _always(judgment_note))
