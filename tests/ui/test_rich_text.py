from pedro_site.engine.rules import KITCHEN_TABLE, PEDRO_62
from pedro_site.ui.templatetags.ui import rich
from tests.pages import parse


def dressed(text, rules=KITCHEN_TABLE):
    return parse(rich(text, rules))


def test_markup_stays_text():
    assert dressed("<script> *<i>* & 5♦").text() == "<script> <i> & 5♦"


def test_a_card_has_a_shape_and_a_spoken_name():
    card = dressed("The 10♥ wins.").css_first("[role=img]")
    assert (card.attrs["aria-label"], card.css_first("use").attrs["href"]) == ("10 of hearts", "#H")


def test_jargon_is_linked_once_and_other_words_only_when_introduced():
    links = dressed("A trick, a *lead*, the Off-pedro and the off-pedro.").css("a")
    assert [(link.text(), link.attrs["href"]) for link in links] == [
        ("lead", "/kitchen-table/rules/#lead"),
        ("Off-pedro", "/kitchen-table/rules/#off-pedro"),
    ]


def test_a_word_means_what_it_means_at_this_table():
    assert "wins it in a trick" in dressed("*Low*").css_first("a").attrs["title"]
    assert "held it first" in dressed("*Low*", PEDRO_62).css_first("a").attrs["title"]


def test_nothing_is_linked_without_rules():
    assert not dressed("The off-pedro and a *trick*.", None).css("a")
