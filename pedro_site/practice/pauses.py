"""The stops at which the learner only looks: the draw, a trick, the count."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Outcome, View
from pedro_site.engine.cards import without
from pedro_site.engine.points import AwardReason
from pedro_site.engine.scoring import Ending
from pedro_site.engine.seats import ZERO
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.hand_table import count_table, score_table, table_of
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.commentary import on_score
from pedro_site.wording.names import say, sentences
from pedro_site.wording.play_commentary import points_in_trick, who_buries
from pedro_site.wording.scoring import both_scores, who_gets, why_game_ends_or_not
from pedro_site.wording.tricks import who_is_out, who_wins, why_wins
from pedro_site.wording.trumps import off_card_note, trump_is

from .stops import Sight, Stop


@dataclass(frozen=True, slots=True)
class Pause:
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
        table.marked(dict.fromkeys(came, Mark(Look.NOTED, _("new")))),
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
