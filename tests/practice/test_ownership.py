import pytest

from pedro_site.practice.models import StoredHand

from .factories import StoredHandFactory


@pytest.mark.parametrize("has_learner", [True, False])
def test_nobody_can_see_or_change_another_learners_hand(player, has_learner):
    theirs = StoredHandFactory()
    url = theirs.get_absolute_url()
    if not has_learner:
        player.client.cookies.clear()

    for page in "", "record/", "review/", "review/0/":
        assert player.client.get(url + page).status_code == 404
    for page in "", "next/", "retry/1/":
        assert player.client.post(url + page, {"step": 1, "answer": "8"}).status_code == 404
    assert player.client.get(f"/play/games/{theirs.game_id}/delete/").status_code == 404
    player.post(f"/play/games/{theirs.game_id}/delete/", older="yes")
    assert not player.open("/play/hands/").find(".past")
    assert not player.open("/kitchen-table/play/").find(".waiting")
    assert StoredHand.objects.get().record == theirs.record
