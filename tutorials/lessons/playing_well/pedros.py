"""The fight for the Pedros: getting ours home, and shutting theirs out."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.puzzles.ideas import Idea
from pedro_site.engine import Rules, Seat
from pedro_site.engine.cards import parse_cards

from ...advice_tasks import (
    any_card_but,
    best_card,
    best_of_two,
    good_card,
    must_follow,
    with_pedros,
)
from ...examples import PLAIN_CARDS, in_play
from ...steps import Lesson, Screen, Step

BLACK_CARDS = "8C 6C QC 9S 7S 3C 10C"


def sure_winner(rules: Rules) -> Screen:
    before = ("3H AH 4H 6H",) if rules.plays_only_trumps else ("AH 3H 4H 6H", "9S AS 3S 4S")
    holding = with_pedros(rules, "5H 9H 8C 6C 3C")
    view = in_play(rules, Seat.WEST, holding, *before, "KH 7H")
    text = _(
        "When your *partner* is sure to win the trick, give it your points. "
        "The A♥ went in an earlier trick."
    )
    reason = _("With the ace gone, North's K♥ is the top trump. A Pedro is safe on it.")
    fault = _("That leaves a Pedro to be caught later.")
    return Screen(_("Feed your partner"), text, best_card(view, "5H 5D", reason, fault))


def unsure_winner(rules: Rules) -> Screen:
    view = in_play(rules, Seat.NORTH, f"5H 4H {BLACK_CARDS}", "9H 3H")
    text = _("Before you feed your partner, look at who plays after you, and what they might hold.")
    reason = _("North's 9♥ may well be beaten, so keep your Pedro for a safer trick.")
    fault = _("West is still to play, and any higher trump would take it.")
    return Screen(_("Winning is not yet won"), text, any_card_but(view, "5H", reason, fault))


def last_to_play(rules: Rules) -> Screen:
    if rules.plays_only_trumps:
        view = in_play(rules, Seat.WEST, "5D 9H 8C 6C QC 9C", "3H 2H 4H")
    else:
        view = in_play(rules, Seat.WEST, "5D 3H 8C 6C QC 9C 3C", "AS 4S 9S")
    text = _(
        "Playing last, you know who wins. If a Pedro of yours can take the trick, "
        "you need no help to get it home."
    )
    reason = _("Even the *off-pedro* wins this trick, and nobody plays after you.")
    fault = _("You may never get so safe a chance for a Pedro again.")
    return Screen(_("Bring a point card home"), text, best_card(view, "5H 5D", reason, fault))


FEEDING = Lesson(
    "feeding",
    gettext_lazy("Feeding your partner"),
    gettext_lazy("When a Pedro is safe, and when it only looks it"),
    (
        Step("sure-winner", sure_winner, ideas=(Idea.FEED,)),
        Step("unsure-winner", unsure_winner),
        Step("last-to-play", last_to_play, applies=must_follow, ideas=(Idea.BRING_HOME,)),
    ),
    recap=lambda rules: (
        _("Give a Pedro only to a trick that your side is sure to win."),
        _("Playing last, bring a Pedro home if it can win."),
    ),
    drill="what-would-you-play",
)


def above_the_five(rules: Rules) -> Screen:
    view = in_play(rules, Seat.NORTH, f"9H 4H {BLACK_CARDS}", "3H 2H")
    text = _(
        "If an opponent plays after you, a low trick lets them win it with a Pedro. "
        "So *cinch* it: play a trump above the 5."
    )
    reason = _("Your 9♥ beats both Pedros, so West cannot bring one home.")
    fault = _("The 4♥ is ahead for now, but West could beat it with a Pedro.")
    return Screen(_("Cinch the trick"), text, best_card(view, "9H", reason, fault))


def already_cinched(rules: Rules) -> Screen:
    view = in_play(rules, Seat.NORTH, f"AH 4H {BLACK_CARDS}", "KH 3H")
    text = _(
        "To *cinch* a trick is to shut the Pedros out of winning it. "
        "If your partner has done that already, save your high trump for another."
    )
    reason = _("Only your own ace beats North's K♥. Keep it to catch a Pedro later.")
    fault = _("That spends your side's two best trumps on one trick.")
    return Screen(_("Once is enough"), text, any_card_but(view, "AH", reason, fault))


CINCHING = Lesson(
    "cinching",
    gettext_lazy("Cinching"),
    gettext_lazy("Stop their Pedros from getting home"),
    (
        Step("above-the-five", above_the_five, applies=must_follow, ideas=(Idea.CINCH,)),
        Step("already-cinched", already_cinched),
    ),
    recap=lambda rules: (
        _("A trump above the 5 stops any Pedro from winning the trick."),
        _("If your partner has played one, save yours."),
    ),
    drill="what-would-you-play",
)


def keep_a_guard(rules: Rules) -> Screen:
    holding = f"5H 6H 4H {PLAIN_CARDS}"
    if rules.plays_only_trumps:
        view = in_play(rules, Seat.WEST, holding, "AH 3H 7H")
        right, wrong = "4H", "5H"
        reason = _("One guard goes now. The other can save your Pedro from the next trump lead.")
        fault = _("That gives your Pedro to West's ace.")
    else:
        view = in_play(rules, Seat.WEST, holding, "AH 3H 7H 8H", "KS 3S 9H")
        right, wrong = "8C", "4H"
        reason = _("You cannot beat East's 9♥. Keep both guards for their next trump leads.")
        fault = _("That wins nothing, and leaves your Pedro with one guard.")
    text = _("A small trump guards your *Pedro*: when they lead trumps, you play it instead.")
    return Screen(_("Keep a guard"), text, best_of_two(view, right, wrong, reason, fault))


def duck(rules: Rules) -> Screen:
    view = in_play(rules, Seat.WEST, f"AH 4H 3H {PLAIN_CARDS}", "8H 7H 6H")
    text = _(
        "Tricks score nothing. Only *point cards* do. To duck is to let a trick go on purpose."
    )
    reason = _("This trick has no points. Your A♥ will win later, perhaps with a Pedro.")
    fault = _("Your ace catches nothing here, and both Pedros are still out.")
    among = () if rules.must_follow else parse_cards("AH 4H 3H")
    task = good_card(view, _("Tap a good card"), parse_cards("4H 3H"), reason, fault, among)
    return Screen(_("Duck an empty trick"), text, task)


GUARDING = Lesson(
    "guarding",
    gettext_lazy("Guarding and ducking"),
    gettext_lazy("Which cards to keep back, and what for"),
    (
        Step("keep-a-guard", keep_a_guard, applies=must_follow, ideas=(Idea.GUARD,)),
        Step("duck", duck, ideas=(Idea.DUCK,)),
    ),
    recap=lambda rules: (
        _("Keep a small trump as a guard for your Pedro.") if rules.must_follow else "",
        _("Duck a trick with no points, and keep your winner for one that has some."),
    ),
    drill="what-would-you-play",
)
