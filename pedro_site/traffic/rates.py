"""How often one browser or one address may ask for something costly.

Each worker counts in its own memory, so counting writes no row and waits for no database.
"""

from http import HTTPStatus
from ipaddress import ip_network
from threading import Lock

from django.http import HttpRequest
from django.utils.translation import gettext as _
from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from pedro_site.progress.middleware import guest_cookie
from pedro_site.ui.problems import Problem

from . import lanes

COACH_FOR_A_BROWSER = RateLimitItemPerMinute(300)
# A club night is behind one address: sixty players who each move every three seconds.
COACH_FOR_AN_ADDRESS = RateLimitItemPerMinute(1200)
SIGN_UPS = RateLimitItemPerHour(60)
MOVING_CODES = RateLimitItemPerMinute(30)

counts = MemoryStorage()
_limiter = FixedWindowRateLimiter(counts)
# Or two threads may both start the storage's expiry timer, and one of them fails.
_counting = Lock()


def address_may(request: HttpRequest, what: str, rate: RateLimitItem) -> bool:
    """Counts this request. Clearing a cookie does not start the count again."""
    return _hit(rate, what, _address(request))


def wait_for_coach(request: HttpRequest) -> bool:
    """Call it before any long thought, outside a transaction. False means: show `too_fast()`.

    The rest of the request then runs in the coach's lane, where it holds up no other kind of page.
    """
    if request in lanes.COACH.requests:
        return True
    cookie = guest_cookie(request)
    browser = _address(request) if cookie.is_new else cookie.key
    is_allowed = (
        not lanes.COACH.is_full
        and _hit(COACH_FOR_A_BROWSER, "browser", browser)
        and address_may(request, "coach", COACH_FOR_AN_ADDRESS)
    )
    if is_allowed:
        lanes.enter_coachs_lane(request)
    return is_allowed


def wait_for_coach_or_refuse(request: HttpRequest, way_on: tuple[str, str]) -> None:
    if not wait_for_coach(request):
        status = HTTPStatus.TOO_MANY_REQUESTS
        raise Problem(too_fast(), title=_("The coach is busy"), status=status, way_on=way_on)


def too_fast() -> str:
    return _("That is more than the coach can keep up with. Wait a minute and try again.")


def _hit(rate: RateLimitItem, what: str, who: str) -> bool:
    with _counting:
        return _limiter.hit(rate, what, who)


def _address(request: HttpRequest) -> str:
    address: str = request.META.get("REMOTE_ADDR", "")
    # One IPv6 customer has a whole /64 to choose from.
    is_ipv6 = ":" in address and "." not in address
    return str(ip_network(f"{address}/64", strict=False)) if is_ipv6 else address
