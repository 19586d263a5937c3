"""The rules page, house rules and two tables compared."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pedro_site.engine import Card, PedroError, Rules, Suit
from pedro_site.engine.trumps import Trumps
from pedro_site.hosting.addresses import shareable_url
from pedro_site.ui.cards import Look, Mark
from pedro_site.ui.chosen_rules import choose_rules
from pedro_site.ui.problems import Problem
from pedro_site.ui.request import SiteRequest
from pedro_site.wording import aloud, elsewhere
from pedro_site.wording.faults import explain
from pedro_site.wording.glossary import glossary
from pedro_site.wording.names import role_name, suit_name
from pedro_site.wording.rules import switch_sentence
from pedro_site.wording.switches import SWITCH_WORDS

from .chapters import chapters
from .differences import differences
from .forms import HouseRulesForm, OtherTableForm, TargetForm
from .interview import NOT_SURE, Interview
from .sums import finishing_sums, scoring_sums
from .tables import KnownTable, known_tables, simplest, table_name


@require_safe
def rules_page(request: SiteRequest) -> HttpResponse:
    rules = request.rules
    try:
        trumps = rules.trumps(Suit.parse(request.GET.get("trump") or Suit.HEARTS))
    except PedroError as error:
        raise Problem(explain(error), way_on=(_("Read the rules"), request.path)) from error
    context = {
        "table": KnownTable(table_name(rules), rules),
        "chapters": chapters(rules),
        "suits": {suit: suit_name(suit) for suit in Suit},
        "trumps": trumps,
        "trump_name": suit_name(trumps.suit),
        "ladder": [(card, _off_card_mark(trumps, card)) for card in trumps.ladder],
        "point_cards": [
            (trumps.card(role), role_name(role), rules.points(role)) for role in rules.roles
        ],
        "scoring_sums": scoring_sums(rules),
        "finishing_sums": finishing_sums(rules),
        "aloud": aloud.before_the_deal(rules).values(),
        "once_trump_is_named": aloud.once_trump_is_named(trumps),
        "disputed": elsewhere.disputed_points(rules),
        "other_games": elsewhere.other_games(),
        "three_players": elsewhere.three_players(),
        "glossary": glossary(rules),
        "link": shareable_url(request, _home(rules)),
    }
    return render(request, "rulebook/rules.html", context)


@require_safe
def house(request: SiteRequest) -> HttpResponse:
    form = HouseRulesForm({**request.rules.switches, **request.GET.dict()})
    form.full_clean()
    if form.rules and "take" in request.GET:
        choose_rules(request, form.rules)
        return redirect("rulebook:share", rules=form.rules.code)
    context = {
        "form": form,
        "known_tables": known_tables(),
        "summary": form.rules and _summary(form.rules),
    }
    return render(request, "rulebook/house.html", context)


@require_safe
def ask(request: SiteRequest) -> HttpResponse:
    interview = Interview.read(request.GET)
    switch = interview.asking
    if switch is None:
        rules = interview.guess(usual=request.rules)
        left_to_ask = [
            (each, SWITCH_WORDS[each].question, switch_sentence(rules, each))
            for each in interview.left_to_ask(rules)
        ]
        context = {"interview": interview, "summary": _summary(rules), "left_to_ask": left_to_ask}
        return render(request, "rulebook/verdict.html", context)
    was_refused = switch in request.GET
    typed = request.GET.dict() if was_refused else None
    context = {
        "interview": interview,
        "question": SWITCH_WORDS[switch].question,
        "hint": SWITCH_WORDS[switch].hint,
        "answers": [(label, interview.answered(value)) for value, label in interview.offered()],
        "not_sure": interview.answered(NOT_SURE),
        "form": TargetForm(typed) if switch == "target" else None,
        "was_refused": was_refused,
    }
    return render(request, "rulebook/ask.html", context)


@require_safe
def share(request: SiteRequest) -> HttpResponse:
    return render(request, "rulebook/share.html", {"summary": _summary(request.rules)})


@require_safe
def compare(request: SiteRequest) -> HttpResponse:
    form = OtherTableForm(request.GET if "other" in request.GET else None)
    other = form.cleaned_data["other"] if form.is_valid() else None
    context = {
        "form": form,
        "ours": KnownTable(table_name(request.rules), request.rules),
        "theirs": other and KnownTable(table_name(other), other),
        "differences": other and differences(request.rules, other),
        "known_tables": [each for each in known_tables() if each.rules.differences(request.rules)],
    }
    return render(request, "rulebook/compare.html", context)


def _off_card_mark(trumps: Trumps, card: Card) -> Mark | None:
    role = trumps.role(card)
    return Mark(Look.NOTED, role_name(role)) if role and card in trumps.off_cards else None


def _summary(rules: Rules) -> dict[str, object]:
    changed = aloud.house_switches(rules)
    said = aloud.before_the_deal(rules)
    return {
        "table": KnownTable(table_name(rules), rules),
        "lines": [(line, switch in changed) for switch, line in said.items()],
        "home": _home(rules),
    }


def _home(rules: Rules) -> str:
    return reverse("tutorials:home", args=[simplest(rules).code])
