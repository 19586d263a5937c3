"""How many points are in these tricks."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Card, Rank, Rules, Seat, Side
from pedro_site.engine.cards import Cards, without
from pedro_site.engine.points import Award, award
from pedro_site.engine.rules import Low
from pedro_site.engine.seats import SEATS
from pedro_site.engine.tricks import Trick
from pedro_site.engine.trumps import Role, Trumps
from pedro_site.ui.answers import Answer
from pedro_site.ui.cards import dimmed, ringed
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import trumps as words
from pedro_site.wording.names import points_phrase, say, sentences
from pedro_site.wording.scoring import who_gets

from .. import skills
from ..beliefs import ladder, points
from ..materials import disputed_card, plain_cards, plain_suits
from ..model import Aim, Brief, DrillKind, Explanation, Position, Reply
from ..reading import Area, Belief, Reading
from ..skills import plays_plain_cards
from .who_scores_low import who_was_dealt_low

_TEMPTING_RANKS = (Rank.KING, Rank.JACK, Rank.TEN, Rank.FIVE, Rank.TWO)


@dataclass(frozen=True)
class WonTricks(Position):
    areas = (Area.POINTS, Area.LOW, Area.TRUMPS)
    tricks: tuple[Trick, ...]
    low_holder: Seat | None = None
    """Who first held the 2 that is among these cards, when the learner is told."""
    high_is_out: bool = False
    other_side_took: int | None = None
    """Given when these are all the tricks that one side won."""

    @property
    def trumps(self) -> Trumps:
        return self.tricks[0].trumps

    @property
    def side(self) -> Side:
        return self.tricks[0].winner.side

    @property
    def cards(self) -> Cards:
        return tuple(card for trick in self.tricks for card in trick.cards)

    @property
    def prompt(self) -> str:
        return _("How many points for us?") if self.side is US else _("How many points for them?")

    @property
    def story(self) -> str:
        if self.side is US:
            told = [_("Your side won these tricks.")]
        else:
            took = _("Your side took %(points)s. All of their points are in these tricks.")
            told = [took % {"points": points_phrase(self.other_side_took or 0)}]
        if self.low_holder:
            told.append(who_was_dealt_low(self.trumps, self.low_holder))
        if self.high_is_out:
            told.append(say(_("Nobody held %(card)s."), card=self.trumps.card(Role.HIGH)))
        return sentences(*told)

    def table(self) -> Table:
        return Table(self.trumps.suit, rows=tuple(Row(trick.cards) for trick in self.tricks))

    def answer(self, reading: Reading) -> Answer:
        suit, cards = self.trumps.suit, self.cards
        if self.low_holder:
            scorer = reading.low_goes_to(suit, self.tricks[0].winner, self.low_holder)
            cards = cards if scorer is self.side else without(cards, [self.trumps.card(Role.LOW)])
        total = sum([reading.card_points(suit, card) for card in cards])
        if self.high_is_out and reading.stand_in(suit, Role.HIGH) in cards:
            total += reading.rules.points(Role.HIGH)
        if self.other_side_took is not None:
            total = reading.points_taken(total, self.other_side_took)
        return (str(total),)

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        trumps, lost_low = self.trumps, self.lost_low(rules)
        counted = without(self.cards, [lost_low.card] if lost_low else [])
        scoring = tuple(card for card in trumps.among(counted) if trumps.points(card))
        marks = ringed(scoring)
        return Explanation(
            _("That is %(points)s.") % {"points": points_phrase(int(reply.solution[0]))},
            sentences(words.adding_up(trumps, counted), who_gets(lost_low) if lost_low else ""),
            self.table().marked(dimmed(self.cards) | marks),
        )

    def lost_low(self, rules: Rules) -> Award | None:
        """The award of a 2 that is in these tricks, and yet scores for the other side."""
        low = award(rules, self.trumps, Role.LOW, self.tricks[0].winner, self.low_holder)
        return low if self.low_holder and low.side is not self.side else None

    def fault(self, rules: Rules, reply: Reply) -> str:
        excess = int(reply.given[0]) - int(reply.solution[0])
        error = _("You counted %(points)s too many.") if excess > 0 else _("You missed %(points)s.")
        mispriced = _mispriced(self.trumps, self.cards, reply.belief) if reply.belief else []
        notes = [words.card_worth(self.trumps, card) for card in mispriced]
        if self.high_is_out and excess > 0:
            notes.append(who_gets(award(rules, self.trumps, Role.HIGH, None)))
        if self.other_side_took == rules.pack_points - int(reply.given[0]):
            notes.append(_("Not every point card was in play, so count and do not subtract."))
        return sentences(error % {"points": points_phrase(abs(excess))}, *notes[:2])


def _mispriced(trumps: Trumps, cards: Cards, belief: Belief) -> list[Card]:
    return [card for card in cards if belief.card_points(trumps.suit, card) != trumps.points(card)]


def _won(brief: Brief, cards: list[Card], side: Side = US, barred: Cards = ()) -> WonTricks:
    """Tricks that hold these cards. Each has its own suit led, so none contradicts another."""
    trumps, dice = brief.trumps, brief.dice
    count = brief.by_level(2, 3, 3)
    wanted = [card for card in cards if card in trumps]
    pool = without(trumps.ladder, (*wanted, *barred))
    scoring = [card for card in pool if trumps.points(card)]
    wanted += dice.some(scoring, brief.by_level(1, 2, 3))
    if brief.rules.plays_only_trumps:
        wanted = dice.shuffled(wanted + dice.some(without(pool, wanted), 8 - len(wanted)))
        return _gathered(brief, side, [wanted[:4], wanted[4:]])
    size = max(len(wanted), dice.between(count + 1, count + 3))
    wanted = dice.shuffled(wanted + dice.some(without(pool, wanted), size - len(wanted)))

    rows = []
    if len(wanted) > count + 1:
        rows.append(wanted[:4])
        wanted = wanted[4:]
    plain = without(cards, trumps.ladder)
    suits = dict.fromkeys([card.suit for card in plain] + dice.shuffled(plain_suits(trumps)))
    plain_rows = count - len(rows)
    for place, suit in enumerate(list(suits)[:plain_rows]):
        row = [card for card in plain if card.suit is suit] + wanted[place::plain_rows]
        followers = without(plain_cards(trumps, suit), row)
        tempting = [card for card in followers if card.rank in _TEMPTING_RANKS]
        led = dice.pick(tempting)
        row += dice.some(without(followers, [led]), len(SEATS) - 1 - len(row))
        rows.append([led, *dice.shuffled(row)])
    return _gathered(brief, side, rows)


def _gathered(brief: Brief, side: Side, rows: list[list[Card]]) -> WonTricks:
    tricks = tuple(_won_by(side, brief.trumps, tuple(row)) for row in brief.dice.shuffled(rows))
    low, tells_holder = brief.trumps.card(Role.LOW), brief.rules.low is Low.DEALT or brief.level > 1
    holder = next((trick.seat_of(low) for trick in tricks if low in trick.cards), None)
    return WonTricks(tricks, holder if tells_holder else None)


def _won_by(side: Side, trumps: Trumps, cards: Cards) -> Trick:
    trick = Trick(trumps, YOU, cards)
    return trick if trick.winner.side is side else Trick(trumps, YOU.left, cards)


def _plain(brief: Brief) -> WonTricks:
    return _won(brief, [])


def _with_the_jack(brief: Brief) -> WonTricks:
    return _won(brief, [brief.trumps.card(Role.JACK)])


def _with_disputed_card(brief: Brief) -> WonTricks:
    return _won(brief, [disputed_card(brief)])


def _with_mispriced_card(brief: Brief) -> WonTricks:
    trumps, dice, belief = brief.trumps, brief.dice, brief.belief
    assert belief
    suspects = (*trumps.ladder, *(Card(Rank.ACE, suit) for suit in plain_suits(trumps)))
    # With no stray king or queen, one point too many tells which belief it comes from.
    courts = (Card(Rank.KING, trumps.suit), Card(Rank.QUEEN, trumps.suit))
    return _won(brief, dice.some(_mispriced(trumps, suspects, belief), 1), barred=courts)


def _without_high(brief: Brief) -> WonTricks:
    king, high = Card(Rank.KING, brief.trumps.suit), brief.trumps.card(Role.HIGH)
    return replace(_won(brief, [king], barred=(high,)), high_is_out=True)


def _all_their_tricks(brief: Brief) -> WonTricks:
    trumps, dice = brief.trumps, brief.dice
    low = trumps.card(Role.LOW)
    out_of_play, ours = dice.some(without(trumps.point_cards, [low]), 2)
    if brief.rules.has_draw and out_of_play in trumps.pedros:
        return _all_their_tricks(brief)  # No robber would leave a Pedro behind.
    # A Low that goes to its first holder has to be on show, or their count could not be known.
    shown = [low] if brief.rules.low is Low.DEALT else []
    won = _won(brief, shown, US.other, barred=(out_of_play, ours))
    (theirs,) = won.answer(Reading(brief.rules))
    left = brief.rules.pack_points - int(theirs) - trumps.points(out_of_play)
    return replace(won, other_side_took=left)


KIND = DrillKind(
    "count-the-points",
    gettext_lazy("Count the points"),
    gettext_lazy("Pick out what scores, and add it up."),
    "AH 10H",
    (
        Aim("plain", skills.COUNTING, _plain, 2),
        Aim(points.KingsAndQueensScore, skills.COUNTING, _with_mispriced_card),
        Aim(points.PlainAcesScore, skills.COUNTING, _with_mispriced_card),
        Aim(points.TenIsWorthTen, skills.COUNTING, _with_mispriced_card),
        Aim(points.OffPedroIsWorthLess, skills.COUNTING, _with_mispriced_card, 2),
        Aim(ladder.OffJackIsPlain, skills.OTHER_JACK, _with_disputed_card),
        Aim(ladder.OtherJackIsTrump, skills.OTHER_JACK, _with_disputed_card, 1, plays_plain_cards),
        Aim(points.JackIsWorthOne, skills.JACK_WORTH, _with_mispriced_card, 3),
        Aim("jack", skills.JACK_WORTH, _with_the_jack, only_if=lambda rules: rules.jack == 1),
        Aim(points.HighMoves, skills.OUT_OF_PLAY, _without_high),
        Aim(points.TheyGetTheRest, skills.OUT_OF_PLAY, _all_their_tricks),
    ),
)
