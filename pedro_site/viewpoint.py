"""Where the learner sits. The engine and the coach treat all four seats alike."""

from pedro_site.engine import Seat

YOU = Seat.SOUTH
US = YOU.side
