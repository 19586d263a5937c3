"""The learner's turn, asked as a question on the table."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Card, Phase, Suit, View
from pedro_site.engine.cards import without
from pedro_site.engine.draw import KeepChoice
from pedro_site.engine.points import points_taken
from pedro_site.engine.scoring import bidder_goes_out
from pedro_site.engine.tricks import PlayChoice
from pedro_site.ui.answers import Mode
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.hand_table import table_of
from pedro_site.ui.questions import Option, Question
from pedro_site.ui.table import Row
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.auction import bid_label, what_may_be_bid, who_leads
from pedro_site.wording.names import card_name, points_phrase, sentences, suit_label
from pedro_site.wording.play_commentary import who_buries
from pedro_site.wording.scoring import next_hand_goes_out
from pedro_site.wording.tricks import burying, what_was_led, why_wins


def ask(view: View, arriving: int = 0, under: Card | None = None) -> Question:
    """A player with trumps to bury is asked twice: for a card, then for what goes `under` it."""
    if view.play_choice and under:
        return _bury(view, view.play_choice, under)
    if view.play_choice:
        return _play(view, view.play_choice, arriving)
    if view.keep_choice:
        return (_rob if view.robber is YOU else _keep)(view, view.keep_choice)
    return _bid(view) if view.phase is Phase.AUCTION else _name_trump(view)


def _bid(view: View) -> Question:
    goes_out = next_hand_goes_out() if bidder_goes_out(view.rules, view.totals) else ""
    return Question(
        _("What do you bid?"),
        table_of(view),
        options=tuple(Option(str(bid), bid_label(bid)) for bid in view.auction.legal_bids),
        details=(sentences(what_may_be_bid(view.auction), goes_out),),
    )


def _name_trump(view: View) -> Question:
    assert view.contract
    return Question(
        _("Name trump"),
        table_of(view),
        options=tuple(Option(suit, suit_label(suit), suit) for suit in Suit),
        details=(_("You win the auction at %(bid)d.") % {"bid": view.contract.bid},),
    )


def _keep(view: View, choice: KeepChoice) -> Question:
    return Question(
        _("Tick the cards to keep"),
        table_of(view),
        cards=choice.optional,
        mode=Mode.MANY,
        details=(rule.draw(view.rules),),
    )


def _rob(view: View, choice: KeepChoice) -> Question:
    wanted = to_tick(choice)
    found = without(choice.required, view.holding)
    table = replace(table_of(view), says={}, piles={}, rows=_robbers_rows(view, choice))
    prompt = ngettext("You rob: tick %(count)d card", "You rob: tick %(count)d cards", wanted)
    return Question(
        prompt % {"count": wanted} if wanted else _("You rob the stock"),
        table.marked(dict.fromkeys(found, Mark(Look.NOTED, _("new")))),
        cards=choice.optional,
        mode=Mode.MANY,
        details=(rule.robbing(view.rules),),
        chosen=tuple(card.code for card in choice.optional if len(choice.optional) == wanted),
    )


def _robbers_rows(view: View, choice: KeepChoice) -> tuple[Row, ...]:
    assert view.trumps
    pool = view.trumps.arrange(choice.optional)
    if not choice.required:
        return (Row(pool),)
    trumps = Row(choice.required, _("Your trumps"))
    if pool:
        return trumps, Row(pool, _("To choose from"))
    left = without(view.stock.cards, choice.required)
    return (trumps, Row(left, _("Left in the stock"), fan=True)) if left else (trumps,)


def to_tick(choice: KeepChoice) -> int:
    """How many cards a robber picks, besides those that they must take."""
    return choice.sizes[-1] - len(choice.required)


def _play(view: View, choice: PlayChoice, arriving: int) -> Question:
    assert view.contract
    if choice.trick.cards:
        prompt, news = _("Your turn: play a card"), what_was_led(choice.trick)
    elif view.tricks:
        prompt, news = _lead_again(view), why_wins(view.tricks[-1])
    else:
        prompt, news = _("Lead a card"), who_leads(view.rules, view.dealer, view.contract.bidder)
    # Every card can be tapped, so that one which may not be played gets its reason.
    return Question(
        prompt,
        table_of(view, arriving=arriving, cleared=not view.played),
        cards=choice.holding,
        details=(sentences(news, who_buries(view), burying(choice)),),
    )


def _lead_again(view: View) -> str:
    won = points_taken(each for each in view.awards if each.card in view.tricks[-1].cards)[US]
    if not won:
        return _("You win the trick. Now lead")
    return _("You win %(points)s. Now lead") % {"points": points_phrase(won)}


def _bury(view: View, choice: PlayChoice, under: Card) -> Question:
    prompt = ngettext(
        "Tick %(count)d card to bury under the %(card)s",
        "Tick %(count)d cards to bury under the %(card)s",
        choice.surplus,
    )
    return Question(
        prompt % {"count": choice.surplus, "card": card_name(under)},
        table_of(view, cleared=True).marked({under: Mark(Look.PICKED, _("played"))}),
        cards=without(choice.holding, [under]),
        mode=Mode.MANY,
        details=(rule.burying(view.rules),),
    )
