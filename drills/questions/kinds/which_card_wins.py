"""Tap the card that wins this trick."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Card, Rank, Rules, Suit
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.seats import SEATS
from pedro_site.engine.tricks import Trick
from pedro_site.ui.answers import Answer
from pedro_site.ui.questions import answer_marks
from pedro_site.ui.table import Table
from pedro_site.wording import tricks as words
from pedro_site.wording.names import sentences

from .. import skills
from ..beliefs import ladder, play
from ..materials import below, disputed_card, look_alikes, own_suit, plain_cards, plain_suits
from ..model import Aim, Brief, DrillKind, Explanation, Position, Reply
from ..reading import Area, Reading
from ..skills import plays_plain_cards


@dataclass(frozen=True)
class WholeTrick(Position):
    areas = (Area.TRUMPS, Area.RANK, Area.TRICKS)
    prompt = gettext_lazy("Tap the card that wins")
    trick: Trick

    def table(self) -> Table:
        return Table.of_trick(self.trick)

    def offered(self) -> Cards:
        return self.trick.cards

    def answer(self, reading: Reading) -> Answer:
        return (reading.winning_card(self.trick).code,)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        trick = self.trick
        marks = answer_marks(reply.given, (trick.winning_card,), _("wins"), trick.cards)
        # Someone who is right may still have hesitated over a 5 or a jack.
        traps = (*trick.trumps.off_cards, *look_alikes(trick.trumps))
        beaten = [card for card in trick.cards if card in traps and card != trick.winning_card]
        aside = words.why_loses(trick, beaten[0]) if beaten and reply.is_right else ""
        reason = sentences(words.why_wins(trick), aside)
        return Explanation(words.card_wins(trick), reason, self.table().marked(marks))

    def fault(self, rules: Rules, reply: Reply) -> str:
        return words.why_loses(self.trick, Card.parse(reply.given[0]))


def trick_around(brief: Brief, cards: Iterable[Card], led: Suit | None = None) -> Trick:
    """A natural trick that holds these cards: most others follow, and none is a higher trump."""
    trumps, dice = brief.trumps, brief.dice
    if brief.rules.plays_only_trumps:
        return _trumps_around(brief, trumps.among(cards))
    played = list(cards)
    best = trumps.among(played)
    lower = without(below(trumps, best[0]), played) if best else ()
    if led is None:
        led = trumps.suit if best and dice.chance(0.4) else dice.pick(plain_suits(trumps))
    followers = lower if led is trumps.suit else plain_cards(trumps, led)
    if not any(trumps.suit_of(card) is led for card in played):
        played.append(dice.pick(followers))
    while len(played) < len(SEATS):
        is_trap = dice.chance(brief.by_level(10, 35, 60) / 100)
        pool = (
            dice.pick((lower, look_alikes(trumps), plain_cards(trumps))) if is_trap else followers
        )
        played.append(dice.pick(without(pool, played) or without(plain_cards(trumps), played)))
    played = dice.shuffled(played)
    first = next(card for card in played if trumps.suit_of(card) is led)
    return Trick(trumps, dice.pick(SEATS), (first, *without(played, [first])))


def _trumps_around(brief: Brief, cards: Cards) -> Trick:
    """Two to four trumps, as the other players are out."""
    trumps, dice = brief.trumps, brief.dice
    played = list(cards or dice.some(own_suit(trumps), 1))
    lower = without(below(trumps, played[0]), played)
    played += dice.some(lower, dice.pick((2, 3, 4, 4)) - len(played))
    played += dice.some(without(trumps.ladder, played), 2 - len(played))
    leader = dice.pick(SEATS)
    out = dice.some(leader.clockwise[1:], len(SEATS) - len(played))
    return Trick(trumps, leader, tuple(dice.shuffled(played)), frozenset(out))


def _off_card_wins(brief: Brief) -> WholeTrick:
    trumps, dice, card = brief.trumps, brief.dice, disputed_card(brief)
    # It is hardest to see among cards of its printed suit.
    suit = card.suit if dice.chance(0.6) else dice.pick(plain_suits(trumps))
    tempting = Card(dice.pick((Rank.ACE, Rank.KING, Rank.QUEEN)), suit)
    is_led = dice.chance(brief.by_level(15, 30, 40) / 100)
    return WholeTrick(trick_around(brief, [card, tempting], trumps.suit if is_led else suit))


def _off_card_loses(brief: Brief) -> WholeTrick:
    trumps, card = brief.trumps, brief.dice.pick(brief.trumps.off_cards)
    higher = without(own_suit(trumps), below(trumps, card))
    return WholeTrick(trick_around(brief, [card, brief.dice.pick(higher)]))


def _false_trump(brief: Brief) -> WholeTrick:
    trumps, dice, card = brief.trumps, brief.dice, disputed_card(brief)
    small_trumps = [trump for trump in trumps.ladder if trump.rank < card.rank]
    cards = [card, *dice.some(small_trumps, dice.between(0, 1))]
    return WholeTrick(trick_around(brief, cards))


def _close_trumps(brief: Brief) -> WholeTrick:
    pairs = ladder.disputed_pairs(brief.trumps, brief.believed_trumps)
    return WholeTrick(trick_around(brief, brief.dice.pick(pairs)))


def _high_card_thrown_away(brief: Brief) -> WholeTrick:
    led, other = brief.dice.some(plain_suits(brief.trumps), 2)
    thrown = Card(brief.dice.pick((Rank.ACE, Rank.KING, Rank.QUEEN)), other)
    return WholeTrick(trick_around(brief, [thrown], led))


def _ace_trumped(brief: Brief) -> WholeTrick:
    led = brief.dice.pick(plain_suits(brief.trumps))
    small = brief.dice.pick([card for card in own_suit(brief.trumps) if card.rank < Rank.TEN])
    return WholeTrick(trick_around(brief, [Card(Rank.ACE, led), small], led))


def _two_trumps(brief: Brief) -> WholeTrick:
    return WholeTrick(trick_around(brief, brief.dice.some(brief.trumps.ladder, 2)))


def _plain(brief: Brief) -> WholeTrick:
    cards = brief.dice.some(own_suit(brief.trumps), brief.dice.between(0, 1))
    return WholeTrick(trick_around(brief, cards))


KIND = DrillKind(
    "which-card-wins",
    gettext_lazy("Which card wins?"),
    gettext_lazy("One trick, one winner. Mind the off-pedro."),
    "AD 5D",
    (
        Aim("plain", skills.TRICKS, _plain, 2),
        Aim(play.HighestCardWins, skills.TRICKS, _high_card_thrown_away, 2),
        Aim(play.AceBeatsSmallTrump, skills.TRICKS, _ace_trumped, 2),
        Aim(play.LastTrumpWins, skills.TRICKS, _two_trumps, 1),
        Aim(ladder.OffPedroIsPlain, skills.OFF_PEDRO, _off_card_wins, 7),
        Aim(ladder.OffJackIsPlain, skills.OTHER_JACK, _off_card_wins, 6),
        Aim(ladder.OtherJackIsTrump, skills.OTHER_JACK, _false_trump, 2, plays_plain_cards),
        Aim(ladder.AnyFiveOrJack, skills.LOOK_ALIKES, _false_trump, 2, plays_plain_cards),
        Aim(ladder.WholeColor, skills.LOOK_ALIKES, _false_trump, 2, plays_plain_cards),
        Aim("decoy", skills.TRICKS, _off_card_loses, 3),
        Aim(ladder.PedroBeatsSix, skills.PEDRO_RANK, _close_trumps, 4),
        Aim(ladder.OffPedroAbovePedro, skills.PEDRO_RANK, _close_trumps, 3),
        Aim(ladder.OffPedroIsLowest, skills.PEDRO_RANK, _close_trumps, 3),
        Aim(ladder.JacksOnTop, skills.JACK_RANK, _close_trumps, 3),
        Aim(ladder.OffJackAboveJack, skills.JACK_RANK, _close_trumps, 3),
        Aim(ladder.OffJackBelowTen, skills.JACK_RANK, _close_trumps, 3),
    ),
)
