import re
from pathlib import Path

import pytest
from django.contrib.auth.models import AnonymousUser
from hypothesis import given

from pedro_site.engine import Seat, read_record
from pedro_site.ui.chosen_rules import recall_rules
from pedro_site.ui.moments import moments_of
from pedro_site.ui.stepper import Annotation, Link, Stepper
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, finished_hands, random_hand

WORKED = read_record((Path(__file__).parents[1] / "hands/first-night.pedro").read_text())


@pytest.fixture
def page(rf):
    def page(stepper, number, query=""):
        request = rf.get(f"/{number}/{query}")
        request.user = AnonymousUser()
        recall_rules(request)
        request.htmx = type("Htmx", (), {"boosted": False})
        return stepper.page(request, number).content.decode()

    return page


def stepper_for(hand, **layer):
    return Stepper(hand, "A hand", lambda number: f"/{number}/", "/", **layer)


def face_up(html):
    return set(re.findall(r'data-card="(\w+)"', html))


@pytest.mark.parametrize("rules", [*FIVE_GAMES, *HOUSE_RULES], ids=str)
def test_south_sees_no_card_that_another_seat_still_holds(page, rules):
    stepper = stepper_for(random_hand(rules, 1))
    for number, position in enumerate(stepper.positions):
        hand = position.moment.hand
        held = {card for seat in Seat.SOUTH.clockwise[1:] for card in hand.holdings[seat]}
        hidden = held - set(hand.deal.holdings[Seat.SOUTH])
        assert not face_up(page(stepper, number)) & {card.code for card in hidden}


def test_notes_and_links_are_laid_over_the_generated_commentary(page):
    note = Annotation("Look at this", links=(Link("Try again", "/again/", {"at": "0"}),))
    html = page(stepper_for(random_hand(FIVE_GAMES[0], 1), notes={"deal": note}), 0)
    assert "<h1>Look at this</h1>" in html
    assert "Each player is dealt 9 cards." in html
    assert 'action="/again/"' in html


@given(finished_hands)
def test_every_moment_of_any_hand_has_a_key_of_its_own_words_and_a_table(hand):
    moments = list(moments_of(hand))
    assert len({moment.key for moment in moments}) == len(moments)
    for moment in moments:
        view = moment.view(all_hands=True)
        remark, table = moment.remark(view), moment.table(view)
        assert remark.title
        assert remark.text
        assert table.trump == (view.trumps and view.trumps.suit)
