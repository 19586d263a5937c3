"""“Which Pedro do you play?” The answers so far are the query string, so Back is always safe."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from pedro_site.engine import Rules
from pedro_site.engine.plain_text import tidy
from pedro_site.engine.rules import GAMES, KITCHEN_TABLE, SWITCHES, Draw
from pedro_site.wording.switches import SWITCH_WORDS

from .tables import best_guess

NOT_SURE = "not-sure"


@dataclass(frozen=True, slots=True)
class Interview:
    given: Mapping[str, str]

    @classmethod
    def read(cls, query: Mapping[str, object]) -> Interview:
        """The answers in order, as far as the first that is missing or cannot be right."""
        interview = cls({})
        while switch := interview.asking:
            value = tidy(str(query.get(switch, "")))
            if not interview.answered(value).is_possible:
                break
            interview = interview.answered(value)
        return interview

    @property
    def plan(self) -> tuple[str, ...]:
        if self.given.get("draw") == Draw.SIX:  # It settles the off-jack, and has the most games.
            return "draw", "robs", "target", "low", "follow", "set", "jack"
        return "draw", "off-jack", "target", "low", "follow", "set"

    @property
    def known(self) -> dict[str, str]:
        return {switch: value for switch, value in self.given.items() if value != NOT_SURE}

    @property
    def is_possible(self) -> bool:
        return best_guess(self.known, KITCHEN_TABLE) is not None

    @property
    def asking(self) -> str | None:
        return next((switch for switch in self.plan if switch not in self.given), None)

    @property
    def query(self) -> str:
        return urlencode(self.given)

    @property
    def previous(self) -> Interview:
        return Interview(dict(list(self.given.items())[:-1]))

    def answered(self, value: str) -> Interview:
        assert self.asking
        return Interview({**self.given, self.asking: value})

    def offered(self) -> list[tuple[str, str]]:
        """The answers to tap. A target that none of the games has is typed instead."""
        assert self.asking
        if self.asking == "target":
            targets = sorted({game.target for game in GAMES.values()})
            return [(str(each), str(each)) for each in targets]
        answers = SWITCH_WORDS[self.asking].answers.items()
        return [(value, label) for value, label in answers if self.answered(value).is_possible]

    def guess(self, usual: Rules) -> Rules:
        guess = best_guess(self.known, usual)
        assert guess
        return guess

    def left_to_ask(self, rules: Rules) -> list[str]:
        """What the learner was not sure of, then what we did not ask."""
        unsure = [switch for switch, value in self.given.items() if value == NOT_SURE]
        settled = {*self.given, "off-jack"}  # It was asked, or the draw has settled it.
        return unsure + [each for each in SWITCHES if each not in settled and rules.uses(each)]
