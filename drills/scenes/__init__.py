"""For `tutorials/tasks.py` alone, until it asks the position itself."""

from functools import partial
from types import SimpleNamespace

from pedro_site.engine import Rules

from ..questions.generate import Prompt


def scene_for(rules: Rules, prompt: Prompt) -> SimpleNamespace:
    ask = partial(prompt.position.ask, rules, prompt.choices)
    return SimpleNamespace(ask=ask, feedback=partial(prompt.position.feedback, rules))
