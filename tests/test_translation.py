"""Every sentence is marked, can be extracted, and has a sound translation in each language."""

import ast
import re
from functools import cache

import pytest
from django.template.base import Lexer, TokenType

from pedro_site.languages import TRANSLATED
from pedro_site.locale.catalogs import (
    ROOT,
    catalog_path,
    compiled,
    forms,
    read_catalog,
    source_messages,
)
from pedro_site.wording.names import CARD_IN_TEXT

MARKERS = {"_", "gettext", "gettext_lazy", "ngettext", "pgettext", "pgettext_lazy", "npgettext"}
PLACEHOLDER = re.compile(r"%(?:\(\w+\))?.")
TAG = re.compile(r"</?\w+")
SPOKEN = re.compile(r'\b(?:aria-label|title|alt|placeholder)="([^"]*)"')

each_language = pytest.mark.parametrize("language", TRANSLATED)
catalog = cache(read_catalog)


def marked_calls(tree):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if getattr(call.func, "id", "") in MARKERS]


@pytest.mark.parametrize("package", ["pedro_site", "drills", "tutorials"])
def test_every_marked_sentence_can_be_extracted(package):
    """Only literals can be, and not from inside an f-string."""
    hidden = []
    for path in (ROOT / package).rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        calls = [call for call in marked_calls(tree) if not isinstance(call.args[0], ast.Constant)]
        f_strings = (node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr))
        calls += (call for f_string in f_strings for call in marked_calls(f_string))
        hidden += (f"{path}:{call.lineno}" for call in calls)
    assert hidden == []


def unmarked_words(template):
    blocks = r"{% (blocktranslate|comment)\b.*?{% end\1 %}"
    blocks += r"|{% block (\w*class|layout|marks) .*?{% endblock %}"
    tokens = Lexer(re.sub(blocks, "", template, flags=re.DOTALL)).tokenize()
    markup = " ".join(each.contents for each in tokens if each.token_type is TokenType.TEXT)
    text = re.sub(
        r'<(?:"[^"]*"|[^>])*>|&\w+;|[\w-]+(?:="[^"]*")|data-[\w-]+', " ", markup
    ) + " ".join(SPOKEN.findall(markup))
    return set(re.findall(r"[A-Za-z]{2,}", text)) - {"Pedro"}


def test_no_template_has_unmarked_text():
    found = {
        path.name: unmarked_words(path.read_text("utf-8"))
        for path in ROOT.glob("templates/**/*.html")
    }

    assert unmarked_words('<a title="Go">{% translate "Next" %} now</a>') == {"Go", "now"}
    assert {name: words for name, words in found.items() if words} == {}


def test_each_catalog_has_the_sources_messages_and_no_others():
    """If not, run `make messages`."""

    def keys(messages):
        return {(each.context, forms(each.id)) for each in messages if each.id}

    source = keys(source_messages())
    assert {code: source ^ keys(catalog(code)) for code in TRANSLATED} == {
        code: set() for code in TRANSLATED
    }


@each_language
def test_every_message_is_translated(language):
    assert [m.id for m in catalog(language) if m.fuzzy or not all(forms(m.string))] == []


@each_language
def test_a_translation_keeps_its_placeholders_markup_and_cards(language):
    def is_sound(message):
        source, found = (
            " ".join(forms(message.id)),
            set(PLACEHOLDER.findall(" ".join(forms(message.id)))),
        )
        # A singular may leave its number out.
        *others, last = forms(message.string)
        return (
            set(PLACEHOLDER.findall(last)) == set(PLACEHOLDER.findall(forms(message.id)[-1]))
            and all(set(PLACEHOLDER.findall(each)) <= found for each in others)
            and all(
                set(each.findall(last)) == set(each.findall(source)) for each in (TAG, CARD_IN_TEXT)
            )
            and last.count("*") % 2 == 0
        )

    assert [each.id for each in catalog(language) if each.id and not is_sound(each)] == []


@each_language
def test_the_compiled_catalog_is_up_to_date(language):
    assert catalog_path(language).with_suffix(".mo").read_bytes() == compiled(catalog(language))
