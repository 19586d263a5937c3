"""A sentence for everything that the engine can refuse."""

from collections.abc import Callable

from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from pedro_site.engine import Card, PedroError, RecordError, Seat
from pedro_site.engine.errors import Fault

from .names import all_of, any_of, card_name, say, seat_name, the_card

_LONGEST_QUOTE = 40

_SENTENCES = {
    Fault.NOT_A_CARD: _('"%(text)s" is not a card. Write cards like AH, 10S or 5D.'),
    Fault.NOT_A_SUIT: _('"%(text)s" is not a suit. Write spades, hearts, diamonds or clubs.'),
    Fault.NOT_A_SEAT: _('"%(text)s" is not a seat. Write South, West, North or East.'),
    Fault.NOT_A_BID: _('"%(text)s" is not a bid. Write a number, or "pass".'),
    Fault.NOT_TOTALS: _('"%(text)s" is not a pair of totals. Write them like NS 55 EW 61.'),
    Fault.DASH_OR_MINUS: _(
        'In "%(text)s" a dash could be a minus sign. Write totals like NS 44 EW -8.'
    ),
    Fault.UNKNOWN_GAME: _('There is no game called "%(text)s". Choose %(options)s.'),
    Fault.UNKNOWN_SWITCH: _('There is no house rule called "%(text)s". Choose %(options)s.'),
    Fault.UNKNOWN_VALUE: _('The rule "%(switch)s" cannot be "%(text)s". Choose %(options)s.'),
    Fault.TARGET_OUT_OF_RANGE: _(
        'The target must be a whole number from %(lowest)s to %(highest)s, not "%(text)s".'
    ),
    Fault.SWITCH_SET_TWICE: _('The rule "%(switch)s" is given twice, with different values.'),
    Fault.OFF_JACK_WITH_SIX_CARDS: _(
        "A draw to six cards cannot go with an off-jack, "
        "because seven point cards may not fit in a six-card hand."
    ),
    Fault.ONLY_TRUMPS_WITHOUT_SIX_CARDS: _(
        "Playing only trumps needs the draw to six cards, which puts every trump in play."
    ),
    Fault.MISDEAL: _("That is a misdeal: %(seat)s should have %(count)s cards, not %(held)s."),
    Fault.DEALT_TWICE: _("%(card)s is dealt twice: here, and at line %(first)s."),
    Fault.GAME_IS_OVER: _(
        "With these totals the game is already over, as it is played to %(target)s."
    ),
    Fault.STOCK_NOT_WHOLE: _("The stock should have %(count)s cards. It lacks %(cards)s."),
    Fault.BID_EXPECTED: _("The auction is not over: %(seat)s must bid or pass first."),
    Fault.TRUMP_EXPECTED: _("%(seat)s won the auction, and must name trump next."),
    Fault.KEEP_EXPECTED: _("It is %(seat)s's turn in the draw, to say which cards they keep."),
    Fault.PLAY_EXPECTED: _("It is %(seat)s's turn to play a card."),
    Fault.HAND_IS_OVER: _("The hand is over: every card has been played."),
    Fault.HAND_WAS_THROWN_IN: _("All four players passed, so the hand was thrown in."),
    Fault.BID_OUT_OF_RANGE: _("A bid must be from %(lowest)s to %(highest)s, not %(bid)s."),
    Fault.BID_NOT_HIGHER: _(
        "%(seat)s cannot bid %(bid)s: a bid must be higher than the last, which was %(highest)s."
    ),
    Fault.DEALER_MUST_BID: _(
        "After three passes the dealer, %(seat)s, must bid %(lowest)s or more."
    ),
    Fault.CARD_REPEATED: _("%(card)s is listed twice."),
    Fault.CANNOT_KEEP: _("%(card)s is not among the cards that %(seat)s may keep."),
    Fault.MUST_KEEP_TRUMPS: _("%(seat)s must keep every trump, and has left out %(cards)s."),
    Fault.WRONG_NUMBER_KEPT: _("%(seat)s must end the draw with %(count)s cards, not %(held)s."),
    Fault.CARD_NOT_HELD: _("%(seat)s does not hold %(card)s."),
    Fault.LEAD_NOT_HELD: _("It is %(seat)s's lead, and %(seat)s does not hold %(card)s."),
    Fault.MUST_FOLLOW: _("%(seat)s must follow with %(options)s."),
    Fault.MUST_PLAY_TRUMP: _("Only trumps are played: %(seat)s must play %(options)s."),
    Fault.MUST_BURY: _(
        "%(seat)s holds %(held)s trumps, and must bury %(count)s under the card played."
    ),
    Fault.NOTHING_TO_BURY: _("%(seat)s has no extra trumps to bury."),
    Fault.POINT_CARD_BURIED: _("%(card)s is a point card, so it cannot be buried."),
    Fault.COUNT_NEGATIVE: _("The points that a side took cannot be less than 0."),
    Fault.COUNT_TOO_HIGH: _(
        "%(ns)s and %(ew)s make %(total)s, but there are only %(pack)s points in the pack."
    ),
    Fault.COUNT_NOT_WHOLE: _(
        "%(ns)s and %(ew)s make %(total)s, but in this game all %(pack)s points are in play."
    ),
    Fault.COUNT_IMPOSSIBLE: _(
        "No set of point cards gives %(ns)s and %(ew)s: the cards are worth %(values)s."
    ),
    Fault.RECORD_TOO_LONG: _("This is too long for a hand record. The limit is %(limit)s KiB."),
    Fault.RECORD_NOT_TEXT: _("This is not a text file. Save the record as plain text."),
    Fault.UNKNOWN_LINE: _(
        '"%(text)s" is not a line of a hand record. '
        'A line begins with a label such as "Trick:", or with # for a comment.'
    ),
    Fault.STRAY_TOTALS: _(
        'If "%(text)s" gives the totals before this hand, write it like "Totals: NS 55 EW 61". '
        "If not, begin the line with #."
    ),
    Fault.STRAY_RULES: _(
        'House rules go after the game on the "Rules:" line, as in "Rules: pedro-62,low=dealt".'
    ),
    Fault.PLAYED_EARLIER: _("%(card)s is played twice: here, and at line %(first)s."),
    Fault.DISCARDED_EARLIER: _("%(seat)s discarded %(card)s in the draw."),
    Fault.LINE_MISSING: _('The record needs a "%(label)s:" line.'),
    Fault.LINE_REPEATED: _('There is already a "%(label)s:" line, at line %(first)s.'),
    Fault.LINE_TOO_LATE: _('The "%(label)s:" line belongs above the bids.'),
    Fault.NOT_FOUR_BIDS: _("An auction has four bids or passes, not %(count)s."),
    Fault.WRONG_TRICK_SIZE: _(
        "This trick takes a card from each player who is in it: %(size)s, not %(count)s."
    ),
    Fault.STRAY_BRACKET: _("A bracket is out of place. Write buried cards like AH(3H 4H)."),
    Fault.NOTHING_LISTED: _('List the cards kept, or write "none".'),
}


def explain(error: PedroError) -> str:
    """The cause. It may quote what was typed, so show it as it is, without `rich`."""
    spell: Callable[[Card], str] = str if isinstance(error, RecordError) else card_name
    details = {name: _shown(name, value, spell) for name, value in error.details.items()}
    return say(str(_SENTENCES[error.fault]), **details)


def explain_with_line(error: RecordError) -> str:
    if error.line is None:
        return explain(error)
    return _("line %(line)d: %(cause)s") % {"line": error.line, "cause": explain(error)}


def quoted(text: str) -> str:
    """Typed text, cut short and made safe to print."""
    printable = "".join(letter if letter.isprintable() else "?" for letter in text)
    return Truncator(printable[: _LONGEST_QUOTE + 1]).chars(_LONGEST_QUOTE, truncate="...")


def _shown(name: str, value: object, spell: Callable[[Card], str]) -> str:
    match value:
        case Card():
            return the_card(value, spell) if name == "card" else spell(value)
        case Seat():
            return seat_name(value)
        case tuple():
            join = any_of if name == "options" else all_of
            return join(_shown(name, each, spell) for each in value)
    return quoted(str(value))
