"""A click returns as soon as the next page starts to arrive. These wait for all of it.

Locators wait only for their own element. Scripts, key presses, counts and measurements wait for
nothing, so they need the whole page, with its scripts running.
"""

from contextlib import contextmanager


@contextmanager
def page_change(page):
    """Waits for the page that the block asks for, whether htmx swaps it in or it is loaded."""
    page.wait_for_load_state()
    page.locator("main").evaluate("main => main.dataset.old = ''")
    yield
    page.locator("main:not([data-old])").wait_for()
    page.wait_for_load_state()


def tap(page, selector):
    with page_change(page):
        page.locator(selector).first.click()
