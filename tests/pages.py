"""Reading HTML. A `part` is a whole page or one of its elements.

Unlike a browser's querySelectorAll, selectolax's `css` can match the element that it is called
on, and gives an element once for each selector in a list that it matches.
"""

from selectolax.lexbor import LexborHTMLParser


def parse(html):
    return LexborHTMLParser(html).root


def page_of(response, status=200):
    assert response.status_code == status
    return parse(response.content)


def words(part, separator=""):
    """A separator of " " keeps apart the words of elements that touch."""
    return " ".join(part.text(separator=separator).split())


def texts(part, selector, separator=""):
    return [words(each, separator) for each in part.css(f":is({selector})")]


def attributes(part, selector, name):
    return [each.attrs[name] for each in part.css(f":is({selector})")]


def cards(part, selector="[data-card]"):
    return attributes(part, selector, "data-card")


def hidden_fields(form):
    fields = {}
    for each in form.css("input[type=hidden]"):
        fields.setdefault(each.attrs["name"], []).append(each.attrs.sget("value"))
    return fields
