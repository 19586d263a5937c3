"""The computer players, the hint and the review. Each decides from one seat's view alone."""

from .advice import Advice, BidChances, Option
from .beginner import beginner
from .choosing import advise, choose
from .facts import Reason, Why
from .judging import EDITION, Judgment, judge
from .knowledge import no_points_left
from .notes import Note, Review, Topic, Verdict
from .reasons import fault
from .reviewing import review

__all__ = [
    "EDITION",
    "Advice",
    "BidChances",
    "Judgment",
    "Note",
    "Option",
    "Reason",
    "Review",
    "Topic",
    "Verdict",
    "Why",
    "advise",
    "beginner",
    "choose",
    "fault",
    "judge",
    "no_points_left",
    "review",
]
