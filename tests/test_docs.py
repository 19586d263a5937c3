import re
from pathlib import Path

from django.utils.text import slugify

ROOT = Path(__file__).parent.parent


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    if not (anchor and target.exists()):
        return target.exists()
    return anchor in map(slugify, re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M))


def test_every_link_between_the_docs_leads_somewhere():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8"))
    ]

    assert len(links) > 20
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []


def test_the_manual_stays_short():
    """A page that grows should make another shrink."""
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]

    assert sum(len(page.read_text("utf-8").split()) for page in pages) <= 8_500
