"""How a list describes a stored hand."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from pedro_site.engine import Contract, Seat, Side, Suit, Tally
from pedro_site.viewpoint import US
from pedro_site.wording.auction import contract_label
from pedro_site.wording.names import suit_name
from pedro_site.wording.scoring import us_and_them

from .models import StoredHand
from .results import Result


@dataclass(frozen=True, slots=True)
class Line:
    """Made from the kept result alone, so a list reads no record."""

    stored: StoredHand

    @property
    def url(self) -> str:
        stored = self.stored
        return stored.count_url if stored.is_finished else stored.get_absolute_url()

    @property
    def contract(self) -> str:
        result: Result | None = self.stored.result
        if not result:
            return _("Not finished")
        if not (result["bidder"] and result["bid"] and result["trump"]):
            return _("Thrown in")
        facts = {
            "bid": contract_label(Contract(Seat(result["bidder"]), result["bid"])),
            "suit": suit_name(Suit(result["trump"])),
        }
        made = result["made"]
        return (_("%(bid)s in %(suit)s: made") if made else _("%(bid)s in %(suit)s: set")) % facts

    @property
    def score(self) -> str:
        return _kept(self.stored.result["score"]) if self.stored.result else ""

    @property
    def ending(self) -> str:
        result: Result | None = self.stored.result
        if not (result and result["winner"]):
            return ""
        sentence = (
            _("You won. %(totals)s") if Side(result["winner"]) is US else _("They won. %(totals)s")
        )
        return sentence % {"totals": _kept(result["totals"])}


def _kept(tally: dict[str, int]) -> str:
    return us_and_them(Tally(tally[Side.NS], tally[Side.EW]))
