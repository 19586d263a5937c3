from fnmatch import fnmatchcase

import pytest

pytestmark = pytest.mark.django_db


def may_be_crawled(client, path):
    """The standard library's parser does not know the wildcards that crawlers do."""
    lines = client.get("/robots.txt").text.splitlines()
    barred = [line.removeprefix("Disallow: ") for line in lines if line.startswith("Disallow: ")]
    return not any(fnmatchcase(path, prefix.replace("?", "[?]") + "*") for prefix in barred)


@pytest.mark.parametrize(
    "path", ["/", "/pedro-62/learn/", "/pedro-62/rules/", "/pedro-62/drills/", "/replay/"]
)
def test_lessons_and_rules_are_open_to_crawlers(client, path):
    assert may_be_crawled(client, path)


def test_the_endless_questions_are_not(client):
    start = "/pedro-62/drills/which-card-wins/"
    question = client.get(start, follow=True).request["PATH_INFO"]

    assert question != start
    assert not may_be_crawled(client, start)
    assert not may_be_crawled(client, question)


@pytest.mark.parametrize("path", ["/account/", "/pad/1/", "/pedro-62/play/", "/pedro-62/progress/"])
def test_nor_are_a_learners_own_pages(client, path):
    assert not may_be_crawled(client, path)
