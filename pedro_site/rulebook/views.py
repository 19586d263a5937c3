"""Rules that are only being tried stay in the query string. `?take=yes` chooses them."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pedro_site.engine import PedroError, Rules, Suit
from pedro_site.hosting.addresses import phones_can_connect, shareable_url
from pedro_site.languages import NAMES
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.chosen_rules import choose_rules
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest
from pedro_site.wording import aloud
from pedro_site.wording.faults import explain
from pedro_site.wording.glossary import glossary
from pedro_site.wording.names import game_name, role_name, rules_name, suit_name
from pedro_site.wording.switches import SWITCH_WORDS

from . import chapters
from .examples import differences, finishing_sums, scoring_sums
from .forms import HouseRulesForm, OtherTableForm, TargetForm
from .interview import NOT_SURE, Interview
from .tables import known_tables, simplest

SCORE_SHEET_LINES = 20


@require_safe
def rules_page(request: SiteRequest) -> HttpResponse:
    rules = request.rules
    try:
        trump = Suit.parse(request.GET.get("trump") or Suit.HEARTS)
    except PedroError as error:
        raise Problem(explain(error), way_on=(_("Read the rules"), request.path)) from error
    context = {
        **_table_card(request, rules, trump),
        "game": game_name(rules),
        "changes": aloud.house_rules(rules),
        "disputed": chapters.disputed_points(rules),
        "other_games": chapters.other_games(),
        "three_players": chapters.three_players(),
        "glossary": glossary(rules),
        "second_card": _second_card(request, rules, trump),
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
        "home": _guests_path(request.rules),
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


def _table_card(request: SiteRequest, rules: Rules, trump: Suit) -> dict[str, object]:
    """The part of the rules page that prints, in the language that is active now."""
    trumps = rules.trumps(trump)
    names = {trumps.card(role): role_name(role) for role in rules.roles}
    marks = {card: Mark(Look.NOTED, names[card]) for card in trumps.off_cards}
    return {
        "is_second": False,
        "name": rules_name(rules),
        "chapters": chapters.in_order_of_play(rules),
        "suits": {suit: suit_name(suit) for suit in Suit},
        "trump": trump,
        "trump_name": suit_name(trump),
        "ladder": [(card, marks.get(card)) for card in trumps.ladder],
        "point_cards": [(card, name, trumps.points(card)) for card, name in names.items()],
        "scoring_sums": scoring_sums(rules),
        "finishing_sums": finishing_sums(rules),
        "aloud": aloud.before_the_deal(rules).values(),
        "once_trump_is_named": aloud.once_trump_is_named(trumps),
        # Paper cannot be corrected, so it gets no address that only this computer can open.
        "link": shareable_url(request, _guests_path(rules)) if phones_can_connect(request) else "",
    }


def _second_card(request: SiteRequest, rules: Rules, trump: Suit) -> str:
    """The card again in the language that `?also=` names, for the other side of the sheet."""
    if (language := request.GET.get("also")) not in NAMES:
        return ""
    with override(language):
        context = _table_card(request, rules, trump) | {"rules": rules, "is_second": True}
        return render_to_string("rulebook/card.html", context)


def _guests_path(rules: Rules) -> str:
    return reverse("tutorials:home", args=[simplest(rules).code])
