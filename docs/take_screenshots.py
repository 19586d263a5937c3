"""Retakes the README's pictures and the link preview from a site that is running.

python docs/take_screenshots.py http://127.0.0.1:8000
"""

import shutil
import sys
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

DOCS = Path(__file__).parent
PARTNER_GIVES_PEDRO = "/replay/first-night/21/"
OFF_PEDRO_WINS = "/replay/first-night/31/"


def new_page(browser: Browser, width: int, height: int) -> Page:
    return browser.new_page(
        base_url=sys.argv[1],
        viewport={"width": width, "height": height},
        reduced_motion="reduce",
        java_script_enabled=False,  # Every click then waits for its page.
    )


def picture(page: Page) -> bytes:
    page.wait_for_load_state()
    return page.screenshot()


def phone_pictures(page: Page) -> list[bytes]:
    page.goto("/kitchen-table/")
    page.click("[data-tonight]")
    page.click("[data-card=AH]")
    pictures = [picture(page)]
    page.goto("/kitchen-table/play/")
    page.click("[data-new-game] .main")
    pictures.append(picture(page))
    page.goto("/kitchen-table/puzzles/today/")
    pictures.append(picture(page))
    page.goto("/kitchen-table/pad/")
    page.click("form[data-new-pad] button.main")
    for bidder, bid, ours, theirs in [("South", 8, 8, 6), ("West", 9, 7, 6)]:
        page.check(f"[name=bidder][value={bidder}]", force=True)
        page.check(f"[name=bid][value='{bid}']", force=True)
        page.fill("[name=taken_ns]", str(ours))
        page.fill("[name=taken_ew]", str(theirs))
        page.click("form[data-hand] button.main")
    return [*pictures, picture(page)]


def side_by_side(page: Page, pictures: list[bytes], path: Path) -> None:
    images = "".join(
        f'<img src="data:image/png;base64,{b64encode(each).decode()}" style="border-radius:14px">'
        for each in pictures
    )
    page.set_content(f'<body style="margin:16px;display:flex;gap:16px;background:#d9d3c5">{images}')
    page.screenshot(path=path)


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        pictures = phone_pictures(new_page(browser, 360, 640))
        sheet = new_page(browser, 16 + len(pictures) * 376, 672)
        side_by_side(sheet, pictures, DOCS / "images" / "phones.png")
        desktop = new_page(browser, 1200, 740)
        desktop.goto(OFF_PEDRO_WINS)
        desktop.screenshot(path=DOCS / "images" / "replay.png")
        # Only the table, at a trick that all five games share: one preview serves every link.
        preview = new_page(browser, 1400, 660)
        preview.goto(PARTNER_GIVES_PEDRO)
        preview.locator(".table").screenshot(path=DOCS.parent / "static/icons/preview.png")


if __name__ == "__main__":
    main()
