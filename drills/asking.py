"""One question on its page: asked, marked, stored and explained."""

from functools import lru_cache
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from pedro_site.progress.attempts import record_attempt
from pedro_site.progress.models import Attempt, Learner, Source
from pedro_site.ui.answers import Answer
from pedro_site.ui.questions import Feedback
from pedro_site.wording.advice import judgment_note

from .questions.beliefs import beliefs_under
from .questions.generate import Address, generate
from .questions.model import Reply, codes
from .rounds import Round
from .study import lesson_url

# An answer mostly follows its question within seconds, and is then spared making it again.
_generate = lru_cache(maxsize=512)(generate)


class Marked(NamedTuple):
    feedback: Feedback
    note: str = ""
    """The likeliest wrong belief behind the answer, or that the mark is an opinion."""
    lesson_url: str = ""


class Asked:
    def __init__(self, address: Address) -> None:
        self.address = address
        prompt, self._solution = _generate(address)
        self.position = prompt.position
        self.question = self.position.ask(address.rules, prompt.choices)

    @property
    def shown(self) -> dict[str, Any]:
        """The cards and the right answer, kept for when the question can no longer be made."""
        table = self.question.table
        return {
            "trump": table.trump,
            "trick": codes(table.trick.cards if table.trick else ()),
            "cards": codes(card for row in table.rows for card in row.cards),
            "solution": self._solution.answer,
        }

    def record(self, learner: Learner, answer: Answer, round: Round | None, number: int) -> Attempt:
        """Store the answer, unless there is one already. Return the first."""
        address, solution = self.address, self._solution
        answer = self.position.as_answer(answer)
        attempt, _is_new = record_attempt(
            learner,
            question=address.key,
            source=Source.DRILL,
            rules=address.rules.code,
            answer=answer,
            right=solution.accepts(answer),
            at=timezone.now(),
            kind=address.kind.slug,
            skill=address.skill_charged(solution, answer),
            level=address.level,
            version=address.kind.version,
            path=address.url,
            round_key=round.key if round else "",
            round_length=round.planned_length if round else 0,
            position=number,
            tested=solution.mistakes,
            matched=solution.beliefs_behind(answer),
            shown=self.shown,
        )
        return attempt

    def marked(self, attempt: Attempt) -> Marked:
        address, given = self.address, tuple(attempt.answer)
        rules, skill = address.rules, self._solution.skill_missed(given)
        belief = beliefs_under(rules).get(next(iter(self._solution.beliefs_behind(given)), ""))
        reply = Reply(given, self._solution.answer, attempt.right, belief)
        feedback = self.position.feedback(rules, reply, self.question)
        if belief:
            note = _("Likely mix-up: %(mix_up)s") % {"mix_up": belief.mix_up}
            return Marked(feedback, note, lesson_url(rules, belief.step or belief.skill.step))
        if skill:
            return Marked(feedback, "", lesson_url(rules, skill.step))
        step = self.position.lesson_step() or address.aim.skill.step
        note = judgment_note() if address.kind.is_opinion else ""
        return Marked(feedback, note, lesson_url(rules, step))
