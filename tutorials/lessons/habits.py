"""Habits for a first night. These are advice, not rules."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Card, Rules, Seat, Suit
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.points import award
from pedro_site.engine.rules import MAX_BID, Low
from pedro_site.engine.tricks import PlayChoice
from pedro_site.engine.trumps import Role
from pedro_site.ui.table import Row, Table
from pedro_site.wording import aloud
from pedro_site.wording.names import YOU, card_name, sentences
from pedro_site.wording.tricks import why_may_not_play
from pedro_site.wording.trumps import off_card_notes, why_trump_or_not

from .. import examples
from ..steps import Lesson, Scene, Step
from ..tasks import choose_one, table_at, tap_one


def count_trumps(rules: Rules) -> Scene:
    trick = examples.trick(rules, Seat.NORTH, "AH 7H 5D 3H")
    trumps, held = trick.trumps, examples.holding("9S KH 8C JD 6D")
    seen = trumps.among(trick.cards + held)
    facts = {"all": len(trumps.ladder), "seen": len(seen), "left": len(trumps.ladder) - len(seen)}
    table = Table.of_trick(trick, Row(held, _("You hold")))
    return Scene(
        _("Count the trumps"),
        _("There are %(all)d trumps, not 13. Count them as they fall, off-cards and all.") % facts,
        choose_one(
            _("How many trumps can you see?"),
            table,
            {str(number): str(number) for number in range(3, 8)},
            right=str(len(seen)),
            reason=_("You can see %(seen)d, so %(left)d are somewhere else.") % facts,
            fault=lambda answer: (
                off_card_notes(trumps, seen)
                if int(answer) < len(seen)
                else _("That is too many. Only the tagged cards are trumps.")
            ),
            shown_after=table.marked(examples.tagged(seen, _("trump"))),
        ),
    )


def bid_what_you_see(rules: Rules) -> Scene:
    held = examples.dealt(rules, "AH KH QH 8H 9S 6C 3C 7S 4D")
    bids = map(str, (rules.min_bid, MAX_BID - 2, MAX_BID))
    missing = _("A point card may be out of play, and your bid stands all the same.")
    return Scene(
        _("Bid what you can see"),
        sentences(
            _("High trumps catch Pedros, but never bid %(most)d on a wish.") % {"most": MAX_BID},
            "" if rules.all_points_in_play else missing,
        ),
        choose_one(
            _("You speak first. Which bid is sensible?"),
            Table(rows=(Row(held, _("You hold")),)),
            {bid: bid for bid in bids},
            right=str(rules.min_bid),
            reason=_(
                "Good hearts are worth a modest bid. You still score all that you take, "
                "so a higher bid only adds risk."
            ),
            fault=lambda bid: (
                _("For %(bid)s you need both Pedros, and you hold neither.") % {"bid": bid}
            ),
        ),
    )


def guard_your_points(rules: Rules) -> Scene:
    trick = examples.trick_so_far(rules, "AH")
    choice = PlayChoice(rules, trick, examples.holding("8S 7H 5H 2H 9C"))

    def is_lost(card: Card) -> bool:
        role = trick.trumps.role(card)
        return bool(role and award(rules, trick.trumps, role, trick.winner, YOU).seat is not YOU)

    def fault(card: Card) -> str:
        if card not in choice.cards:
            return why_may_not_play(choice, card)
        return _("That is allowed, but the other side would score your %(card)s.") % {
            "card": card_name(card)
        }

    if rules.low is Low.CAPTURED:
        text = _("Keep your Pedros and your 2 away from tricks that the other side will win.")
    else:
        text = _(
            "Keep your Pedros away from tricks that the other side will win. "
            "Your 2 needs no care: it is yours whoever wins it."
        )
    return Scene(
        _("Look after your Pedros"),
        text,
        tap_one(
            _("Tap a card that gives nothing away"),
            table_at(choice),
            choice.holding,
            right=tuple(card for card in choice.cards if not is_lost(card)),
            tag=_("safe"),
            reason=_("Nothing beats the %(card)s, so give it a card that costs you nothing.")
            % {"card": card_name(trick.winning_card)},
            fault=fault,
        ),
    )


def feed_partner(rules: Rules) -> Scene:
    trick = examples.trick_so_far(rules, "AH 6H")
    choice = PlayChoice(rules, trick, examples.holding("KS 9H 4H 7C 5D"))
    richest = max(choice.cards, key=trick.trumps.points)
    facts = {"card": card_name(richest), "points": trick.trumps.points(richest)}

    def fault(card: Card) -> str:
        if card not in choice.cards:
            return why_may_not_play(choice, card)
        return _("That is allowed, but you may not get so safe a chance again.")

    return Scene(
        _("Feed your partner"),
        _("When your partner is sure to win a trick, put your points into it."),
        tap_one(
            _("Tap your best card for this trick"),
            table_at(choice),
            choice.holding,
            right=(richest,),
            tag=_("best"),
            reason=_("Nothing beats your partner's ace, so the %(card)s brings home %(points)d.")
            % facts,
            fault=fault,
        ),
    )


def call_the_off_cards(rules: Rules) -> Scene:
    trumps, fives = rules.trumps(Suit.CLUBS), parse_cards("5H 5S 5D")
    return Scene(
        _("Say it out loud"),
        _("Once trump is named, name what joins it. It is a kindness to the whole table."),
        tap_one(
            _("Tap the 5 that joins the clubs"),
            Table(trumps.suit, rows=(Row(fives),)),
            fives,
            right=(trumps.card(Role.OFF_PEDRO),),
            tag=_("trump"),
            reason=_('So you say: "%(words)s"') % {"words": aloud.once_trump_is_named(trumps)},
            fault=lambda card: why_trump_or_not(trumps, card),
        ),
    )


def agree_the_rules(rules: Rules) -> Scene:
    says = dict.fromkeys(YOU.clockwise[1:], _("Agreed")) | {YOU: _("All agreed?")}
    return Scene(
        _("Agree the rules aloud"),
        _("Every family differs. Before the first deal, say:"),
        Table(says=says),
        checklist=tuple(aloud.before_the_deal(rules).values()),
    )


LESSON = Lesson(
    "habits",
    gettext_lazy("First-night habits"),
    gettext_lazy("A little advice that will make your partner glad"),
    (
        Step("count-trumps", count_trumps, depends_on=("off-jack",)),
        Step("bid-what-you-see", bid_what_you_see),
        Step("guard-your-points", guard_your_points, depends_on=("low",)),
        Step("feed-partner", feed_partner),
        Step("call-the-off-cards", call_the_off_cards),
        Step("agree-the-rules", agree_the_rules),
    ),
)
