"""Rules that are only being tried stay in the query string. `?take=yes` chooses them."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pedro_site.engine import PedroError, Rules, Suit
from pedro_site.languages import NAMES
from pedro_site.ui.chosen_rules import choose_rules
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest
from pedro_site.wording import aloud, elsewhere
from pedro_site.wording.faults import explain
from pedro_site.wording.glossary import glossary
from pedro_site.wording.names import game_name
from pedro_site.wording.switches import SWITCH_WORDS

from .card import guests_path, second_card, table_card
from .differences import differences
from .forms import HouseRulesForm, OtherTableForm, TargetForm
from .interview import NOT_SURE, Interview
from .tables import known_tables

SCORE_SHEET_LINES = 20


@require_safe
def rules_page(request: SiteRequest) -> HttpResponse:
    rules = request.rules
    try:
        trump = Suit.parse(request.GET.get("trump") or Suit.HEARTS)
    except PedroError as error:
        raise Problem(explain(error), way_on=(_("Read the rules"), request.path)) from error
    context = {
        **table_card(request, rules, trump),
        "game": game_name(rules),
        "changes": aloud.house_rules(rules),
        "disputed": elsewhere.disputed_points(rules),
        "other_games": elsewhere.other_games(),
        "three_players": elsewhere.three_players(),
        "glossary": glossary(rules),
        "second_card": second_card(request, rules, trump),
        "also": request.GET.get("also"),
        "other_languages": {c: name for c, name in NAMES.items() if c != get_language()},
        "sheet_lines": range(SCORE_SHEET_LINES),
    }
    return render(request, "rulebook/rules.html", context)


@require_safe
def house(request: SiteRequest) -> HttpResponse:
    form = HouseRulesForm({**request.rules.switches, **request.GET.dict()})
    form.full_clean()
    if form.rules and "take" in request.GET:
        # The browser's history skips a redirect, so Back never chooses again.
        choose_rules(request, form.rules)
        return redirect("rulebook:share", rules=form.rules.code)
    context = {
        "form": form,
        "known_tables": known_tables(),
        "is_unfolded": any(name in request.GET for name in (*form.fields, "differs")),
    }
    return render(request, "rulebook/house.html", context)


@require_safe
def ask(request: SiteRequest) -> HttpResponse:
    interview = Interview.read(request.GET)
    switch = interview.asking
    if switch is None:
        return _verdict(request, interview)
    was_refused = switch in request.GET
    typed = request.GET.dict() if was_refused else None
    context = {
        "interview": interview,
        "words": SWITCH_WORDS[switch],
        "answers": [(label, interview.answered(value)) for value, label in interview.offered()],
        "not_sure": interview.answered(NOT_SURE),
        "form": TargetForm(typed) if switch == "target" else None,
        "was_refused": was_refused,
    }
    return render(request, "rulebook/ask.html", context)


@require_safe
def share(request: SiteRequest) -> HttpResponse:
    context = {
        "home": guests_path(request.rules),
        "is_in_force": not request.rules.differences(request.own_rules),
        "aloud": _aloud(request.rules),
    }
    return render(request, "rulebook/share.html", context)


@require_safe
def compare(request: SiteRequest) -> HttpResponse:
    form = OtherTableForm(request.GET if "other" in request.GET else None)
    theirs = form.cleaned_data["other"] if form.is_valid() else None
    context = {
        "form": form,
        "theirs": theirs,
        "differences": theirs and differences(request.rules, theirs),
        "known_tables": [each for each in known_tables() if each.rules.differences(request.rules)],
    }
    return render(request, "rulebook/compare.html", context)


def _verdict(request: SiteRequest, interview: Interview) -> HttpResponse:
    guess = interview.guess(usual=request.rules)
    left_to_ask = (SWITCH_WORDS[switch] for switch in interview.left_to_ask(guess))
    context = {
        "interview": interview,
        "guess": guess,
        "aloud": _aloud(guess),
        "left_to_ask": [(words, words.sentence(guess)) for words in left_to_ask],
    }
    return render(request, "rulebook/verdict.html", context)


def _aloud(rules: Rules) -> list[tuple[str, bool]]:
    """Each line, and whether it is a house rule."""
    changed = aloud.house_switches(rules)
    return [(line, switch in changed) for switch, line in aloud.before_the_deal(rules).items()]
