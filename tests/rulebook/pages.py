from tests.pages import page_of, words


def read(client, address, query=None, **options):
    """The main part of a page that loads."""
    return page_of(client.get(address, query, **options)).css_first("main")


def heading(page):
    return words(page.css_first("h1"))


def shared_path(page):
    return page.css_first(".share a").attrs["href"].removeprefix("http://testserver")


def choices(page):
    """What the house rules form would send."""
    filled = page.css("[checked], [type=text]")
    return {each.attrs["name"]: each.attrs.get("value") for each in filled}


def taken(client, page):
    """The guests' link, after pressing a page's "Use these rules"."""
    return shared_path(read(client, page.css_first("a.main").attrs["href"], follow=True))
