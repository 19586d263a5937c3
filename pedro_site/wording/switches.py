"""Each switch's words, in one record: how to ask about it, state it and say it aloud."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Rules
from pedro_site.engine.rules import SWITCHES
from pedro_site.engine.scoring import makers_score

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text


class Value(NamedTuple):
    answer: "Text"  # To the switch's question.
    sentence: "Text"  # The rule. This and `aloud` may name anything in `_numbers`.
    aloud: "Text"
    goes_without_saying: bool = False  # Nobody would expect otherwise.


@dataclass(frozen=True, slots=True)
class Switch:
    name: str
    question: "Text"
    values: Mapping[str, Value]
    example: "Text"  # The position that `rulebook.examples` plays out at two tables.
    hint: "Text" = ""
    elsewhere: "Text" = ""  # What other tables do, where that is worth asking about.
    chapter: str = ""  # States it on the rules page, unless a chapter has it among its own rules.

    @property
    def answers(self) -> dict[str, str]:
        return {spelling: str(value.answer) for spelling, value in self.values.items()}

    def at(self, rules: Rules) -> Value:
        return self.values[rules.switches[self.name]]

    def sentence(self, rules: Rules) -> str:
        return str(self.at(rules).sentence) % _numbers(rules)

    def aloud(self, rules: Rules) -> str:
        return str(self.at(rules).aloud) % _numbers(rules)


def _numbers(rules: Rules) -> dict[str, int | None]:
    return {
        "size": rules.trick_count,
        "stock": rules.stock_size,
        "lowest": rules.min_bid,
        "top": rules.max_bid,
        "top_score": makers_score(rules, rules.max_bid, rules.max_bid),
        "forced": rules.all_pass,
        "target": rules.target,
        "start": rules.goes_out_from,
        "jack": rules.jack,
    }


def _by_number(switch: str, sentence: "Text", aloud: "Text") -> dict[str, Value]:
    return {number: Value(number, sentence, aloud) for number in SWITCHES[switch]}


_STUCK = (
    _("If the first three pass, the dealer is stuck and must bid %(forced)d or more."),
    _("A stuck dealer bids %(forced)d."),
)
_JACK = _("The Jack of trump is worth %(jack)d."), _("The Jack is worth %(jack)d.")

_RECORDS = [
    Switch(
        "draw",
        _("Do you get new cards once trump is named?"),
        {
            "none": Value(
                _("No, we play the nine we are dealt"),
                _(
                    "You play the cards that you are dealt. "
                    "The other %(stock)d stay face down, unseen."
                ),
                _("We play the cards we are dealt."),
            ),
            "six": Value(
                _("Yes, we keep only trumps and fill up to six"),
                _(
                    "Once trump is named, everyone discards all but their trumps "
                    "and is refilled to %(size)d cards."
                ),
                _("Keep your trumps, and draw to %(size)d."),
            ),
            "seven": Value(
                _("Yes, we are dealt seven and swap any we like"),
                _(
                    "Once trump is named, you keep any cards that you like, discard the rest "
                    "and are refilled to %(size)d."
                ),
                _("Keep what you like, and draw to %(size)d."),
            ),
        },
        example=_("You are dealt a few trumps, and East wins the auction."),
    ),
    Switch(
        "off-jack",
        _("Is the other jack of the same color a trump?"),
        {
            "yes": Value(
                _("Yes, it is the off-jack, and it scores"),
                _("The other jack of trump's color, the off-jack, is a trump just below the Jack."),
                _("The off-jack counts."),
            ),
            "no": Value(
                _("No, it is an ordinary card"),
                _("The other jack of trump's color is an ordinary card of its own suit."),
                _("Only one jack is a trump."),
            ),
        },
        example=_("Hearts are trump, and you hold both red jacks."),
        hint=_("With hearts as trump, that is the jack of diamonds."),
    ),
    Switch(
        "min-bid",
        _("What is the lowest bid?"),
        _by_number(
            "min-bid", _("Bids run from %(lowest)d to %(top)d."), _("Bids start at %(lowest)d.")
        ),
        example=_("You are the first to speak."),
    ),
    Switch(
        "all-pass",
        _("What if nobody wants to bid?"),
        {
            "redeal": Value(
                _("The next dealer deals again"),
                _("If all four pass, the hand is thrown in and the next dealer deals."),
                _("Four passes: new deal."),
            ),
            "6": Value(_("The dealer must bid 6 or more"), *_STUCK),
            "7": Value(_("The dealer must bid 7 or more"), *_STUCK),
        },
        example=_("You dealt, and the other three have passed."),
    ),
    Switch(
        "robs",
        _("Who looks through the leftover cards?"),
        {
            "dealer": Value(
                _("The dealer"),
                _("The dealer is the robber, and draws last."),
                _("The dealer robs."),
            ),
            "bidder": Value(
                _("The highest bidder"),
                _("The highest bidder is the robber, and draws last."),
                _("The bidder robs."),
            ),
        },
        example=_("West dealt, and North won the auction."),
        hint=_("This is robbing the stock. It only matters if you get new cards."),
        elsewhere=_(
            "It is usually the dealer, as on pagat.com and in Foster's Cinch. "
            "Some tables give it to the highest bidder."
        ),
    ),
    Switch(
        "lead",
        _("Who plays the first card?"),
        {
            "left": Value(
                _("The player on the dealer's left"),
                _("The player on the dealer's left leads to the first trick, whoever won the bid."),
                _("Dealer's left leads."),
            ),
            "bidder": Value(
                _("The highest bidder"),
                _("The highest bidder leads to the first trick."),
                _("The bidder leads."),
            ),
        },
        example=_("North dealt, and you won the auction."),
    ),
    Switch(
        "follow",
        _("Must you follow suit?"),
        {
            "suit": Value(
                _("Yes, whenever you can"),
                _("Follow the suit led if you can. If you cannot, play any card."),
                _("Follow suit if you can."),
            ),
            "or-trump": Value(
                _("Yes, or you may trump instead"),
                _("Follow the suit led, or play a trump. If you cannot follow, play any card."),
                _("Follow suit, or trump."),
            ),
            "free": Value(
                _("No, play any card (cut-throat)"),
                _("Play any card at any time. You never have to follow suit."),
                _("Play any card."),
            ),
            "trumps": Value(
                _("We play only trumps, and drop out when we have none"),
                _("Only trumps are played. With no trump left you are out, and play skips you."),
                _("Only trumps are played."),
            ),
        },
        example=_("Hearts are trump, and it is your turn."),
        elsewhere=_(
            "Many tables make you follow. The US game on pagat.com and Foster's Cinch let you "
            "trump instead. Write-ups of the California game do not say, so ask. "
            "In Houma, Louisiana, any card may be played, and in Finland only trumps."
        ),
    ),
    Switch(
        "low",
        _("Who scores the 2 of trump?"),
        {
            "captured": Value(
                _("The side that wins it in a trick"),
                _("Low, the 2 of trump, scores for the side that wins it in a trick."),
                _("Low goes to whoever wins it."),
            ),
            "dealt": Value(
                _("The side that held it first"),
                _("Low, the 2 of trump, scores for the side that held it first, whoever wins it."),
                _("Low goes to whoever held it."),
            ),
        },
        example=_("Your partner was dealt the 2♥, and East wins it with the K♥."),
        hint=_("This point is called Low."),
    ),
    Switch(
        "set",
        _("What does a failed bid cost?"),
        {
            "bid": Value(
                _("You lose what you bid"),
                _("Take less than your bid and you are set: the bid comes off your total."),
                _("A set costs the bid."),
            ),
            "taken": Value(
                _("You lose the points you took"),
                _(
                    "Take less than your bid and you are set: "
                    "the points you took come off your total."
                ),
                _("A set costs what you took."),
            ),
        },
        example=_("You win the auction, and fall short."),
        hint=_("This is called being set."),
        elsewhere=_(
            "Losing the bid is usual in this family of games. The Nicaraguan game takes off the "
            "points taken, and a write-up that says “the same number of points” may mean either."
        ),
    ),
    Switch(
        "target",
        _("What score wins the game?"),
        _by_number(
            "target", _("It takes %(target)d to win the game."), _("We play to %(target)d.")
        ),
        example=_("You make your bid, late in the game."),
    ),
    Switch(
        "finish",
        _("Who wins a close finish?"),
        {
            "makers": Value(
                _("If both sides get there, the side with the bid"),
                _("If both sides reach %(target)d in one hand, the side with the bid wins."),
                _("If both get there, the bidder wins."),
            ),
            "goes-out": Value(
                _("Bidder goes out: when both are close, making the bid wins"),
                _(
                    "When both sides start a hand on %(start)d or more, "
                    "making the bid wins the game."
                ),
                _("With both on %(start)d or more, the bidder goes out."),
            ),
            "must-bid": Value(
                _("You can only win by making your own bid"),
                _(
                    "You win only by making your own bid. "
                    "A side that reaches %(target)d without the bid plays on."
                ),
                _("You only win on your own bid."),
            ),
        },
        example=_("The game is nearly over."),
        elsewhere=_(
            "Write-ups often leave it unsaid. On pagat.com the side with the bid wins if both "
            "get there. Some tables play “bidder goes out”, or one more hand. In California you "
            "must win on your own bid, but Board Game Arena plays that game to 100 without this."
        ),
    ),
    Switch(
        "jack",
        _("What is the jack of trump worth?"),
        {"1": Value("1", *_JACK, goes_without_saying=True), "3": Value("3", *_JACK)},
        example=_("You win a trick with two point cards in it."),
        chapter="the-points",
    ),
    Switch(
        "top-bid",
        _("Does the top bid count double?"),
        {
            "single": Value(
                _("No, it scores like any other bid"),
                _("The top bid, %(top)d, scores like any other."),
                _("No bid counts double."),
                goes_without_saying=True,
            ),
            "double": Value(
                _("Yes, it wins or loses twice the bid"),
                _(
                    "The top bid counts double: %(top)d scores %(top_score)d if you make it, "
                    "and loses %(top_score)d if you do not."
                ),
                _("A bid of %(top)d wins or loses %(top_score)d."),
            ),
        },
        example=_("You bid as high as anyone may, and take every point."),
        hint=_("Some call this “14 for 28”, or “16 for 32”."),
        elsewhere=_("In California 16 wins or loses 32. On Board Game Arena it counts only once."),
        chapter="the-score",
    ),
    Switch(
        "dealer-ties",
        _("May the dealer match the top bid?"),
        {
            "no": Value(
                _("No, the first to bid it has it"),
                _("Once someone has bid %(top)d, nobody can take the bid away."),
                _("The dealer may not tie."),
                goes_without_saying=True,
            ),
            "yes": Value(
                _("Yes, and the dealer then has the bid"),
                _("If someone bids %(top)d, the dealer may take the bid by saying %(top)d too."),
                _("The dealer may tie at %(top)d."),
            ),
        },
        example=_("You dealt, and West has bid as high as anyone may."),
        chapter="the-auction",
    ),
]
SWITCH_WORDS: Mapping[str, Switch] = {switch.name: switch for switch in _RECORDS}
