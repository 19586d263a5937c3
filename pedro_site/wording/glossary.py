"""The words of the game, as one table uses them."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pedro_site.engine import Rules
from pedro_site.engine.rules import Draw, Finish

from . import rules as rule
from .names import sentences


@dataclass(frozen=True, slots=True)
class Term:
    slug: str  # The anchor on the rules page. Published links depend on it.
    spellings: str  # Separated by "|". The first is the headword.
    meaning: str
    is_jargon: bool = False  # Linked wherever it appears, not only where it is introduced.

    @property
    def forms(self) -> list[str]:
        return self.spellings.split("|")

    @property
    def word(self) -> str:
        return self.forms[0]


def glossary(rules: Rules) -> list[Term]:
    """In alphabetical order, with no word for what this table does not have."""
    terms = [*_play_terms(rules), *_point_terms(rules), *_bidding_terms(rules), *_draw_terms(rules)]
    return sorted(terms, key=lambda term: term.word.casefold())


def _play_terms(rules: Rules) -> list[Term]:
    if rules.plays_only_trumps:
        trick = sentences(_("One card from each player who is not out."), rule.highest_trump_wins())
        duty = Term("out", pgettext("glossary", "out|cold"), rule.following(rules))
    else:
        trick = sentences(_("One card from each player."), rule.winning_a_trick())
        duty = Term(
            "follow-suit",
            pgettext("glossary", "follow suit|following suit"),
            sentences(_("To play a card of the suit that was led."), rule.following(rules)),
        )
    return [
        Term("trick", pgettext("glossary", "trick|tricks"), trick),
        duty,
        Term(
            "lead",
            pgettext("glossary", "lead|leads|led"),
            _("To play the first card of a trick. The winner of one trick leads to the next."),
        ),
        Term(
            "trump",
            pgettext("glossary", "trump|trumps"),
            _("The suit that beats all others in this hand, with the cards that join it."),
        ),
        Term(
            "hand",
            pgettext("glossary", "hand|hands"),
            _("One deal, played out and scored. A game takes several hands."),
        ),
        Term(
            "partner",
            pgettext("glossary", "partner|partners"),
            _("The player across from you. The two of you are a side, and share one score."),
        ),
        Term("misdeal", pgettext("glossary", "misdeal"), rule.misdeal()),
        Term(
            "off-card",
            pgettext("glossary", "off-card|off-cards"),
            _("A card that leaves its printed suit and is a trump in every way, for one hand."),
            is_jargon=True,
        ),
    ]


def _point_terms(rules: Rules) -> list[Term]:
    terms = [
        Term(
            "point-card",
            pgettext("glossary", "point card|point cards"),
            sentences(_("One of the few trumps that score."), rule.pack_points(rules)),
        ),
        Term("high", pgettext("glossary", "High"), _("The ace of trump, a point card.")),
        Term("low", pgettext("glossary", "Low"), rule.low(rules)),
        Term(
            "pedro",
            pgettext("glossary", "Pedro|Pedros"),
            _("The 5 of trump, the richest card along with the off-pedro. Many say PEE-dro."),
        ),
        Term("off-pedro", pgettext("glossary", "off-pedro"), rule.off_pedro(), is_jargon=True),
        Term(
            "cinch",
            pgettext("glossary", "cinch|cinched|cinching"),
            sentences(
                rule.cinching(),
                _("To cinch a trick is to play a trump above the 5, so that no Pedro can win it."),
                _("Cinch is also another name for the game."),
            ),
            is_jargon=True,
        ),
    ]
    if rules.off_jack:
        spellings = pgettext("glossary", "off-jack")
        terms.append(Term("off-jack", spellings, rule.off_jack(rules), is_jargon=True))
    if not rules.all_points_in_play:
        spellings = pgettext("glossary", "out of play")
        terms.append(Term("out-of-play", spellings, rule.out_of_play(rules), is_jargon=True))
    return terms


def _bidding_terms(rules: Rules) -> list[Term]:
    terms = [
        Term("auction", pgettext("glossary", "auction"), rule.auction_order()),
        Term(
            "bid",
            pgettext("glossary", "bid|bids"),
            sentences(rule.bid_meaning(), rule.bid_range(rules)),
        ),
        Term(
            "makers",
            pgettext("glossary", "makers"),
            _("The side that won the auction and named trump."),
            is_jargon=True,
        ),
        Term(
            "made",
            pgettext("glossary", "made|make|makes|making"),
            _("A bid is made when its side takes at least that many points."),
        ),
        Term("set", pgettext("glossary", "set"), rule.being_set(rules)),
    ]
    if rules.finish is Finish.GOES_OUT:
        spellings = pgettext("glossary", "bidder goes out")
        terms.append(Term("goes-out", spellings, rule.close_finish(rules), is_jargon=True))
    return terms


def _draw_terms(rules: Rules) -> list[Term]:
    if not rules.has_draw:
        return []
    terms = [
        Term("draw", pgettext("glossary", "draw"), rule.draw(rules)),
        Term("stock", pgettext("glossary", "stock"), _("The cards left over after the deal.")),
        Term(
            "discard",
            pgettext("glossary", "discard|discards"),
            _("To put a card aside, face down, in the draw."),
        ),
        Term(
            "robber",
            pgettext("glossary", "robber|rob|robs|robbing"),
            sentences(rule.who_robs(rules), rule.robbing(rules)),
            is_jargon=True,
        ),
    ]
    if rules.draw is Draw.SIX:
        terms.append(Term("bury", pgettext("glossary", "bury|buried"), rule.burying(rules)))
    return terms
