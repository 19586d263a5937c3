import re
from fnmatch import fnmatchcase
from html import unescape
from urllib.parse import urljoin

import pytest

from pedro_site.engine.rules import GAMES
from tutorials.courses import COURSES
from tutorials.routes import whole_route

pytestmark = pytest.mark.django_db


@pytest.fixture
def may_be_crawled(client):
    """The standard library's parser does not know the wildcards that crawlers do."""
    lines = client.get("/robots.txt").text.splitlines()
    barred = [line.removeprefix("Disallow: ") for line in lines if line.startswith("Disallow: ")]
    return lambda path: (
        not any(fnmatchcase(path, f"{each.replace('?', '[?]')}*") for each in barred)
    )


def test_a_crawler_finds_every_lesson_and_comes_to_an_end(client, may_be_crawled):
    found, waiting = {"/"}, ["/"]
    while waiting:
        path = waiting.pop()
        reply = client.get(path)
        assert reply.status_code in (200, 302), path
        links = re.findall(r'<a [^>]*href="(?:http://testserver)?([^"#]+)', reply.text) or [
            reply.get("Location", "/")
        ]
        news = set(
            filter(may_be_crawled, {urljoin(path, unescape(each)) for each in links} - found)
        )
        waiting += news
        found |= news
        assert len(found) < 1000

    for rules in GAMES.values():
        assert {f"/{rules}/rules/", f"/{rules}/drills/"} <= found
        for course in COURSES.values():
            assert {stop.url for stop in whole_route(course, rules).stops} <= found


ENDLESS = [
    "/pedro-62/drills/which-card-wins/",
    "/pedro-62/drills/round/practise.7/",
    "/pedro-62,target=52/",
    "/pedro-62,follow=or-trump/learn/",
    "/pedro-62/compare/?other=nicaraguan",
    "/pedro-62/settle/trick/?trump=hearts&cards=KD,AD,5D,3D",
    "/replay/example/pedro-62/",
    "/replay/record/anything/",
]
A_LEARNERS_OWN = ["/account/", "/pad/1/", "/play/1/", "/pedro-62/play/", "/pedro-62/progress/"]


@pytest.mark.parametrize("path", ENDLESS + A_LEARNERS_OWN)
def test_endless_and_personal_pages_are_barred(may_be_crawled, path):
    assert not may_be_crawled(path)
