"""Following suit."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from drills.questions.kinds.legal_plays import YourTurn
from drills.questions.kinds.which_card_wins import WholeTrick
from pedro_site.engine import Rules, Seat
from pedro_site.engine.rules import Follow
from pedro_site.engine.tricks import PlayChoice
from pedro_site.wording import rules as rule
from pedro_site.wording.names import sentences

from .. import examples
from ..steps import Lesson, Scene, Step, Task
from ..tasks import like_a_drill, play_a_card


def follow_suit(rules: Rules) -> Scene:
    title = _("Follow suit") if rules.must_follow else _("Anything goes")
    text = sentences(
        _("To *follow suit* is to play the same suit as the lead."),
        rule.following(rules),
        rule.trumping_in(rules) if rules.follow is Follow.SUIT else "",
    )
    return Scene(title, text, _one_card(rules, "10C", "AS 8H QC 4C KD"))


def cannot_follow(rules: Rules) -> Scene:
    return Scene(
        _("None of that suit?"),
        _(
            "If you cannot *follow suit*, you are free. You may trump, "
            "or throw away a card that you do not want. Nobody has to trump, or to win."
        ),
        _every_card(rules, "QS 6S", "9H 3H KC 7D"),
    )


def trump_instead(rules: Rules) -> Scene:
    text = sentences(_("Tables differ on this, so here is your rule."), rule.trumping_in(rules))
    return Scene(_("May I trump?"), text, _every_card(rules, "AC 7C", "KS QH 6H 9C 3C"))


def off_card_led(rules: Rules) -> Scene:
    title = _("An off-card is led")
    text = sentences(rule.off_cards(), _("To lead one is to lead trump."))
    if not rules.must_follow:
        trick = examples.trick(rules, Seat.WEST, "5D AD 3H KD")
        return Scene(title, text, like_a_drill(rules, WholeTrick(trick)))
    return Scene(title, text, _one_card(rules, "5D", "7S KH 4H AD 8D"))


def off_card_follows(rules: Rules) -> Scene:
    return Scene(
        _("No hiding"),
        _("When trump is led, an off-card follows like any other trump. It cannot hold back."),
        _one_card(rules, "AH 7H", "KS 8C QD 5D 3D"),
    )


def off_card_stays_home(rules: Rules) -> Scene:
    return Scene(
        _("No longer a diamond"),
        _("It works the other way too. An off-card does not count as the suit printed on it."),
        _every_card(rules, "KD", "10S 6C 9D 5D 4D"),
    )


def _one_card(rules: Rules, played: str, held: str) -> Task:
    trick = examples.trick_so_far(rules, played)
    return play_a_card(PlayChoice(rules, trick, examples.holding(held)))


def _every_card(rules: Rules, played: str, held: str) -> Task:
    trick = examples.trick_so_far(rules, played)
    return like_a_drill(rules, YourTurn(trick, examples.holding(held)))


LESSON = Lesson(
    "following",
    gettext_lazy("Following suit"),
    gettext_lazy("Which cards you may play"),
    (
        Step("follow-suit", follow_suit, depends_on=("follow",), tonight=True),
        Step("cannot-follow", cannot_follow, applies=lambda rules: rules.must_follow),
        Step(
            "trump-instead",
            trump_instead,
            depends_on=("follow",),
            applies=lambda rules: rules.must_follow,
        ),
        Step("off-card-led", off_card_led),
        Step("off-card-follows", off_card_follows, applies=lambda rules: rules.must_follow),
        Step(
            "off-card-stays-home",
            off_card_stays_home,
            depends_on=("follow",),
            applies=lambda rules: rules.must_follow,
        ),
    ),
    recap=lambda rules: (rule.following(rules), rule.off_cards()),
    drill="legal-plays",
)
