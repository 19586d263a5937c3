"""A cache for anything that holds translated text."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

from django.utils.translation import get_language

P = ParamSpec("P")
T = TypeVar("T")


def cache_per_language(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`, but no learner gets what was written in another's language."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached: Callable[..., T] = lru_cache(size)(
            lambda language, /, *args, **kwargs: function(*args, **kwargs)
        )

        @wraps(function)
        def in_this_language(*args: P.args, **kwargs: P.kwargs) -> T:
            return cached(get_language(), *args, **kwargs)

        return in_this_language

    return decorate
