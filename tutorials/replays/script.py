"""Commentary and predictions for one hand, with every winner and total filled in by the engine."""

from pedro_site.engine import Hand, View
from pedro_site.engine.cards import parse_cards
from pedro_site.engine.tricks import Trick
from pedro_site.ui.cards import ringed
from pedro_site.ui.moments import moments_of
from pedro_site.ui.stepper import Annotation, Prediction
from pedro_site.viewpoint import US, YOU
from pedro_site.wording.names import signed
from pedro_site.wording.play_commentary import points_in_trick
from pedro_site.wording.tricks import who_wins


class Script:
    """Moments are named by `Moment.key`. Say only what South can know: both views show it."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.notes: dict[str, Annotation] = {}
        self.predictions: dict[str, Prediction] = {}
        self._moments = {moment.key: moment for moment in moments_of(hand)}

    def at(self, key: str) -> View:
        return self._moments[key].hand.view(YOU)

    def before(self, key: str) -> View:
        keys = list(self._moments)
        return self.at(keys[keys.index(key) - 1])

    def trick(self, key: str) -> Trick:
        """The one that this card ends."""
        return self.at(key).tricks[-1]

    def say(self, key: str, text: str, *, title: str = "", ring: str = "") -> None:
        """`text` and `title` may name any of `facts`. `ring` lists cards to draw the eye to."""
        known = facts(self.at(key))
        self.notes[key] = Annotation(title % known, (text % known,), ringed(parse_cards(ring)))

    def ask(self, key: str, prediction: Prediction) -> None:
        """Ask it just before this moment."""
        self.predictions[key] = prediction


def facts(view: View) -> dict[str, object]:
    """What commentary may quote, as far as the hand has got."""
    known: dict[str, object] = {
        "us": view.taken[US],
        "them": view.taken[US.other],
        "counted": view.taken.ns + view.taken.ew,
        "pack": view.rules.pack_points,
        "target": view.rules.target,
        "goes_out_from": view.rules.goes_out_from,
        "stock": view.stock.size,
        "our_tricks": view.tricks_won[US],
        "their_tricks": view.tricks_won[US.other],
    }
    if contract := view.auction.highest:
        known |= {"bid": contract.bid, "needed": contract.bid - view.taken[contract.bidder.side]}
    if (trick := view.latest_trick) and trick.is_whole:
        known |= {"who_wins": who_wins(trick), "points_won": points_in_trick(view, trick)}
    if outcome := view.outcome:
        known |= {
            "our_score": signed(outcome.score[US]),
            "their_score": signed(outcome.score[US.other]),
            "our_total": signed(outcome.totals[US]),
            "their_total": signed(outcome.totals[US.other]),
        }
    return known
