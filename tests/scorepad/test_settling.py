from random import Random

import pytest
from django.test import Client

from pedro_site.engine import Suit
from pedro_site.engine.cards import PACK, shuffled
from pedro_site.scorepad.rulings import ARGUMENTS, Case
from tests.house_rules import FIVE_GAMES, HOUSE_RULES
from tests.pages import hidden_fields

from .keeper import Tab

pytestmark = pytest.mark.django_db

OR_TRUMP, FREE = "pedro-62,follow=or-trump", "pedro-62,follow=free"


def settle(client, rules, slug, cards):
    return Tab(client, f"/{rules}/settle/{slug}/?trump=hearts&cards={cards}")


def ruling(tab):
    """With cards spelled as in "5♦"."""
    return tab.texts("[data-ruling] div[role=status]")[0]


@pytest.mark.parametrize(
    ("rules", "slug", "cards", "verdict", "reason"),
    [
        ("kitchen-table", "trick", "KD,AD,5D,3D", "The 5♦ wins.", "off-pedro: a trump"),
        ("kitchen-table", "trick", "5H,5D,6H,AS", "The 6♥ wins.", "as a 5 it ranks below"),
        ("kitchen-table", "trick", "KD,JD,10H,AD", "The J♦ wins.", "off-jack"),
        ("pedro-62", "trick", "KD,JD,AS,3D", "The K♦ wins.", "just a diamond"),
        ("kitchen-table", "play", "KH,AS,5D", "No, the A♠", "must follow with the 5♦"),
        ("kitchen-table", "play", "KD,AS,5D&whole=yes", "Yes, the A♠", "no diamonds"),
        ("pedro-62", "play", "KS,2H,3S", "No, the 2♥", "may not trump"),
        (OR_TRUMP, "play", "KS,2H,3S", "Yes, the 2♥", "a trump may always be played"),
        (FREE, "play", "KH,AS,3H", "Yes, the A♠", "any card at any time"),
        ("pedro-62", "play", "KS,3H,AH,JH,10H,5H,5D,2H", "No, the 3♥", "has to be buried"),
        ("kitchen-table", "play", "KS,3H&whole=yes", "Yes, the 3♥", "no spades"),
        ("kitchen-table", "play", "KS,3H,4D", "That depends", "their other cards"),
        ("kitchen-table", "play", "KS,3S", "Yes, the 3♠", "follows suit"),
        ("pidro", "play", "KH,5D", "Yes, the 5♦", "is a trump"),
        ("pidro", "play", "KH,AS", "No, the A♠", "only trumps"),
        ("pidro", "trick", "KS,AH", "No, the K♠", "only trumps"),
        ("pidro", "trick", "5D,5H&whole=yes", "The 5♥ wins.", "the highest"),
        ("california", "worth", "JH,10H", "Worth 4 points, or 5 if", "held it first"),
        ("pedro-62", "worth", "AH,5H,9H,KS", "Worth 6 points, or 7 if Low", "held it first"),
        ("kitchen-table", "worth", "2H,5D,JD,KH,5C", "Worth 7 points.", "wrong color"),
        ("kitchen-table", "worth", "AS,KH", "Worth 0 points.", "None of these"),
        ("pedro-62", "worth", "2H,5D,JD", "Worth 5 points, or 6 if", "held it first"),
        ("pedro-62", "worth", "2H", "Worth 0 points, or 1 if", "held it first"),
    ],
)
def test_a_ruling_comes_with_its_reason(client, rules, slug, cards, verdict, reason):
    said = ruling(settle(client, rules, slug, cards))
    assert said.startswith(verdict)
    assert reason in said


def test_a_plain_win_takes_one_sentence(client):
    said = ruling(settle(client, "kitchen-table", "trick", "KH,9H,7H,4H"))
    assert said == "The K♥ wins. Of the trumps played, the K♥ is the highest."


