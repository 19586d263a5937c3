"""Every step of the first course, under the five games and under random house rules."""

import re
from functools import cache
from itertools import combinations, pairwise, permutations

import pytest

from pedro_site.engine import Rules
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.rules import GAMES, Draw
from pedro_site.engine.tricks import PlayChoice
from pedro_site.ui.answers import Mode
from pedro_site.wording.glossary import glossary
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, seeded_house_rules
from tutorials.courses import BASICS
from tutorials.routes import whole_route
from tutorials.steps import Task

EXTREMES = [
    Rules.parse("pedro-62,target=21,min-bid=6"),
    Rules.parse("nicaraguan,target=200,jack=3,top-bid=double,finish=must-bid"),
    Rules.parse("pidro,jack=3,lead=left,low=captured,robs=bidder"),
]
under_any_rules = pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES + EXTREMES, ids=str)


@cache
def screens(rules):
    return {stop.key: stop.screen for stop in whole_route(BASICS, rules).stops}


def tasks(rules):
    return {key: each.shown for key, each in screens(rules).items() if isinstance(each.shown, Task)}


def every_answer(question):
    values = question.values
    if question.mode is Mode.ORDER:
        return list(permutations(values))
    sizes = range(len(values) + 1) if question.mode is Mode.MANY else [1]
    return [answer for size in sizes for answer in combinations(values, size)]


def right_answers(task):
    return [answer for answer in every_answer(task.question) if task.mark(answer).right]


def table_of(screen):
    return screen.shown.question.table if isinstance(screen.shown, Task) else screen.shown


@cache
def all_words(rules):
    return " ".join(_words(rules))


def _words(rules):
    for screen in screens(rules).values():
        yield from (screen.title, screen.text, *screen.checklist)
        yield from (row.label for row in table_of(screen).rows)
    for task in tasks(rules).values():
        yield task.question.prompt
        for feedback in map(task.mark, every_answer(task.question)[:12]):
            yield from (feedback.headline, *feedback.reasons)


@pytest.mark.parametrize("rules", FIVE_GAMES[::2], ids=str)
def test_every_step_renders_and_takes_an_answer(visitor, rules):
    for stop in whole_route(BASICS, rules).stops:
        assert visitor.open(stop.url).status == 200
        if visitor.find("form[data-question]"):
            visitor.answer_somehow()
            assert visitor.find("[data-verdict]"), stop.key
        assert visitor.find(".table")
        assert not re.search(r"[*%{]|None", visitor.text(".stage")), stop.key


@pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES[:2], ids=str)
def test_every_task_can_be_got_right_and_every_answer_gets_a_reason(rules):
    for key, task in tasks(rules).items():
        feedback = [task.mark(answer) for answer in every_answer(task.question)]
        assert any(each.right for each in feedback), key
        assert all(any(each.reasons) for each in feedback), key


def test_every_step_can_be_built_under_many_house_rules():
    for rules in seeded_house_rules(12, seed=7):
        assert len(screens(rules)) >= 38


@under_any_rules
def test_no_card_lies_on_a_table_twice_and_no_holding_is_too_large(rules):
    for key, screen in screens(rules).items():
        table = table_of(screen)
        cards = [*(table.trick.cards if table.trick else ())]
        cards += [card for row in table.rows for card in row.cards]
        assert len(cards) == len(set(cards)), key
        if table.trick:
            assert table.trick.trumps.off_jack == rules.off_jack, key
            assert all(len(row.cards) <= rules.trick_count for row in table.rows), key


@under_any_rules
def test_what_wins_and_what_may_be_played_are_the_engines_answers(rules):
    checked = 0
    for key, task in tasks(rules).items():
        question, trick = task.question, task.question.table.trick
        if question.prompt == "Tap the card that wins":
            expected = {trick.winning_card.code}
        elif question.prompt.endswith("that you may play"):
            expected = {card.code for card in PlayChoice(rules, trick, question.cards).cards}
        else:
            continue
        assert {value for answer in right_answers(task) for value in answer} == expected, key
        checked += 1
    assert checked >= 7


