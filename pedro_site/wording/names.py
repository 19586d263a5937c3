"""What cards, suits, seats and games are called."""

import re
from collections.abc import Callable, Iterable, Mapping

from django.utils.text import capfirst
from django.utils.translation import get_language, gettext_lazy, ngettext, pgettext
from django.utils.translation import gettext as _

from pedro_site.engine import Card, Rank, Rules, Seat, Side, Suit
from pedro_site.engine.rules import PEDRO_62
from pedro_site.engine.trumps import Role
from pedro_site.viewpoint import US, YOU

CARD_IN_TEXT = re.compile(r"(?<!\w)(?:10|[2-9JQKA])[♠♥♦♣]")

_OPENS_A_SENTENCE = re.compile(r"((?:^|[.!?] )[¡¿]?%\()")
# Words that change with their neighbor, which no message can foresee.
_CONTRACTIONS = {
    "es": {r"\b([Aa]|[Dd]e) el ": r"\1l ", r" o (?=[Oo]|8|11)": " u ", r" y (?=[IiÍí])": " e "}
}

SideNames = Mapping[Side, str]

_SUITS = {
    Suit.SPADES: gettext_lazy("spades"),
    Suit.HEARTS: gettext_lazy("hearts"),
    Suit.DIAMONDS: gettext_lazy("diamonds"),
    Suit.CLUBS: gettext_lazy("clubs"),
}
_ONE_OF_SUIT = {
    Suit.SPADES: gettext_lazy("a spade"),
    Suit.HEARTS: gettext_lazy("a heart"),
    Suit.DIAMONDS: gettext_lazy("a diamond"),
    Suit.CLUBS: gettext_lazy("a club"),
}
_COURT_RANKS = {
    Rank.ACE: gettext_lazy("ace"),
    Rank.KING: gettext_lazy("king"),
    Rank.QUEEN: gettext_lazy("queen"),
    Rank.JACK: gettext_lazy("jack"),
}
_SEATS = {
    Seat.SOUTH: gettext_lazy("South"),
    Seat.WEST: gettext_lazy("West"),
    Seat.NORTH: gettext_lazy("North"),
    Seat.EAST: gettext_lazy("East"),
}
_ROLES = {
    Role.HIGH: gettext_lazy("High"),
    Role.JACK: gettext_lazy("Jack"),
    Role.OFF_JACK: gettext_lazy("Off-jack"),
    Role.TEN: gettext_lazy("Ten"),
    Role.PEDRO: gettext_lazy("Pedro"),
    Role.OFF_PEDRO: gettext_lazy("Off-pedro"),
    Role.LOW: gettext_lazy("Low"),
}
_GAMES = {
    "kitchen-table": gettext_lazy("Kitchen-table Pedro"),
    "pedro-62": gettext_lazy("Pedro to 62"),
    "nicaraguan": gettext_lazy("Nicaraguan Pedro"),
    "pidro": gettext_lazy("Finnish Pidro"),
    "california": gettext_lazy("California Pedro"),
}
_VARIANTS = {
    "pedro-62,robs=dealer,follow=free": gettext_lazy("Louisiana cut-throat Pedro"),
    "pedro-62,robs=dealer,follow=or-trump": gettext_lazy("US Pedro"),
    "california,target=100,finish=makers,top-bid=single": gettext_lazy("California Pedro to 100"),
}


def say(message: str, /, **facts: object) -> str:
    """Fill in a translated message, where a card brings its own article: "%(card)s wins."

    Languages differ on a card's article, so no message writes one. Seats and suits are named, a
    tuple becomes a list with "and", and whatever opens a sentence gets a capital.
    """
    words = {name: _in_words(fact) for name, fact in facts.items()}
    opening = {f"^{name}": capfirst(w) if isinstance(w, str) else w for name, w in words.items()}
    return contracted(_OPENS_A_SENTENCE.sub(r"\1^", str(message)) % (words | opening))


