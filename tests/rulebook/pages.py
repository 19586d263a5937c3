from bs4 import BeautifulSoup


def read(client, address, query=None, **options):
    """The main part of a page that loads."""
    response = client.get(address, query, **options)
    assert response.status_code == 200
    return BeautifulSoup(response.content, "html.parser").main


def words(element):
    return " ".join(element.get_text().split())


def cards(element):
    return " ".join(card["data-card"] for card in element.select("[data-card]"))


def shared_path(page):
    return page.select_one(".share a")["href"].removeprefix("http://testserver")


def choices(page):
    """What the house rules form would send."""
    return {each["name"]: each.get("value") for each in page.select("[checked], [type=text]")}


def taken(client, page):
    """The guests' link, after pressing a page's "Use these rules"."""
    return shared_path(read(client, page.select_one("a.main")["href"], follow=True))
