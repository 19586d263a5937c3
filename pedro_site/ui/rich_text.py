"""Dresses our own sentences: cards get their shapes, and the game's words link to the glossary."""

import re

from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from pedro_site.engine import Card, Rules
from pedro_site.wording.caching import cache_per_language
from pedro_site.wording.glossary import Term, glossary
from pedro_site.wording.names import CARD_IN_TEXT

from .cards import card_in_text


@cache_per_language(4096)
def dress(text: str, rules: Rules | None) -> SafeString:
    """With no `rules` nothing is linked, as in a button."""
    terms, pattern = _terms(rules)
    linked: set[str] = set()
    parts, end = [], 0
    for found in pattern.finditer(text):
        parts.append(escape(text[end : found.start()]))
        end, word = found.end(), found[0].strip("*")
        term = terms.get(word.casefold())
        if found["card"]:
            parts.append(card_in_text(Card.parse(word)))
        elif rules and term and term.slug not in linked:
            linked.add(term.slug)
            parts.append(_link(word, term, rules))
        else:
            parts.append(format_html("<b>{}</b>", word) if found["new"] else escape(word))
    return mark_safe("".join(parts) + escape(text[end:]))


@cache_per_language(64)
def _terms(rules: Rules | None) -> tuple[dict[str, Term], re.Pattern[str]]:
    terms = {
        form.casefold(): term for term in (glossary(rules) if rules else ()) for form in term.forms
    }
    jargon = "".join(rf"|\b(?i:{re.escape(form)})\b" for form in terms if terms[form].is_jargon)
    return terms, re.compile(rf"(?P<card>{CARD_IN_TEXT.pattern})|(?P<new>\*[^*]+\*){jargon}")


def _link(word: str, term: Term, rules: Rules) -> SafeString:
    address = reverse("rulebook:rules", args=[rules.code], fragment=term.slug)
    return format_html(
        '<a class="term" href="{}" title="{}" hx-boost="false">{}</a>', address, term.meaning, word
    )
