"""Each wrong belief as a learner meets it: what it is called, and the step that mends it."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Rules
from pedro_site.progress.summary import Summary

from .diagnosis import diagnose
from .links import lesson_url
from .questions.catalog import rule_subjects
from .study import SkillNote, skill_note

_MIX_UPS = {
    "off-pedro-is-plain": (_("Leaving the off-pedro in its printed suit."), "trumps/off-pedro"),
    "off-jack-is-plain": (_("Leaving the off-jack in its printed suit."), "trumps/other-jack"),
    "any-five-or-jack": (_("Taking any 5 or jack for a trump."), "trumps/spot-them"),
    "whole-colour": (_("Taking every card of trump's color for a trump."), "trumps/spot-them"),
    "other-jack-is-trump": (_("Taking the other jack for a trump."), "trumps/other-jack"),
    "jacks-on-top": (_("Ranking jacks highest, as in euchre."), "trumps/ladder"),
    "off-jack-above-jack": (_("Ranking the off-jack above the Jack."), "trumps/other-jack"),
    "off-jack-below-ten": (_("Ranking the off-jack below the 10."), "trumps/other-jack"),
    "pedro-beats-six": (_("Ranking a Pedro by what it is worth."), "trumps/pedro-rank"),
    "off-pedro-above-pedro": (_("Ranking the off-pedro above Pedro."), "trumps/pedro-rank"),
    "off-pedro-is-lowest": (_("Ranking the off-pedro as the lowest trump."), "trumps/pedro-rank"),
    "highest-card-wins": (
        _("Picking the highest card, whatever its suit."),
        "tricks/highest-of-suit",
    ),
    "ace-beats-small-trump": (_("Letting a plain ace beat a small trump."), "tricks/trump-wins"),
    "last-trump-wins": (_("Picking the last trump, not the highest."), "tricks/highest-trump"),
    "off-card-leads-its-suit": (
        _("Letting an off-card lead its printed suit."),
        "following/off-card-led",
    ),
    "off-card-may-stay-back": (
        _("Holding an off-card back when trump is led."),
        "following/off-card-follows",
    ),
    "off-card-follows-its-suit": (
        _("Letting an off-card follow its printed suit."),
        "following/off-card-stays-home",
    ),
    "may-always-trump": (_("Trumping while able to follow suit."), "following/trump-instead"),
    "must-always-follow": (
        _("Thinking that you always have to follow."),
        "following/trump-instead",
    ),
    "must-trump-when-void": (
        _("Thinking that you must trump when you cannot follow."),
        "following/cannot-follow",
    ),
    "low-to-holder": (_("Giving Low to whoever was dealt it."), "points/low"),
    "low-to-captor": (_("Giving Low to whoever wins it in a trick."), "points/low"),
    "high-moves": (_("Moving High to the king when the ace is out of play."), "points/out-of-play"),
    "low-moves": (_("Moving Low to the 3 when the 2 is out of play."), "points/out-of-play"),
    "they-get-the-rest": (
        _("Giving them every point that you did not take."),
        "points/out-of-play",
    ),
    "kings-and-queens-score": (_("Counting points for a king or queen."), "points/point-cards"),
    "plain-aces-score": (_("Counting a point for a plain ace."), "points/point-cards"),
    "ten-is-worth-ten": (_("Counting the Ten as ten points."), "points/point-cards"),
    "off-pedro-is-worth-less": (_("Counting the off-pedro as less than Pedro."), "points/count"),
    "bids-count-tricks": (_("Counting a bid in tricks."), "bidding/points-not-tricks"),
    "may-equal-a-bid": (_("Matching a bid instead of beating it."), "bidding/go-higher"),
    "dealer-is-stuck": (_("Forcing the dealer to bid."), "bidding/all-pass"),
    "dealer-may-pass": (_("Letting the dealer pass after three passes."), "bidding/all-pass"),
    "bidder-leads": (_("Giving the first lead to the bidder."), "bidding/first-lead"),
    "dealers-left-leads": (_("Giving the first lead to the dealer's left."), "bidding/first-lead"),
    "makers-score-the-bid": (_("Scoring the bid instead of the points taken."), "scoring/made"),
    "exactly-is-set": (_("Thinking that exactly the bid is not enough."), "scoring/exactly"),
    "set-scores-nothing": (_("Scoring a set as nothing."), "scoring/set"),
    "set-costs-the-shortfall": (_("Taking off only the shortfall for a set."), "scoring/set"),
    "set-costs-the-bid": (_("Taking off the bid for a set."), "scoring/set"),
    "set-costs-the-points": (_("Taking off the points taken for a set."), "scoring/set"),
    "cinch-earns-a-bonus": (_("Adding a bonus for taking every point."), "scoring/cinched"),
    "others-score-only-on-a-set": (
        _("Letting the side without the bid score only on a set."),
        "scoring/other-side",
    ),
    "target-must-be-exact": (_("Having to land exactly on the target."), "scoring/winning"),
    "higher-total-wins": (_("Always giving the game to the higher total."), "scoring/both-reach"),
    "makers-win-when-both-reach": (
        _("Always giving a close finish to the side with the bid."),
        "scoring/both-reach",
    ),
    "dealer-robs": (_("Letting the dealer rob the stock."), "draw/robber"),
    "bidder-robs": (_("Letting the bidder rob the stock."), "draw/robber"),
    "every-discard-is-replaced": (_("Drawing a card for every discard."), "draw/refill"),
    "any-trump-may-be-buried": (_("Burying a point card."), "draw/bury"),
    "may-keep-plain-cards": (_("Keeping plain cards in the draw."), "draw/discard"),
    "may-keep-only-trumps": (_("Thinking that every plain card has to go."), "draw/discard"),
    "discards-are-gone": (_("Forgetting that the robber may take discards."), "draw/exchange"),
}


class MixUp(NamedTuple):
    """A wrong belief that a learner seems to hold."""

    key: str
    sentence: str
    is_confirmed: bool
    lesson_url: str
    skill: SkillNote
    """Its `reminder` is the true rule."""


def mix_ups(rules: Rules, summary: Summary) -> list[MixUp]:
    """Confirmed ones first, then those that an answer or two only suggest."""
    found = []
    for key, is_confirmed in diagnose(rules, summary):
        skill = next(aim.skill for _kind, aim in rule_subjects(rules) if aim.key == key)
        lesson = lesson_url(rules, mending_step(key))
        found.append(MixUp(key, sentence_for(key), is_confirmed, lesson, skill_note(skill, rules)))
    return found


def sentence_for(belief_key: str) -> str:
    return str(_MIX_UPS[belief_key][0])


def mending_step(belief_key: str) -> str:
    return _MIX_UPS[belief_key][1]
