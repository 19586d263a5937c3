"""The stops at which the learner only looks: the auction won, the draw, a trick, the count."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from pedro_site.engine import Outcome, View
from pedro_site.engine.points import AwardReason
from pedro_site.engine.rules import Draw
from pedro_site.engine.seats import ZERO
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.hand_table import count_table, score_table, status_of, table_of
from pedro_site.ui.table import Row, Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.auction import who_names_trump
from pedro_site.wording.commentary import on_score
from pedro_site.wording.names import all_cards, points_phrase, sentences
from pedro_site.wording.play_commentary import points_in_trick, who_buries
from pedro_site.wording.scoring import who_gets
from pedro_site.wording.tricks import who_wins, why_wins
from pedro_site.wording.trumps import off_card_notes, trump_is

from .scenes import Scene, Stop


@dataclass(frozen=True, slots=True)
class Pause:
    title: str
    text: str
    table: Table


def pause_at(scene: Scene) -> Pause:
    match scene.stop:
        case Stop.AUCTION:
            return _auction(scene.view)
        case Stop.DRAW:
            return _draw(scene.view)
        case Stop.TRICK:
            return _trick(scene.view, scene.new_moves)
    return _count(scene.view)


def _auction(view: View) -> Pause:
    assert view.contract
    assert view.trumps
    # As dealt, since a draw with no choices in it has already been made.
    dealt = Row(view.trumps.arrange(view.players[YOU].dealt.cards))
    table = Table.of_auction(view.auction, dealt, trump=view.trumps.suit)
    text = sentences(
        who_names_trump(view.contract, view.trumps.suit),
        off_card_notes(view.trumps, view.trumps.off_cards),
    )
    table = replace(table, status=status_of(view))
    return Pause(trump_is(view.trumps.suit), text, table)


def _draw(view: View) -> Pause:
    assert view.trumps
    yours = view.players[YOU]
    came = yours.drawn.cards
    rows = [Row(view.trumps.arrange(view.holding), _("You now hold"))]
    # A card that was taken back is shown once, in the holding.
    if thrown := tuple(card for card in yours.discarded.cards if card not in view.holding):
        rows.insert(0, Row(view.trumps.arrange(thrown), _("You threw away"), fan=True))
    if gained := view.trumps.among(came):
        news = _("New trumps for you: the %(cards)s.") % {"cards": all_cards(gained)}
    else:
        news = _("No new trump came your way.") if came else _("You drew no cards.")
    ran_out = rule.stock_runs_out() if yours.from_discards.size and view.robber is not YOU else ""
    had_a_say = view.robber is YOU or view.rules.draw is Draw.SEVEN
    why = "" if had_a_say else rule.draw(view.rules)
    table = replace(table_of(view), piles={}, rows=tuple(rows))
    return Pause(
        _("The draw is over."),
        sentences(why, ran_out, news),
        table.marked(dict.fromkeys(came, Mark(Look.NOTED, _("new")))),
    )


def _trick(view: View, arriving: int) -> Pause:
    trick = view.tricks[-1]
    text = sentences(who_buries(view), why_wins(trick), points_in_trick(view, trick))
    return Pause(who_wins(trick), text, table_of(view, arriving=arriving))


def _count(view: View) -> Pause:
    outcome = view.outcome
    assert outcome
    remark = on_score(outcome)
    if not outcome.contract:
        return Pause(remark.title, remark.text, table_of(view))
    pad, counted = score_table(view, outcome).pad, count_table(view)
    table = replace(
        counted,
        status=_out_of_play(view),
        rows=tuple(row for row in counted.rows if row.cards),
        pad=pad[:1] if view.totals == ZERO else pad[-2:],
    )
    dealt = (who_gets(each) for each in view.awards if each.reason is AwardReason.DEALT)
    return Pause(_headline(outcome), sentences(*dealt, remark.text), table)


def _out_of_play(view: View) -> str:
    """Or the learner is left wondering why the two sides' points do not add up."""
    points = sum(each.points for each in view.awards if each.reason is AwardReason.OUT_OF_PLAY)
    return _("%(points)s out of play") % {"points": points_phrase(points)} if points else ""


def _headline(outcome: Outcome) -> str:
    assert outcome.contract
    if outcome.winner:
        return _("You win the game!") if outcome.winner is US else _("They win the game.")
    if outcome.contract.bidder.side is US:
        return _("Your side makes its bid!") if outcome.made else _("Your side is set.")
    return _("They make their bid.") if outcome.made else _("You set them!")
