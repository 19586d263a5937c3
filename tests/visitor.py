"""Uses the site through the test client, as a browser without JavaScript would."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup


class Visitor:
    def __init__(self, client):
        self.client = client

    def open(self, url):
        return self._arrive(self.client.get(url, follow=True), url)

    def find(self, selector):
        return self.page.select_one(selector)

    def text(self, selector="main"):
        return " ".join(self.find(selector).get_text().split())

    def tap(self, selector="[data-next]"):
        control = self.find(selector)
        assert control, f"No {selector} on {self.url}"
        if control.name == "a":
            return self.open(urljoin(self.url, control["href"]))
        return self.send(control.find_parent("form"))

    def answer(self, *values):
        return self.send(self.find("form[data-question]"), answer=values)

    def answer_somehow(self):
        """Returns how many taps that took."""
        form = self.find("form[data-question]")
        values = [choice["value"] for choice in form.select("[name=answer]")]
        mode = form["data-question"]
        self.answer(*(values if mode == "order" else values[:1]))
        return {"one": 1, "many": 2, "order": len(values)}[mode]

    def send(self, form, **fields):
        hidden = {each["name"]: each["value"] for each in form.select("input[type=hidden]")}
        url = urljoin(self.url, form.get("action", ""))
        return self._arrive(self.client.post(url, hidden | fields, follow=True), url)

    def _arrive(self, response, url):
        for target, _ in response.redirect_chain:
            url = urljoin(url, target)
        self.url, self.status = url, response.status_code
        self.page = BeautifulSoup(response.getvalue(), "html.parser")
        return self
