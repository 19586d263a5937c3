"""Uses the site through the test client, as a browser without JavaScript would."""

from urllib.parse import urljoin

from tests.pages import attributes, cards, hidden_fields, parse, texts, words


class Visitor:
    def __init__(self, client):
        self.client = client

    def find(self, selector):
        return self.page.css_first(selector)

    def text(self, selector="main"):
        return words(self.find(selector))

    def texts(self, selector, separator=""):
        return texts(self.page, selector, separator)

    def cards(self, selector="[data-card]"):
        return cards(self.page, selector)

    def links(self, selector):
        return attributes(self.page, selector, "href")

    def link(self, selector):
        return self.find(selector).attrs["href"]

    def mark(self, name):
        """The value of the first `data-` attribute of this name."""
        return self.find(f"[data-{name}]").attrs[f"data-{name}"]

    def open(self, url):
        return self._load(url)

    def post(self, url, **fields):
        return self._load(url, fields)

    def send(self, form, **fields):
        """Takes a selector, or a form that may be from an earlier page."""
        form = self.find(form) if isinstance(form, str) else form
        url = urljoin(self.url, form.attrs.sget("action"))
        return self._load(url, hidden_fields(form) | fields)

    def tap(self, selector="[data-next]"):
        control = self.find(selector)
        assert control, f"No {selector} on {self.url}"
        return self._use(control)

    def press(self, label):
        """Taps the first button or tile whose words begin so."""
        controls = self.page.css("main .button, main .tiles a")
        control = next((each for each in controls if each.text().startswith(label)), None)
        assert control, f'No "{label}" on {self.url}'
        return self._use(control)

    def answer(self, *values, **fields):
        return self.send("form[data-question]", answer=values, **fields)

    def answer_somehow(self):
        """Returns how many taps that took."""
        form = self.find("form[data-question]")
        values = attributes(form, "[name=answer]", "value")
        mode = form.attrs["data-question"]
        self.answer(*(values if mode == "order" else values[:1]))
        return {"one": 1, "many": 2, "order": len(values)}[mode]

    def poll(self):
        """Asks for news as the open page would, and returns the response."""
        address = self.find("[data-live]").attrs["hx-get"]
        return self.client.get(address, headers={"HX-Request": "true"})

    def _use(self, control):
        attrs = control.attrs
        if control.tag == "a":
            return self.open(urljoin(self.url, attrs["href"]))
        form = self.find(f"#{attrs['form']}") if "form" in attrs else control
        while form.tag != "form":
            form = form.parent
        return self.send(form, **{attrs["name"]: attrs.sget("value")} if "name" in attrs else {})

    def _load(self, url, fields=None):
        request = self.client.get if fields is None else self.client.post
        self.response = request(url, fields, follow=True)
        for target, _ in self.response.redirect_chain:
            url = urljoin(url, target)
        self.url, self.status = url, self.response.status_code
        self.page = parse(self.response.getvalue())
        return self
