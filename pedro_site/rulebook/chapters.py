"""The rules page, chapter by chapter. Its anchors begin "the-", to stay clear of the glossary's."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from pedro_site.engine import Rules
from pedro_site.engine.rules import Draw
from pedro_site.wording import rules as rule
from pedro_site.wording.names import sentences
from pedro_site.wording.switches import SWITCH_WORDS


class Chapter(NamedTuple):
    title: str
    sentences: list[str]


def chapters(rules: Rules) -> dict[str, Chapter]:
    """By anchor, in the order of play."""
    return {
        "the-deal": Chapter(
            _("Setting up"),
            [
                rule.players(),
                rule.next_dealer(),
                sentences(rule.dealing(rules), rule.deal(rules)),
                *([] if rules.has_draw else [rule.draw(rules)]),
                rule.misdeal(),
            ],
        ),
        "the-auction": Chapter(
            _("Bidding"),
            [
                rule.auction_order(),
                rule.bid_meaning(),
                rule.bid_range(rules),
                *_if_unusual(rules, "dealer-ties"),
                rule.all_pass(rules),
                rule.naming_trump(),
            ],
        ),
        **({"the-draw": _draw(rules)} if rules.has_draw else {}),
        "the-trumps": Chapter(
            _("The trump ladder"),
            [
                rule.off_pedro(),
                rule.off_jack(rules),
                *([] if rules.plays_only_trumps else [rule.off_cards(), rule.plain_suits()]),
            ],
        ),
        "the-play": _play(rules),
        "the-points": Chapter(
            _("The point cards"),
            [
                *_if_unusual(rules, "jack"),
                rule.capturing(),
                rule.low(rules),
                rule.out_of_play(rules),
            ],
        ),
        "the-score": Chapter(
            _("Scoring"),
            [
                rule.making_the_bid(),
                rule.being_set(rules),
                *_if_unusual(rules, "top-bid"),
                rule.other_side(),
                rule.cinching(),
            ],
        ),
        "the-finish": Chapter(_("Winning"), [rule.target(rules), rule.close_finish(rules)]),
    }


def _draw(rules: Rules) -> Chapter:
    steps = [rule.draw(rules), rule.refilling(), rule.who_robs(rules), rule.robbing(rules)]
    if rules.draw is Draw.SIX:
        steps += rule.burying(rules), rule.stock_runs_out()
    return Chapter(_("The draw"), steps)


def _play(rules: Rules) -> Chapter:
    start = [rule.first_lead(rules), rule.following(rules)]
    leads = sentences(rule.next_lead(), rule.leading(rules))
    if rules.plays_only_trumps:
        rest = [rule.hiding_trumps(), rule.highest_trump_wins(), leads, rule.last_trumps()]
        return Chapter(_("Tricks"), start + rest)
    return Chapter(_("Tricks and following suit"), [*start, rule.winning_a_trick(), leads])


def _if_unusual(rules: Rules, switch: str) -> list[str]:
    words = SWITCH_WORDS[switch]
    return [] if words.at(rules).goes_without_saying else [words.sentence(rules)]
