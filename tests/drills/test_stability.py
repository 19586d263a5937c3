"""A question's link gives the same cards and the same answer for as long as its version stands."""

import re
from hashlib import sha256
from pathlib import Path

from .asking import question_at

# Each line is a link and its digest. After a change that you meant, raise that drill's version
# and replace its lines.
LINKS = dict(map(str.split, Path(__file__).with_name("links.txt").read_text().splitlines()))


def digest(link):
    prompt, solution = question_at(link)
    cards = re.findall(r"Card\.parse\('(\w+)'\)", repr(prompt.position))
    shown = " ".join([*cards, "/", *prompt.choices, "/", *solution.answer])
    return sha256(shown.encode()).hexdigest()[:8]


def test_a_link_gives_the_question_that_it_always_gave():
    assert {link: digest(link) for link in LINKS} == LINKS
