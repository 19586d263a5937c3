"""What would you play? Asked where the coach is sure."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.coach import EDITION, beginner
from pedro_site.coach.advice import NEAR_EQUAL
from pedro_site.engine import Bid, Card, Hand, Play, Rules, View
from pedro_site.engine.cards import Cards
from pedro_site.engine.tricks import PlayChoice
from pedro_site.ui.answers import Answer
from pedro_site.ui.questions import answer_marks
from pedro_site.viewpoint import YOU
from pedro_site.wording.advice import suggestion
from pedro_site.wording.clues import cards_drawn, suits_lacked, trumps_gone
from pedro_site.wording.names import sentences
from pedro_site.wording.tricks import what_may_be_played, why_may_not_play

from .. import skills
from ..judged import WELL_BEHIND, Candidate, Judged, Losses, first_clear
from ..materials import fresh_hand, turned_to_you
from ..model import Aim, Brief, DrillKind, Explanation, Reply, codes

MOST_DEALS = 24
LOOKS_FOR_THE_PICK = 24  # After these, settle for defeating any shortcut.
FEWEST_CARDS = 3

Shortcut = Callable[[PlayChoice], Card]


class CardToJudge(Judged):
    shows_aids = True

    @property
    def choice(self) -> PlayChoice:
        assert self.view.play_choice
        return self.view.play_choice

    @property
    def prompt(self) -> str:
        return _("What would you play?") if self.choice.trick.cards else _("What would you lead?")

    @property
    def story(self) -> str:
        return sentences(cards_drawn(self.view), trumps_gone(self.view), suits_lacked(self.view))

    def offered(self) -> Cards:
        return self.view.holding

    def skill_missed(self, answer: Answer) -> skills.Skill | None:
        return None if answer[0] in codes(self.choice.cards) else skills.FOLLOWING

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        view, judgment, card = self.view, self.judgment, Card.parse(reply.given[0])
        good = tuple(each.card for each in judgment.accepted if isinstance(each, Play))
        marks = answer_marks(reply.given, good[1:], _("good"), view.holding)
        table = self.table().marked(marks | answer_marks((), good[:1], _("coach"), ()))
        if card not in self.choice.cards:
            return Explanation(_("That breaks a rule."), what_may_be_played(self.choice), table)
        return Explanation(suggestion(view, judgment.advice.action), self.reason(Play(card)), table)

    def fault(self, rules: Rules, reply: Reply) -> str:
        card = Card.parse(reply.given[0])
        if card not in self.choice.cards:
            return why_may_not_play(self.choice, card)
        return self.what_goes_wrong(Play(card))


def lowest(choice: PlayChoice) -> Card:
    return min(choice.cards, key=choice.trick.trumps.power)


def highest(choice: PlayChoice) -> Card:
    return max(choice.cards, key=choice.trick.trumps.power)


def richest(choice: PlayChoice) -> Card:
    trumps = choice.trick.trumps
    return max(choice.cards, key=lambda card: (trumps.points(card), trumps.power(card)))


def propose(brief: Brief) -> CardToJudge:
    return CardToJudge(*first_clear(_candidates(brief)))


def _candidates(brief: Brief) -> Iterator[Candidate]:
    """Each question defeats one habit. Left to chance, most would be "play your Pedro"."""
    picked, offered = brief.dice.pick((lowest, highest, richest, richest)), 0
    for deals in count():
        if offered and deals >= MOST_DEALS:
            return
        is_picky = offered < LOOKS_FOR_THE_PICK and deals < MOST_DEALS / 2
        shortcuts = (picked,) if is_picky else (lowest, highest, richest)
        for hand in brief.dice.shuffled(_turns(brief)):
            if deals >= MOST_DEALS or any(_is_promising(each, hand) for each in shortcuts):
                view, offered = turned_to_you(hand).view(YOU), offered + 1
                yield view, partial(_defeats, shortcuts, view)


def _defeats(shortcuts: Sequence[Shortcut], view: View, losses: Losses) -> bool:
    """Whether most cards are well behind, a shortcut's among them."""
    assert view.play_choice
    choice = view.play_choice
    # Which plain card to play is too fine a point, so they must stand or fall together.
    plain = [losses[Play(card)] for card in choice.cards if card not in choice.trick.trumps]
    if plain and min(plain) < WELL_BEHIND and max(plain) > NEAR_EQUAL:
        return False
    behind = [card for card in choice.cards if losses[Play(card)] >= WELL_BEHIND]
    is_defeated = any(shortcut(choice) in behind for shortcut in shortcuts)
    return is_defeated and len(behind) >= len(choice.cards) / 2


def _turns(brief: Brief) -> list[Hand]:
    """Every seat's early choices of a card, in a hand between beginners."""
    most_tricks = min(brief.by_level(3, 4, 5), brief.rules.trick_count - FEWEST_CARDS + 1)
    hand, turns = fresh_hand(brief), []
    while hand.to_act and len(hand.tricks) < most_tricks:
        if (choice := hand.play_choice) and len(choice.cards) > 1 and not choice.surplus:
            turns.append(hand)
        view = hand.view(hand.to_act)
        # A hand that was thrown in would be wasted.
        is_last_chance = view.seat is view.dealer and not view.auction.highest
        hand = hand.apply(Bid(view.auction.legal_points[0]) if is_last_chance else beginner(view))
    return turns


def _is_promising(shortcut: Shortcut, hand: Hand) -> bool:
    """A sieve that costs nothing, for turns that are not worth even a quick look."""
    choice = hand.play_choice
    assert choice
    trick, trumps = choice.trick, choice.trick.trumps
    held, pedros = trumps.among(choice.cards), set(trumps.pedros)
    winners = [card for card in held if trick.add(card).winning_card == card]
    # Some cards must bring a Pedro home or catch one, or else most must risk points.
    is_chance = (pedros & set(trick.cards) and winners) or (pedros & set(held) and trick.cards)
    is_risk = len(held) == len(choice.cards) and pedros.difference(*(t.cards for t in hand.tricks))
    # A lone trump among plain cards cannot be the mistake, or most cards would be right.
    has_rival = shortcut(choice) not in held or len(held) > 1 or len(choice.cards) == 2
    return bool((is_chance or is_risk) and has_rival)


KIND = DrillKind(
    "what-would-you-play",
    gettext_lazy("What would you play?"),
    gettext_lazy("Go high, feed your partner, or hold back."),
    "9H 5H",
    (Aim("your-turn", skills.CARD_PLAY, propose),),
    version=EDITION,  # Add to it if this module ever asks differently.
    is_scheduled=False,
    is_slow=True,
    is_opinion=True,
)
