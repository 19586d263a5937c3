"""What there is to learn, in the order of the course."""

from collections.abc import Callable
from dataclasses import dataclass

from pedro_site.engine import Rules
from pedro_site.engine.rules import Draw


@dataclass(frozen=True, eq=False)
class Skill:
    """Its key names the rule that it depends on, so it carries over to a table that agrees."""

    stem: str
    switch: str | None = None
    applies: Callable[[Rules], bool] = lambda rules: True

    def key(self, rules: Rules) -> str:
        return f"{self.stem}.{rules.switches[self.switch]}" if self.switch else self.stem


TRICKS = Skill("tricks")
OFF_PEDRO = Skill("off-pedro")
OTHER_JACK = Skill("other-jack", "off-jack")
LOOK_ALIKES = Skill("look-alikes")
PEDRO_RANK = Skill("pedro-rank")
JACK_RANK = Skill("jack-rank", "off-jack")
FOLLOWING = Skill("follow", "follow")
VOID = Skill("void")
OFF_CARD_FOLLOWING = Skill("off-card-following", applies=lambda rules: rules.must_follow)
COUNTING = Skill("counting")
LOW = Skill("low", "low")
OUT_OF_PLAY = Skill("out-of-play", applies=lambda rules: not rules.all_points_in_play)
BID_MEANING = Skill("bid-meaning")
HIGHER_BID = Skill("higher-bid")
OPENING_BID = Skill("min-bid", "min-bid")
ALL_PASS = Skill("all-pass", "all-pass")
FIRST_LEAD = Skill("lead", "lead")
NO_DRAW = Skill("no-draw", applies=lambda rules: not rules.has_draw)
DRAW = Skill("draw", "draw", applies=lambda rules: rules.has_draw)
ROBBING = Skill("robbing", "draw", applies=lambda rules: rules.has_draw)
ROBBER = Skill("robs", "robs", applies=lambda rules: rules.has_draw)
BURYING = Skill("bury", applies=lambda rules: rules.draw is Draw.SIX)
MADE = Skill("made")
SET = Skill("set", "set")
TARGET = Skill("target", "target")
FINISH = Skill("finish", "finish")

# Matters of judgment, which are neither scheduled nor checked.
VALUING = Skill("valuing")
CARD_PLAY = Skill("card-play")
