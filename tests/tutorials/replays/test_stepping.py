import re
from functools import cache

import pytest
from django.test import Client

from pedro_site.engine import Seat, read_record
from pedro_site.progress.models import Attempt, Learner, Source
from tests.house_rules import HOUSE_RULES
from tutorials.replays.worked import WORKED_HANDS

from .pages import address, commentary, control, face_up, stepper_for, walk

pytestmark = pytest.mark.django_db

START = "/replay/first-night/"


@cache
def pages_of(slug):
    """What Next leads through, which must store nothing."""
    pages = walk(Client(), f"/replay/{slug}/")
    assert not Learner.objects.exists()
    return pages


@pytest.mark.parametrize("slug", WORKED_HANDS)
def test_next_leads_through_every_card_to_the_score_and_stores_nothing(slug):
    hand = WORKED_HANDS[slug].hand
    *earlier, last = pages = pages_of(slug)
    played = {card.code for trick in hand.tricks for card in trick.cards}
    assert played <= set().union(*map(face_up, pages))
    score = hand.outcome.score
    assert f'data-score-ns="{score.ns}" data-score-ew="{score.ew}"' in last.text
    assert not any("data-score-ns" in page.text for page in earlier)


@pytest.mark.parametrize("slug", WORKED_HANDS)
def test_souths_view_shows_no_card_before_it_is_played(slug):
    positions = stepper_for(slug).positions
    for number, (position, page) in enumerate(zip(positions, pages_of(slug), strict=True)):
        # A prediction about a trick shows the card that ends it.
        hand = positions[number + bool(position.prediction)].moment.hand
        hidden = {card.code for seat in Seat.SOUTH.clockwise[1:] for card in hand.holdings[seat]}
        hidden -= {card.code for card in hand.deal.holdings[Seat.SOUTH]}
        assert not hidden & set(re.findall(r"\w+", page.text))


def test_all_four_hands_stay_open_from_page_to_page(client):
    page = client.get(f"{START}?hands=all")
    assert len(face_up(page)) == 36
    assert control(page, "data-next") == f"{START}1/?hands=all"


def test_moving_by_trick_stops_at_each_finished_trick(client):
    forward = walk(client, START, 'data-key="Shift+ArrowRight"')
    assert [page.text.count("data-seat=") for page in forward] == [0] * 3 + [4] * 9 + [0] * 3
    back = walk(client, forward[-1].request["PATH_INFO"], 'data-key="Shift+ArrowLeft"')
    assert list(map(commentary, reversed(back))) == list(map(commentary, forward))


def test_the_unused_cards_are_turned_over_only_after_the_question(client):
    question = client.get(address("first-night", "unused", before=1))
    assert "Where is the 15th point?" in commentary(question)
    assert "JD" not in face_up(question)
    stock = WORKED_HANDS["first-night"].hand.deal.stock
    assert face_up(client.get(address("first-night", "unused"))) == {card.code for card in stock}


def test_a_prediction_is_marked_and_only_the_first_answer_is_kept(client):
    url = address("first-night", "AS", before=1)
    wrong = client.post(url, {"answer": "South"}, follow=True)
    assert 'data-verdict="wrong"' in wrong.text
    said = "East leads. Winning the auction does not bring the lead at this table."
    assert said in commentary(wrong)
    assert 'data-verdict="right"' in client.post(url, {"answer": "East"}, follow=True).text
    attempt = Attempt.objects.get()
    assert (attempt.source, attempt.answer, attempt.right) == (Source.REPLAY, ["South"], False)


def test_a_right_card_that_is_not_the_one_played_is_told_so(client):
    page = client.post(address("first-night", "10H", before=1), {"answer": "AH"}, follow=True)
    assert "The A♥ works too. This hand goes on with the 10♥." in commentary(page)


def test_a_double_tap_on_next_does_not_skip_a_question(client):
    assert "data-repeats" not in client.get(address("first-night", "10H", before=1)).text


@pytest.mark.parametrize(("key", "before"), [("AS", 1), ("AS", 0)])
@pytest.mark.parametrize("answer", [[], ["Nobody\0"], ["East", "West"]])
def test_an_answer_that_does_not_fit_is_refused(client, key, before, answer):
    response = client.post(address("first-night", key, before), {"answer": answer})
    assert response.status_code == 400
    assert not Learner.objects.exists()


def test_an_odd_query_is_ignored(client):
    page = client.get(address("first-night", "AS") + "?answer=%00&hands=some")
    assert commentary(page).startswith("East leads the A♠.")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        (f"{START}{10**30}/", "positions run from 0 to 53"),
        ("/replay/last-night/", "no worked hand called"),
        ("/replay/example/pedro-63/", "pedro-63"),
    ],
)
def test_a_wrong_address_says_what_is_wrong(client, url, cause):
    response = client.get(url)
    assert response.status_code == 404
    assert cause in response.text


def test_the_first_night_hand_keeps_its_rules_and_leaves_the_learners_alone(client):
    client.get("/nicaraguan/")
    assert "always follows kitchen-table rules" in commentary(client.get(START))
    client.post(address("first-night", "AS", before=1), {"answer": "East"})
    client.get("/replay/example/pedro-62/")
    assert client.cookies["rules"].value == Learner.objects.get().rules == "nicaraguan"
    assert Attempt.objects.get().rules == "kitchen-table"


@pytest.mark.parametrize("rules", HOUSE_RULES[:3], ids=str)
def test_an_example_asks_before_its_key_moments(client, rules):
    pages = walk(client, f"/replay/example/{rules}/")
    assert sum("data-question" in page.text for page in pages) == 6


def test_a_position_can_be_played_from(visitor):
    visitor.open(address("first-night", "10H", before=1)).send("form#menu-1")
    assert visitor.url.startswith("/play/")
    assert visitor.find('[data-seat="East"][data-led] [data-card="KS"]')
    assert "Play from here" not in visitor.open(address("first-night", "count")).text()


def test_a_finished_hand_cannot_be_played_from(client):
    assert client.post(address("first-night", "count") + "play/").status_code == 400


def test_a_replay_downloads_as_its_record(client):
    response = client.get(control(client.get(START), "href*='/download/'"))
    assert response["Content-Disposition"] == 'attachment; filename="first-night.pedro"'
    assert read_record(response.text) == WORKED_HANDS["first-night"].hand
