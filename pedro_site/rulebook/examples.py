"""Positions that show what a rule does. We choose them, and the engine plays them out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _

from pedro_site.engine import PASS, Contract, Keep, Outcome, Rules, Seat, Suit, Tally, score_hand
from pedro_site.engine.auction import Auction
from pedro_site.engine.cards import parse_cards, without
from pedro_site.engine.points import award
from pedro_site.engine.rules import Finish
from pedro_site.engine.seats import ZERO
from pedro_site.engine.staging import auction_of, stage
from pedro_site.engine.tricks import PlayChoice, Trick
from pedro_site.engine.trumps import Role
from pedro_site.ui.cards import Look, Mark, ringed, tagged
from pedro_site.ui.table import PadLine, Row, Table
from pedro_site.viewpoint import US, YOU
from pedro_site.wording import auction, scoring, tricks
from pedro_site.wording import trumps as trump_words
from pedro_site.wording.names import say, sentences
from pedro_site.wording.switches import SWITCH_WORDS, Switch

TRUMP = Suit.HEARTS
# More than any lowest bid, so a side that is this far from the target cannot yet "go out".
LAST_BID = 8
TOO_FAR = 2 * LAST_BID  # From the target, for that bid to get there.


class Sum(NamedTuple):
    """A line on the pad, and why it reads so."""

    text: str
    numbers: Tally


def _our_hand(rules: Rules, bid: int, taken: int, totals: Tally = ZERO) -> Outcome:
    """The learner bid, and the other side took the rest of the pack."""
    count = Tally.of(US, taken, rules.pack_points - taken)
    return score_hand(rules, Contract(YOU, bid), count, totals)


def _failed_bid(rules: Rules) -> Outcome:
    return _our_hand(rules, bid=9, taken=6)


def _close_hand(rules: Rules, to_go: int, bid: int) -> tuple[Tally, Outcome]:
    """The totals before, with the other side one short, and the learner's bid made exactly."""
    before = Tally.of(US, rules.target - to_go, rules.target - 1)
    return before, _our_hand(rules, bid, bid, before)


def scoring_sums(rules: Rules) -> list[Sum]:
    sweep = rules.max_bid if rules.doubles(rules.max_bid) else 10
    hands = _our_hand(rules, 7, 9), _failed_bid(rules), _our_hand(rules, sweep, rules.pack_points)
    return [Sum(scoring.both_scores(outcome), outcome.score) for outcome in hands]


def finishing_sums(rules: Rules) -> list[Sum]:
    both_get_there = _finishing_sum(rules, LAST_BID, LAST_BID)
    match rules.finish:
        case Finish.MAKERS:
            return [both_get_there]
        case Finish.GOES_OUT:
            return [_finishing_sum(rules, rules.min_bid, rules.min_bid), both_get_there]
        case Finish.MUST_BID:
            return [both_get_there, _finishing_sum(rules, TOO_FAR, LAST_BID)]


def _finishing_sum(rules: Rules, to_go: int, bid: int) -> Sum:
    before, outcome = _close_hand(rules, to_go, bid)
    facts = {"ours": before[US], "theirs": before[US.other], "bid": bid}
    story = _("Say you have %(ours)d to their %(theirs)d, bid %(bid)d and take %(bid)d.") % facts
    return Sum(sentences(story, scoring.why_game_ends_or_not(outcome)), outcome.totals)


class Consequence(NamedTuple):
    text: str
    table: Table | None = None
    afterword: str = ""


class Version(NamedTuple):
    """A rule as one table has it."""

    rules: Rules
    sentence: str
    aloud: str
    result: Consequence


class Difference(NamedTuple):
    switch: Switch
    versions: list[Version]  # Ours, then theirs.


def differences(ours: Rules, theirs: Rules) -> list[Difference]:
    """For each switch on which two tables differ, one position played out at both."""
    return [
        Difference(words, [_version(words, ours, theirs), _version(words, theirs, ours)])
        for words in (SWITCH_WORDS[switch] for switch in ours.differences(theirs))
    ]


def _version(switch: Switch, rules: Rules, other: Rules) -> Version:
    examples: dict[str, Callable[[Rules], Consequence]] = {
        "draw": _draw,
        "off-jack": _off_jack,
        "min-bid": _opening_bid,
        "all-pass": _three_passes,
        "robs": _robber,
        "lead": _first_lead,
        "follow": _following,
        "low": _low,
        "set": _set,
        "target": partial(_target, other=other),
        "finish": partial(_finish, other=other),
        "jack": _jack,
        "top-bid": _top_bid,
        "dealer-ties": _dealer_ties,
    }
    return Version(rules, switch.sentence(rules), switch.aloud(rules), examples[switch.name](rules))


