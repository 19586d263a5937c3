import pytest
from hypothesis import given

from pedro_site.rulebook.examples import differences
from pedro_site.rulebook.forms import pasted_rules
from pedro_site.ui.chosen_rules import RULES_COOKIE
from tests.house_rules import FIVE_GAMES, HOUSE_RULES, any_rules
from tests.pages import attributes, texts, words

from .pages import heading, read

pytestmark = pytest.mark.django_db

COMPARE = "/kitchen-table/compare/"


def switches_shown(page):
    return tuple(attributes(page, "[data-difference]", "data-difference"))


@given(any_rules, any_rules)
def test_every_example_comes_out_differently_at_the_two_tables(ours, theirs):
    for difference in differences(ours, theirs):
        here, there = difference.versions
        assert here.sentence != there.sentence
        assert here.result.text != there.result.text


@pytest.mark.parametrize("theirs", FIVE_GAMES + HOUSE_RULES, ids=str)
def test_only_what_differs_is_shown(client, theirs):
    ours = HOUSE_RULES[0]
    page = read(client, f"/{ours}/compare/", {"other": theirs.code})
    assert switches_shown(page) == ours.differences(theirs)


def test_the_differences_are_first_given_at_a_glance(client):
    page = read(client, "/pedro-62/compare/", {"other": "pedro-62,robs=dealer,target=52"})
    assert [texts(row, "td") for row in page.css(".glance tbody tr")] == [
        ["The bidder robs.", "The dealer robs."],
        ["We play to 62.", "We play to 52."],
    ]


@pytest.mark.parametrize(
    ("change", "ours", "theirs"),
    [
        ("draw=seven", "keep all 9 cards", "keep 3 of your 7 cards and draw 4"),
        ("off-jack=no", "The J♦ is the off-jack", "the J♦ is just a diamond"),
        ("min-bid=7", "from 6 to 14", "from 7 to 14"),
        ("all-pass=7", "You may pass", "must bid 7 or more"),
        ("lead=bidder", "East is on the dealer's left", "you lead first"),
        ("follow=or-trump", "must follow with the 9♠ or the 4♠", "or play any trump"),
        ("low=dealt", "the other side's", "scores for your side"),
        ("set=taken", "−9", "−6"),
        ("target=62", "Your side reached 51 and won", "Neither side has reached 62"),
        ("finish=goes-out", "Your side had the bid, and so won", "so the bidder goes out"),
        ("finish=must-bid", "The other side reached 51 and won", "the game goes on"),
        ("jack=3", "make 2.", "make 4."),
        ("top-bid=double", "scores 15", "counts double: 28"),
        ("dealer-ties=yes", "you must pass", "by saying 14 too"),
    ],
)
def test_an_example_shows_what_happens_at_each_table(client, change, ours, theirs):
    page = read(client, COMPARE, {"other": f"kitchen-table,{change}"})
    here, there = texts(page, ".result")
    assert ours in here
    assert theirs in there


def test_the_bidder_goes_out_from_55_and_not_from_54(client):
    page = read(client, "/pedro-62/compare/", {"other": "pedro-62,finish=makers"})
    ours = words(page.css_first(".sides .panel"))
    assert "began the hand on 55 or more, so the bidder goes out" in ours
    assert "54 to their 61, bid 8 and take 8. Both sides have reached 62, so one more" in ours


def test_a_switch_that_cannot_come_up_is_no_difference(client):
    page = read(client, COMPARE, {"other": "kitchen-table,robs=bidder"})
    assert heading(page) == "The very same game"
    assert not page.css("a[href*=drills]")


@pytest.mark.parametrize(
    "pasted",
    [
        " Kitchen-Table, low=dealt ",
        "kitchen-table,low=dealt/",
        "https://pedro.example/kitchen-table,low=dealt",
        "https://nicaraguan.example/kitchen-table%2Clow%3Ddealt/rules/#low",
        "Learn it first: http://192.168.1.4:8000/kitchen-table,low=dealt/. See you at 7!",
        "https://pedro.example/kitchen-table,low=dealt.See you",
        "https://pedro.example/kitchen-table, low=dealt/",
        "https://pedro.example/kitchen-table,target=51 low = dealt/",
        "https://pedro.example/kitchen-table,%20low=dealt/",
        "https://pedro.example/kitchen-table,low=dealt/settle/?draw=seven",
        "https://pedro.example/kitchen-table/house/?low=dealt&draw=none",
    ],
)
def test_the_other_table_can_be_pasted_as_a_link_or_a_code(client, pasted):
    assert switches_shown(read(client, COMPARE, {"other": pasted})) == ("low",)
    assert client.cookies[RULES_COOKIE].value == "kitchen-table"


@pytest.mark.parametrize(
    ("pasted", "code"),
    [
        ("Pedro to 62", "pedro-62"),
        ("louisiana", "pedro-62"),
        ("Louisiana cutthroat", "pedro-62,robs=dealer,follow=free"),
        ("Finland", "pidro"),
        ("Finnish Pidro, target=52", "pidro,target=52"),
        ("California Pedro to 100", "california,target=100,finish=makers,top-bid=single"),
        (
            "/kitchen-table/house/ask/"
            "?draw=seven&off-jack=no&target=52&low=dealt&follow=suit&set=taken",
            "nicaraguan",
        ),
    ],
)
def test_a_name_or_a_set_of_answers_is_read_as_its_table(pasted, code):
    assert pasted_rules(pasted).code == code


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("/pedro-62/house/ask/?draw=seven", "stops part way"),
        ("/pedro-62/house/?follow=free&target=5", "from 21 to 200"),
        ("Pedro to 62 with house rules", "no game called"),
        ("euchre", 'no game called "euchre"'),
        ("https://pedro.example/replay/", "names no rules"),
        ("https://pedro.example/pedro-62,off-jack=yes/", "cannot go with an off-jack"),
        ("pedro-62,target=5", "from 21 to 200"),
    ],
)
def test_what_cannot_be_read_says_why_and_stays_in_the_box(client, pasted, cause):
    form = read(client, COMPARE, {"other": pasted}).css_first("form")
    assert cause in words(form)
    assert form.css_first("input").attrs["value"] == pasted


def test_the_differences_are_drilled_at_the_table_to_be_visited_without_choosing_it(client):
    link = read(client, COMPARE, {"other": "pedro-62"}).css_first("a.main")
    response = client.get(link.attrs["href"], follow=True)
    assert response.wsgi_request.rules.code == "pedro-62"
    assert "data-question" in response.text
    assert client.cookies[RULES_COOKIE].value == "kitchen-table"
