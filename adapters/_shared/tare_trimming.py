"""The limits and helpers that all variants which trim history share, so that each trims alike."""

from collections.abc import Sequence

from tare_result_handles import with_handles

__all__ = ["SUMMARY_TOKENS", "WINDOW_ROUNDS", "window_start", "with_handles"]

WINDOW_ROUNDS = 3
"""A window holds the task, and so many of the latest replies with their results."""
SUMMARY_TOKENS = 8_000
"""A history is summarised when it passes this size."""


def window_start(roles: Sequence[str]) -> int:
    """Where the window begins among messages with these roles. It never parts a result from its call."""
    replies = [place for place, role in enumerate(roles) if role == "assistant"]
    return replies[-WINDOW_ROUNDS:][0] if replies else len(roles)
