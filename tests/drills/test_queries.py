"""A page costs the same few queries however long the learner has been at it."""

import pytest

from .asking import play_round, right_answer

pytestmark = pytest.mark.django_db
DRILLS = "/kitchen-table/drills/"


@pytest.mark.parametrize("rounds_before", [1, 3])
def test_query_counts(client, django_assert_num_queries, rounds_before):
    for _ in range(rounds_before):
        play_round(client, f"{DRILLS}practise/")
    with django_assert_num_queries(4):  # The learner, the summary and the latest round.
        client.get(DRILLS)
    with django_assert_num_queries(3):  # The round's answers too.
        url = client.get(f"{DRILLS}round/practise.99/2/").url
    with django_assert_num_queries(3):  # The learner, the round's answers, and this one's.
        client.get(url)
    with django_assert_num_queries(8):  # Those; in a savepoint, the summary and two writes.
        client.post(url, {"answer": right_answer(url)})
    with django_assert_num_queries(3):
        client.get(f"{DRILLS}round/practise.1/")
