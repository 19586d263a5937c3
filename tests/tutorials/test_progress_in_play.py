"""Progress in puzzles, counting and whole hands, and the weakest skill on the home page."""

from datetime import timedelta

import pytest

from drills.puzzles.ideas import Idea
from pedro_site.coach import Review, Why
from pedro_site.coach.advice import Note, Topic, Verdict
from pedro_site.coach.facts import Reason
from pedro_site.engine.rules import GAMES
from pedro_site.practice.listing import PlayedHand
from pedro_site.practice.models import StoredHand
from pedro_site.progress.models import Source
from pedro_site.progress.steps import finish_step
from pedro_site.progress.summary import Summary
from tests.practice.factories import StoredHandFactory
from tests.progress.factories import EVENING, AttemptFactory
from tutorials.progress_report import weaknesses

pytestmark = pytest.mark.django_db
PROGRESS = "/kitchen-table/progress/"


def answer(learner, results, **fields):
    for result in results:
        AttemptFactory(learner=learner, right=result == "1", **fields)


def try_puzzles(learner, results, idea):
    answer(learner, results, source=Source.PUZZLE, round_key="puzzles", kind=idea, skill="")


def play(learner, made, cost=0, why=None):
    """With `made` None, West had the bid. With `cost` None, the review is from version 0.1."""
    notes = (Note(Topic.MISTAKE, 1, (Reason(why),)),) if why else ()
    kept = Review(notes, Verdict.NO_FAULT, 5, (), cost).as_json()
    review = {"notes": []} if cost is None else kept
    result = {"bidder": "West" if made is None else "South", "made": made is not False}
    row = StoredHandFactory(game__learner=learner, result=result, review=review, is_open=False)
    StoredHand.objects.filter(pk=row.pk).update(played_at=EVENING + timedelta(minutes=row.pk))


def test_a_newcomer_sees_invitations_and_no_empty_charts(visitor):
    visitor.open(PROGRESS)
    assert (
        visitor.texts("[data-counting] span, [data-puzzle-level] span", " ")
        == ["Not tried yet"] * 3
    )
    assert not visitor.find(".trends, [data-weakness]")


def test_puzzles_and_counting_show_how_they_have_gone(visitor, learner):
    try_puzzles(learner, "0111", Idea.FEED)
    answer(learner, "101", skill="trumps-out")
    visitor.open(PROGRESS)
    assert visitor.texts("[data-puzzle-level] span", " ") == ["Level 2. Solved lately: 3 of 4"]
    assert visitor.texts("[data-counting] span", " ") == ["Right lately: 2 of 3", "Not tried yet"]
    assert not visitor.find("[data-weakness]")
    assert "/trumps-still-out/" in visitor.tap("[data-counting]").url


def test_bids_and_points_given_away_are_shown_over_time(visitor, learner):
    for made, cost in [(False, 4), (None, None), (True, 1), (True, 0), (None, 2), (False, 1)]:
        play(learner, made, cost)
    play(learner, None, 1)
    visitor.open(PROGRESS)
    assert visitor.texts("[data-bids] :is(figcaption, li)", " ") == [
        "Bids made 2 of 4 lately",
        "0/1",
        "2/3",
    ]
    assert "1.5 a hand" in visitor.text("[data-given-away]")
    assert visitor.texts("[data-given-away] li", " ") == ["4.0", "1.0"]


def test_misses_in_hands_and_puzzles_add_up_to_a_weakness(visitor, learner):
    for why in (Why.LETS_A_PEDRO_WIN, Why.LETS_A_PEDRO_WIN, Why.BID_TOO_HIGH, Why.NUMBERS):
        play(learner, None, 2, why)
    try_puzzles(learner, "0", Idea.CINCH)
    answer(learner, "010", skill="finding-pedro")
    visitor.open(PROGRESS)
    assert visitor.texts("[data-weakness] p", " ") == [
        "Cinch the trick 3 misses lately",
        "Find the Pedro 2 misses lately",
    ]
    lesson, puzzles, *_ = visitor.links("[data-weakness] a")
    assert lesson.startswith("/kitchen-table/learn/cinching/")
    assert puzzles == "/kitchen-table/puzzles/idea/cinch/"


@pytest.mark.parametrize("rules", GAMES.values(), ids=str)
def test_every_weakness_leads_to_a_lesson_and_to_practice(client, rules):
    twice = ([PlayedHand(EVENING, None, 2, (why, why))] for why in Why)
    found = {each for hands in twice for each in weaknesses(rules, Summary(), [], hands)}
    assert len(found) >= 8
    for each in found:
        assert client.head(each.lesson_url, follow=True).status_code == 200
        if "/drills/" in each.practice_url:
            assert client.head(each.practice_url).status_code == 302


def test_home_offers_the_weakest_skill_once_there_is_enough_to_tell(visitor, learner):
    finish_step(learner, "table/goal")
    answer(learner, "111")
    answer(learner, "00", skill="tricks")
    assert "weakest" not in visitor.open("/kitchen-table/").text()
    answer(learner, "1101", skill="off-pedro")
    answer(learner, "10010", skill="trumps-out")
    tile = "a[href='/kitchen-table/drills/practise/trumps-out/']"
    text = visitor.open("/kitchen-table/").text(tile)
    assert text == "Count the trumps Your weakest skill: 2 of the last 5"