def contracted(text: str) -> str:
    for apart, together in _CONTRACTIONS.get(get_language(), {}).items():
        text = re.sub(apart, together, text)
    return text


def card_name(card: Card) -> str:
    return card.rank.label + card.suit.symbol


def the_card(card: Card, spell: Callable[[Card], str] = card_name) -> str:
    match card.rank:
        case Rank.QUEEN:
            phrase = pgettext("a queen", "the %(card)s")
        case Rank.JACK:
            phrase = pgettext("a jack", "the %(card)s")
        case _:
            phrase = pgettext("an ace, a king or a number", "the %(card)s")
    return phrase % {"card": spell(card)}


def spoken_name(card: Card) -> str:
    rank = str(_COURT_RANKS[card.rank]) if card.rank in _COURT_RANKS else card.rank.label
    return _("%(rank)s of %(suit)s") % {"rank": rank, "suit": suit_name(card.suit)}


def suit_name(suit: Suit) -> str:
    return str(_SUITS[suit])


def suit_label(suit: Suit) -> str:
    """To stand alone, or to begin a sentence."""
    return suit_name(suit).capitalize()


def one_of_suit(suit: Suit) -> str:
    return str(_ONE_OF_SUIT[suit])


def role_name(role: Role) -> str:
    return str(_ROLES[role])


def seat_name(seat: Seat) -> str:
    return str(_SEATS[seat])


def player_name(seat: Seat) -> str:
    """As a label on the table, where South is the learner."""
    return _("You") if seat is YOU else seat_name(seat)


def side_label(side: Side) -> str:
    return _("Us") if side is US else _("Them")


def our_sides() -> SideNames:
    """To begin a sentence that is addressed to the learner."""
    return {US: _("Your side"), US.other: _("The other side")}


def compass_sides() -> SideNames:
    return {Side.NS: _("North-South"), Side.EW: _("East-West")}


def game_name(rules: Rules) -> str:
    return str(_GAMES[rules.game])


def rules_name(rules: Rules) -> str:
    if rules.code == rules.game:
        return game_name(rules)
    if rules.code in _VARIANTS:
        return str(_VARIANTS[rules.code])
    if rules.game == PEDRO_62.game and rules.target != PEDRO_62.target:  # Its name would mislead.
        return _("House-rules Pedro to %(target)d") % {"target": rules.target}
    return _("%(game)s with house rules") % {"game": game_name(rules)}


def points_phrase(count: int) -> str:
    return ngettext("%(count)d point", "%(count)d points", count) % {"count": count}


def signed(number: int | str) -> str:
    """With a real minus sign, which a screen reader says and a line never breaks after."""
    return str(number).replace("-", "−")


def all_of(words: Iterable[str]) -> str:
    return _joined(list(words), _("%(others)s and %(last)s"))


def any_of(words: Iterable[str]) -> str:
    return _joined(list(words), _("%(others)s or %(last)s"))


def all_cards(cards: Iterable[Card]) -> str:
    return all_of(map(card_name, cards))


def sentences(*parts: str) -> str:
    """Whole sentences run into a paragraph. Empty ones are left out."""
    return " ".join(filter(None, parts))


def for_terminal(text: str) -> str:
    """Cards as a record spells them, since not every console can show a suit."""
    return CARD_IN_TEXT.sub(lambda found: Card.parse(found[0]).code, text).replace("−", "-")


def _in_words(fact: object) -> object:
    match fact:
        case Card():
            return the_card(fact)
        case Seat():
            return seat_name(fact)
        case Suit():
            return suit_name(fact)
        case tuple():
            return all_of(str(_in_words(each)) for each in fact)
    return fact


def _joined(words: list[str], pattern: str) -> str:
    if len(words) < 2:
        return "".join(words)
    return contracted(pattern % {"others": ", ".join(words[:-1]), "last": words[-1]})
