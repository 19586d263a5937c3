"""`{% load ui %}`."""

import re
from collections.abc import Hashable

import segno
from django import template
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from pedro_site.engine import Card, Rules
from pedro_site.hosting.addresses import phones_can_connect, shareable_url
from pedro_site.languages import NAMES
from pedro_site.ui.cards import Control, Mark, card_in_text, draw_card, suit_in_text
from pedro_site.ui.questions import Question
from pedro_site.ui.table import Table
from pedro_site.ui.table_layout import lay_out
from pedro_site.wording import aloud, names
from pedro_site.wording.caching import cache_per_language
from pedro_site.wording.glossary import Term, glossary

register = template.Library()
register.filter("rules_name", names.rules_name)
register.filter("house_rules", aloud.house_rules)
register.filter("signed", names.signed)
register.filter("shape", suit_in_text)


@register.filter
def rich(text: str, rules: Rules | None = None) -> SafeString:
    """For our own sentences only. `text|rich:rules` also links words to the glossary."""
    return _dress(str(text), rules)


@register.simple_tag
def card(card: Card, mark: Mark | None = None, worth: int = 0) -> SafeString:
    return draw_card(card, mark, Control.NONE, worth)


@register.inclusion_tag("ui/table.html", takes_context=True)
def card_table(
    context: template.Context,
    shown: Table | Question,
    rules: Rules | None = None,
    after: Question | None = None,
) -> dict[str, object]:
    """Given a question, its cards can be tapped. The `rules` are the page's, unless given."""
    question = shown if isinstance(shown, Question) else None
    table = shown.table if isinstance(shown, Question) else shown
    if question and not question.shows_aids:
        table = table.without_aids()
    if after:
        table = table.after(after.table)
    return lay_out(table, rules or context["rules"], question)


@register.simple_tag(takes_context=True)
def site_header(context: template.Context, rules: Rules, section: str) -> SafeString:
    """The tabs lead to the learner's own table, and "Rules" to the `rules` of this page."""
    own_rules = context["own_rules"]
    others = dict.fromkeys(each for each in (rules, *context["earlier_rules"]) if each != own_rules)
    header = fixed(
        "ui/site_header.html",
        rules=rules,
        own_rules=own_rules,
        others=tuple(others),
        section=section,
        languages=tuple(NAMES.items()),
        club_name=context["club"]["name"],
    )
    # Another language shows the same page, which the query may be a part of.
    query = context["request"].GET.urlencode() if context["request"] else ""
    return mark_safe(header.replace('"?lang=', f'"?{escape(query)}&amp;lang=')) if query else header


@register.simple_tag
@cache_per_language(1024)
def fixed(template_name: str, **context: Hashable) -> SafeString:
    """Drawn once. The template gets no request, so all that it can show is in the cache's key."""
    return render_to_string(template_name, context)


@register.inclusion_tag("ui/share.html")
def share_link(request: HttpRequest, path: str) -> dict[str, object]:
    """The address of `path` to copy or scan, as another phone can open it."""
    return {"url": shareable_url(request, path), "phones_can_connect": phones_can_connect(request)}


@register.simple_tag
def qr_code(url: str) -> SafeString:
    """Decoration to a screen reader: give the address in text beside it."""
    code = segno.make_qr(url, error="m")
    svg = code.svg_inline(omitsize=True, border=4, light="#fff", svgclass="qr", lineclass=None)
    return mark_safe(svg.replace("<svg ", '<svg aria-hidden="true" ', 1))


@cache_per_language(4096)
def _dress(text: str, rules: Rules | None) -> SafeString:
    """Cards get their shapes. With no `rules` nothing is linked, as in a button."""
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
    return terms, re.compile(rf"(?P<card>{names.CARD_IN_TEXT.pattern})|(?P<new>\*[^*]+\*){jargon}")


def _link(word: str, term: Term, rules: Rules) -> SafeString:
    address = reverse("rulebook:rules", args=[rules.code], fragment=term.slug)
    return format_html(
        '<a class="term" href="{}" title="{}" hx-boost="false">{}</a>', address, term.meaning, word
    )
