"""Tap every card that you may play."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from pedro_site.engine import Card, Rules, Seat
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.seats import SEATS
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.ui.answers import Answer, Mode
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule_words
from pedro_site.wording import tricks as words
from pedro_site.wording.auction import leader_in_brief
from pedro_site.wording.names import say

from .. import skills
from ..beliefs import play
from ..marking import faults_in, tapped_marks
from ..materials import holding_with, look_alikes, own_suit, plain_cards, plain_suits
from ..model import Aim, Brief, DrillKind, Explanation, Labels, Position, Reply, any_order
from ..reading import Area, Reading
from .auction import every_seat


@dataclass(frozen=True)
class AtYourTurn(Position):
    trick: Trick
    holding: Cards

    def table(self) -> Table:
        return Table.of_trick(self.trick, Row(self.holding))


class YourTurn(AtYourTurn):
    mode = Mode.MANY
    areas = (Area.TRUMPS, Area.FOLLOWING)

    @property
    def prompt(self) -> str:
        if self.trick.cards:
            return _("Tap every card that you may play")
        return _("Tap every card that you may lead")

    def offered(self) -> Cards:
        return self.holding

    def answer(self, reading: Reading) -> Answer:
        return any_order(reading.playable(self.trick, self.holding))

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        choice = PlayChoice(rules, self.trick, self.holding)
        table = self.table().marked(tapped_marks(self.holding, reply, _("yes")))
        return Explanation(_how_many_may_be_played(choice), words.what_may_be_played(choice), table)

    def fault(self, rules: Rules, reply: Reply) -> str:
        choice = PlayChoice(rules, self.trick, self.holding)

        def why(card: Card) -> str:
            says = words.why_may_play if card in choice.cards else words.why_may_not_play
            return says(choice, card)

        return faults_in(self.trick.trumps, self.holding, reply, why)


class NoTrumpLeft(AtYourTurn):
    areas = (Area.FOLLOWING,)
    prompt = gettext_lazy("It is your turn. What do you do?")

    def options(self) -> Labels:
        return {"throw": _("Throw a card"), "draw": _("Draw a card"), "out": _("Say I am out")}

    def answer(self, reading: Reading) -> Answer:
        return ("throw" if reading.playable(self.trick, self.holding) else "out",)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        return Explanation(_("You are out."), rule_words.following(rules))

    def fault(self, rules: Rules, reply: Reply) -> str:
        if reply.given == ("throw",):
            return _("None of your cards is a trump, so none can be played.")
        return _("Nobody draws once play has begun.")


@dataclass(frozen=True)
class WinnerIsOut(Position):
    areas = (Area.FOLLOWING,)
    prompt = gettext_lazy("Who leads next?")
    trick: Trick

    @property
    def story(self) -> str:
        story = _("%(seat)s won with their last trump. Everyone else has more.")
        return say(story, seat=self.trick.winner)

    def table(self) -> Table:
        return Table.of_trick(self.trick).with_winner()

    def options(self) -> Labels:
        return every_seat()

    def answer(self, reading: Reading) -> Answer:
        return (reading.leader_instead(self.trick),)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        return Explanation(leader_in_brief(Seat(reply.solution[0])), rule_words.leading(rules))

    def fault(self, rules: Rules, reply: Reply) -> str:
        if reply.given == (self.trick.winner,):
            return _("A player with no trump has nothing to lead.")
        return _("The lead goes to the very next player on the left.")


def _how_many_may_be_played(choice: PlayChoice) -> str:
    count = len(choice.cards)
    if count == len(choice.holding):
        return _("Any card will do.")
    if count == 1:
        return say(_("Only %(card)s."), card=choice.cards[0])
    return cards_to_choose_from(count)


def cards_to_choose_from(count: int) -> str:
    sentence = ngettext("Just %(count)d card.", "You have %(count)d to choose from.", count)
    return sentence % {"count": count}


def _turn(brief: Brief, led: Card, held: Iterable[Card]) -> YourTurn:
    """The learner holds these cards, and otherwise only plain cards that cannot follow."""
    trumps, dice = brief.trumps, brief.dice
    held = without(held, [led])
    suit = trumps.suit_of(led)
    following = own_suit(trumps) if led in trumps else plain_cards(trumps, suit)
    others = dice.some(without(following, (led, *held)), dice.between(0, brief.by_level(1, 2, 2)))
    trick = Trick(trumps, YOU.clockwise[-1 - len(others)], (led, *others))
    cannot_follow = without(plain_cards(trumps), following)
    traps = dice.some(without(look_alikes(trumps), following), brief.level - 1)
    size = min(brief.by_level(5, 6, 8), brief.rules.trick_count)
    return YourTurn(trick, holding_with(brief, (*held, *traps), size, cannot_follow))


def _trumps(brief: Brief, fewest: int = 1) -> list[Card]:
    return brief.dice.some(own_suit(brief.trumps), brief.dice.between(fewest, 2))


def _side_suit(brief: Brief) -> Cards:
    return plain_cards(brief.trumps, brief.dice.pick(plain_suits(brief.trumps)))


def _off_suit(brief: Brief) -> Cards:
    return plain_cards(brief.trumps, brief.trumps.suit.same_color)


def _off_card(brief: Brief) -> Card:
    return brief.dice.pick(brief.trumps.off_cards)


def _able_to_follow(brief: Brief) -> YourTurn:
    led, *followers = brief.dice.some(_side_suit(brief), brief.dice.between(2, 3))
    return _turn(brief, led, followers + _trumps(brief))


def _trump_led(brief: Brief) -> YourTurn:
    fewest = 2 if brief.rules.plays_only_trumps else 1  # Or no card could be played.
    led, *held = brief.dice.some(own_suit(brief.trumps), brief.dice.between(fewest, 3))
    return _turn(brief, led, held + [_off_card(brief)] * (bool(held) and brief.level > 1))


def _void(brief: Brief) -> YourTurn:
    return _turn(brief, brief.dice.pick(_side_suit(brief)), _trumps(brief))


def _off_card_led(brief: Brief) -> YourTurn:
    tempting = brief.dice.some(_off_suit(brief), brief.dice.between(1, 2))
    return _turn(brief, _off_card(brief), tempting + _trumps(brief, brief.by_level(1, 1, 0)))


def _off_card_is_the_only_trump(brief: Brief) -> YourTurn:
    led = brief.dice.pick(own_suit(brief.trumps))
    return _turn(brief, led, [_off_card(brief), brief.dice.pick(_off_suit(brief))])


def _off_suit_led(brief: Brief) -> YourTurn:
    led, *followers = brief.dice.some(_off_suit(brief), brief.dice.between(1, 3))
    return _turn(brief, led, [_off_card(brief), *followers, *_trumps(brief, 0)])


def _on_lead(brief: Brief) -> YourTurn:
    held = [*_trumps(brief), _side_suit(brief)[0], *[_off_card(brief)] * (brief.level > 1)]
    holding = holding_with(brief, held, brief.rules.trick_count, plain_cards(brief.trumps))
    return YourTurn(Trick(brief.trumps, YOU), holding)


def _no_trump_left(brief: Brief) -> NoTrumpLeft:
    turn = _turn(brief, brief.dice.pick(own_suit(brief.trumps)), [])
    return NoTrumpLeft(turn.trick, turn.holding[:-1])


def _winner_is_out(brief: Brief) -> WinnerIsOut:
    cards = tuple(brief.dice.some(brief.trumps.ladder, len(SEATS)))
    tricks = (Trick(brief.trumps, leader, cards) for leader in SEATS)
    return WinnerIsOut(brief.dice.pick([trick for trick in tricks if trick.winner is not YOU]))


KIND = DrillKind(
    "legal-plays",
    gettext_lazy("What may I play?"),
    gettext_lazy("Know your choices when your turn comes."),
    "KS 7S",
    (
        Aim("plain", skills.FOLLOWING, _trump_led, 2),
        Aim(play.MayAlwaysTrump, skills.FOLLOWING, _able_to_follow, 2),
        Aim(play.MustAlwaysFollow, skills.FOLLOWING, _able_to_follow, 3),
        Aim(play.MustTrumpWhenVoid, skills.VOID, _void, 2),
        Aim(play.OffCardLeadsItsSuit, skills.OFF_CARD_FOLLOWING, _off_card_led, 2),
        Aim(play.OffCardMayStayBack, skills.OFF_CARD_FOLLOWING, _off_card_is_the_only_trump, 2),
        Aim(play.OffCardFollowsItsSuit, skills.OFF_CARD_FOLLOWING, _off_suit_led, 2),
        Aim(play.MayLeadPlain, skills.FOLLOWING, _on_lead, 2),
        Aim(play.MayThrowPlain, skills.FOLLOWING, _no_trump_left, 2),
        Aim(play.LeadPassesToPartner, skills.LEAD_PASSES, _winner_is_out, 2),
    ),
)
