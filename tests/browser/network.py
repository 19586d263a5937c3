"""A weak connection and an unsteady finger."""

LATENCY_MS = 300


def slow_down(page, latency=LATENCY_MS):
    """Every request of this page takes that many milliseconds longer."""
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", conditions | {"latency": latency})


def lose_next_reply(page, url="**/*"):
    """The server acts on the next request to this address, but the page never hears of it."""

    def lose(route):
        route.fetch(max_redirects=0)
        route.abort("connectionreset")

    page.route(url, lose, times=1)


def double_tap(page, selector, between=lambda: None):
    """Two taps 200 ms apart by the page's clock, however long `between` takes.

    As on iOS, the second does not say that it is a second.
    """
    box = page.locator(selector).first.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate("() => { window.msBetweenTaps = 200 }")
    page.mouse.click(*spot)
    between()
    page.mouse.click(*spot)
    page.evaluate("() => { delete window.msBetweenTaps }")
