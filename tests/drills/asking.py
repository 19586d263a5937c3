"""Questions to test with, and a learner who answers them through the pages."""

from urllib.parse import unquote

from django.urls import resolve

from drills.lookup import find_address
from drills.questions.catalog import KINDS, rule_subjects, subjects_of
from drills.questions.generate import Address, generate
from drills.questions.model import LEVELS
from drills.questions.reading import Reading
from pedro_site.engine import Rules
from pedro_site.ui.answers import Mode
from tests.house_rules import FIVE_GAMES, HOUSE_RULES
from tests.pages import page_of

EVERY_TABLE = FIVE_GAMES + HOUSE_RULES


def address(rules, kind, aim, level=1, seed=1):
    return Address(rules, KINDS[kind], subjects_of(KINDS[kind], rules)[aim].aim, level, seed)


def addresses(rules, seeds):
    """Every aim that these rules have, with the levels in turn."""
    for kind, aim in rule_subjects(rules):
        for seed in range(seeds):
            yield Address(rules, kind, aim, LEVELS[seed % len(LEVELS)], seed)


def question_at(url):
    parts = resolve(url).kwargs
    named = (parts[name] for name in ("kind", "aim", "level", "seed", "version"))
    return generate(find_address(Rules.parse(parts["rules"]), *named))


def right_answer(url):
    return question_at(url)[1].answer


def wrong_answer(url):
    prompt, solution = question_at(url)
    if prompt.position.mode is Mode.ORDER:
        return solution.answer[::-1]
    return next((choice,) for choice in prompt.choices if (choice,) != solution.answer)


def believing(belief=Reading):
    def answer(url):
        prompt, solution = question_at(url)
        believed = prompt.position.answer(belief(Rules.parse(resolve(url).kwargs["rules"])))
        return believed if set(believed) <= set(prompt.choices) else solution.answer

    return answer


def lesson_link(page):
    return next(unquote(a.attrs["href"]) for a in page.css("a") if a.text() == "See the lesson")


def play_round(client, start, answer=right_answer):
    """Follows the Next buttons. Returns the questions' addresses, and the page of results."""
    urls, response = [], client.get(start)
    while response.status_code == 302:
        urls.append(response.url)
        feedback = page_of(client.post(response.url, {"answer": answer(response.url)}))
        response = client.get(feedback.css_first("[data-next]").attrs["href"])
    return urls, page_of(response)