def _draw(rules: Rules) -> Consequence:
    trumps = rules.trumps(TRUMP)
    dealt = parse_cards("AH 9H 5D KS 8S QC 4C 7C 3D")[: rules.cards_dealt]
    # East both deals and bids, so whoever robs, the learner draws first.
    bidding = auction_of(rules, Seat.EAST, "pass pass pass 8")
    hand = stage(bidding, {YOU: dealt}, TRUMP, top=parse_cards("KH 6S 9C 3H"))
    if hand.keep_choice and hand.to_act is YOU:
        hand = hand.apply(Keep(trumps.among(dealt)))
    held = hand.holdings[YOU]
    new = without(held, dealt)
    rows = [Row(trumps.arrange(dealt), _("Dealt"), fan=True)]
    if new:
        text = _("You keep %(kept)d of your %(dealt)d cards and draw %(new)d.")
        rows.append(Row(trumps.arrange(held), _("After the draw")))
    else:
        text = _("You keep all %(dealt)d cards.")
    facts = {"dealt": len(dealt), "kept": len(held) - len(new), "new": len(new)}
    marks = tagged(new, _("new"))
    return Consequence(text % facts, Table(trump=TRUMP, rows=tuple(rows), marks=marks))


def _off_jack(rules: Rules) -> Consequence:
    trumps, jacks = rules.trumps(TRUMP), parse_cards("JH JD")
    marks = ringed(trumps.among(jacks), _("trump"))
    table = Table(trump=TRUMP, rows=(Row(jacks, _("Your cards")),), marks=marks)
    return Consequence(trump_words.why_trump_or_not(trumps, jacks[-1]), table)


def _opening_bid(rules: Rules) -> Consequence:
    return Consequence(auction.what_may_be_bid(Auction(rules, YOU.right)))


def _three_passes(rules: Rules) -> Consequence:
    bidding = Auction(rules, YOU, (PASS, PASS, PASS))
    if PASS in bidding.legal_bids:
        return Consequence(_("You may pass too, and then nobody scores."))
    return Consequence(auction.what_may_be_bid(bidding))


def _robber(rules: Rules) -> Consequence:
    robber = rules.robber(dealer=Seat.WEST, bidder=Seat.NORTH)
    assert robber
    return Consequence(say(_("%(seat)s robs the stock."), seat=robber))


def _first_lead(rules: Rules) -> Consequence:
    return Consequence(auction.who_leads(rules, dealer=Seat.NORTH, bidder=YOU))


def _following(rules: Rules) -> Consequence:
    trumps = rules.trumps(TRUMP)
    # East leads a plain card wherever one may be led.
    lead = PlayChoice(rules, Trick(trumps, Seat.EAST), parse_cards("KS KH")).cards[0]
    trick = Trick(trumps, Seat.EAST, (lead,))
    choice = PlayChoice(rules, trick, parse_cards("8H 9S 4S AC"))
    marks = {
        card: Mark(Look.GOOD, _("may")) if card in choice.cards else Mark(Look.DIM)
        for card in choice.holding
    }
    table = Table.of_trick(trick, Row(choice.holding, _("Your cards"))).marked(marks)
    return Consequence(tricks.what_may_be_played(choice), table)


def _low(rules: Rules) -> Consequence:
    trick = Trick(rules.trumps(TRUMP), YOU, parse_cards("9H 3H 2H KH"))
    holder = trick.seat_of(trick.trumps.card(Role.LOW))
    low = award(rules, trick.trumps, Role.LOW, trick.winner, holder)
    tag = _("ours") if low.side is US else _("theirs")
    table = Table.of_trick(trick).with_winner().marked({low.card: Mark(Look.NOTED, tag)})
    return Consequence(scoring.who_gets(low), table)


def _set(rules: Rules) -> Consequence:
    return _scored(_failed_bid(rules))


def _target(rules: Rules, other: Rules) -> Consequence:
    before = Tally.of(US, min(rules.target, other.target) - LAST_BID, 0)
    return _last_hand(before, _our_hand(rules, LAST_BID, LAST_BID, before))


def _finish(rules: Rules, other: Rules) -> Consequence:
    if Finish.MUST_BID in (rules.finish, other.finish):  # Only the other side gets there.
        return _last_hand(*_close_hand(rules, TOO_FAR, LAST_BID))
    # A bidder who goes out would win at either table. They part a little further back.
    going_out = _last_hand(*_close_hand(rules, rules.min_bid, rules.min_bid))
    return going_out._replace(afterword=_finishing_sum(rules, LAST_BID, LAST_BID).text)


def _jack(rules: Rules) -> Consequence:
    trick = Trick(rules.trumps(TRUMP), YOU, parse_cards("AH JH 4H 3H"))
    text = trump_words.adding_up(trick.trumps, trick.cards)
    return Consequence(text, Table.of_trick(trick).with_winner())


def _top_bid(rules: Rules) -> Consequence:
    return _scored(_our_hand(rules, rules.max_bid, rules.pack_points))


def _dealer_ties(rules: Rules) -> Consequence:
    return Consequence(
        auction.what_may_be_bid(auction_of(rules, YOU, f"{rules.max_bid} pass pass"))
    )


def _scored(outcome: Outcome) -> Consequence:
    pad = PadLine.of(_("Took"), outcome.taken), PadLine.of(_("Score"), outcome.score)
    return Consequence(scoring.what_makers_score(outcome), Table(pad=pad))


def _last_hand(before: Tally, outcome: Outcome) -> Consequence:
    pad = PadLine.of(_("Before"), before), PadLine.of(_("After"), outcome.totals)
    assert outcome.contract
    story = _("You bid %(bid)d and take %(bid)d.") % {"bid": outcome.contract.bid}
    text = sentences(story, scoring.why_game_ends_or_not(outcome))
    return Consequence(text, Table(pad=pad))