def test_taps_build_the_rulings_address(client):
    tab = Tab(client, "/kitchen-table/settle/")
    tab.open(tab.link("a[href$='trick/?trump=hearts']"))
    for code in ("KD", "AD", "5D", "10D"):
        form = tab.find(f"form:has(button[value='{code}'])")
        address = client.get(form.attrs["action"], hidden_fields(form) | {"answer": code}).url
        assert not tab.open(address).page.css(f"button[value='{code}']")
    assert address == "/kitchen-table/settle/trick/?trump=hearts&cards=KD,AD,5D,10D"
    assert not tab.page.css(".picker")
    assert client.get(address + "&answer=back").url == address.removesuffix(",10D")


def test_taps_that_ran_ahead_of_the_replies_count_in_order_and_none_is_dropped_silently(client):
    taps = "".join(f"&answer={tap}" for tap in ("AD", "9C", "back", "5D", "3D", "AH"))
    tab = settle(client, "kitchen-table", "trick", f"KD{taps}")
    assert ruling(tab).startswith("The 5♦ wins.")
    assert "There is no room for the A♥." in tab.text()


def test_a_seventh_card_is_offered_only_as_a_trump_to_bury(client):
    tab = settle(client, "pedro-62", "play", "KS,3H,4H,6H,7H,8H,9H")
    offered = {button.attrs["value"] for button in tab.page.css("button.card")}
    assert offered == {"AH", "KH", "QH", "JH", "10H", "5H", "5D", "2H"}
    assert not settle(client, "pedro-62", "play", "KS,3H,4H,6H,7H,8H,9C").page.css(".picker")


@pytest.mark.parametrize(
    ("query", "status", "reason"),
    [
        ("trick/?trump=stars", 400, '"stars" is not a suit'),
        ("trick/?trump=hearts&cards=1X%00", 400, "is not a card"),
        ("trick/?trump=hearts&cards=AH&answer=AH", 400, "listed twice"),
        ("trick/?trump=hearts&cards=AH,KH,QH,JH,9H", 400, "more cards than"),
        ("play/?trump=hearts&cards=AS,2C,3C,4C,5C,6C,7C,8C", 400, "more cards than"),
        ("bribe/?trump=hearts", 404, "no page here"),
        ("trick/", 200, "tap the trump suit"),
    ],
)
def test_an_address_that_cannot_be_ruled_on_says_why(client, query, status, reason):
    tab = Tab(client, f"/pedro-62/settle/{query}")
    assert (tab.status, reason in tab.text()) == (status, True)


@pytest.mark.parametrize("rules", FIVE_GAMES + HOUSE_RULES, ids=str)
def test_any_cards_that_fit_end_in_a_ruling_and_a_yes_is_never_taken_back(rules):
    rng = Random(1)
    for argument in ARGUMENTS.values():
        for trumps in map(rules.trumps, Suit):
            cards, was_yes = (), False
            for card in shuffled(rng.choice([PACK, trumps.ladder]), rng)[:12]:
                if argument.fits(rules, trumps, (*cards, card)):
                    cards += (card,)
                    ruled = argument.rule_on(Case(rules, trumps, cards))
                    assert ruled.prompt or ruled.headline
                    assert ruled.headline.startswith("Yes") >= was_yes
                    was_yes = ruled.headline.startswith("Yes")
            assert ruled.headline
            assert all(argument.rule_on(Case(rules, trumps, cards, is_whole=True)).reasons[:1])


def test_a_ruling_leads_back_to_the_pad_that_it_came_from_and_only_for_its_keeper(client):
    pad = Tab.new_pad(client, "pedro-62")
    Tab.new_pad(client, "pedro-62")
    tab = Tab(client, pad.link("a[href*=settle]"))
    address = tab.link("a[href*=worth]") + "&answer=AH"
    assert tab.open(address).link(".actions .main") == pad.url
    assert "Back to the pad" not in Tab(Client(), address).text()


@pytest.mark.parametrize(
    ("rules", "renege"),
    [("pedro-62", "not following suit"), ("pidro", "holding a trump"), (FREE, "nobody can renege")],
)
def test_accidents_get_the_usual_remedy_marked_as_custom(client, rules, renege):
    tab = Tab(client, f"/{rules}/settle/")
    assert "custom, not rules" in tab.text()
    assert len(remedies := tab.texts(".accidents details")) == 4
    assert renege in remedies[0]
