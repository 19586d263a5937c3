"""Who wins a trick, and what may be played to one."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pedro_site.engine import Card
from pedro_site.engine.tricks import PlayChoice
from pedro_site.ui.questions import Question, answer_marks
from pedro_site.ui.table import Row, Table
from pedro_site.wording import tricks as words
from pedro_site.wording.names import card_name, sentences

from ..questions.kinds.legal_plays import YourTurn
from ..questions.kinds.which_card_wins import WholeTrick
from ..questions.pack import look_alikes
from .base import Explanation, Reply, Scene, faults_in, misjudged, tapped_marks


class WhichCardWins(Scene[WholeTrick]):
    def ask(self) -> Question:
        trick = self.position.trick
        return Question(_("Tap the card that wins"), Table.of_trick(trick), trick.cards)

    def explain(self, reply: Reply) -> Explanation:
        trick = self.position.trick
        marks = answer_marks(reply.given, (trick.winning_card,), _("wins"), trick.cards)
        # Someone who is right may still have hesitated over a 5 or a jack.
        traps = (*trick.trumps.off_cards, *look_alikes(trick.trumps))
        beaten = [card for card in trick.cards if card in traps and card != trick.winning_card]
        aside = words.why_loses(trick, beaten[0]) if beaten and reply.is_right else ""
        return Explanation(
            words.card_wins(trick),
            sentences(words.why_wins(trick), aside),
            Table.of_trick(trick).marked(marks),
            "" if reply.is_right else words.why_loses(trick, Card.parse(reply.given[0])),
        )


class LegalPlays(Scene[YourTurn]):
    def ask(self) -> Question:
        prompt = _("Tap every card that you may play")
        return Question(prompt, self.table(), self.position.holding, mode=self.position.mode)

    def table(self) -> Table:
        return Table.of_trick(self.position.trick, Row(self.position.holding))

    def explain(self, reply: Reply) -> Explanation:
        choice = PlayChoice(self.rules, self.position.trick, self.position.holding)
        errors = misjudged(choice.trick.trumps, choice.holding, reply)

        def why(card: Card) -> str:
            says = words.why_may_play if card in choice.cards else words.why_may_not_play
            return says(choice, card)

        return Explanation(
            _how_many_may_be_played(choice),
            words.what_may_be_played(choice),
            self.table().marked(tapped_marks(choice.holding, reply, _("yes"))),
            faults_in(errors, reply, why),
        )


def _how_many_may_be_played(choice: PlayChoice) -> str:
    count = len(choice.cards)
    if count == len(choice.holding):
        return _("Any card will do.")
    if count == 1:
        return _("Only the %(card)s.") % {"card": card_name(choice.cards[0])}
    return cards_to_choose_from(count)


def cards_to_choose_from(count: int) -> str:
    sentence = ngettext("Just %(count)d card.", "You have %(count)d to choose from.", count)
    return sentence % {"count": count}
