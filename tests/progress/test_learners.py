from types import SimpleNamespace

import pytest
from django.contrib.auth.models import AnonymousUser
from django.http import Http404, HttpResponse
from django.test import RequestFactory

from pedro_site.progress.learners import ensure_learner, find_learner, owned, owned_or_404
from pedro_site.progress.middleware import GUEST_COOKIE, guest_cookie_middleware
from pedro_site.progress.models import FinishedStep, Learner

from .factories import FinishedStepFactory, LearnerFactory, UserFactory

pytestmark = pytest.mark.django_db


def visit(view, method="get", cookie=None, user=None, rules=None):
    """What the view returns, and the guest cookie that the response sets."""
    request = getattr(RequestFactory(), method)("/")
    request.user = user or AnonymousUser()
    if cookie:
        request.COOKIES[GUEST_COOKIE] = cookie
    if rules:
        request.own_rules, request.has_table = SimpleNamespace(code=rules), True
    results = []

    def respond(request):
        results.append(view(request))
        return HttpResponse()

    sent = guest_cookie_middleware(respond)(request).cookies.get(GUEST_COOKIE)
    return results[0], sent


def test_a_first_page_hands_out_a_lasting_cookie_without_a_query(django_assert_num_queries):
    with django_assert_num_queries(0):
        learner, cookie = visit(find_learner)

    assert learner is None
    assert (cookie["max-age"], cookie["httponly"]) == (400 * 86400, True)
    assert visit(find_learner, cookie=cookie.value) == (None, None)


def test_two_first_taps_make_one_learner():
    _, cookie = visit(find_learner)
    first, second = (visit(ensure_learner, "post", cookie.value)[0] for _ in range(2))

    assert first == second == Learner.objects.get()


def test_a_tap_without_the_cookie_gets_one_that_finds_its_learner():
    learner, cookie = visit(ensure_learner, "post")

    assert visit(find_learner, cookie=cookie.value)[0] == learner


def test_a_refused_post_does_not_replace_a_cookie_that_the_browser_held_back():
    assert visit(lambda request: None, "post") == (None, None)


@pytest.mark.parametrize(
    ("cookie", "opens"),
    [("{}", True), ("{}:1xgydz:signed-by-any-key", True), ("{}x", False), ("\0é:::", False)],
)
def test_a_key_opens_its_guest_with_or_without_the_first_releases_signature(cookie, opens):
    learner = LearnerFactory()
    found, fresh = visit(find_learner, cookie=cookie.format(learner.key))

    assert (found, fresh is None) == (learner if opens else None, opens)


def test_a_guest_cookie_never_opens_an_accounts_learner():
    learner = LearnerFactory(user=UserFactory())

    assert visit(find_learner, cookie=learner.key)[0] is None
    guest, cookie = visit(ensure_learner, "post", learner.key)
    assert guest.user is None
    assert learner.key not in cookie.value


def test_someone_signed_in_gets_their_own_learner_whatever_the_cookie():
    user, guest = UserFactory(), LearnerFactory()
    learner, _ = visit(ensure_learner, "post", guest.key, user)

    assert learner.user == user
    assert visit(find_learner, user=user)[0] == learner != guest


def test_the_usual_post_costs_one_query_however_often_it_asks(django_assert_num_queries):
    learner = LearnerFactory(rules="pedro-62")

    def view(request):
        return {find_learner(request), ensure_learner(request), find_learner(request)}

    with django_assert_num_queries(1):
        assert visit(view, "post", learner.key, rules="pedro-62") == ({learner}, None)


def test_a_post_under_other_rules_is_remembered():
    learner = LearnerFactory(rules="pedro-62")
    visit(ensure_learner, "post", learner.key, rules="nicaraguan")

    assert Learner.objects.get().rules == "nicaraguan"


@pytest.mark.parametrize("is_known", [True, False])
def test_another_learners_row_is_not_found(is_known):
    step = FinishedStepFactory()
    cookie = LearnerFactory().key if is_known else None

    assert not visit(lambda request: owned(request, FinishedStep), cookie=cookie)[0]
    with pytest.raises(Http404):
        visit(lambda request: owned_or_404(request, FinishedStep, pk=step.pk), "post", cookie)
