from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from drills.questions.beliefs import beliefs_under
from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.progress.attempts import rebuild
from pedro_site.progress.models import Attempt, Learner, Source
from pedro_site.progress.steps import finish_step
from tests.house_rules import FIVE_GAMES, HOUSE_RULES
from tests.pages import attributes, page_of, texts
from tests.progress.factories import AttemptFactory, LearnerFactory, UserFactory, become
from tutorials.courses import BASICS
from tutorials.routes import whole_route

pytestmark = pytest.mark.django_db


def look(client, rules="kitchen-table"):
    return page_of(client.get(f"/{rules}/progress/"))


def answer(learner, results, days_ago=0, **fields):
    """`results` has a 1 for each right answer and a 0 for each wrong one."""
    for result in results:
        at = timezone.now() - timedelta(days_ago)
        AttemptFactory(learner=learner, right=result == "1", at=at, **fields)


def test_a_new_visitor_is_invited_to_practice_and_nothing_is_stored(client):
    answer(LearnerFactory(), "101")
    page = look(client)

    assert page.css_first("[data-answered]").attrs["data-answered"] == "0"
    assert texts(page, "main .main", " ") == ["Practice"]
    assert texts(page, "[data-group] span:last-child", " ") == ["Not tried yet"] * 5
    assert Learner.objects.count() == 1


def test_only_drill_answers_are_counted(client, learner):
    answer(learner, "101")
    answer(learner, "1", source=Source.LESSON)

    assert look(client).css_first("[data-answered]").attrs["data-answered"] == "3"


def test_the_course_is_one_ring_and_no_second_list(client, learner):
    route = whole_route(BASICS, KITCHEN_TABLE)
    first, second = (route.of_lesson(lesson) for lesson in BASICS.lessons[:2])
    finish_step(learner, *(stop.key for stop in [*first, second[0]]))
    page = look(client)

    assert texts(page, ".rings li", " ")[0] == f"{len(first) + 1} of {len(route.stops)} steps done"
    assert not page.css("[data-lesson]")


@pytest.mark.parametrize(
    ("results", "grade", "says"),
    [
        ("", "untried", "Not tried yet"),
        ("11", "begun", "On your way"),
        ("111", "strong", "On your way"),
        ("1011", "begun", "On your way"),
        ("110", "shaky", "Look again: Who scores Low"),
    ],
)
def test_a_skill_says_how_strong_it_is(client, learner, results, grade, says):
    answer(learner, results)

    page = look(client)
    assert page.css_first("[data-skill='low.captured']").attrs["class"] == grade
    assert texts(page, "[data-group=points]", " ") == [f"Points {says}"]


def test_a_skill_left_alone_fades_and_falls_due(client, learner):
    answer(learner, "111", days_ago=30)
    answer(learner, "111", skill="tricks")
    page = look(client)

    assert texts(page, "[data-due]", " ") == ["1 skill needs another look."]
    assert attributes(page, ".shaky", "data-skill") == ["low.captured"]


def test_a_skill_that_was_just_missed_is_never_called_not_due(client, learner):
    answer(learner, "0" * 10)
    assert texts(look(client), "[data-due]", " ") == ["1 skill needs another look."]


def test_a_skill_with_a_confirmed_mix_up_is_not_strong(client, learner):
    answer(learner, "000", tested=["low-to-holder"], matched=["low-to-holder"])
    answer(learner, "1" * 8)
    assert look(client).css_first("[data-skill='low.captured']").attrs["class"] == "shaky"


def test_with_nothing_due_the_page_says_when_to_come_back(client, learner):
    answer(learner, "111")

    assert "comes back in about 2 days" in texts(look(client), "[data-due]", " ")[0]


def test_other_rules_keep_the_skills_that_still_hold(client, learner):
    answer(learner, "111", skill="tricks")
    answer(learner, "111", skill="low.captured")
    page = look(client, "pedro-62")

    assert attributes(page, "[data-skill]:not(.untried)", "data-skill") == ["tricks"]


def test_the_chart_reads_aloud_as_a_list(client, learner):
    answer(learner, "0000001111" + "1111111011" + "101")
    page = look(client)

    assert texts(page, ".chart .unseen", " ") == ["4 of 10 right", "9 of 10 right", "2 of 3 right"]
    assert attributes(page, ".chart .right", "height") == ["4", "9", "2"]
    assert texts(page, ".rings li", " ")[2] == "15 of 20 right lately"


def test_a_mistake_leads_back_to_its_explanation(client):
    for _ in range(40):
        url = client.get("/kitchen-table/drills/which-card-wins/").url
        card = page_of(client.get(url)).css_first("[name=answer]")
        if 'data-verdict="wrong"' in client.post(url, {"answer": card.attrs["value"]}).text:
            break
    (mistake,) = look(client).css("[data-mistake]")

    assert mistake.css_first(".pip").attrs["aria-label"] == card.attrs["aria-label"]
    assert 'data-verdict="wrong"' in client.get(mistake.attrs["href"]).text


@pytest.mark.parametrize("fields", [{"kind": "withdrawn"}, {"rules": "nicaraguan"}])
def test_a_mistake_from_a_withdrawn_drill_or_another_table_is_left_out(client, learner, fields):
    answer(learner, "0", **fields)

    assert look(client).css("[data-mistake]") == []


def test_one_wrong_answer_suggests_a_belief_several_confirm_it_and_right_ones_clear_it(
    client, learner
):
    def after(results):
        for result in results:
            matched = ["pedro-beats-six"] * (result == "0")
            answer(learner, result, tested=["pedro-beats-six"], matched=matched)
        return texts(look(client), "[data-belief='pedro-beats-six'] .badge", " ")

    assert after("0") == ["Suggested, not confirmed"]
    assert after("0000") == ["Confirmed by several answers"]
    assert after("1111") == []


@pytest.mark.parametrize("rules", [*FIVE_GAMES, *HOUSE_RULES[:2]], ids=str)
def test_every_link_to_a_lesson_or_drill_opens_under_any_rules(client, learner, rules):
    beliefs = list(beliefs_under(rules))
    answer(learner, "00000", tested=beliefs, matched=beliefs)
    page = look(client, rules.code)
    links = page.css("[data-belief] .button, [data-group]")

    assert page.css("[data-confirmed]")
    for url in sorted({link.attrs["href"] for link in links}):
        assert client.get(url).status_code in (200, 302), url


@pytest.mark.parametrize(("is_member", "expected"), [(False, 6), (True, 8)])
def test_the_queries_are_few_and_do_not_grow_with_the_answers(client, is_member, expected):
    learner = LearnerFactory(user=UserFactory() if is_member else None)
    fields = {"source": Source.DRILL, "rules": "kitchen-table", "answer": ["us"]}
    Attempt.objects.bulk_create(
        Attempt(learner=learner, question=n, right=n % 2, answered_at=timezone.now(), **fields)
        for n in range(300)
    )
    rebuild(learner)
    become(client, learner)
    with CaptureQueriesContext(connection) as queries:
        page = look(client)

    assert page.css_first("[data-answered]").attrs["data-answered"] == "300"
    assert len(queries) == expected
    of_the_log = [query["sql"] for query in queries if "progress_attempt" in query["sql"]]
    assert [sql.rpartition("LIMIT ")[2] for sql in of_the_log] == ["50", "5"]
