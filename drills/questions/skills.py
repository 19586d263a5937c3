"""What there is to learn, in the order of the course."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext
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


def _about_switch(switch: str, name: Promise, step: str) -> Skill:
    return Skill(switch, name, step, lambda rules: rule.switch_sentence(rules, switch), switch)


def _winning_a_trick(rules: Rules) -> str:
    return rule.highest_trump_wins() if rules.plays_only_trumps else rule.winning_a_trick()


def _off_cards(rules: Rules) -> str:
    return rule.off_pedro() if rules.plays_only_trumps else rule.off_cards()


def _counting_trumps(rules: Rules) -> str:
    return gettext("Count the trumps as they fall, off-cards too.")


def _finding_a_pedro(rules: Rules) -> str:
    return gettext("Notice each Pedro that falls, and who shows that they have no trump.")


def plays_plain_cards(rules: Rules) -> bool:
    return not rules.plays_only_trumps


def draws_to_six(rules: Rules) -> bool:
    return rules.draw is Draw.SIX


def _has_draw(rules: Rules) -> bool:
    return rules.has_draw


TRICKS = Skill("tricks", _("Winning a trick"), "tricks/trump-wins", _winning_a_trick)
OFF_PEDRO = Skill("off-pedro", _("The off-pedro"), "trumps/off-pedro", _always(rule.off_pedro))
OTHER_JACK = Skill(
    "other-jack", _("The other jack"), "trumps/other-jack", rule.off_jack, "off-jack"
)
LOOK_ALIKES = Skill("look-alikes", _("Spotting trumps"), "trumps/spot-them", rule.only_trumps)
PEDRO_RANK = Skill(
    "pedro-rank", _("Where the Pedros rank"), "trumps/pedro-rank", _always(rule.pedro_rank)
)
JACK_RANK = Skill("jack-rank", _("The top trumps"), "trumps/ladder", rule.jack_rank, "off-jack")
FOLLOWING = _about_switch("follow", _("What may be played"), "following/follow-suit")
VOID = Skill(
    "void",
    _("When you cannot follow"),
    "following/cannot-follow",
    _always(rule.no_need_to_trump),
    applies=plays_plain_cards,
)
OFF_CARD_FOLLOWING = Skill(
    "off-card-following",
    _("Playing an off-card"),
    "following/off-card-follows",
    _off_cards,
    applies=lambda rules: rules.must_follow,
)
LEAD_PASSES = Skill(
    "lead-passes",
    _("When the leader is out"),
    "following/lead-passes",
    rule.leading,
    applies=lambda rules: rules.plays_only_trumps,
)
COUNTING = Skill("counting", _("Counting points"), "points/point-cards", rule.point_cards)
JACK_WORTH = _about_switch("jack", _("What the Jack is worth"), "points/big-jack")
LOW = _about_switch("low", _("Who scores Low"), "points/low")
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
OPENING_BID = _about_switch("min-bid", _("The lowest bid"), "bidding/go-higher")
ALL_PASS = _about_switch("all-pass", _("After three passes"), "bidding/all-pass")
DEALER_TIES = _about_switch("dealer-ties", _("Matching the top bid"), "bidding/dealer-ties")
FIRST_LEAD = _about_switch("lead", _("Who leads first"), "bidding/first-lead")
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
BURYING = Skill("bury", _("Burying"), "draw/bury", rule.burying, applies=draws_to_six)
MADE = Skill(
    "made", _("Making the bid"), "scoring/made", _always(rule.making_the_bid, rule.other_side)
)
SET = _about_switch("set", _("Being set"), "scoring/set")
TOP_BID = _about_switch("top-bid", _("Scoring the top bid"), "scoring/doubled")
TARGET = _about_switch("target", _("Winning the game"), "scoring/winning")
FINISH = Skill("finish", _("Close finishes"), "scoring/both-reach", rule.close_finish, "finish")

GROUPS = (
    SkillGroup("trumps", _("Trumps"), (OFF_PEDRO, OTHER_JACK, LOOK_ALIKES, PEDRO_RANK, JACK_RANK)),
    SkillGroup("play", _("Tricks"), (TRICKS, FOLLOWING, VOID, OFF_CARD_FOLLOWING, LEAD_PASSES)),
    SkillGroup("points", _("Points"), (COUNTING, JACK_WORTH, LOW, OUT_OF_PLAY, NO_DRAW)),
    SkillGroup(
        "bidding",
        _("Bidding"),
        (BID_MEANING, HIGHER_BID, OPENING_BID, ALL_PASS, DEALER_TIES, FIRST_LEAD),
    ),
    SkillGroup("drawing", _("The draw"), (DRAW, ROBBING, ROBBER, BURYING)),
    SkillGroup("scoring", _("Scoring"), (MADE, SET, TOP_BID, TARGET, FINISH)),
)
SKILLS = tuple(skill for group in GROUPS for skill in group.skills)

# In no group, as their drills are not scheduled.
TRUMPS_OUT = Skill(
    "trumps-out", _("Count the trumps"), "counting-trumps/still-out", _counting_trumps
)
FINDING_PEDRO = Skill(
    "finding-pedro", _("Find the Pedro"), "counting-trumps/still-out", _finding_a_pedro
)
COUNTING_CARDS = (TRUMPS_OUT, FINDING_PEDRO)
VALUING = Skill("valuing", _("Valuing a hand"), "valuing/side-cards", _always(judgment_note))
CARD_PLAY = Skill("card-play", _("Choosing a card"), "feeding/sure-winner", _always(judgment_note))
