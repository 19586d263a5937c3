"""Where the table stops between one move of the learner's and the next, with what it tells there.

The computer's moves are all stored at once, so the stops on the way are worked out from the record.
A `Stop` holds only the learner's views, so nothing that is made from one sees a hidden card.
"""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Hand, Outcome, Phase, View
from pedro_site.engine.cards import without
from pedro_site.engine.points import AwardReason
from pedro_site.engine.scoring import Ending
from pedro_site.engine.seats import ZERO
from pedro_site.ui.cards import tagged
from pedro_site.ui.hand_table import count_table, score_table, table_of
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.auction import who_names_trump
from pedro_site.wording.commentary import on_score
from pedro_site.wording.names import say, sentences
from pedro_site.wording.play_commentary import points_in_trick, who_buries
from pedro_site.wording.scoring import both_scores, who_gets, why_game_ends_or_not
from pedro_site.wording.tricks import who_is_out, who_wins, why_wins
from pedro_site.wording.trumps import off_card_note, trump_is

from .models import GameKind, StoredHand
from .players import is_asked


class Sight(StrEnum):
    DRAW = auto()
    TRICK = auto()
    TURN = auto()
    COUNT = auto()


@dataclass(frozen=True, slots=True)
class Stop:
    sight: Sight
    moves: int  # How many have been made.
    view: View
    before: View  # At the stop before, or at the learner's move.

    @property
    def key(self) -> str:
        return self.sight if self.sight is Sight.COUNT else f"{self.sight}-{self.moves}"

    @property
    def new_cards(self) -> int:
        return len(self.view.played) - len(self.before.played)

    @property
    def news(self) -> str:
        """What has happened since the stop before, that the cards on the table do not tell."""
        view, said = self.view, []
        contract = None if self.before.trumps else view.contract
        if view.trumps and contract and contract.bidder is not YOU:
            said.append(who_names_trump(contract, view.trumps.suit))
        newly_out = view.out - self.before.out
        said += (who_is_out(seat) for seat in YOU.clockwise[1:] if seat in newly_out)
        return sentences(*said)


def stops_since_your_move(stored: StoredHand) -> list[Stop]:
    """In order. The last is the learner's turn, or the count."""
    hand = stored.hand
    positions, end = hand.positions(), len(hand.history)
    yours = (at for at in reversed(range(stored.given_moves, end)) if positions[at].to_act is YOU)
    seen = next((at for at in yours if is_asked(positions[at].view(YOU))), stored.given_moves)
    # A trick with no points in it is passed over, unless it teaches or nothing else follows it.
    shows_own_trick = stored.game.kind == GameKind.GUIDED or stored.is_finished
    places = []
    for moves in range(seen + 1, end + 1):
        before, after = positions[moves - 1], positions[moves]
        if _ends_a_draw_by_others(before, after):
            places.append((Sight.DRAW, moves))
        # When the learner is to lead, the trick stays on the table at their turn.
        elif len(after.tricks) > len(before.tricks) and (moves < end or not hand.to_act):
            is_own = len(before.tricks) == len(positions[seen].tricks)
            if (is_own and shows_own_trick) or _moves_points(after.view(YOU), stored.is_finished):
                places.append((Sight.TRICK, moves))
    places.append((Sight.TURN if hand.to_act else Sight.COUNT, end))
    stops, view = [], positions[seen].view(YOU)
    for sight, moves in places:
        stops.append(Stop(sight, moves, positions[moves].view(YOU), view))
        view = stops[-1].view
    return stops


def _ends_a_draw_by_others(before: Hand, after: Hand) -> bool:
    """A robber who has just picked their own cards needs no look at them."""
    if not (
        after.rules.has_draw and after.phase is Phase.TRICKS and before.phase is not Phase.TRICKS
    ):
        return False
    return not (before.keep_choice and before.to_act is YOU and is_asked(before.view(YOU)))


def _moves_points(view: View, is_hand_over: bool) -> bool:
    """A Low that scores for its holder is left to the count, if that is where play is heading."""
    awards = (each for each in view.awards if each.card in view.tricks[-1].cards)
    return any(each.reason is AwardReason.CAPTURED or not is_hand_over for each in awards)


@dataclass(frozen=True, slots=True)
class Pause:
    """A stop at which the learner only looks: the draw, a trick, the count."""

    title: str
    text: str
    table: Table


