"""The rules in what someone pasted: a table's name, a code, or a link, which is never opened."""

import re
from urllib.parse import parse_qsl, unquote

from django.core.exceptions import ValidationError
from django.utils.text import slugify
from django.utils.translation import gettext as _

from pedro_site.engine import Rules
from pedro_site.engine.plain_text import tidy
from pedro_site.engine.rules import GAMES, SWITCHES
from pedro_site.wording.names import rules_name

from .interview import Interview
from .tables import known_tables, simplest

# A link may come with the message that it was sent in.
_LINK = re.compile(
    rf"(?:^|/)(?P<code>(?:{'|'.join(map(re.escape, GAMES))})"
    r"(?:,[\w=,-]*|(?![\w.-]*\w)))"  # Not the start of a host's name.
    r"(?P<page>[^\s?]*)\??(?P<query>[\w=&-]*)",
    re.IGNORECASE,
)
_SPACED_SIGN = re.compile(r" ?([=&?]) ?")
_GAP_BEFORE_SWITCH = re.compile(rf"[ ,;]+(?=(?:{'|'.join(SWITCHES)})=)", re.IGNORECASE)


def pasted_rules(pasted: str) -> Rules:
    """Raises `PedroError` or `ValidationError`, with the cause."""
    text = " ".join(unquote(tidy(pasted)).split())
    if "/" in text:
        return _rules_in_link(text)
    for table in known_tables():
        names = table.name, *table.name.split("("), rules_name(table.rules)
        if _spelling(text) in map(_spelling, names):
            return table.rules
    return Rules.parse(text)


def _spelling(name: str) -> str:
    return slugify(name).replace("-", "")


def _rules_in_link(text: str) -> Rules:
    # A keyboard puts spaces after commas, and a link must not seem to end at one.
    found = _LINK.search(_GAP_BEFORE_SWITCH.sub(",", _SPACED_SIGN.sub(r"\1", text)))
    if not found:
        raise ValidationError(_("That link names no rules. Ask them for their guests' link."))
    rules, page = Rules.parse(found["code"]), found["page"].strip("/")
    choices = {key: value for key, value in parse_qsl(found["query"], True) if key in SWITCHES}
    if choices and page == "house":
        return simplest(rules.changed(choices))
    if choices and page == "house/ask":
        interview = Interview.read(choices)
        if interview.asking:
            raise ValidationError(
                _("That link stops part way through the questions. Ask them to answer the rest.")
            )
        return interview.guess(usual=rules)
    return rules
