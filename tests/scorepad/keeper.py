"""Someone keeping score, who can only read the page and send its forms."""

import json

from selectolax.lexbor import LexborHTMLParser

from pedro_site.scorepad.models import Pad


def hidden_fields(form):
    return {
        field.attrs["name"]: field.attrs.get("value") or ""
        for field in form.css("input[type=hidden]")
    }


class Tab:
    """A page in a browser. Two tabs may share a client."""

    def __init__(self, client, url):
        self.client = client
        self.open(url)

    @classmethod
    def new_pad(cls, client, rules="kitchen-table", **fields):
        return cls(client, f"/{rules}/pad/").send("form[data-new-pad]", **fields)

    def open(self, url):
        return self._show(self.client.get(url, follow=True))

    def duplicate(self):
        return Tab(self.client, self.url)

    def send(self, selector, **fields):
        form = self.page.css_first(selector)
        return self._show(
            self.client.post(form.attrs["action"], hidden_fields(form) | fields, follow=True)
        )

    def enter(self, bidder, bid, ns, ew, **more):
        return self.send(
            "form[data-hand]", bidder=bidder, bid=bid, taken_ns=ns, taken_ew=ew, **more
        )

    def play(self, *hands):
        for hand in hands:
            assert self.enter(*hand).status == 200, self.errors
        return self

    def do(self, what):
        return self.send(f"form:has([name=do][value={what}])")

    def open_hand(self, place):
        return self.open(self.page.css(".lines a")[place - 1].attrs["href"])

    def texts(self, selector):
        return [" ".join(each.text().split()) for each in self.page.css(selector)]

    @property
    def text(self):
        return self.texts("main")[0]

    @property
    def errors(self):
        return " ".join(self.texts(".notice.error, .fault"))

    @property
    def totals(self):
        marks = ("data-total-ns", "data-total-ew")
        return tuple(int(self.page.css_first(f"[{mark}]").attrs[mark]) for mark in marks)

    @property
    def winner(self):
        marked = self.page.css_first("[data-winner]")
        return marked and marked.attrs["data-winner"]

    @property
    def entry(self):
        """What the form for a hand now holds."""
        filled = self.page.css("[data-hand] :is([checked], [type=number][value])")
        return {field.attrs["name"]: field.attrs.get("value") for field in filled}

    def data(self, name):
        return json.loads(self.page.css_first("#standing").attrs[f"data-{name}"])

    @property
    def pad(self):
        return Pad.objects.get(pk=self.url.split("/")[2])

    def _show(self, response):
        self.status, self.url = response.status_code, response.request["PATH_INFO"]
        self.page = LexborHTMLParser(response.text)
        for for_the_script in reversed(self.page.css("main [hidden], #unsent, .totals i")):
            for_the_script.decompose()
        return self
