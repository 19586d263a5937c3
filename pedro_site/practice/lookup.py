"""A learner's own hands."""

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from pedro_site.progress.learners import find_learner
from pedro_site.ui.request import SiteRequest

from .models import StoredHand


def own_hands(request: SiteRequest) -> QuerySet[StoredHand]:
    learner, hands = find_learner(request), StoredHand.objects.select_related("game")
    return hands.filter(game__learner=learner) if learner else hands.none()


def own_hand(request: SiteRequest, pk: int) -> StoredHand:
    """Someone else's looks the same as one that does not exist."""
    return get_object_or_404(own_hands(request), pk=pk)
