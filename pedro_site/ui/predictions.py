"""A question that a replay asks just before the moment that answers it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from pedro_site.engine import View
from pedro_site.engine.cards import Cards
from pedro_site.viewpoint import YOU
from pedro_site.wording.names import sentences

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

    def feedback(self, answer: str, text: str, table: Table) -> Feedback:
        """`text` and `table` show what happened."""
        right = answer in self.right
        if not right:
            text = sentences(self.why_not[answer], text)
            table = table.marked(answer_marks((answer,), (), "", self.cards))
        return Feedback(right, headline(right, self.fact), (text,), table)
