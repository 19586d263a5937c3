"""A table's rules change only when someone chooses to change them."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from pedro_site.hosting.environment import read_default_rules

OURS = "pedro-62,follow=free,target=52"


def own_table(visitor):
    return visitor.open("/").link(".tabs a").split("/")[1]


def offered(visitor):
    return visitor.links(".site-header .menu a:has(small)")


def test_the_first_page_with_rules_sets_them_in_their_canonical_form(visitor):
    visitor.open("/pedro-62,target=52,draw=six,follow=free/learn/")
    assert own_table(visitor) == OURS


@pytest.mark.parametrize("page", ["rules/", "house/", "learn/", "drills/", "settle/", "pad/"])
def test_looking_at_another_tables_page_changes_nothing(visitor, page):
    visitor.open(f"/{OURS}/")
    visitor.open(f"/kitchen-table/{page}")
    assert all(tab.startswith(f"/{OURS}/") for tab in visitor.links(".tabs a"))
    assert visitor.link(".site-header .tool") == "/kitchen-table/rules/"
    assert offered(visitor) == ["/kitchen-table/"]
    assert own_table(visitor) == OURS


def test_a_home_link_chooses_and_the_menu_leads_back_to_the_last_four(visitor):
    for target in 30, 31, 32, 33, 34, 35, 33:
        visitor.open(f"/pedro-62,target={target}/")
    assert own_table(visitor) == "pedro-62,target=33"
    assert offered(visitor) == [f"/pedro-62,target={target}/" for target in (35, 34, 32, 31)]


def test_an_old_tab_that_is_reloaded_chooses_nothing(visitor, client):
    visitor.open(f"/{OURS}/")
    client.get("/nicaraguan/", headers={"Cache-Control": "max-age=0"})
    assert own_table(visitor) == OURS


def test_a_mistyped_address_or_cookie_chooses_nothing(visitor, client):
    visitor.open("/pedro-62/learn/no-such-lesson/")
    assert own_table(visitor) == "kitchen-table"
    client.cookies["rules"] = client.cookies["earlier-rules"] = "nonsense"
    assert own_table(visitor) == "kitchen-table"
    assert offered(visitor) == []


def test_a_club_sets_the_game_for_those_who_have_chosen_none(visitor, settings):
    settings.DEFAULT_RULES = read_default_rules(OURS)
    settings.CLUB_NAME, settings.CLUB_CONTACT = "Bayou <Club>", "cards@example.org"
    assert own_table(visitor) == OURS
    assert visitor.text(".brand") == "Bayou <Club>"
    assert visitor.link("footer a") == "mailto:cards@example.org"
    visitor.open("/nicaraguan/")
    assert own_table(visitor) == "nicaraguan"


def test_a_mistyped_default_stops_the_site_from_starting():
    with pytest.raises(ImproperlyConfigured, match=r"PEDRO_RULES.*'pedro-63'"):
        read_default_rules("pedro-63")
