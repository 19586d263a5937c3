"""Which cards may be played, and who plays at all where only trumps are."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.questions.kinds.legal_plays import YourTurn
from drills.questions.kinds.which_card_wins import WholeTrick
from pedro_site.engine import Rules, Seat
from pedro_site.engine.staging import tricks_of
from pedro_site.ui.table import Table
from pedro_site.viewpoint import YOU
from pedro_site.wording import rules as rule
from pedro_site.wording.names import player_name, say, sentences
from pedro_site.wording.trumps import off_card_notes

from .. import examples
from ..steps import Lesson, Screen, Step, Task
from ..tasks import choose_one, like_a_drill, play_a_card, table_at


def follow_suit(rules: Rules) -> Screen:
    if rules.plays_only_trumps:
        text = _("Your other cards are never played. They only hide how few trumps you hold.")
        return Screen(_("The other cards"), text, _every_card(rules, "10H", "AS 8H 3H QC KD"))
    title = _("Follow suit") if rules.must_follow else _("Anything goes")
    text = sentences(_("To *follow suit* is to match the lead's suit."), rule.following(rules))
    return Screen(title, text, _one_card(rules, "10C", "AS 8H QC 4C KD"))


def going_out(rules: Rules) -> Screen:
    choice = examples.choice(rules, "KH 7H", "AS 9S QC JD")
    text = _("When your turn comes and you have no trump, say so. You are *out*, and are skipped.")
    task = choose_one(
        _("What do you do?"),
        table_at(choice),
        {"throw": _("Throw a card away"), "out": _("Say: I am out")},
        right="throw" if choice.cards else "out",
        reason=_("You hold no trump, so the others finish the hand without you."),
        fault=_("A card that is not a trump is never played."),
    )
    return Screen(_("Out of trumps"), text, task)


def lead_passes(rules: Rules) -> Screen:
    won, following = tricks_of(examples.usual_trumps(rules), Seat.NORTH, "9H 4H 8H AH", "-")
    facts = {"winner": won.winner, "leader": following.leader}
    table = Table.of_trick(won).with_winner()

    def fault(seat: Seat) -> str:
        if seat is won.winner:
            return say(_("%(winner)s has no trump left to lead."), **facts)
        return _("Left means clockwise.")

    text = _(
        "A player with no trump left is *out*, and is skipped. If it is their lead, it passes left."
    )
    task = choose_one(
        say(_("%(winner)s won with their last trump. Who leads?"), **facts),
        table,
        {seat: player_name(seat) for seat in YOU.clockwise},
        right=following.leader,
        reason=say(_("%(winner)s is out, so %(leader)s leads."), **facts),
        fault=fault,
        shown_after=Table.of_trick(following),
    )
    return Screen(_("Players drop out"), text, task)


def cannot_follow(rules: Rules) -> Screen:
    text = _(
        "If you cannot *follow suit*, you are free. You may trump, "
        "or throw away a card that you do not want. Nobody has to trump, or to win."
    )
    return Screen(_("None of that suit?"), text, _every_card(rules, "QS 6S", "9H 3H KC 7D"))


def trump_instead(rules: Rules) -> Screen:
    text = sentences(_("Tables differ on this, so here is your rule."), rule.trumping_in(rules))
    return Screen(_("May I trump?"), text, _every_card(rules, "AC 7C", "KS QH 6H 9C 3C"))


def off_card_led(rules: Rules) -> Screen:
    title = _("The off-pedro is led")
    text = _("The off-pedro is a trump in every way. To lead it is to lead trump.")
    if not rules.must_follow:
        trick = examples.trick(rules, Seat.WEST, "5D AD 3H KD")
        return Screen(title, text, like_a_drill(rules, WholeTrick(trick)))
    return Screen(title, text, _one_card(rules, "5D", "7S KH 4H AD 8D"))


def off_card_follows(rules: Rules) -> Screen:
    choice = examples.choice(rules, "AH 7H", "KS 8C QD 5D 3D")
    note = off_card_notes(choice.trick.trumps, choice.cards)
    text = _("When trump is led, play a trump if you hold one.")
    task = play_a_card(choice, sentences(note, _("You must play it.")))
    return Screen(_("Look twice"), text, task)


def off_card_stays_home(rules: Rules) -> Screen:
    text = _("It works the other way too. An off-card does not count as the suit printed on it.")
    return Screen(_("No longer a diamond"), text, _every_card(rules, "KD", "10S 6C 9D 5D 4D"))


def _one_card(rules: Rules, played: str, held: str) -> Task:
    return play_a_card(examples.choice(rules, played, held))


def _every_card(rules: Rules, played: str, held: str) -> Task:
    trick = examples.trick_so_far(rules, played)
    return like_a_drill(rules, YourTurn(trick, examples.holding(held)))


def _follows_plain_suits(rules: Rules) -> bool:
    return rules.must_follow and not rules.plays_only_trumps


LESSON = Lesson(
    "following",
    gettext_lazy("What you may play"),
    gettext_lazy("Which cards are allowed at your turn"),
    (
        Step("follow-suit", follow_suit, depends_on=("follow",)),
        Step("going-out", going_out, applies=lambda rules: rules.plays_only_trumps),
        Step("lead-passes", lead_passes, applies=lambda rules: rules.plays_only_trumps),
        Step("cannot-follow", cannot_follow, applies=_follows_plain_suits),
        Step("trump-instead", trump_instead, ("follow",), _follows_plain_suits),
        Step("off-card-led", off_card_led),
        Step("off-card-follows", off_card_follows, applies=lambda rules: rules.must_follow),
        Step("off-card-stays-home", off_card_stays_home, ("follow",), _follows_plain_suits),
    ),
    recap=lambda rules: (
        rule.following(rules),
        rule.leading(rules) if rules.plays_only_trumps else rule.off_cards(),
    ),
    drill="legal-plays",
)
