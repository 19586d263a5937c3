"""A whole hand, in which the learner plays the three tricks that make the bid."""

from dataclasses import replace
from functools import lru_cache

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.questions.kinds.score_the_hand import CountedHand
from pedro_site.coach.beginner import beginner
from pedro_site.engine import Hand, Rules, Seat, View
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import Finish
from pedro_site.engine.staging import auction_of, stage_play, tricks_of
from pedro_site.engine.trumps import Role
from pedro_site.ui.hand_table import count_table, table_at_turn, table_of
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.auction import who_names_trump
from pedro_site.wording.names import say, sentences
from pedro_site.wording.scoring import who_gets
from pedro_site.wording.tricks import why_may_not_play

from .. import examples
from ..steps import Lesson, Screen, Step, Task
from ..tasks import like_a_drill, tap_one

# Partner bids from the dealer's left, and so leads first at every table.
BIDDER, DEALER, BID = Seat.NORTH, Seat.WEST, 8


def the_contract(rules: Rules) -> Screen:
    view = _at_your_turn(rules, 0)
    assert view.contract
    assert view.trumps
    label = _("After the draw") if rules.has_draw else ""
    held = Row(view.trumps.arrange(view.holding), label, fan=True)
    text = sentences(rule.hand_in_order(rules), who_names_trump(view.contract, view.trumps.suit))
    table = Table.of_auction(view.auction, held, trump=view.trumps.suit)
    return Screen(_("Now a real hand"), text, table)


def feed(rules: Rules) -> Screen:
    text = sentences(rule.first_lead(rules), _("Nothing beats that ace."))
    reason, fault = _("The off-pedro is safely home."), _("You hold a card that is worth more.")
    task = _your_card(rules, 0, _("Give it your richest card"), reason, fault)
    return Screen(_("Your partner bid %(bid)d") % {"bid": BID}, text, task)


def win_it_back(rules: Rules) -> Screen:
    reason, fault = _("Your king brings the Ten home."), _("%(card)s is lower.")
    task = _your_card(rules, 1, _("Beat the queen"), reason, fault)
    return Screen(_("Save the Ten"), rule.next_lead(), task)


def make_the_bid(rules: Rules) -> Screen:
    took = _after_trick(rules, 2).taken[US]
    made = _("Your jack brings in Pedro. The bid is made, and all %(points)d points count!")
    goal = rule.close_finish(rules) if rules.finish is Finish.MUST_BID else rule.target(rules)
    reason, fault = sentences(made % {"points": took}, goal), _("%(card)s could be beaten.")
    task = _your_card(rules, 2, _("Lead a card that nothing can beat"), reason, fault)
    return Screen(_("One more point"), _("The ace, king and queen have gone."), task)


def the_count(rules: Rules) -> Screen:
    view = _ending(rules)
    low = next(each for each in view.awards if each.role is Role.LOW)
    text = _("The hand is played out, and each side counts its point cards.")
    return Screen(_("The count"), sentences(text, who_gets(low)), count_table(view))


def the_score(rules: Rules) -> Screen:
    view = _ending(rules)
    assert view.contract
    text = _("Then the deal moves to the left, and it all begins again.")
    task = like_a_drill(rules, CountedHand(view.contract, view.taken))
    return Screen(_("Write it down"), text, task)


def _your_card(rules: Rules, number: int, prompt: str, reason: str, fault: str) -> Task:
    """After any answer the table shows the right card played, so that the story goes on."""
    view, after = _at_your_turn(rules, number), _after_trick(rules, number)
    choice, trick = view.play_choice, after.tricks[-1]
    assert choice
    right = dict(trick.plays)[YOU]
    won = table_of(after, arriving=len(trick.cards) - len(choice.trick.cards))
    return tap_one(
        prompt,
        replace(table_at_turn(view), dealer=None if number else DEALER),
        view.holding,
        right=(right,),
        tag=_("best"),
        reason=reason,
        fault=lambda card: (
            say(fault, card=card) if card in choice.cards else why_may_not_play(choice, card)
        ),
        shown_after=replace(won, piles={}),
    )


def _at_your_turn(rules: Rules, number: int) -> View:
    turns = (each for each in _positions(rules) if each.trick and each.to_act is YOU)
    return next(each for each in turns if len(each.tricks) == number).view(YOU)


def _after_trick(rules: Rules, number: int) -> View:
    return next(each for each in _positions(rules) if len(each.tricks) > number).view(YOU)


def _ending(rules: Rules) -> View:
    return _positions(rules)[-1].view(YOU)


@lru_cache(maxsize=64)
def _positions(rules: Rules) -> list[Hand]:
    if rules.plays_only_trumps:
        third = "JH 5H 7H -"
    else:  # West's Pedro is forced out, or else partner's is given.
        third = "JH 5H 7H 9H" if rules.must_follow else "JH 7H 5H 9H"
    tricks = tricks_of(examples.usual_trumps(rules), BIDDER, "AH 6H 5D 4H", "10H QH KH 8H", third)
    left = {YOU: parse_cards("3H 9S 7C 4S 8C 6S"), Seat.WEST: ()}
    if not rules.plays_only_trumps:
        left[Seat.EAST] = parse_cards("2H")
    auction = auction_of(rules, DEALER, f"{BID} pass pass pass")
    hand = stage_play(auction, examples.USUAL_TRUMP, left, tricks)
    while hand.to_act:
        hand = hand.apply(beginner(hand.view(hand.to_act)))
    return hand.positions()


_HAND = ("draw", "off-jack", "low", "follow=trumps", "finish=must-bid")

LESSON = Lesson(
    "whole-hand",
    gettext_lazy("A whole hand"),
    gettext_lazy("Play three tricks, and make the bid"),
    (
        Step("the-contract", the_contract, _HAND),
        Step("first-key-trick", feed, _HAND),
        Step("second-key-trick", win_it_back, _HAND),
        Step("third-key-trick", make_the_bid, _HAND),
        Step("the-count", the_count, _HAND),
        Step("the-score", the_score, _HAND),
    ),
    recap=lambda rules: (rule.hand_in_order(rules),),
)
