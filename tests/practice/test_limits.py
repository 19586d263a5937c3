import pytest
from limits import RateLimitItemPerMinute

from pedro_site.practice import games, players
from pedro_site.practice.models import StoredHand
from pedro_site.traffic import rates

from .factories import StoredHandFactory
from .table import FIRST_NIGHT

pytestmark = pytest.mark.usefixtures("quick_coach")


@pytest.mark.parametrize(("limit", "word"), [("MOST_GAMES", "games"), ("MOST_HANDS", "hands")])
def test_a_full_store_refuses_a_new_game_until_one_is_deleted(player, monkeypatch, limit, word):
    monkeypatch.setattr(games, limit, 2)
    StoredHandFactory.create_batch(2)  # Other learners' do not count.
    player.start("pedro-62").start("nicaraguan").start("kitchen-table")
    assert player.status == 409
    assert f"You have 2 {word} saved" in player.text()

    player.press("Your hands").press("Delete…").press("Delete this one")
    assert player.start("kitchen-table").find("[data-question]")


@pytest.mark.parametrize("limit", ["MOST_HANDS", "MOST_HANDS_IN_A_GAME"])
def test_a_game_stops_at_a_limit_on_hands(player, monkeypatch, limit):
    monkeypatch.setattr(games, limit, 1)
    player.sit_at(FIRST_NIGHT[37], kind="game").play_to_the_count().press("Next hand")
    assert "There is no room for another hand" in player.text()
    assert StoredHand.objects.count() == 1


def test_too_many_requests_are_refused_without_thought_until_time_passes(player, monkeypatch):
    monkeypatch.setattr(rates, "COACH_FOR_A_BROWSER", RateLimitItemPerMinute(2))
    player.sit_at(FIRST_NIGHT[1]).answer(hint="yes").answer(hint="yes")
    assert player.find("[data-hint]")

    with monkeypatch.context() as patch:
        patch.setattr(players, "choose", None)
        assert player.client.post("/pedro-62/play/").status_code == 429
        assert player.answer("8").status == 429
    assert rates.too_fast() in player.text()

    rates.counts.reset()
    assert player.answer("8").stored.moves > 1


@pytest.mark.parametrize("count", [1, 12])
def test_pages_take_the_same_few_queries_however_much_is_stored(
    player, django_assert_num_queries, count
):
    for _ in range(count):
        finished = player.sit_at(FIRST_NIGHT[37]).answer("8D").stored.get_absolute_url()
    table = player.sit_at(FIRST_NIGHT[1]).stored.get_absolute_url()

    pages = {table: 2, f"{finished}review/3/": 2, "/kitchen-table/play/": 5, "/play/hands/": 4}
    for url, queries in pages.items():
        with django_assert_num_queries(queries):
            assert player.client.get(url).status_code == 200
    with django_assert_num_queries(2):
        player.client.post(table, {"step": 1, "hint": "yes"})
    with django_assert_num_queries(3):
        player.client.post(table, {"step": 1, "answer": "8"})
