"""The kinds of page that no journey runs axe on."""

from tests.evening import RULES, spend_an_evening

TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"


def test_the_side_pages_pass_axe_and_take_large_text(
    open_page, visitor, client, live_server, assert_accessible
):
    made = spend_an_evening(visitor)
    page = open_page()
    page.context.add_cookies(
        [
            {"name": name, "value": each.value, "url": live_server.url}
            for name, each in client.cookies.items()
        ]
    )
    addresses = [
        "/no-such-rules/",
        f"/{RULES}/learn/finished/basics/",
        f"/{RULES}/progress/reset/",
        f"/{RULES}/settle/",
        f"/{RULES}/host/",
        "/replay/",
        f"/{RULES}/evening/",
        made["evening"],
        f"{made['invitation']}pad/",
        "/replay/first-night/22/?hands=all",
        "/account/password/forgotten/",
        f"{made['pad']}players/",
        f"{made['pad']}hands/1/",
        f"{made['finished hand']}review/0/",
    ]
    for number, address in enumerate(addresses):
        # They share their parts, so taking the schemes in turn tries each part in both.
        page.emulate_media(color_scheme="dark" if number % 2 else "light")
        page.goto(address)
        assert_accessible(page)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert not page.evaluate(TOO_WIDE), address
