from pedro_site.engine import Card, Seat, Suit
from pedro_site.engine.cards import parse_cards
from pedro_site.wording.names import say


def test_a_card_brings_its_article_and_a_sentence_its_capital():
    message = "%(card)s wins. %(suit)s are trump, so %(seat)s takes %(card)s. %(count)d points!"

    said = say(message, card=Card.parse("QH"), suit=Suit.HEARTS, seat=Seat.WEST, count=5)

    assert said == "The Q♥ wins. Hearts are trump, so West takes the Q♥. 5 points!"


def test_several_cards_are_listed():
    assert say("Keep %(cards)s.", cards=parse_cards("AH 5D")) == "Keep the A♥ and the 5♦."
