"""Someone who uses a real server without JavaScript, going only by the published marks."""

from http.cookies import SimpleCookie
from urllib.parse import urlencode, urljoin, urlsplit

from tests.pages import parse
from tests.visitor import Visitor

DRILL = "/kitchen-table/drills/which-card-wins/"


class RemoteVisitor(Visitor):
    """Their browser shows `origin`, although every request goes to `site` over loopback."""

    def __init__(self, site, origin=None, **headers):
        self.site = site
        self.origin = origin or f"http://127.0.0.1:{site.port}"
        self.headers = {"Host": urlsplit(self.origin).netloc, **headers}
        self.cookies = SimpleCookie()

    def try_to_answer(self):
        """Take the first choice of the question on the page, and return the status."""
        return self.tap("form[data-question] [name=answer]").status

    def send_again(self):
        self.tap("[data-send-again] button")

    def get_a_verdict(self):
        self.try_to_answer()
        return self.mark("verdict")

    def answer_a_drill(self):
        return self.open(DRILL).get_a_verdict()

    def count_answers(self):
        return int(self.open("/kitchen-table/progress/").mark("answered"))

    def _load(self, url, fields=None):
        self.url, body = url.partition("#")[0], None
        cookies = "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())
        headers = self.headers | {"Cookie": cookies}
        if fields is not None:
            body = urlencode(fields, doseq=True)
            headers |= {"Origin": self.origin, "Content-Type": "application/x-www-form-urlencoded"}
        reply = self.site.fetch(self.url, body, **headers)
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        if reply.status in (302, 303):
            return self.open(urljoin(self.url, reply.headers["Location"]))
        assert reply.status in (200, 503), f"{reply.status} from {self.url}"
        self.status, self.page = reply.status, parse(reply.text)
        return self
