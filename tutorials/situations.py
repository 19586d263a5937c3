"""Moved to `examples`."""

from .examples import in_play

__all__ = ["in_play"]
