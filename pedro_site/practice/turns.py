"""The learner's turn, asked as a question on the table. A guided hand also teaches as it goes."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Bid, Card, Phase, Suit, View
from pedro_site.engine.cards import without
from pedro_site.engine.draw import KeepChoice
from pedro_site.engine.points import points_taken
from pedro_site.engine.scoring import bidder_goes_out, makers_score
from pedro_site.engine.tricks import PlayChoice
from pedro_site.ui.answers import Answer, Mode
from pedro_site.ui.cards import Look, Mark, dimmed, tagged
from pedro_site.ui.hand_table import table_of
from pedro_site.ui.questions import Option, Question
from pedro_site.ui.table import Row
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.auction import bid_label, what_may_be_bid, who_leads
from pedro_site.wording.names import say, sentences, suit_label
from pedro_site.wording.play_commentary import points_in_trick, who_buries
from pedro_site.wording.scoring import next_hand_goes_out, who_gets
from pedro_site.wording.tricks import burying, what_may_be_played, what_was_led, who_wins
from pedro_site.wording.trumps import off_card_notes

from .stops import Stop, how_it_was_won


def ask(stop: Stop, is_guided: bool, under: Card | None = None) -> Question:
    """A player with trumps to bury is asked twice: for a card, then for what goes `under` it."""
    view = stop.view
    if view.play_choice and under:
        return _bury(view, view.play_choice, under)
    if view.play_choice:
        return _play(stop, view.play_choice, is_guided)
    if view.keep_choice:
        return (_rob if view.robber is YOU else _keep)(stop, view.keep_choice)
    return (_bid if view.phase is Phase.AUCTION else _name_trump)(view, is_guided)


def to_tick(choice: KeepChoice) -> int:
    """How many cards a robber picks, besides those that they must take."""
    return choice.sizes[-1] - len(choice.required)


def _bid(view: View, is_guided: bool) -> Question:
    auction, rules = view.auction, view.rules
    is_unusual = auction.forced_bid or auction.dealer_may_tie
    text = sentences(
        rule.bid_meaning() if is_guided else "",
        _("North is your partner.") if is_guided else "",
        what_may_be_bid(auction) if is_unusual else "",
        next_hand_goes_out() if bidder_goes_out(rules, view.totals) else "",
        rule.close_finish(rules) if max(view.totals.ns, view.totals.ew) >= rules.target else "",
    )
    options = tuple(Option(str(bid), _bid_label(view, bid)) for bid in auction.legal_bids)
    return Question(_("What do you bid?"), table_of(view), options=options, details=(text,))


def _bid_label(view: View, bid: Bid) -> str:
    if bid.points and view.rules.doubles(bid.points):
        doubled = makers_score(view.rules, bid.points, bid.points)
        return _("%(bid)d for %(doubled)d") % {"bid": bid.points, "doubled": doubled}
    return bid_label(bid)


def _name_trump(view: View, is_guided: bool) -> Question:
    assert view.contract
    lesson = _("Trumps beat every other suit, and only trumps score.")
    if view.rules.plays_only_trumps:
        lesson = _("Only trumps are played, so name the suit in which you are strongest.")
    won = _("You win the auction at %(bid)d.") % {"bid": view.contract.bid}
    text = sentences(won, lesson if is_guided else "")
    options = tuple(Option(suit, suit_label(suit), suit) for suit in Suit)
    return Question(_("Name trump"), table_of(view), options=options, details=(text,))


def _keep(stop: Stop, choice: KeepChoice) -> Question:
    refill = _("Those that you leave unchecked are replaced from the stock.")
    text = sentences(stop.news, _off_cards(stop.view), refill)
    return Question(
        _("Pick the cards to keep"),
        table_of(stop.view),
        cards=choice.optional,
        mode=Mode.MANY,
        details=(text,),
        chosen=_trumps_on_offer(stop.view, choice),
    )


def _rob(stop: Stop, choice: KeepChoice) -> Question:
    view, wanted = stop.view, to_tick(choice)
    assert view.trumps
    pool = view.trumps.arrange(choice.optional)
    apart = Row(choice.required, _("Your trumps")), Row(pool, _("To choose from"))
    rows = apart if choice.required else (Row(pool),)
    table = replace(table_of(view), says={}, piles={}, rows=rows, meter=None)
    found = without(choice.required, view.holding)
    thrown = view.players[YOU].discarded.size
    prompt = ngettext("You rob: pick %(count)d card", "You rob: pick %(count)d cards", wanted)
    text = sentences(
        stop.news,
        _("Like everyone, you have thrown away all but your trumps.") if thrown else "",
        rule.robbing(view.rules),
    )
    return Question(
        prompt % {"count": wanted},
        table.marked(tagged(found, _("new"))),
        cards=choice.optional,
        mode=Mode.MANY,
        details=(text,),
        chosen=_trumps_on_offer(view, choice),
    )


def _trumps_on_offer(view: View, choice: KeepChoice) -> Answer:
    """Ticked to begin with, so that one hasty tap cannot throw them away."""
    assert view.trumps
    trumps = view.trumps.among(choice.optional)
    return tuple(card.code for card in trumps) if len(trumps) <= to_tick(choice) else ()


def _play(stop: Stop, choice: PlayChoice, is_guided: bool) -> Question:
    view, trick = stop.view, choice.trick
    assert view.contract
    prompt, last_trick = _("Your turn") if trick.cards else _("Your lead"), ""
    if view.tricks and not trick.cards:
        prompt, last_trick = _lead_again(view, is_guided)
    said = [last_trick, stop.news]
    if is_guided and not view.tricks:
        said.append(who_leads(view.rules, view.dealer, view.contract.bidder))
    if len(choice.cards) == 1 or (is_guided and _has_duty_to_learn(view, choice)):
        said.append(what_may_be_played(choice))
    else:
        said.append("" if view.tricks else _off_cards(view))
        is_off_card_led = trick.cards and trick.cards[0] in trick.trumps.off_cards
        said += what_was_led(trick) if is_off_card_led else "", burying(choice)
    # Every card can be tapped, so that one which may not be played gets its reason.
    barred = dimmed(without(choice.holding, choice.cards))
    return Question(
        prompt,
        table_of(view, arriving=stop.new_cards).marked(barred),
        cards=choice.holding,
        details=(sentences(*said, who_buries(view)),),
    )


def _off_cards(view: View) -> str:
    assert view.trumps
    return off_card_notes(view.trumps, view.holding)


def _has_duty_to_learn(view: View, choice: PlayChoice) -> bool:
    if view.rules.plays_only_trumps and view.tricks:
        return False
    return len(choice.cards) < len(choice.holding)


def _lead_again(view: View, is_guided: bool) -> tuple[str, str]:
    """The last trick is still on the table. Its winner may be out, and the lead have passed on."""
    trick = view.tricks[-1]
    if trick.winner is not YOU:
        return _("The lead passes to you"), sentences(who_wins(trick), points_in_trick(view, trick))
    awards = [each for each in view.awards if each.card in trick.cards]
    won = points_taken(awards)[US]
    lost_low = (who_gets(each) for each in awards if each.side is US.other)
    prompt = ngettext("You win %(won)d point. Your lead", "You win %(won)d points. Your lead", won)
    return (
        prompt % {"won": won} if won else _("You win the trick. Your lead"),
        sentences(how_it_was_won(view, is_guided), *lost_low),
    )


def _bury(view: View, choice: PlayChoice, under: Card) -> Question:
    prompt = ngettext(
        "Pick %(count)d card to bury under %(card)s",
        "Pick %(count)d cards to bury under %(card)s",
        choice.surplus,
    )
    return Question(
        say(prompt, count=choice.surplus, card=under),
        table_of(view, cleared=True).marked({under: Mark(Look.PICKED, _("played"))}),
        cards=without(choice.holding, [under]),
        mode=Mode.MANY,
        details=(rule.burying(view.rules),),
    )
