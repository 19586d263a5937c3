"""“Which Pedro do you play?” The answers so far are the query string, so Back is always safe."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from pedro_site.engine import Rules
from pedro_site.engine.plain_text import tidy
from pedro_site.engine.rules import GAMES, SWITCHES, Draw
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
            if value != NOT_SURE and value not in SWITCHES[switch]:
                break
            interview = interview.answered(value)
        return interview

    @property
    def plan(self) -> tuple[str, ...]:
        # A draw to six settles the off-jack, which leaves a question to spare.
        second = "robs" if self.given.get("draw") == Draw.SIX else "off-jack"
        return "draw", second, "target", "low", "follow", "set"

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
            return [(str(each), str(each)) for each in sorted(g.target for g in GAMES.values())]
        return list(SWITCH_WORDS[self.asking].answers.items())

    def guess(self, usual: Rules) -> Rules:
        known = {switch: value for switch, value in self.given.items() if value != NOT_SURE}
        return best_guess(known, usual)

    def left_to_ask(self, rules: Rules) -> list[str]:
        """What the learner was not sure of, then what we did not ask."""
        unsure = [switch for switch, value in self.given.items() if value == NOT_SURE]
        settled = {*self.given, "off-jack"}  # It was asked, or the draw has settled it.
        return unsure + [each for each in SWITCHES if each not in settled and rules.uses(each)]