@under_any_rules
def test_nothing_is_taught_that_the_table_does_not_have(rules):
    words = all_words(rules).lower()
    assert ("off-jack" in words) == rules.off_jack
    assert bool(re.search(r"\b(robber|discard|refill)", words)) == rules.has_draw
    assert ("bury" in words) == (rules.draw is Draw.SIX)
    assert ("goes out" in words) == (rules.goes_out_from is not None)
    assert ("counts double" in words) == rules.doubles(rules.max_bid)
    assert not (
        rules.plays_only_trumps and re.search("follow suit|(play|lead) any card|four cards", words)
    )
    assert not (rules.max_bid == 16 and re.search("to 14|14 points", words))
    targets = re.findall(r"(?:reach|reached|play to) (\d+)", words)
    assert set(targets) == {str(rules.target)}


def test_in_pidro_no_trick_holds_a_plain_card():
    for key, screen in screens(GAMES["pidro"]).items():
        if trick := table_of(screen).trick:
            assert all(card in trick.trumps for card in trick.cards), key


@pytest.mark.parametrize("rules", FIVE_GAMES, ids=str)
def test_a_whole_hand_shows_the_cards_that_are_then_played(rules):
    contract, *tricks, _, _ = (s for key, s in screens(rules).items() if "whole-hand" in key)
    (held,) = contract.shown.rows
    assert len(held.cards) == rules.trick_count
    assert all(set(each.task.question.cards) <= set(held.cards) for each in tricks)


@under_any_rules
def test_a_step_is_short_and_at_least_every_second_one_is_tapped(rules):
    every = screens(rules)
    for key, screen in every.items():
        assert len(screen.text.split()) <= 50, key
    for first, second in pairwise(every.values()):
        assert isinstance(first.shown, Task) or isinstance(second.shown, Task), first.title


@under_any_rules
def test_every_word_that_is_introduced_is_in_the_glossary(rules):
    known = {form.lower() for term in glossary(rules) for form in term.forms}
    introduced = re.findall(r"\*([^*]+)\*", all_words(rules))
    assert len(introduced) > 10
    assert {word.lower() for word in introduced} <= known


@pytest.mark.parametrize(
    ("code", "step", "expected"),
    [
        ("kitchen-table", "trumps/other-jack", ["JD"]),
        ("pedro-62", "trumps/other-jack", ["QD"]),
        ("kitchen-table", "following/trump-instead", ["9C 3C"]),
        ("kitchen-table,follow=or-trump", "following/trump-instead", ["QH 6H 9C 3C"]),
        ("kitchen-table", "following/off-card-follows", ["5D"]),
        ("kitchen-table", "points/low", ["them"]),
        ("pedro-62", "points/low", ["us"]),
        ("kitchen-table", "bidding/first-lead", ["East"]),
        ("nicaraguan", "bidding/first-lead", ["South"]),
        ("pedro-62", "draw/discard", ["KH 8H 5D"]),
        ("pedro-62", "draw/robber", ["East"]),
        ("nicaraguan", "draw/robber", ["West"]),
        ("pedro-62", "draw/bury", ["KH", "8H", "3H"]),
        ("nicaraguan", "draw/exchange", ["5D"]),
        ("kitchen-table", "scoring/set", ["-9,8"]),
        ("nicaraguan", "scoring/set", ["-6,8"]),
        ("kitchen-table", "scoring/both-reach", ["us"]),
        ("pedro-62", "scoring/both-reach", ["play-on"]),
        ("pedro-62", "scoring/goes-out", ["us"]),
        ("kitchen-table", "habits/guard-your-points", ["3H"]),
        ("pedro-62", "habits/guard-your-points", ["3H", "2H"]),
        ("pedro-62", "draw/fresh-cards", ["5C"]),
        ("pidro", "tricks/trump-wins", ["QH", "6H"]),
        ("pidro", "trumps/other-jack", ["7H"]),
        ("pidro", "following/going-out", ["out"]),
        ("pidro", "following/lead-passes", ["North"]),
        ("pidro", "bidding/dealer-ties", ["yes"]),
        ("california", "points/big-jack", ["4"]),
        ("california", "scoring/doubled", ["32,0"]),
        ("california", "scoring/must-bid", ["play-on"]),
    ],
)
def test_answers_worked_out_from_the_rules(code, step, expected):
    (task,) = (task for key, task in tasks(Rules.parse(code)).items() if key.split(",")[0] == step)
    assert [" ".join(answer) for answer in right_answers(task)] == expected


def test_keeping_the_trumps_shows_the_refill_from_the_stock():
    task = tasks(GAMES["pedro-62"])["draw/discard,draw=six"]
    (row,) = task.mark(("KH", "8H", "5D")).table.rows
    assert row.cards == parse_cards("KH JH 8H 5D 6S 10C")
