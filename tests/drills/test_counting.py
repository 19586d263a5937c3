"""The counting drills: marks follow from what South saw, and from nothing else."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drills.questions.dice import Dice
from drills.questions.generate import generate
from drills.questions.kinds.trumps_still_out import HowMany, WhichIsHighest
from drills.questions.kinds.where_is_the_pedro import PedroWatched
from drills.questions.model import LEVELS, Brief, Reply
from drills.questions.reading import Reading
from drills.questions.watching import OTHERS, first_tricks, seen_by_you
from pedro_site.coach import beginner
from pedro_site.coach.knowledge import Knowledge
from pedro_site.engine import Card, Phase, Play, Rules, Seat, Suit
from pedro_site.engine.cards import parse_cards, without
from pedro_site.engine.errors import IllegalError
from pedro_site.engine.rules import KITCHEN_TABLE, PIDRO
from pedro_site.engine.staging import auction_of, stage, stage_play, tricks_of
from pedro_site.progress.attempts import load_summary
from pedro_site.progress.models import Learner
from pedro_site.viewpoint import YOU
from tests.house_rules import FIVE_GAMES, any_rules

from .asking import address, right_answer

AIMS = [
    ("trumps-still-out", "how-many"),
    ("trumps-still-out", "highest"),
    ("where-is-the-pedro", "plain"),
]
CUT_THROAT = Rules.parse("pedro-62,follow=free")
PEDRO = Card.parse("5H")


def answer(position):
    return position.answer(Reading(position.view.rules))


def hands(rules, seeds):
    for seed in seeds:
        if hand := first_tricks(Brief(rules, LEVELS[seed % 3], None, None, Dice(seed))):
            yield hand


def after(rules, holding, *tricks):
    """South has bid, named hearts and led."""
    trumps = rules.trumps(Suit.HEARTS)
    auction = auction_of(rules, Seat.EAST, "8 pass pass pass")
    left = {YOU: parse_cards(holding)}
    return seen_by_you(stage_play(auction, Suit.HEARTS, left, tricks_of(trumps, YOU, *tricks)))


def with_holdings(hand, changed):
    """The same tricks from other hidden cards, or None if the table would have seen otherwise."""
    start = next(each for each in hand.positions() if each.phase is Phase.TRICKS)
    holdings = start.holdings
    for seat, (gone, come) in changed.items():
        holdings = holdings.replace(seat, (*without(holdings[seat], [gone]), come))
    trick = replace(start.trick, leader=first_leader(hand), out=frozenset())
    other = replace(start, holdings=holdings, trick=trick)._moved_on()
    try:
        for seat, action in hand.history:
            if isinstance(action, Play):
                if other.to_act is not seat:
                    return None
                other = other.apply(action)
    except IllegalError:
        return None
    return other if other.tricks == hand.tricks else None


def first_leader(hand):
    return hand.rules.first_leader(hand.deal.dealer, hand.contract.bidder)


def reshuffles(hand, pedro, seat):
    """Deals in which `seat` has the Pedro in place of one of its cards."""
    holder = next((each for each in OTHERS if pedro in hand.holdings[each]), None)
    held = [card for each in OTHERS for card in hand.holdings[each]]
    spare = without(Knowledge(hand.view(YOU)).unseen, [*held, *hand.trumps.ladder])
    if holder is seat:
        yield hand
        return
    for card in hand.holdings[seat]:
        if not holder:
            yield with_holdings(hand, {seat: (card, pedro)})
            continue
        for filler in (card,) if card in hand.trumps else (card, *spare[::4]):
            yield with_holdings(hand, {seat: (card, pedro), holder: (pedro, filler)})


def check_by_reshuffling(hand):
    view = seen_by_you(hand)
    for pedro in hand.trumps.pedros:
        position = PedroWatched(view, pedro)
        if not position.is_fair or position.its_trick:
            continue
        for seat in OTHERS:
            other = next(filter(None, reshuffles(hand, pedro, seat)), None)
            assert bool(other) == (seat in answer(position))
            if other:
                assert PedroWatched(seen_by_you(other), pedro).sights() == position.sights()
                assert answer(PedroWatched(seen_by_you(other), pedro)) == answer(position)
                assert answer(HowMany(seen_by_you(other))) == answer(HowMany(view))


@pytest.mark.parametrize("rules", [*FIVE_GAMES, CUT_THROAT], ids=str)
def test_a_seat_could_hold_the_pedro_just_when_some_deal_puts_it_there(rules):
    for hand in hands(rules, range(12)):
        check_by_reshuffling(hand)


@pytest.mark.parametrize("rules", FIVE_GAMES, ids=str)
def test_the_count_is_of_the_trumps_that_south_cannot_account_for(rules):
    for hand in hands(rules, range(30)):
        out = [card for seat in OTHERS for card in hand.holdings[seat]]
        if hand.draw.robber is not YOU:
            out += hand.draw.stock + hand.draw.discards
        out, view = hand.trumps.among(out), seen_by_you(hand)
        assert answer(HowMany(view)) == (str(len(out)),)
        if WhichIsHighest(view).is_fair:
            assert answer(WhichIsHighest(view)) == (out[0].code,)


@pytest.mark.parametrize(
    ("code", "trick", "holders"),
    [
        ("kitchen-table", "AH 3C 4H 6H", ("East", "North")),
        ("kitchen-table", "AH 5D 4H 6H", ("East", "North", "West")),
        ("kitchen-table", "AS 3C 4S 6S", ("East", "North", "West")),
        ("kitchen-table,follow=or-trump", "AH 3C 4H 6C", ("North",)),
        ("kitchen-table,follow=free", "AH 3C 4H 6C", ("East", "North", "West")),
        ("kitchen-table", "AH 5H 4H 6H", ("us",)),
    ],
)
def test_only_a_failure_to_play_a_trump_that_was_owed_rules_a_seat_out(code, trick, holders):
    view = after(Rules.parse(code), "KH 9S 8S 7S 9D 8D 7D 9C", trick)
    assert answer(PedroWatched(view, PEDRO)) == holders


def test_in_pidro_a_seat_is_ruled_out_once_its_turn_has_shown_it():
    view = after(PIDRO, "QH 9S 8S 7S", "AH 3H 4H 6H", "KH - 7H 8H")
    position = PedroWatched(view, PEDRO)
    assert answer(position) == ("East", "North")
    told = [sight.lines[1] for sight in position.sights()]
    assert told == ["", "West has no trump left, and is out."]
    reply = Reply(("West",), answer(position), False, None)
    assert position.explain(PIDRO, reply).reason == "West was out in trick 2."


def after_one_trick(rules, seat, holding, bottom=""):
    """`seat` deals, bids and robs, and holds these hearts."""
    auction = auction_of(rules, seat, "pass pass pass 8")
    hand = stage(auction, {seat: parse_cards(holding)}, Suit.HEARTS, bottom=parse_cards(bottom))
    while not hand.tricks:
        hand = hand.apply(beginner(hand.view(hand.to_act)))
    return seen_by_you(hand)


def test_what_another_buries_is_counted_and_the_highest_is_asked_only_if_it_is_sure():
    view = after_one_trick(PIDRO, Seat.WEST, "AH KH QH JH 9H 8H 7H 6H")
    assert "West buries" in HowMany(view).sights()[0].lines[1]
    assert HowMany(view).still_out < len(HowMany(view).unseen)
    assert not WhichIsHighest(view).is_fair


def test_south_is_shown_the_trumps_that_south_buried_or_left():
    view = after_one_trick(PIDRO, YOU, "AH KH QH JH 9H 8H 7H 6H")
    assert Card.parse("6H") in HowMany(view).sights()[0].table.rows[1].cards
    view = after_one_trick(Rules.parse("nicaraguan"), YOU, "AH KH QH JH 10H 9H 8H", bottom="3H")
    assert re.search("You robbed, and left .*3♥ out of play", HowMany(view).sights()[0].lines[1])
    assert Card.parse("3H") not in HowMany(view).unseen


@settings(max_examples=5)
@given(any_rules, st.sampled_from(LEVELS), st.integers(0, 10**9))
def test_any_rules_give_a_question_whose_every_answer_is_explained(rules, level, seed):
    for kind, aim in AIMS:
        prompt, solution = generate(address(rules, kind, aim, level, seed))
        position = prompt.position
        assert len(position.sights()) == level + 1
        assert set(solution.answer) <= set(position.ask(rules, prompt.choices).values)
        for choice in prompt.choices:
            reply = Reply((choice,), solution.answer, solution.accepts((choice,)), None)
            explanation = position.explain(rules, reply)
            assert explanation.reason
            shown = [row.cards for row in explanation.table.rows[: level + 1]]
            assert shown == [trick.cards for trick in position.view.tricks]


@pytest.mark.parametrize(("kind", "aim"), AIMS)
def test_no_one_answer_and_no_one_button_scores_half(kind, aim):
    made = [generate(address(KITCHEN_TABLE, kind, aim, LEVELS[n % 3], n)) for n in range(24)]
    answers = Counter(solution.answer for _, solution in made)
    buttons = Counter(tuple(map(prompt.choices.index, right.answer)) for prompt, right in made)
    assert max(*answers.values(), *buttons.values()) < len(made) / 2


@pytest.mark.django_db
@pytest.mark.parametrize(("kind", "aim"), AIMS)
def test_the_tricks_come_one_at_a_time_and_are_gone_at_the_question(visitor, kind, aim):
    asked = address(KITCHEN_TABLE, kind, aim, level=2)
    position = generate(asked)[0].position
    visitor.open(asked.url)
    for trick in position.view.tricks:
        played = visitor.cards("[data-seat] [data-card]")
        assert tuple(map(Card.parse, played)) == trick.cards
        assert not visitor.find("[data-question], .so-far")
        visitor.tap()
    lying = set(visitor.cards("[data-card]:not([name=answer])"))
    assert lying == {card.code for card in position.view.holding}
    assert not visitor.find("[data-seat], [data-spoken], .so-far, .meter, .is-dim, .is-good")
    assert visitor.answer(*right_answer(asked.url)).find("[data-verdict=right]")
    assert visitor.open(asked.url).find("[data-verdict=right]")
    assert load_summary(Learner.objects.get()).skills[asked.skill_key].recent == (True,)


@pytest.mark.django_db
def test_no_seat_chosen_asks_again_and_a_trick_that_is_not_there_is_refused(visitor):
    url = address(KITCHEN_TABLE, "where-is-the-pedro", "plain").url
    assert "Choose at least one answer" in visitor.open(f"{url}?seen=2").answer().text()
    assert visitor.open(f"{url}?seen=3").status == 404
    assert not Learner.objects.exists()
