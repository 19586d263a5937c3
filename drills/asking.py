"""One question on its page: asked, marked, stored and explained."""

from dataclasses import dataclass
from functools import lru_cache

from django.utils import timezone
from django.utils.translation import gettext as _

from pedro_site.progress.attempts import record_attempt
from pedro_site.progress.models import Attempt, Learner, Source
from pedro_site.ui.answers import Answer
from pedro_site.ui.questions import Feedback, Question

from .links import lesson_url, question_url
from .mix_ups import mending_step, sentence_for
from .questions.beliefs import beliefs_under
from .questions.generate import Address, generate
from .rounds import Round
from .scenes import scene_for
from .scenes.base import Reply
from .study import teaching_step

# An answer mostly follows its question within seconds, and is then spared making it again.
_generate = lru_cache(maxsize=512)(generate)


@dataclass(frozen=True)
class Marked:
    feedback: Feedback
    mix_up: str
    """The likeliest wrong belief behind the answer, if there is one."""
    lesson_url: str


class Asked:
    def __init__(self, address: Address) -> None:
        self.address = address
        self._prompt, self._solution = _generate(address)
        self._scene = scene_for(address.rules, self._prompt)
        self.question: Question = self._scene.ask()

    def record(self, learner: Learner, answer: Answer, round: Round | None, number: int) -> Attempt:
        """Store the answer, unless there is one already. Return the first."""
        address, solution = self.address, self._solution
        answer = self._prompt.position.as_answer(answer)
        attempt, _is_new = record_attempt(
            learner,
            question=address.key,
            source=Source.DRILL,
            rules=address.rules.code,
            answer=answer,
            right=solution.accepts(answer),
            at=timezone.now(),
            kind=address.kind.slug,
            skill="" if address.kind.is_judgment else address.skill_key,
            level=address.level,
            version=address.kind.version,
            path=question_url(address),
            round_key=round.key if round else "",
            position=number,
            tested=solution.mistakes,
            matched=solution.beliefs_behind(answer),
        )
        return attempt

    def marked(self, attempt: Attempt) -> Marked:
        rules, given = self.address.rules, tuple(attempt.answer)
        key = next(iter(self._solution.beliefs_behind(given)), "")
        reply = Reply(given, self._solution.answer, attempt.right, beliefs_under(rules).get(key))
        feedback = self._scene.feedback(reply, self.question)
        mix_up = key and _("Likely mix-up: %(mix_up)s") % {"mix_up": sentence_for(key)}
        return Marked(feedback, mix_up, lesson_url(rules, self._step(key)))

    def _step(self, belief_key: str) -> str:
        aim = self.address.aim
        if key := belief_key or (aim.key in beliefs_under(self.address.rules) and aim.key):
            return mending_step(key)
        return self._scene.lesson_step() or teaching_step(aim.skill)
