"""The one place that draws a card: on the table, as a control, or inside a sentence."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from pedro_site.engine import Card, Rank, Suit
from pedro_site.wording.caching import cache_per_language
from pedro_site.wording.names import points_phrase, spoken_name

_COURTS = (Rank.KING, Rank.QUEEN, Rank.JACK)  # The sprite has a figure for each.


class Look(StrEnum):
    GOOD = "good"  # A gold ring: the winner, or a right answer.
    PICKED = "picked"  # A dashed ring: a choice that was not right.
    NOTED = "noted"  # Only the tag.
    DIM = "dim"


@dataclass(frozen=True, slots=True)
class Mark:
    """Draws the eye to a card. The tag is shown and spoken, so color is never the only cue."""

    look: Look
    tag: str = ""


def ringed(cards: Iterable[Card], tag: str = "") -> dict[Card, Mark]:
    return dict.fromkeys(cards, Mark(Look.GOOD, tag))


def tagged(cards: Iterable[Card], tag: str) -> dict[Card, Mark]:
    return dict.fromkeys(cards, Mark(Look.NOTED, tag))


def dimmed(cards: Iterable[Card]) -> dict[Card, Mark]:
    return dict.fromkeys(cards, Mark(Look.DIM))


class Control(StrEnum):
    NONE = "none"
    BUTTON = "button"  # Sends its form.
    STEP = "step"  # Adds itself to the query string, through the form `#taps`.
    CHECKBOX = "checkbox"
    CHECKED = "checked"


def suit_shape(suit: Suit) -> SafeString:
    """From the sprite in the page, because phones turn suit glyphs into emoji."""
    return format_html('<svg aria-hidden="true"><use href="#{}"/></svg>', suit.letter)


@cache_per_language(2048)
def draw_card(card: Card, mark: Mark | None, control: Control, worth: int = 0) -> SafeString:
    name = spoken_name(card)
    classes = f"card {_color(card.suit)}"
    picture = suit_shape(card.suit)
    if card.rank in _COURTS:
        picture = format_html(_FIGURE, card.rank.name[0])
    face = format_html("<b>{}</b>{}{}", card.rank.label, suit_shape(card.suit), picture)
    if worth:
        name = _("%(card)s, %(tag)s") % {"card": name, "tag": points_phrase(worth)}
        face = format_html("{}<u>{}</u>", face, worth)
    if mark:
        classes += f" is-{mark.look}"
    if mark and mark.tag:
        name = _("%(card)s, %(tag)s") % {"card": name, "tag": mark.tag}
        face = format_html("{}<i>{}</i>", face, mark.tag)
    return format_html(_MARKUP[control], classes=classes, code=card.code, name=name, face=face)


def card_in_text(card: Card) -> SafeString:
    # The hidden glyph is for copying and for find-in-page.
    return format_html(
        '<b class="pip {}" role="img" aria-label="{}">{}{}<span class="unseen">{}</span></b>',
        _color(card.suit),
        spoken_name(card),
        card.rank.label,
        suit_shape(card.suit),
        card.suit.symbol,
    )


def suit_in_text(suit: Suit) -> SafeString:
    return format_html('<b class="pip {}">{}</b>', _color(suit), suit_shape(suit))


def _color(suit: Suit) -> str:
    return "red" if suit.is_red else "black"


_FIGURE = '<svg class="court" aria-hidden="true"><use href="#{}"/></svg>'
_CHOICE = 'name="answer" value="{code}" data-card="{code}" aria-label="{name}"'
_TICKABLE = (
    '<label class="{classes}"><input type="checkbox" %s>'
    '<span aria-hidden="true">{face}</span></label>'
)
_MARKUP = {
    Control.NONE: (
        '<span class="{classes}" data-card="{code}" role="img" aria-label="{name}">{face}</span>'
    ),
    Control.BUTTON: f'<button class="{{classes}}" {_CHOICE}>{{face}}</button>',
    Control.STEP: f'<button class="{{classes}}" form="taps" {_CHOICE}>{{face}}</button>',
    Control.CHECKBOX: _TICKABLE % _CHOICE,
    Control.CHECKED: _TICKABLE % f"{_CHOICE} checked",
}
