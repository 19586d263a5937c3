"""Where two tables differ: for each switch, one position that the engine plays out at both."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext as _

from pedro_site.engine import PASS, Deal, Keep, Rules, Seat, Suit, Tally
from pedro_site.engine.auction import Auction
from pedro_site.engine.cards import PACK, parse_cards, without
from pedro_site.engine.draw import DrawState
from pedro_site.engine.points import award
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.engine.trumps import Role
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.table import PadLine, Row, Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import auction, scoring, tricks
from pedro_site.wording.aloud import before_the_deal
from pedro_site.wording.names import seat_name
from pedro_site.wording.rules import switch_sentence
from pedro_site.wording.switches import question

from .sums import LAST_BID, failed_bid, near_the_target, our_hand

TRUMP = Suit.HEARTS


class Result(NamedTuple):
    text: str
    table: Table | None = None


class Example(NamedTuple):
    position: str
    play: Callable[[Rules], Result]


class Difference(NamedTuple):
    switch: str
    question: str
    position: str
    sides: list[tuple[str, Result]]  # The rule and its result: ours, then theirs.
    in_short: list[str]  # Each rule in a few words, in the same order.


def differences(ours: Rules, theirs: Rules) -> list[Difference]:
    examples = _examples(min(ours.target, theirs.target))
    return [
        Difference(
            switch,
            question(switch),
            examples[switch].position,
            [
                (switch_sentence(each, switch), examples[switch].play(each))
                for each in (ours, theirs)
            ],
            [before_the_deal(each)[switch] for each in (ours, theirs)],
        )
        for switch in ours.differences(theirs)
    ]


def _examples(lower_target: int) -> dict[str, Example]:
    short = Tally.of(US, lower_target - LAST_BID, 0)
    facts = {"total": short[US], "bid": LAST_BID}
    return {
        "draw": Example(_("You are dealt a few trumps, and East wins the auction."), _draw),
        "off-jack": Example(_("You lead the A♦, and West plays the J♦."), _off_jack),
        "min-bid": Example(_("You are the first to speak."), _opening_bid),
        "all-pass": Example(_("You dealt, and the other three have passed."), _three_passes),
        "robs": Example(_("West dealt, and North won the auction."), _robber),
        "lead": Example(_("North dealt, and you won the auction."), _first_lead),
        "follow": Example(_("East leads the K♠, and you are next."), _following),
        "low": Example(_("Your partner was dealt the 2♥, and East wins it with the K♥."), _low),
        "set": Example(_("You win the auction, and fall short."), _set),
        "target": Example(
            _("Your side has %(total)d, and makes a bid of %(bid)d.") % facts,
            lambda rules: _last_hand(rules, short),
        ),
        "finish": Example(
            _("The other side is one short of the target. You need %(bid)d, bid it and make it.")
            % facts,
            lambda rules: _last_hand(rules, near_the_target(rules, LAST_BID)),
        ),
    }


def _draw(rules: Rules) -> Result:
    trumps, size = rules.trumps(TRUMP), rules.cards_dealt
    dealt = parse_cards("AH 9H 5D KS 8S QC 4C 7C 3D")[:size]
    top = parse_cards("KH 6S 9C 3H")
    rest = without(PACK, dealt + top)
    holdings = {seat: rest[n * size :][:size] for n, seat in enumerate(YOU.clockwise[1:])}
    # East both deals and bids, so whoever robs, the learner draws first.
    deal = Deal.of(rules, Seat.EAST, {YOU: dealt, **holdings}, top + rest[3 * size :])
    draw = DrawState.begin(deal, trumps, Seat.EAST)
    if YOU in draw.waiting:
        draw = draw.apply(Keep(trumps.among(dealt)))
    held, new = draw.holdings[YOU], draw.exchanges[YOU].from_stock
    facts = {"dealt": size, "kept": len(held) - len(new), "new": len(new), "tricks": len(held)}
    if new:
        text = _("You keep %(kept)d of your %(dealt)d, draw %(new)d and play %(tricks)d tricks.")
    else:
        text = _("You keep all %(dealt)d and play %(tricks)d tricks.")
    rows = [Row(trumps.arrange(dealt), _("Dealt"), fan=True)]
    if new:
        rows.append(Row(trumps.arrange(held), _("After the draw")))
    marks = dict.fromkeys(new, Mark(Look.NOTED, _("new")))
    return Result(text % facts, Table(trump=TRUMP, rows=tuple(rows), marks=marks))


def _off_jack(rules: Rules) -> Result:
    trick = Trick(rules.trumps(TRUMP), YOU, parse_cards("AD JD 4D 9D"))
    return Result(tricks.why_wins(trick), Table.of_trick(trick).with_winner())


def _opening_bid(rules: Rules) -> Result:
    return Result(auction.what_may_be_bid(Auction(rules, YOU.right)))


def _three_passes(rules: Rules) -> Result:
    bidding = Auction(rules, YOU, (PASS, PASS, PASS))
    if PASS in bidding.legal_bids:
        return Result(_("You may pass too, and then nobody scores."))
    return Result(auction.what_may_be_bid(bidding))


def _robber(rules: Rules) -> Result:
    robber = rules.robber(dealer=Seat.WEST, bidder=Seat.NORTH)
    assert robber
    return Result(_("%(seat)s robs the stock.") % {"seat": seat_name(robber)})


def _first_lead(rules: Rules) -> Result:
    return Result(auction.who_leads(rules, dealer=Seat.NORTH, bidder=YOU))


def _following(rules: Rules) -> Result:
    trick = Trick(rules.trumps(TRUMP), Seat.EAST, parse_cards("KS"))
    choice = PlayChoice(rules, trick, parse_cards("8H 9S 4S AC"))
    marks = {
        card: Mark(Look.GOOD, _("may")) if card in choice.cards else Mark(Look.DIM)
        for card in choice.holding
    }
    table = Table.of_trick(trick, Row(choice.holding, _("Your cards"))).marked(marks)
    return Result(tricks.what_may_be_played(choice), table)


def _low(rules: Rules) -> Result:
    trick = Trick(rules.trumps(TRUMP), YOU, parse_cards("9H 3H 2H KH"))
    holder = trick.seat_of(trick.trumps.card(Role.LOW))
    low = award(rules, trick.trumps, Role.LOW, trick.winner, holder)
    tag = _("ours") if low.side is US else _("theirs")
    table = Table.of_trick(trick).with_winner().marked({low.card: Mark(Look.NOTED, tag)})
    return Result(scoring.who_gets(low), table)


def _set(rules: Rules) -> Result:
    outcome = failed_bid(rules)
    pad = PadLine.of(_("Took"), outcome.taken), PadLine.of(_("Score"), outcome.score)
    return Result(scoring.makers_score(outcome), Table(pad=pad))


def _last_hand(rules: Rules, before: Tally) -> Result:
    outcome = our_hand(rules, LAST_BID, LAST_BID, before)
    pad = PadLine.of(_("Before"), before), PadLine.of(_("After"), outcome.totals)
    return Result(scoring.why_game_ends_or_not(outcome), Table(pad=pad))
