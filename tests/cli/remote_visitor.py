"""Someone who uses a real server without JavaScript, going only by the published marks."""

from http.cookies import SimpleCookie
from urllib.parse import urlencode, urljoin, urlsplit

from bs4 import BeautifulSoup

DRILL = "/kitchen-table/drills/which-card-wins/"


class RemoteVisitor:
    """Their browser shows `origin`, although every request goes to `site` over loopback."""

    def __init__(self, site, origin=None, **headers):
        self.site = site
        self.origin = origin or f"http://127.0.0.1:{site.port}"
        self.headers = {"Host": urlsplit(self.origin).netloc, **headers}
        self.cookies = SimpleCookie()
        self.path, self.page = "/", None

    def open(self, link, fields=None):
        self.path = urljoin(self.path, link).partition("#")[0]
        cookies = "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())
        headers = self.headers | {"Cookie": cookies}
        if fields is not None:
            headers |= {"Origin": self.origin, "Content-Type": "application/x-www-form-urlencoded"}
        reply = self.site.fetch(self.path, None if fields is None else urlencode(fields), **headers)
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        if reply.status in (302, 303):
            return self.open(reply.headers["Location"])
        self.status = reply.status
        assert reply.status in (200, 503), f"{reply.status} from {self.path}"
        self.page = BeautifulSoup(reply.text, "html.parser")
        return self.page

    def press(self, control):
        """Follow a link, or send a form with this button or choice."""
        if control.name == "a":
            return self.open(control["href"])
        form = control.find_parent("form")
        sent = [*form.select("input[type=hidden]"), control]
        fields = [(each["name"], each.get("value", "")) for each in sent if each.get("name")]
        return self.open(form.get("action", ""), fields)

    def try_to_answer(self):
        """Take the first choice of the question on the page, and return the status."""
        self.press(self.page.select_one("form[data-question] [name=answer]"))
        return self.status

    def send_again(self):
        self.press(self.page.select_one("[data-send-again] button"))

    def answer(self):
        self.try_to_answer()
        return self.page.select_one("[data-verdict]")["data-verdict"]

    def answer_a_drill(self):
        self.open(DRILL)
        return self.answer()

    def count_answers(self):
        progress = self.open("/kitchen-table/progress/")
        return int(progress.select_one("[data-answered]")["data-answered"])
