"""Walks every route, with good values and with bad ones."""

import re
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from pedro_site.languages import TRANSLATED
from tests.evening import RULES, spend_an_evening
from tests.routes import routes

BAD_WORDS = ["0", "9" * 25, "%00", "%ED%A0%80", "é" * 300]
BAD_VALUES = ["", "\0", "-" + "9" * 5000, "²", "<i>\ud7ff"]
READING = re.compile(r"(DECLARE .+? FOR )?SELECT")  # PostgreSQL may read through a cursor.
ENGLISH = re.compile(r".{0,20}\b(?:the|and|you|your|of|is|to|points?|wins)\b.{0,20}", re.IGNORECASE)
SPOKEN = ["aria-label", "title", "placeholder", "data-done"]
PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")


@pytest.fixture
def addresses(visitor):
    """For each route, its pattern and a good value for each of its parameters."""
    made = spend_an_evening(visitor)
    *_, kind, aim, numbers, round_key, _, _ = made["question"].split("/")
    level, seed, version = re.findall(r"\d+", numbers)
    usual = {
        "rules": RULES,
        "idea": "feed",
        "actions": "1",
        "course": "basics",
        "lesson": "table",
        "step": "pack",
        "topic": "low",
        "other": "nicaraguan",
        "slug": "trick",
        "number": "1",
        "key": "1",
        "user_id": "1",
        "token": "stale",
        "name": "first-night",
        "kind": kind,
        "aim": aim,
        "level": level,
        "seed": seed,
        "version": version,
        "round_key": round_key,
    }
    by_start = {
        "evening/at/": {"key": made["invitation"].split("/")[-2]},
        "evening/": {"pk": made["evening"].split("/")[-2]},
        "pad/watch/": {"key": made["watch"].split("/")[-2]},
        "pad/": {"pk": made["pad"].split("/")[-2]},
        "play/": {"pk": made["finished hand"].split("/")[-2]},
        "replay/record/": {"name": made["pasted"].split("/")[3]},
        "replay/example/": {"name": RULES},
        "": {},
    }
    return [
        (route, usual | next(more for start, more in by_start.items() if route.startswith(start)))
        for route in routes()
    ]


def address(route, values):
    return "/" + PARAMETER.sub(lambda found: values[found[1]], route)


def test_no_page_fails_and_reading_writes_no_row(addresses, client):
    with CaptureQueriesContext(connection) as queries:
        statuses = {
            route: client.get(address(route, good)).status_code for route, good in addresses
        }
    assert [query["sql"] for query in queries if not READING.match(query["sql"])] == []
    assert max(statuses.values()) < 500
    assert sum(status == 200 for status in statuses.values()) > 30


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_page_has_english_left_in_another_language(addresses, visitor, language):
    visitor.open(f"/?lang={language}")
    left = {}
    for route, good in addresses:
        page = visitor.open(address(route, good)).page
        if b"<html" in visitor.response.getvalue():
            tags = [tag for part in (page, *page.template_fragments()) for tag in part.css("*")]
            spoken = [tag.attrs.sget(name) for tag in tags for name in SPOKEN]
            left[route] = ENGLISH.findall(" ".join([page.text(separator=" "), *spoken]))
    assert len(left) > 30
    assert {route: words for route, words in left.items() if words} == {}


def test_a_bad_word_in_an_address_is_never_a_server_error(addresses, client):
    for route, good in addresses:
        for name in set(PARAMETER.findall(route)) - {"rules"}:
            for word in BAD_WORDS:
                assert client.get(address(route, good | {name: word})).status_code < 500


def test_a_stranger_and_an_empty_post_are_never_a_server_error(addresses):
    for route, good in addresses:
        assert Client().get(address(route, good)).status_code < 500
        assert Client().post(address(route, good)).status_code < 500


def test_a_bad_value_in_any_form_is_never_a_server_error(addresses, visitor, client):
    forms = {}
    for route, good in addresses:
        for form in visitor.open(address(route, good)).page.css("main form"):
            path = urlsplit(urljoin(visitor.url, form.attrs.sget("action"))).path
            fields = {each.attrs["name"]: each.attrs.sget("value") for each in form.css("[name]")}
            fields.pop("csrfmiddlewaretoken", None)
            send = client.post if form.attrs.get("method") == "post" else client.get
            if not re.search("delete|reset", path):  # Or the later forms would have no rows.
                forms[resolve(unquote(path)).route, *fields] = send, path, fields
    assert len(forms) > 15
    for send, path, fields in forms.values():
        # All at once, and then each alone, since one fault may hide the next.
        attempts = [dict.fromkeys(fields, value) for value in BAD_VALUES]
        attempts += [fields | {name: value} for name in fields for value in BAD_VALUES[1:3]]
        for attempt in attempts:
            assert send(path, attempt).status_code < 500
