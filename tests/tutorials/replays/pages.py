"""Reading replay pages."""

import re

from pedro_site.ui.stepper import Stepper
from tests.pages import page_of, texts
from tutorials.replays.worked import WORKED_HANDS, script_of


def script_for(slug):
    worked = WORKED_HANDS[slug]
    return script_of(worked.hand, worked.write)


def stepper_for(slug):
    script = script_for(slug)
    return Stepper(script.hand, slug, str, "/", script.notes, script.predictions)


def address(slug, key, before=0):
    return f"/replay/{slug}/{stepper_for(slug).number_of(key) - before}/"


def face_up(response):
    return set(re.findall(r'data-card="(\w+)"', response.text))


def commentary(response):
    return " ".join(texts(page_of(response), ".stage-text > :not(.eyebrow)"))


def control(response, mark):
    """Where the link with this attribute leads, if there is one."""
    link = page_of(response).css_first(f"a[{mark}]")
    return link and link.attrs["href"]


def walk(client, url, mark="data-next"):
    pages = []
    while url:
        pages.append(client.get(url))
        url = control(pages[-1], mark)
    return pages
