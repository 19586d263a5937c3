"""A browser, as far as a server can tell: cookies, forms, redirects, gzip and open connections."""

import gzip
import random
import socket
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from http import HTTPStatus
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urljoin

from selectolax.lexbor import LexborHTMLParser, LexborNode

Fields = Mapping[str, str | Sequence[str]]

QUESTION = "form[data-question]"
# As long as htmx waits before it offers "Try again".
PATIENCE = 20
AS_HTMX = {"HX-Request": "true", "HX-Boosted": "true"}


class BadReplyError(Exception):
    pass


class BusyError(BadReplyError):
    """The site said to try again later."""


@dataclass
class Page:
    path: str
    status: int
    location: str
    body: bytes
    seconds: float
    was_redirected: bool = False

    @cached_property
    def _tree(self) -> LexborHTMLParser:
        """Written in C, so that the client leaves the cores to the server."""
        return LexborHTMLParser(self.body.decode())

    def find(self, selector: str) -> LexborNode | None:
        return self._tree.css_first(selector)

    def need(self, selector: str) -> LexborNode:
        if (found := self.find(selector)) is None:
            raise BadReplyError(f"No {selector} on {self.path}")
        return found

    def link(self, selector: str) -> str:
        return urljoin(self.path, self.need(selector).attributes["href"])

    def form(self, selector: str, **fields: str | Sequence[str]) -> tuple[str, Fields]:
        """Where the form posts, and these fields with its hidden ones."""
        form = self.need(selector)
        inputs = (each.attributes for each in form.css("[type=hidden]"))
        hidden = {str(each["name"]): each.get("value") or "" for each in inputs}
        return urljoin(self.path, form.attributes.get("action")), hidden | fields

    def values(self, selector: str) -> list[str]:
        return [str(each.attributes["value"]) for each in self._tree.css(selector)]

    def any_answer(self, rng: random.Random) -> list[str]:
        """One choice, some of them, or all in some order, as its question takes."""
        choices = self.values(f"{QUESTION} [name=answer]")
        mode = str(self.need(QUESTION).attributes["data-question"])
        count = {"one": 1, "many": rng.randint(1, len(choices)), "order": len(choices)}[mode]
        return rng.sample(choices, count)


class Browser:
    """With several ports, each request goes to any one of them, as through a load balancer."""

    def __init__(
        self, *ports: int, headers: Mapping[str, str] = {}, patience: int = PATIENCE, club: int = 1
    ) -> None:
        self.cookies = SimpleCookie()
        self._headers = {"Accept-Encoding": "gzip", **headers}
        source = (f"127.0.0.{club}", 0)  # The site limits each address, as it would a club's.
        self._connections = [HTTPConnection("127.0.0.1", port, patience, source) for port in ports]

    @property
    def cookie_header(self) -> str:
        return "; ".join(f"{name}={each.coded_value}" for name, each in self.cookies.items())

    def open(self, path: str, fields: Fields | None = None) -> Page:
        """Follows redirects, and adds up their times."""
        page = self.request(path, fields)
        if not page.location:
            return page
        last = self.open(page.location)
        last.seconds += page.seconds
        last.was_redirected = True
        return last

    def request(self, path: str, fields: Fields | None = None) -> Page:
        """One request, a POST if there are fields. Raises unless it gets a page or a redirect."""
        connection = random.choice(self._connections)
        headers, body = self._headers | {"Cookie": self.cookie_header}, None
        if fields is not None:
            body = urlencode(fields, doseq=True).encode()
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["Origin"] = f"http://127.0.0.1:{connection.port}"
        try:
            started = time.perf_counter()
            connection.request("GET" if body is None else "POST", path, body, headers)
            # A page is whole before its first byte is sent. Our parsing would pad every time.
            connection.sock.recv(1, socket.MSG_PEEK)
            seconds = time.perf_counter() - started
            reply = connection.getresponse()
            content = reply.read()
        except Exception:
            connection.close()
            raise
        if reply.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
            raise BusyError(f"Status {reply.status} from {path}")
        if reply.status not in (HTTPStatus.OK, HTTPStatus.FOUND):
            raise BadReplyError(f"Status {reply.status} from {path}")
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        if reply.headers["Content-Encoding"] == "gzip":
            content = gzip.decompress(content)
        location = reply.headers["Location"]
        return Page(path, reply.status, location and urljoin(path, location), content, seconds)

    def close(self) -> None:
        for connection in self._connections:
            connection.close()
