"""Reading replay pages."""

import re
from html import unescape

from pedro_site.ui.stepper import Stepper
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


def words(response):
    """The heading and the commentary."""
    text = re.search(r'<h1>.*?(?=<div class="stage-table">)', response.text, re.DOTALL)[0]
    return " ".join(unescape(re.sub(r"<.*?>", "", text)).split())


def control(response, mark):
    """Where the link with this attribute leads, if there is one."""
    tag = re.search(rf"<a [^>]*{re.escape(mark)}[^>]*>", response.text)
    return tag and unescape(re.search(r'href="(.*?)"', tag[0])[1])


def walk(client, url, mark="data-next"):
    pages = []
    while url:
        pages.append(client.get(url))
        assert pages[-1].status_code == 200
        url = control(pages[-1], mark)
    return pages
