"""The computer players, the hint and the review. Each decides from one seat's view alone."""

from .advice import Advice, BidChances, Option, Reason, Why
from .beginner import beginner
from .choosing import advise, choose
from .judging import EDITION, Judgment, judge
from .knowledge import no_points_left
from .reviewing import Mistake, Review, Verdict, review

__all__ = [
    "EDITION",
    "Advice",
    "BidChances",
    "Judgment",
    "Mistake",
    "Option",
    "Reason",
    "Review",
    "Verdict",
    "Why",
    "advise",
    "beginner",
    "choose",
    "judge",
    "no_points_left",
    "review",
]
