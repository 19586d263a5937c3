"""A simulated learner who uses the whole site, and notes everything that it confirms."""

import copy
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from http.client import HTTPException
from itertools import cycle
from random import Random
from threading import Event, Thread

from pedro_site.engine import Seat
from pedro_site.engine.auction import winning_bids
from pedro_site.engine.points import possible_counts
from pedro_site.engine.rules import GAMES

from .browser import AS_HTMX, QUESTION, BadReplyError, Browser, BusyError, Fields, Page

DOUBLE_TAPS = 0.05
RESEND_SECONDS, MOST_RESENDS = 0.5, 120
STEPS_AT_A_TIME = LINES_AT_A_TIME = 8
PASTIMES = ("lessons", "drills", "pad", "practice")
LEARNERS_AT_AN_ADDRESS = 200


@dataclass
class Ledger:
    """What the learner sent and saw accepted. Pads and hands go by their ids."""

    steps: list[str] = field(default_factory=list)
    answers: list[tuple[str, list[str]]] = field(default_factory=list)
    pads: dict[int, list[tuple[str, int, int, int]]] = field(default_factory=dict)
    hands: dict[int, list[Fields]] = field(default_factory=dict)


@dataclass(frozen=True)
class Wait:
    pastime: str
    ended_at: float
    seconds: float


class TimeIsUpError(Exception):
    pass


class SimulatedLearner(Thread):
    def __init__(
        self, seed: int, ports: list[int], pause: float, pastimes: Sequence[str] = PASTIMES
    ) -> None:
        super().__init__(daemon=True)
        self.ledger = Ledger()
        self.counts: Counter[str] = Counter()
        self.waits: list[Wait] = []
        self.error = ""
        self.must_leave = Event()
        self._rng, self._pause = Random(seed), pause
        self._rules = [*GAMES.values()][seed % len(GAMES)]
        self._pastimes = self._rng.sample(pastimes, len(pastimes))
        self._pastime = ""
        headers = AS_HTMX if seed % 2 else {}  # Half of them have JavaScript.
        self.browser, self._second_tap = (
            Browser(*ports, headers=headers, club=1 + seed // LEARNERS_AT_AN_ADDRESS)
            for _ in range(2)
        )
        self._next_step = f"/{self._rules}/learn/"

    def run(self) -> None:
        ways = [self.take_lessons, self.answer_drills, self.keep_score, self.play]
        try:
            for pastime in cycle(self._pastimes):
                self._pastime = pastime
                ways[PASTIMES.index(pastime)]()
        except TimeIsUpError:
            pass
        except Exception as error:
            self.error = repr(error)
        finally:
            self.browser.close()
            self._second_tap.close()

    def take_lessons(self) -> None:
        page = self._tap(self._next_step)
        for _ in range(STEPS_AT_A_TIME):
            if page.find("[data-finished]"):
                break
            step = page.path
            if page.find(QUESTION):
                marked = self._answer(page)
                self.ledger.steps.append(step)
                page = self._tap(marked.link("a[data-next]"))
            elif page.find("form [data-next]"):
                page = self._tap(*page.form("form:has([data-next])"))
                self.ledger.steps.append(step)
            else:
                page = self._tap(page.link("a[data-next]"))
        self._next_step = page.path

    def answer_drills(self) -> None:
        page = self._tap(f"/{self._rules}/drills/practise/")
        while page.find(QUESTION):
            page = self._tap(self._answer(page).link("a[data-next]"))

    def keep_score(self) -> None:
        page = self._tap(*self._tap(f"/{self._rules}/pad/").form("[data-new-pad]"))
        lines = self.ledger.pads.setdefault(_id_in(page), [])
        while page.find("[data-hand]") and len(lines) < LINES_AT_A_TIME:
            bidder = self._rng.choice(list(Seat)).value
            bid = self._rng.choice(winning_bids(self._rules)[:4])
            taken = self._rng.choice([*possible_counts(self._rules)])
            numbers = {"bid": str(bid), "taken_ns": str(taken.ns), "taken_ew": str(taken.ew)}
            page = self._tap(*page.form("[data-hand]", bidder=bidder, **numbers))
            lines.append((bidder, bid, taken.ns, taken.ew))

    def play(self) -> None:
        opponents = self._rng.choice(["easy", "strong"])
        start = self._tap(f"/{self._rules}/play/")
        page = self._tap(*start.form("[data-new-game]", kind="hand", opponents=opponents))
        moves = self.ledger.hands.setdefault(_id_in(page), [])
        while not page.find("[data-score-ns]"):
            if not page.find(QUESTION):
                page = self._tap(page.link("a[data-next]"))
                continue
            if page.find("[data-question=many]"):  # Nobody ticks the right number by chance.
                page = self._tap(*page.form(QUESTION, hint="yes"))
                answer = page.values(f"{QUESTION} [name=answer][checked]")
            else:
                answer = page.any_answer(self._rng)
            path, fields = page.form(QUESTION, answer=answer)
            page = self._tap(path, fields)
            if page.was_redirected:  # Otherwise it was explained why not, and asked again.
                moves.append(fields)
        self.counts["hands finished"] += 1

    def _answer(self, page: Page) -> Page:
        answer = page.any_answer(self._rng)
        marked = self._tap(*page.form(QUESTION, answer=answer))
        marked.need("[data-verdict]")
        self.ledger.answers.append((page.path, answer))
        return marked

    def _tap(self, path: str, fields: Fields | None = None) -> Page:
        """Think, send, and keep sending until there is a reply."""
        if self.must_leave.wait(self._rng.uniform(0, 2 * self._pause)):
            raise TimeIsUpError
        rival = Thread(target=self._tap_again, args=(path, fields))
        if is_double := fields is not None and self._rng.random() < DOUBLE_TAPS:
            self._second_tap.cookies = copy.deepcopy(self.browser.cookies)
            rival.start()
        sent_at = time.monotonic()
        page = self._until_answered(self.browser, path, fields)
        self.waits.append(Wait(self._pastime, time.monotonic(), time.monotonic() - sent_at))
        if is_double:
            rival.join()
        self.counts.update({"taps": 1, "sent twice at once": is_double})
        return page

    def _tap_again(self, path: str, fields: Fields) -> None:
        try:
            self._until_answered(self._second_tap, path, fields)
        except (BadReplyError, OSError) as error:
            self.error = repr(error)

    def _until_answered(self, browser: Browser, path: str, fields: Fields | None) -> Page:
        for earlier in range(MOST_RESENDS):
            try:
                page = browser.open(path, fields)
            except (ConnectionError, HTTPException):
                time.sleep(RESEND_SECONDS)
            except BusyError:
                self.counts["told to try again"] += 1
                time.sleep(RESEND_SECONDS)
            else:
                self.counts["POSTs sent again"] += bool(earlier and fields)
                return page
        raise BadReplyError(f"No reply from {path}")


def _id_in(page: Page) -> int:
    return int(page.path.split("/")[2])