def pause_at(stop: Stop, is_guided: bool) -> Pause:
    if stop.sight is Sight.DRAW:
        return _draw(stop)
    return _trick(stop, is_guided) if stop.sight is Sight.TRICK else _count(stop)


def how_it_was_won(view: View, is_guided: bool) -> str:
    """The last trick, in full for a first hand, and later only where an off-card decides it."""
    trick = view.tricks[-1]
    return why_wins(trick) if is_guided else off_card_note(trick.trumps, trick.winning_card)


def _draw(stop: Stop) -> Pause:
    view = stop.view
    assert view.trumps
    yours = view.players[YOU]
    came = yours.drawn.cards
    rows = [Row(view.trumps.arrange(view.holding), _("You now hold"))]
    # A card that was taken back is shown once, in the holding.
    if thrown := without(yours.discarded.cards, view.holding):
        rows.insert(0, Row(view.trumps.arrange(thrown), _("You threw away"), fan=True))
    why = rule.draw(view.rules) if view.rules.keeps_only_trumps else _("The draw is over.")
    if view.robber is YOU:
        why = sentences(why, _("As the robber, you get every trump left in the stock."))
    elif yours.from_discards.size:
        why = sentences(why, rule.stock_runs_out())
    table = replace(table_of(view), piles={}, rows=tuple(rows))
    return Pause(
        trump_is(view.trumps.suit),
        sentences(stop.news, why, _watching(stop)),
        table.marked(tagged(came, _("new"))),
    )


def _trick(stop: Stop, is_guided: bool) -> Pause:
    view = stop.view
    trick = view.tricks[-1]
    text = sentences(
        how_it_was_won(view, is_guided),
        points_in_trick(view, trick),
        who_buries(view),
        stop.news,
        _watching(stop),
    )
    return Pause(who_wins(trick), text, table_of(view, arriving=stop.new_cards))


def _watching(stop: Stop) -> str:
    """Said once, when the learner's last trump has gone or the draw has brought none."""
    view = stop.view
    assert view.trumps
    had_trumps = stop.sight is Sight.DRAW or view.trumps.among(stop.before.holding)
    has_run_out = had_trumps and not view.trumps.among(view.holding)
    if view.rules.plays_only_trumps and view.to_act and has_run_out:
        return sentences(who_is_out(YOU), _("Watch the rest."))
    return ""


def _count(stop: Stop) -> Pause:
    view, outcome = stop.view, stop.view.outcome
    assert outcome
    if not outcome.contract:
        remark = on_score(outcome)
        return Pause(remark.title, remark.text, table_of(view))
    pad, counted = score_table(view, outcome).pad, count_table(view)
    table = replace(
        counted,
        rows=tuple(row for row in counted.rows if row.cards),
        pad=pad[:1] if view.totals == ZERO else pad[-2:],
    )
    dealt = (who_gets(each) for each in view.awards if each.reason is AwardReason.DEALT)
    passed_over = len(view.tricks) - len(stop.before.tricks)
    ending = "" if outcome.ending is Ending.PLAY_ON else why_game_ends_or_not(outcome)
    text = sentences(
        both_scores(outcome), ending, *dealt, _out_of_play(view), _not_shown(passed_over)
    )
    return Pause(_headline(outcome), text, table)


def _not_shown(tricks: int) -> str:
    message = ngettext(
        "The last trick had no points to win.",
        "The last %(count)d tricks had no points to win.",
        tricks,
    )
    return message % {"count": tricks} if tricks else ""


def _out_of_play(view: View) -> str:
    """Or the learner is left wondering why the two sides' points do not add up."""
    missing = tuple(each.card for each in view.awards if each.reason is AwardReason.OUT_OF_PLAY)
    if not missing:
        return ""
    if view.rules.has_draw:
        return say(_("Nobody held %(cards)s after the draw."), cards=missing)
    return say(_("Nobody was dealt %(cards)s."), cards=missing)


def _headline(outcome: Outcome) -> str:
    assert outcome.contract
    if outcome.winner:
        return _("You win the game!") if outcome.winner is US else _("They win the game.")
    if outcome.contract.bidder.side is US:
        return _("Your side makes its bid!") if outcome.made else _("Your side is set.")
    return _("They make their bid.") if outcome.made else _("You set them!")
