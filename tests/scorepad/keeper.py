"""Someone keeping score, who can only read the page and send its forms."""

import json

from pedro_site.scorepad.models import Pad
from tests.visitor import Visitor


class Tab(Visitor):
    """A page in a browser. Two tabs may share a client."""

    def __init__(self, client, url):
        super().__init__(client)
        self.open(url)

    @classmethod
    def new_pad(cls, client, rules="kitchen-table", **fields):
        return cls(client, f"/{rules}/pad/").send("form[data-new-pad]", **fields)

    def duplicate(self):
        return Tab(self.client, self.url)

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
        return self.open(self.links(".lines a")[place - 1])

    @property
    def errors(self):
        return " ".join(self.texts(".notice.error, .fault"))

    @property
    def totals(self):
        return int(self.mark("total-ns")), int(self.mark("total-ew"))

    @property
    def winner(self):
        return self.find("[data-winner]") and self.mark("winner")

    @property
    def entry(self):
        """What the form for a hand now holds."""
        filled = self.page.css("[data-hand] :is([checked], [type=number][value])")
        return {field.attrs["name"]: field.attrs.get("value") for field in filled}

    def data(self, name):
        return json.loads(self.find("#standing").attrs[f"data-{name}"])

    @property
    def pad(self):
        return Pad.objects.get(pk=self.url.split("/")[2])

    def _load(self, url, fields=None):
        super()._load(url, fields)
        self.url = self.response.request["PATH_INFO"]
        for for_the_script in reversed(self.page.css("main [hidden], #unsent, .totals i")):
            for_the_script.decompose()
        return self
