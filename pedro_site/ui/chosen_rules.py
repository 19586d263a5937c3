"""The tables that a learner has chosen. Looking at another table's page changes none of them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from pedro_site.engine import PedroError, Rules
from pedro_site.progress.learners import find_learner
from pedro_site.progress.middleware import GUEST_COOKIE_AGE, guest_cookie

from .request import SiteRequest

RULES_COOKIE = "rules"
EARLIER_COOKIE = "earlier-rules"
MOST_EARLIER = 4

parse_rules = lru_cache(maxsize=256)(Rules.parse)


def choose_rules(request: SiteRequest, rules: Rules) -> None:
    """Make these the learner's own rules, from this reply on."""
    known = (request.own_rules, *request.earlier_rules) if request.has_table else ()
    request.earlier_rules = tuple(each for each in known if each != rules)[:MOST_EARLIER]
    request.rules = request.own_rules = rules
    request.has_table = request.has_chosen = True


def stored_rules(request: HttpRequest) -> Rules | None:
    """What the learner's row holds, which is what an account brings to another device."""
    learner = find_learner(request)
    return next(_readable([learner.rules] if learner else []), None)


def recall_rules(request: SiteRequest) -> None:
    own = next(_readable([request.COOKIES.get(RULES_COOKIE, "")]), None) or stored_rules(request)
    earlier = request.COOKIES.get(EARLIER_COOKIE, "").split("|")[:MOST_EARLIER]
    request.rules = request.own_rules = own or settings.DEFAULT_RULES
    request.earlier_rules = tuple(_readable(earlier))
    request.has_table, request.has_chosen = own is not None, False
    request.left_rules = None


def remember_rules(request: SiteRequest, response: HttpResponse) -> None:
    """Sends a new choice, and renews an old one along with the guest's cookie."""
    if not (request.has_chosen or (request.has_table and guest_cookie(request).must_send)):
        return
    earlier = "|".join(each.code for each in request.earlier_rules)
    for name, value in (RULES_COOKIE, request.own_rules.code), (EARLIER_COOKIE, earlier):
        response.set_cookie(name, value, max_age=GUEST_COOKIE_AGE, httponly=True, samesite="Lax")


def _readable(codes: Iterable[str]) -> Iterator[Rules]:
    for code in filter(None, codes):
        with suppress(PedroError):
            yield parse_rules(code)
