"""Every name that a link, a script or a stored row may depend on, one to a line."""

import inspect
import re
from argparse import ArgumentParser
from importlib import import_module

from django.urls import URLResolver, get_resolver

from drills.questions.beliefs import beliefs_under
from drills.questions.catalogue import KINDS, SKILLS
from pedro_site import cli, engine
from pedro_site.engine.rules import GAMES, SWITCHES
from pedro_site.wording.glossary import glossary
from tests.house_rules import HOUSE_RULES, THREE_GAMES
from tutorials.courses import LESSONS
from tutorials.replays.worked import WORKED_HANDS


def routes(resolver=None, start=""):
    for each in (resolver or get_resolver()).url_patterns:
        route = start + str(each.pattern)
        yield from routes(each, route) if isinstance(each, URLResolver) else [route]


def published():
    return sorted({*_addresses(), *_slugs(), *_commands(), *_engine()})


def _addresses():
    for route in routes():
        yield "route /" + re.sub(r"<[^>]+>", "<>", route)


def _slugs():
    for course, lesson in LESSONS.values():
        yield f"course {course.slug}"
        yield from (f"step {lesson.slug}/{step.slug}" for step in lesson.steps)
    yield from (f"drill {slug}" for slug in KINDS)
    yield from (f"skill {skill.stem}" for skill in SKILLS)
    yield from (f"replay {slug}" for slug in WORKED_HANDS)
    for rules in THREE_GAMES + HOUSE_RULES:
        yield from (f"belief {key}" for key in beliefs_under(rules))
        yield from (f"term {term.slug}" for term in glossary(rules))
    for game, rules in GAMES.items():
        yield f"game {game} " + " ".join(f"{key}={value}" for key, value in rules.switches.items())
    for switch, values in SWITCHES.items():
        yield from (f"switch {switch}={value}" for value in values if switch != "target")


def _commands():
    for command in cli.COMMANDS:
        yield f"command {command}"
        parser = ArgumentParser(add_help=False)
        getattr(import_module(f"pedro_site.cli.{command}"), "add_arguments", id)(parser)
        yield from (
            f"command {command} {flag}" for flag in re.findall(r"--\w+", parser.format_usage())
        )


def _engine():
    for name in engine.__all__:
        yield f"engine {name}"
        value = getattr(engine, name)
        if inspect.isfunction(value):
            parameters = inspect.signature(value).parameters
            yield from (f"engine {name} {place} {each}" for place, each in enumerate(parameters))
