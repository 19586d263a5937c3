"""What the rules page says, chapter by chapter. Anchors begin "the-", unlike the glossary's."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from pedro_site.engine import Rules
from pedro_site.engine.rules import Draw, Low
from pedro_site.wording import rules as rule
from pedro_site.wording.names import sentences
from pedro_site.wording.switches import SWITCH_WORDS


class Chapter(NamedTuple):
    title: str
    sentences: list[str]


def in_order_of_play(rules: Rules) -> dict[str, Chapter]:
    """The rules, by anchor."""
    chapters = {}

    def add(anchor: str, title: str, *first: str, last: Sequence[str] = ()) -> None:
        switches = (each for each in SWITCH_WORDS.values() if each.chapter == anchor)
        unusual = (s.sentence(rules) for s in switches if not s.at(rules).goes_without_saying)
        chapters[anchor] = Chapter(title, [*first, *unusual, *last])

    deal = rule.players(), rule.next_dealer(), sentences(rule.dealing(rules), rule.deal(rules))
    no_draw = () if rules.has_draw else (rule.draw(rules),)
    add("the-deal", _("Setting up"), *deal, *no_draw, rule.misdeal())

    bids = rule.auction_order(), rule.bid_meaning(), rule.bid_range(rules)
    add("the-auction", _("Bidding"), *bids, last=(rule.all_pass(rules), rule.naming_trump()))

    if rules.has_draw:
        draw = rule.draw(rules), rule.refilling(), rule.who_robs(rules), rule.robbing(rules)
        of_six = (rule.burying(rules), rule.stock_runs_out()) if rules.draw is Draw.SIX else ()
        add("the-draw", _("The draw"), *draw, *of_six)

    suits = () if rules.plays_only_trumps else (rule.off_cards(), rule.plain_suits())
    add("the-trumps", _("The trump ladder"), rule.off_pedro(), rule.off_jack(rules), *suits)

    start = rule.first_lead(rules), rule.following(rules)
    leads = sentences(rule.next_lead(), rule.leading(rules))
    if rules.plays_only_trumps:
        rest = rule.hiding_trumps(), rule.highest_trump_wins(), leads, rule.last_trumps()
        add("the-play", _("Tricks"), *start, *rest)
    else:
        add("the-play", _("Tricks and following suit"), *start, rule.winning_a_trick(), leads)

    counting = rule.capturing(), rule.low(rules), rule.out_of_play(rules)
    add("the-points", _("The point cards"), last=counting)

    makers = rule.making_the_bid(), rule.being_set(rules)
    add("the-score", _("Scoring"), *makers, last=(rule.other_side(), rule.cinching()))

    add("the-finish", _("Winning"), rule.target(rules), rule.close_finish(rules))
    return chapters


class Disputed(NamedTuple):
    question: str
    here: str
    elsewhere: str
    switch: str | None = None


def disputed_points(rules: Rules) -> list[Disputed]:
    """What to ask an unfamiliar table, leaving out what cannot come up under these rules."""
    points = [
        Disputed(
            _("Are bids points or tricks?"),
            rule.bid_meaning(),
            _("Some write-ups say “7 to 14 tricks”, but no hand has that many. They mean points."),
        ),
        *(
            Disputed(str(switch.question), switch.sentence(rules), str(switch.elsewhere), name)
            for name, switch in SWITCH_WORDS.items()
            if switch.elsewhere and rules.uses(name)
        ),
    ]
    if rules.has_draw and rules.low is Low.DEALT:
        asked = _("Who scores a 2 that arrives in the draw?")
        elsewhere = _("Write-ups that say “dealt it at the start” leave this open.")
        points.append(Disputed(asked, rule.drawn_low(), elsewhere, "low"))
    if rules.draw is Draw.SIX:
        asked = _("What if the stock runs out?")
        points.append(Disputed(asked, rule.stock_runs_out(), _("Write-ups often leave it unsaid.")))
    if rules.plays_only_trumps:
        asked = _("What if you have too many trumps?")
        elsewhere = _("Some tables throw the extra ones away before play.")
        points.append(Disputed(asked, rule.burying(rules), elsewhere))
    elsewhere = _(
        "Cinch is another name for the game. It can also mean playing a trump above the 5, "
        "so that no Pedro can win the trick."
    )
    return [*points, Disputed(_("What does “cinch” mean?"), rule.cinching(), elsewhere)]


def other_games() -> dict[str, str]:
    """The games that Pedro is mistaken for, and how each differs."""
    return {
        _("Pitch"): _(
            "Six cards each, played to 11. Its points are High, Low, Jack and Game, "
            "and no 5 is worth 5."
        ),
        _("Euchre"): _(
            "A pack of 24 and five tricks, played to 10. Its jacks are the top trumps, "
            "and it counts tricks. In Pedro the ace is top, and only point cards count."
        ),
        _("Bid Euchre"): _("No partners, and the bids are tricks. It is played to 21."),
        _("Bid Whist"): _("A pack of 54 with a kitty. It scores books over six, played to 7."),
    }


def three_players() -> str:
    return _(
        "Pedro needs exactly four. Three of you are better off with cutthroat euchre, "
        "three-hand Five Hundred or cutthroat Pitch."
    )
