"""A question that a replay asks just before the moment that answers it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from pedro_site.engine import Card, View
from pedro_site.engine.cards import Cards
from pedro_site.viewpoint import YOU
from pedro_site.wording.names import say, sentences

from .answers import Answer
from .hand_table import table_of
from .questions import Feedback, Option, Question, answer_marks, headline
from .table import Row, Table


@dataclass(frozen=True, slots=True)
class Prediction:
    """It is answered with one of South's `cards`, or else one of the `options`."""

    prompt: str
    detail: str
    right: Answer  # Any of these will do.
    fact: str  # The answer, in a few words.
    why_not: Mapping[str, str] = field(default_factory=dict)  # For every other choice.
    options: tuple[Option, ...] = ()
    cards: Cards = ()
    table: Table | None = None  # In place of the position.

    def offers(self, answer: str) -> bool:
        return answer in self.right or answer in self.why_not

    def question(self, view: View) -> Question:
        table = self.table or table_of(view, cleared=True, fan=True)
        if self.cards and not self.table:
            # In the order of the pack, since sorting trumps together would give answers away.
            table = replace(table, piles={}, rows=(Row(view.players[YOU].holding.cards),))
        return Question(self.prompt, table, self.cards, self.options, details=(self.detail,))

    def feedback(self, answer: str, text: str, table: Table, happened: str = "") -> Feedback:
        """`text` and `table` show what happened, at the moment with that key."""
        right, fact = answer in self.right, self.fact
        if not right:
            text = sentences(self.why_not[answer], text)
        elif happened in self.right and answer != happened:
            works = _("%(card)s works too. This hand goes on with %(played)s.")
            fact = say(works, card=Card.parse(answer), played=Card.parse(happened))
        if not right or fact != self.fact:
            table = table.marked(answer_marks((answer,), (), "", self.cards))
        return Feedback(right, headline(right, fact), (text,), table)
