"""The computer players, the hint and the review. Each decides from one seat's view alone."""

from .advice import Advice, BidChances, Note, Review, Topic, Verdict, WeighedOption
from .beginner import beginner
from .choosing import EDITION, Judgment, advise, choose, judge
from .facts import Reason, Why
from .knowledge import no_points_left
from .reasons import fault
from .reviewing import review

__all__ = [
    "EDITION",
    "Advice",
    "BidChances",
    "Judgment",
    "Note",
    "Reason",
    "Review",
    "Topic",
    "Verdict",
    "WeighedOption",
    "Why",
    "advise",
    "beginner",
    "choose",
    "fault",
    "judge",
    "no_points_left",
    "review",
]
