"""The fixtures notice what they promise to notice."""

import pytest
from django.http import HttpResponse
from django.urls import path

PAGE = "<!doctype html><html lang=en><title>Trial</title><main><h1>Trial</h1>{}</main>"
BODIES = {
    "sound": "",
    "inline-style": '<p style="color: red">Red</p>',
    "missing-file": '<img src="/static/missing.png" alt="">',
    "nameless-button": "<button></button>",
}
urlpatterns = [path("<slug:name>/", lambda request, name: HttpResponse(PAGE.format(BODIES[name])))]


@pytest.fixture(autouse=True)
def trial_pages(settings):
    settings.ROOT_URLCONF = __name__
    settings.TEMPLATES = []  # the site's error pages link to the site's routes


def test_a_sound_page_passes(page, assert_accessible):
    page.goto("/sound/")
    assert_accessible(page)
    assert page.evaluate("[innerWidth, innerHeight]") == [360, 640]


@pytest.mark.parametrize(
    ("name", "fault"), [("inline-style", "Content Security Policy"), ("missing-file", "404")]
)
def test_a_faulty_page_is_noticed(page, browser_faults, name, fault):
    page.goto(f"/{name}/")
    assert fault in "".join(browser_faults)
    browser_faults.clear()


def test_axe_runs_under_the_content_security_policy(page, assert_accessible):
    page.goto("/nameless-button/")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)
