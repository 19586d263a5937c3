import pytest

from pedro_site.engine.rules import KITCHEN_TABLE
from pedro_site.progress.attempts import load_summary
from pedro_site.progress.models import Attempt, FinishedStep, Learner, StoredSummary
from pedro_site.progress.steps import finish_step, finished_steps
from tests.accounts.owned_rows import fill, still_stored
from tests.progress.factories import AttemptFactory, LearnerFactory, become
from tutorials.courses import BASICS
from tutorials.routes import whole_route

pytestmark = pytest.mark.django_db

RESET = "/kitchen-table/progress/reset/"
LESSON = BASICS.lessons[1]
REDO = f"/kitchen-table/progress/redo/{LESSON.slug}/"


@pytest.fixture
def route():
    return whole_route(BASICS, KITCHEN_TABLE)


@pytest.fixture
def learners(client, route):
    """The one behind the client, and a stranger. Both have finished the course."""
    learners = LearnerFactory.create_batch(2)
    for learner in learners:
        finish_step(learner, *(stop.key for stop in route.stops))
        AttemptFactory(learner=learner)
    become(client, learners[0])
    return learners


def confirmation(client):
    return {"seen": client.get(RESET).context["seen"]}


def test_redoing_a_lesson_reopens_it_alone_from_its_first_step(client, learners, route):
    learner, stranger = learners
    response = client.post(REDO, follow=True)

    assert response.redirect_chain[-1][0] == route.of_lesson(LESSON)[0].url
    assert set(finished_steps(learner)) == {s.key for s in route.stops if s.lesson is not LESSON}
    assert load_summary(learner).answered == 1
    assert len(finished_steps(stranger)) == len(route.stops)


def test_only_a_post_forgets_anything(client, learners, route):
    client.get(REDO), client.get(RESET)

    assert len(finished_steps(learners[0])) == len(route.stops)


@pytest.mark.parametrize("lesson", ["no-such-lesson", "%00"])
def test_an_unknown_lesson_cannot_be_redone(client, learners, lesson):
    assert client.post(f"/kitchen-table/progress/redo/{lesson}/").status_code == 404


def test_a_reset_forgets_steps_and_answers_and_keeps_the_rest(client, learners):
    own, strangers = map(fill, learners)
    kept = [row for row in own if not isinstance(row, Attempt | FinishedStep | StoredSummary)]
    response = client.post(RESET, confirmation(client), follow=True)

    assert 'data-answered="0"' in response.text
    assert finished_steps(learners[0]) == ()
    assert not learners[0].attempts.exists()
    assert still_stored(kept + strangers) == kept + strangers


def test_a_double_tap_resets_once_and_both_taps_lead_to_the_progress_page(client, learners):
    form = confirmation(client)

    assert [client.post(RESET, form).url for _ in range(2)] == ["/kitchen-table/progress/"] * 2


def test_an_old_confirmation_does_not_wipe_out_newer_work(client, learners):
    form = confirmation(client)
    AttemptFactory(learner=learners[0])

    assert "nothing was reset" in client.post(RESET, form).text
    assert load_summary(learners[0]).answered == 2


@pytest.mark.parametrize("path", [RESET, REDO])
def test_someone_with_nothing_to_forget_stores_nothing(client, path):
    assert client.post(path).status_code == 302
    assert not Learner.objects.exists()
