import pytest
from django.test import Client

STEP = "/kitchen-table/learn/tricks/trump-wins/"
BOOSTED = {"HX-Request": "true", "HX-Boosted": "true"}

pytestmark = pytest.mark.django_db


def test_htmx_gets_a_fragment_and_caches_keep_it_apart(client):
    response = client.get(STEP, headers=BOOSTED)
    assert "<html" not in response.text
    assert "<title>Trump · Pedro</title>" in response.text
    assert "HX-Request" in response["Vary"]


def test_a_history_restore_gets_the_whole_page(client):
    response = client.get(STEP, headers=BOOSTED | {"HX-History-Restore-Request": "true"})
    assert response.text.startswith("<!doctype html>")


def test_a_form_with_no_token_gets_a_designed_page():
    response = Client(enforce_csrf_checks=True).post(STEP, {"answer": "3H"})
    assert response.status_code == 403
    assert "reload the page" in response.text
    assert response.cookies["csrftoken"].value


def test_a_fault_of_ours_gets_a_designed_page(monkeypatch):
    monkeypatch.setattr("pedro_site.ui.views.render", lambda *args: 1 / 0)
    response = Client(raise_request_exception=False).get("/kitchen-table/host/")
    assert response.status_code == 500
    assert "The fault is ours" in response.text


def test_the_manifest_and_the_icons_are_served(client):
    icons = [icon["src"] for icon in client.get("/manifest.webmanifest").json()["icons"]]
    for url in (*icons, client.get("/favicon.ico")["Location"]):
        assert client.get(url)["Content-Type"] == "image/png"


def test_a_link_preview_names_the_game_and_has_a_picture(visitor, client):
    visitor.open("/nicaraguan/")
    assert visitor.find("[property='og:title']").attrs["content"] == "Learn Nicaraguan Pedro"
    assert client.get(visitor.find("[property='og:image']").attrs["content"]).status_code == 200


def test_a_link_preview_says_what_the_house_rules_are(visitor):
    visitor.open("/pedro-62,target=52/")
    assert visitor.find("[property='og:description']").attrs["content"] == "We play to 52."
