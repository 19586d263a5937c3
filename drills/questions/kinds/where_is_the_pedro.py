"""Who could still hold a Pedro, from what was played."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pedro_site.engine import Card, Rules, Seat, View
from pedro_site.engine.tricks import Trick
from pedro_site.ui.answers import Answer, Mode
from pedro_site.ui.cards import Look, Mark
from pedro_site.wording.names import any_of, player_name, say, seat_name, sentences
from pedro_site.wording.tricks import who_won

from .. import skills
from ..model import Aim, Brief, DrillKind, Explanation, Labels, Reply, us_or_them
from ..reading import Reading
from ..watching import OTHERS, Watched, varied


@dataclass(frozen=True)
class PedroWatched(Watched):
    mode = Mode.MANY
    story = gettext_lazy("Choose everyone who could. If it was played, say which side won it.")
    pedro: Card

    @property
    def prompt(self) -> str:
        return say(_("Who could still hold %(card)s?"), card=self.pedro)

    @property
    def holders(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in OTHERS if self.pedro in self.knowledge.may_hold(seat))

    @property
    def its_trick(self) -> Trick | None:
        return next((trick for trick in self.view.tricks if self.pedro in trick.cards), None)

    @property
    def is_fair(self) -> bool:
        """Not where counting cards could rule out a seat that has never failed to play a trump."""
        if self.its_trick:
            return True
        groups = (group for size in (1, 2, 3) for group in combinations(OTHERS, size))
        return bool(self.holders) and not self.buried_by_others and all(map(self._can_lack, groups))

    def _can_lack(self, seats: tuple[Seat, ...]) -> bool:
        """Whether there are enough other cards to fill these holdings."""
        cards = {card for seat in seats for card in self.knowledge.may_hold(seat)} - {self.pedro}
        return len(cards) >= sum(self.view.players[seat].holding.size for seat in seats)

    @property
    def places(self) -> Answer:
        trick = self.its_trick
        return (us_or_them(trick.winner.side),) if trick else tuple(sorted(map(str, self.holders)))

    def answer(self, reading: Reading) -> Answer:
        return self.places

    def options(self) -> Labels:
        seats = {str(seat): seat_name(seat) for seat in OTHERS}
        return seats | {"us": _("We won it"), "them": _("They won it")}

    def what_to_watch(self) -> str:
        return _("Watch for both Pedros, and for who has no trump. The tricks will be taken away.")

    def explain(self, rules: Rules, reply: Reply) -> Explanation:
        marks = {
            card: Mark(Look.NOTED, player_name(seat)) for _trick, seat, card in self.knowledge.plays
        }
        if trick := self.its_trick:
            is_ours = self.places == ("us",)
            fact = _("Your side won it.") if is_ours else _("They won it.")
            marks[self.pedro] = Mark(Look.GOOD, marks[self.pedro].tag)
            marks[trick.winning_card] = Mark(Look.GOOD, marks[trick.winning_card].tag)
            reason = sentences(self.when_played(self.pedro), who_won(trick))
            return Explanation(fact, reason, self.tricks_again(marks))
        reasons = []
        for number, seat, card in self._first_signs():
            if card:
                marks[card] = Mark(Look.GOOD, marks[card].tag)
                sign = _("%(seat)s had no trump for the trump lead in trick %(number)d.")
            else:
                sign = _("%(seat)s was out in trick %(number)d.")
            reasons.append(say(sign, seat=seat, number=number))
        if not rules.must_follow:
            reasons.append(_("Anyone may hold back a trump, so a plain card rules nobody out."))
        elif not reasons:
            reasons.append(_("Nobody else has shown that they have no trump."))
        if self.may_be_unused:
            reasons.append(_("It may also be among the unused cards."))
        fact = _("%(seats)s could hold it.") % {"seats": any_of(map(seat_name, self.holders))}
        return Explanation(fact, sentences(*reasons), self.tricks_again(marks))

    def fault(self, rules: Rules, reply: Reply) -> str:
        if self.its_trick:
            return ""
        if {"us", "them"} & {*reply.given}:
            return say(_("%(card)s has not been played."), card=self.pedro)
        missed = [seat_name(seat) for seat in self.holders if seat not in reply.given]
        return _("Nothing rules out %(seats)s.") % {"seats": any_of(missed)} if missed else ""

    def _first_signs(self) -> Iterator[tuple[int, Seat, Card | None]]:
        """For each seat that is ruled out, the trick that showed it and any card that it played."""
        for seat in (seat for seat in OTHERS if seat not in self.holders):
            for number, trick in enumerate(self.view.tricks, 1):
                card = dict(trick.plays).get(seat)
                if trick.suit_led is self.trumps.suit and card not in self.trumps:
                    yield number, seat, card
                    break


def _either_pedro(view: View) -> list[PedroWatched]:
    assert view.trumps
    return [PedroWatched(view, pedro) for pedro in view.trumps.pedros]


def _propose(brief: Brief) -> PedroWatched:
    return varied(brief, _either_pedro, lambda each: each.places)


KIND = DrillKind(
    "where-is-the-pedro",
    gettext_lazy("Where is the Pedro?"),
    gettext_lazy("Watch a few tricks. Who could have it?"),
    "5C 5S",
    # One aim, as its name is in the address and must not hint at the answer.
    (Aim("plain", skills.FINDING_PEDRO, _propose),),
    is_scheduled=False,
    is_slow=True,
)
